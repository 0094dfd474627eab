"""Small catalogues for tests."""

from babel.messages import Catalog

from monumental_gui.engine.translation import read_translation
from translations import begun, write_catalogue


def catalogue(entries, language=None):
    """A key is the English, "context::English", or a pair of a singular and a plural."""
    made = begun(language) if language else Catalog()
    for english, text in entries.items():
        context, _, english = english.rpartition("::") if isinstance(english, str) else ("", "", english)
        made.add(english, text, context=context or None)
    return made


def po(file, entries):
    """The file's name says the language."""
    write_catalogue(file, catalogue(entries, file.stem))
    return read_translation(file)
