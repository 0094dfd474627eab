"""All the help there is for one game, or for the whole program, and the way to each topic."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from html import escape
from typing import NamedTuple, Self

from monumental_gui import catalog, starting
from monumental_gui.engine import AnyGame
from monumental_gui.ui.kit import tr
from monumental_gui.ui.screens.help.entries import Entry, Shelf
from monumental_gui.ui.screens.help.pages import HelpPage, Passage, Section, read_page
from monumental_gui.ui.screens.help.sample import sample_game
from monumental_gui.ui.screens.help.search import Document, Index

# The pages about the program, which follow those of the games.
PROGRAM = ("window", "review", "challenges", "saving", "workshop", "packs")
RULINGS = "rulings"


class Place(NamedTuple):
    """A section of a page, or an entry on a shelf."""

    holder: HelpPage | Shelf
    part: Section | Entry

    @property
    def title(self) -> str:
        return self.part.title if isinstance(self.part, Section) else str(self.part.name)


class Hits(NamedTuple):
    # The best first.
    places: Sequence[Place] = ()
    # The words to mark in them.
    words: Collection[str] = ()
    # Whether they have all the words that were asked for.
    complete: bool = False


class Book:
    def __init__(self, games: Sequence[tuple[AnyGame, Sequence[str]]]) -> None:
        """Each game comes with the ids of the modules to tell of."""
        self.pages: list[HelpPage] = []
        self.shelves: list[Shelf] = []
        for game, modules in games:
            id = game.setup.game
            parts = {id: catalog.GAMES[id]} | {name: catalog.MODULES[id][name] for name in modules}
            self.pages += filter(None, (read_page(name, parts) for name in (*parts, f"{id}-strategy")))
            for shelves in filter(None, (part.load_shelves() for part in parts.values())):
                self.shelves += (shelf for shelf in shelves(game.rules) if shelf.entries)
        in_play = [game.setup.game for game, _ in games]
        self.pages += filter(None, (read_page(name, in_play) for name in PROGRAM))
        holders: list[HelpPage | Shelf] = [*self.pages, *self.shelves]
        self._searched = [place for holder in holders for place in places(holder)]
        self.pages.append(_rulings(self.pages))
        self._topics = {_topic(place): place for place in (*self._searched, *places(self.pages[-1]))}

    @classmethod
    def of_game(cls, game: AnyGame) -> Self:
        return cls([(game, list(game.setup.modules))])

    @classmethod
    def of_everything(cls) -> Self:
        return cls(
            [(sample_game(id, starting.content_of(id)), list(catalog.MODULES[id])) for id in catalog.GAMES]
        )

    def find(self, topic: str) -> Place | None:
        return self._topics.get(topic)

    def nearest(self, topic: str) -> Place:
        """The topic, or else its page, or else the beginning."""
        return self.find(topic) or self.find(topic.partition("#")[0]) or self._searched[0]

    def search(self, query: str) -> Hits:
        if not query.strip():
            return Hits()
        found = self._index.search(query)
        return Hits([self._searched[number] for number in found.numbers], found.words, found.complete)

    @cached_property
    def _index(self) -> Index:
        return Index(
            Document(_topic(at), at.title, at.part.text, str(at.holder.title)) for at in self._searched
        )


def places(holder: HelpPage | Shelf) -> list[Place]:
    parts: Sequence[Section | Entry] = holder.sections if isinstance(holder, HelpPage) else holder.entries
    return [Place(holder, part) for part in parts]


def _topic(place: Place) -> str:
    holder, part = place
    if isinstance(part, Entry):
        return part.topic
    assert isinstance(holder, HelpPage)
    return holder.topic(part)


def link(topic: str, text: str) -> str:
    """A link within the help, as HTML."""
    return f'<a href="{topic.encode().hex()}">{escape(text)}</a>'


def linked_topic(href: str) -> str:
    return bytes.fromhex(href).decode()


def _rulings(pages: Sequence[HelpPage]) -> HelpPage:
    def gathered(page: HelpPage) -> Iterator[Passage]:
        for section in page.sections:
            if rulings := [passage for passage in section.passages if passage.is_ruling]:
                yield Passage(f"<b>{link(page.topic(section), section.title)}</b>", section.title)
                yield from rulings

    why = tr(
        "Where the published rules are silent or unclear, this edition has had to decide. "
        "These decisions are ours, not the designers'. Each heading leads to the rule around it."
    )
    opening = Section(RULINGS, tr("Our rulings"), 1, [Passage(escape(why), why)])
    sections = (Section(page.id, page.title, 2, list(gathered(page))) for page in pages)
    return HelpPage(RULINGS, [opening, *(section for section in sections if section.passages)])
