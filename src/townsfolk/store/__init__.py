"""The run file: one SQLite database that holds the state of the town at every moment."""

from townsfolk.store.digest import digest
from townsfolk.store.errors import DiskFull, RunFileError, RunIsLive
from townsfolk.store.forks import fork
from townsfolk.store.interviews import save_interview
from townsfolk.store.run_file import RunFile, check_can_create
from townsfolk.store.run_journal import RunJournal

__all__ = [
    "DiskFull",
    "RunFile",
    "RunFileError",
    "RunIsLive",
    "RunJournal",
    "check_can_create",
    "digest",
    "fork",
    "save_interview",
]
