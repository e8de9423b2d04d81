"""Every error that iriscam raises on purpose.

A message is one line that names the cause and the remedy.
"""


class IriscamError(Exception):
    """The base of iriscam's errors; `exit_code` is what the command line ends with."""

    exit_code = 2


class InputError(IriscamError):
    """A file, name or option cannot be used."""


class NoEyeError(IriscamError):
    """The source showed no usable eye."""

    exit_code = 3


class CameraError(IriscamError):
    """A camera or stream is missing, busy, frozen or gone."""

    exit_code = 4


class GalleryError(IriscamError):
    """The gallery or its key cannot be read or written."""

    exit_code = 4


class LockedOutError(IriscamError):
    """Too many attempts failed in a row."""

    exit_code = 5
