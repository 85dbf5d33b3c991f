"""`import`."""


def import_original() -> None:
    raise NotImplementedError
