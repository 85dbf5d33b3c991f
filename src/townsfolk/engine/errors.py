"""The error for a request that cannot be met."""


class BadInput(ValueError):
    """What a user asked of a run cannot be done."""
