"""Language models and the sentence encoder: asking, retrying, metering and recording."""

from townsfolk.models.choice import ModelChoice, safe_address
from townsfolk.models.encoder import SentenceEncoder
from townsfolk.models.gateway import BadAnswer, Caller, Flawed, Gateway, Reader
from townsfolk.models.hub import Progress
from townsfolk.models.journal import Call, CallId, Journal, NoJournal
from townsfolk.models.kept import KeptModel
from townsfolk.models.request import Backend, BadModel, Message, ModelStopped, Reply, Request
from townsfolk.models.vectors import Vector, Vectors, cosines

__all__ = [
    "Backend",
    "BadAnswer",
    "BadModel",
    "Call",
    "CallId",
    "Caller",
    "Flawed",
    "Gateway",
    "Journal",
    "KeptModel",
    "Message",
    "ModelChoice",
    "ModelStopped",
    "NoJournal",
    "Progress",
    "Reader",
    "Reply",
    "Request",
    "SentenceEncoder",
    "Vector",
    "Vectors",
    "cosines",
    "safe_address",
]
