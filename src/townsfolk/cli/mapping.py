"""`map`."""


def export_map() -> None:
    raise NotImplementedError
