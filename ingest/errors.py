"""One error class an exit code. Each message is one line: the file, the cause and the way out."""


class GpingestError(Exception):
    exit_code = 1


class UsageError(GpingestError):
    exit_code = 2


class InputError(GpingestError):
    """An input could not be opened: missing, damaged, locked or past a limit."""

    exit_code = 3


class PasswordError(InputError):
    """The file is locked, and no password or the wrong one was given."""


class TesseractMissingError(GpingestError):
    exit_code = 4


class TesseractFailedError(GpingestError):
    """Tesseract hung or crashed."""
