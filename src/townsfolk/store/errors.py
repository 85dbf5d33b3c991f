"""What can be wrong with a run file."""


class RunFileError(ValueError):
    """A run file cannot be created, read or written."""


class RunIsLive(RunFileError):
    """Another process is writing the run."""


class DiskFull(RunFileError):
    """Nothing more can be saved for now. The run can be resumed."""
