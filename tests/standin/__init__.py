"""A stand-in for a language model, behind a loopback server. It is for tests and benchmarks only."""

from tests.standin.server import StandIn

__all__ = ["StandIn"]
