"""Reads `assets/help/search.toml`. Each list is one message, so a language can have more words or fewer."""

import tomllib
from importlib.resources import files

from monumental_gui.engine.words import Message

CONTEXT = "search"


class SearchWords:
    def __init__(self) -> None:
        source = files("monumental_assets") / "help" / "search.toml"
        data = tomllib.loads(source.read_text(encoding="utf-8"))
        self._filler = " ".join(data["filler"].split())
        self._names = {topic: ", ".join(names) for topic, names in data["names"].items()}

    def filler(self) -> str:
        """The words of a question that say nothing about its subject."""
        return _translated(self._filler)

    def other_names(self, topic: str) -> list[str]:
        if topic not in self._names:
            return []
        return [name.strip() for name in _translated(self._names[topic]).split(",")]

    def messages(self) -> list[tuple[str, str]]:
        """Each with a note for its translator."""
        found = [(self._filler, "Words that a search ignores. Give those of your language.")]
        for topic, names in self._names.items():
            found.append((names, f"What people type to find {topic}: any number, with commas between."))
        return found


def _translated(text: str) -> str:
    return str(Message(text, context=CONTEXT))
