"""Ranking the answers of several conditions for believability: by people, blind, or by a model."""

from townsfolk.study.ranking.contest import Contest
from townsfolk.study.ranking.model_rater import judge
from townsfolk.study.ranking.rankings import Ranking, rank_rows
from townsfolk.study.ranking.results import results
from townsfolk.study.ranking.sheets import blank_sheet, read_ranks

__all__ = ["Contest", "Ranking", "blank_sheet", "judge", "rank_rows", "read_ranks", "results"]
