"""The usual complaints of the operating system, SQLite and msgspec, which all make them in English."""

import errno
import re

from msgspec import MsgspecError
from msgspec.structs import replace

from monumental_gui.engine.words import Text, message_in

_BY_NUMBER = {
    errno.EACCES: message_in("cause of an error", "Permission denied"),
    errno.EPERM: message_in("cause of an error", "Operation not permitted"),
    errno.ENOENT: message_in("cause of an error", "No such file or directory"),
    errno.ENOTDIR: message_in("cause of an error", "Not a directory"),
    errno.EISDIR: message_in("cause of an error", "Is a directory"),
    errno.EEXIST: message_in("cause of an error", "File exists"),
    errno.ENOSPC: message_in("cause of an error", "No space left on device"),
    errno.EDQUOT: message_in("cause of an error", "Disk quota exceeded"),
    errno.EROFS: message_in("cause of an error", "Read-only file system"),
    errno.ENAMETOOLONG: message_in("cause of an error", "File name too long"),
    errno.EFBIG: message_in("cause of an error", "File too large"),
    errno.EINVAL: message_in("cause of an error", "Invalid argument"),
    errno.EIO: message_in("cause of an error", "Input/output error"),
}
_OF_SQLITE = (
    message_in("cause of an error", "file is not a database"),
    message_in("cause of an error", "database disk image is malformed"),
    message_in("cause of an error", "unable to open database file"),
    message_in("cause of an error", "attempt to write a readonly database"),
    message_in("cause of an error", "database or disk is full"),
    message_in("cause of an error", "disk I/O error"),
)
# A pattern's groups fill in its message.
_OF_MSGSPEC = {
    r"JSON is malformed: .*\(byte (?P<n>\d+)\)": message_in("cause of an error", "Byte {n} cannot be read"),
    r"Expected (?P<kind>`.*`), got (?P<other>`.*`)": message_in(
        "cause of an error", "Expected {kind}, got {other}"
    ),
    r"Expected (?P<kind>`\w+` [<>]=? \S+)": message_in("cause of an error", "Expected {kind}"),
    r"Invalid (enum )?value (?P<value>.*)": message_in("cause of an error", "Invalid value {value}"),
    r"Object missing required field (?P<field>.*)": message_in("cause of an error", "Missing field {field}"),
    r"Object contains unknown field (?P<field>.*)": message_in("cause of an error", "Unknown field {field}"),
}


def cause_of(error: Exception) -> Text:
    """A rare one stays as it was said."""
    if isinstance(error, OSError):
        return _BY_NUMBER.get(error.errno or 0) or error.strerror or str(error)
    if isinstance(error, UnicodeDecodeError):
        return message_in("cause of an error", "Some letters are not in UTF-8")
    if isinstance(error, MsgspecError):
        return _of_msgspec(str(error))
    return next((cause for cause in _OF_SQLITE if cause.template == str(error)), str(error))


def _of_msgspec(complaint: str) -> Text:
    said, _, place = complaint.partition(" - at ")
    cause: Text = said
    for pattern, meant in _OF_MSGSPEC.items():
        if found := re.fullmatch(pattern, said):
            cause = replace(meant, arguments=tuple(found.groupdict().items()))
            break
    return message_in("cause of an error", "{cause} at {place}", cause=cause, place=place) if place else cause
