"""Measures of a run, from its record: the spread of news, acquaintance, gatherings, claims, norms and repetition."""

from townsfolk.study.measures.boards import Forum
from townsfolk.study.measures.gatherings import Gathering, Guest
from townsfolk.study.measures.network import Tie
from townsfolk.study.measures.overview import Measures, headlines, knowledge, measure
from townsfolk.study.measures.puzzle import Solving
from townsfolk.study.measures.robots import Service
from townsfolk.study.measures.spread import Knower, Spread
from townsfolk.study.measures.testimony import Testimony

__all__ = [
    "Forum",
    "Gathering",
    "Guest",
    "Knower",
    "Measures",
    "Service",
    "Solving",
    "Spread",
    "Testimony",
    "Tie",
    "headlines",
    "knowledge",
    "measure",
]
