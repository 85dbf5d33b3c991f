"""An experiment's runs on a Ray cluster. Workers play them; the driver keeps the folder, the keys and the cap."""

from townsfolk.study.experiments.cluster.driver import play_on
from townsfolk.study.experiments.cluster.joining import joined, require_usable
from townsfolk.study.experiments.cluster.messages import Cluster

__all__ = ["Cluster", "joined", "play_on", "require_usable"]
