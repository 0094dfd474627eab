"""Words as data. A message becomes text, in the player's language, only when it is shown.

docs/words.md tells how to write one.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from gettext import NullTranslations
from string import Formatter

from msgspec import Struct
from msgspec.structs import replace

# The context of names and blurbs in the content, which have no placeholders.
CONTENT = "content"

_translations = NullTranslations()


def use_translations(translations: NullTranslations) -> None:
    global _translations
    _translations = translations


def tr(text: str) -> str:
    """For what is shown at once. Fill in values afterwards: `tr("Round {n}").format(n=3)`."""
    return _translations.gettext(text)


def trn(one: str, many: str, n: int) -> str:
    """The same, in the form that goes with the number."""
    return _translations.ngettext(one, many, n)


class Message(Struct, frozen=True):
    """Made by the functions below. An argument may be another message."""

    template: str
    arguments: tuple[tuple[str, object], ...] = ()
    # The template for other numbers than one, and the number that decides.
    many: str = ""
    n: int = 0
    context: str = ""
    # Begins with a capital, wherever its first word comes from.
    capital: bool = False

    def __str__(self) -> str:
        return "".join(map(str, self.runs()))

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def runs(self) -> list["str | IconToken"]:
        """The text in pieces, with the tokens that a picture may stand for kept apart."""
        runs = [run for run in self._filled() if run]
        if self.capital and runs and isinstance(first := runs[0], str):
            runs[0] = first[:1].upper() + first[1:]
        return runs

    def _filled(self) -> Iterator["str | IconToken"]:
        if self.context == CONTENT:
            yield self._translated()
            return
        arguments = dict(self.arguments)
        for literal, name, spec, _ in Formatter().parse(self._translated()):
            yield literal
            match None if name is None else arguments[name]:
                case None:
                    pass
                case Message() as inner:
                    yield from inner.runs()
                case IconToken() as token:
                    yield token
                case value:
                    yield format(value, spec or "")

    def _translated(self) -> str:
        if self.many:
            return _translations.ngettext(self.template, self.many, self.n)
        if self.context:
            return _translations.pgettext(self.context, self.template)
        return _translations.gettext(self.template)


class IconToken(Struct, frozen=True):
    """So many of something, which a card may show as the number and a picture. Elsewhere it is its words."""

    icon: str
    number: int
    words: Message

    def __str__(self) -> str:
        return str(self.words)


# A message, or text that needs no translating: a typed name, or "" for nothing to say.
Text = Message | str


def message(template: str, /, **arguments: object) -> Message:
    return Message(template, tuple(arguments.items()))


def plural(one: str, many: str, n: int, /, **arguments: object) -> Message:
    """`{n}` in either template is the number."""
    return Message(one, (("n", n), *arguments.items()), many, n)


def message_in(context: str, template: str, /, **arguments: object) -> Message:
    """For words that are the same in English only."""
    return Message(template, tuple(arguments.items()), context=context)


def content_text(text: str) -> Text:
    """A name or a blurb. Ours are translated, and a pack's own stay as they were typed."""
    return text and Message(text, context=CONTENT)


def capitalized(text: Message) -> Message:
    return replace(text, capital=True)


def sentence(clause: Text) -> Message:
    """A clause such as "gain 1 Gold", standing alone."""
    return capitalized(message("{clause}.", clause=clause))


def listed(parts: Iterable[Text | IconToken]) -> Text:
    """ "Iron, Wine and Salt"."""
    return _joined(list(parts), lambda most, last: message("{most} and {last}", most=most, last=last))


def one_of(parts: Iterable[Text | IconToken]) -> Text:
    """ "Iron, Wine or Salt"."""
    return _joined(list(parts), lambda most, last: message("{most} or {last}", most=most, last=last))


def paragraph(sentences: Iterable[Text]) -> Text:
    """Whole sentences, one after another. Empty ones are left out."""
    said = [one for one in sentences if one]
    return reduce(lambda first, then: message("{first} {then}", first=first, then=then), said) if said else ""


def _joined(parts: list[Text | IconToken], end: Callable[[object, object], Message]) -> Text:
    if not parts:
        return ""
    *most, last = parts
    if not most:
        return Message("{part}", (("part", last),)) if isinstance(last, IconToken) else last
    return end(reduce(lambda first, then: message("{first}, {then}", first=first, then=then), most), last)
