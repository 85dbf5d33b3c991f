"""Language models and the sentence encoder: asking, retrying, metering and recording."""

import os

from townsfolk.models.budget import Budget, Limits, Spent
from townsfolk.models.channel import Sender
from townsfolk.models.choice import ModelChoice
from townsfolk.models.encoder import SentenceEncoder
from townsfolk.models.entailment import Entailer, Entailment
from townsfolk.models.form import Choice, Filled, Form, Text
from townsfolk.models.gateway import BadAnswer, Caller, Checker, Flawed, FormReader, Gateway, Reader
from townsfolk.models.hub import Progress
from townsfolk.models.journal import Call, CallId, Journal, NoJournal
from townsfolk.models.prices import Price, say_cost
from townsfolk.models.referee import Referee
from townsfolk.models.request import CUT, BadModel, Listener, Message, ModelStopped, Reply, Request
from townsfolk.models.reranker import Reranker
from townsfolk.models.switchboard import Switchboard
from townsfolk.models.vectors import Vector, Vectors, cosines

__all__ = [
    "CUT",
    "BadAnswer",
    "BadModel",
    "Budget",
    "Call",
    "CallId",
    "Caller",
    "Checker",
    "Choice",
    "Entailer",
    "Entailment",
    "Filled",
    "Flawed",
    "Form",
    "FormReader",
    "Gateway",
    "Journal",
    "Limits",
    "Listener",
    "Message",
    "ModelChoice",
    "ModelStopped",
    "NoJournal",
    "Price",
    "Progress",
    "Reader",
    "Referee",
    "Reply",
    "Request",
    "Reranker",
    "Sender",
    "SentenceEncoder",
    "Spent",
    "Switchboard",
    "Text",
    "Vector",
    "Vectors",
    "cosines",
    "say_cost",
]

# ONNX Runtime reads this when it is imported, and would otherwise report its use to its makers.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
