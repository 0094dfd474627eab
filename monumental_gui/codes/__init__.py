"""Game codes: a short text that sets up the very same game on another computer."""

from monumental_gui.codes.setups import Shared, code_of, read_code, why_no_code
from monumental_gui.codes.spelling import CodeError

__all__ = ["CodeError", "Shared", "code_of", "read_code", "why_no_code"]
