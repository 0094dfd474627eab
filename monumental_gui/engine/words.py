"""Words as data. A message becomes text, in the player's language, only when it is shown.

docs/words.md tells how to write one.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache, reduce
from string import Formatter
from typing import TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from monumental_gui.engine import grammar
from monumental_gui.engine.grammar import Wording
from monumental_gui.engine.translation import Translation

# The context of names and blurbs in the content, which have no placeholders.
CONTENT = "content"

WorkT = TypeVar("WorkT", bound=Callable[..., object])

_translation = Translation()
_cache_clearers: list[Callable[[], None]] = []


def use_translation(translation: Translation) -> None:
    global _translation
    _translation = translation
    for clear in _cache_clearers:
        clear()


def translation_in_use() -> Translation:
    return _translation


def cached_in_language(size: int) -> Callable[[WorkT], WorkT]:
    """`lru_cache`, for results that hold text or its measures. Those that hold only messages need none."""

    def cached(work: WorkT) -> WorkT:
        remembering = lru_cache(size)(work)
        _cache_clearers.append(remembering.cache_clear)
        return cast("WorkT", remembering)

    return cached


def tr(text: str) -> str:
    """For what is shown at once. Fill in values afterwards: `tr("Round {n}").format(n=3)`."""
    return _template(_translation.find(("", text)), text)


def trn(one: str, many: str, n: int) -> str:
    """The same, in the form that goes with the number."""
    return _template(_translation.find(("", one), n), one if n == 1 else many)


class _Template(str):
    """A translation, whose placeholders may ask for forms."""

    __slots__ = ()

    def format(self, /, *unnamed: object, **arguments: object) -> str:
        return "".join(map(str, _filled(self, arguments)))


def _template(translated: Wording | None, english: str) -> str:
    if translated is None:
        return english
    return _Template(translated.text) if "{" in translated.text else translated.text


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
    # The one that a translation has asked for, such as a case.
    form: str = ""

    def __str__(self) -> str:
        return "".join(map(str, self.runs()))

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def runs(self) -> list["Run"]:
        """The text in pieces, with the tokens that a picture may stand for kept apart."""
        runs = [run for run in self._filled() if run]
        return _with_capital(runs) if self.capital else runs

    def wording(self) -> Wording:
        if self.many:
            english = self.template if self.n == 1 else self.many
            return _translation.find((self.context, self.template), self.n) or Wording(english)
        return _translation.find((self.context, self.template)) or Wording(self.template)

    def _filled(self) -> Iterable["Run"]:
        wording = self.wording()
        template = wording.forms.get(self.form, wording.text)
        if self.context == CONTENT:
            return [template]
        return _filled(template, dict(self.arguments), self.form)


class IconToken(Struct, frozen=True):
    """So many of something, which a card may show as the number and a picture. Elsewhere it is its words."""

    icon: str
    number: int
    words: Message

    def __str__(self) -> str:
        return str(self.words)


# A message, or text that needs no translating: a typed name, or "" for nothing to say.
Text = Message | str
Run = IconToken | str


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


def _filled(template: str, arguments: Mapping[str, object], form: str = "") -> Iterator[Run]:
    for literal, name, spec, _ in Formatter().parse(template):
        yield literal
        if name is not None and arguments[name] is not None:
            yield from _shown(arguments[name], form if spec == grammar.PASS_ON else spec or "")


def _shown(value: object, spec: str) -> Iterable[Run]:
    if grammar.is_choice(spec):
        return [grammar.choose(spec, _traits(value))]
    if spec.lower() in _translation.rules:
        runs = [run for run in _in_form(value, spec.lower()) if run]
        # A name that has no other form stays as it was typed.
        return _with_capital(runs) if spec[0].isupper() and runs != [value] else runs
    match value:
        case Message():
            return value.runs()
        case IconToken():
            return [value]
        case int() if "," in spec:
            return [format(value, spec).replace(",", _translation.thousands_separator)]
    return [format(value, spec)]


def _in_form(value: object, form: str) -> Iterable[Run]:
    """The value's own, or else by the language's rule."""
    wording = _wording_of(value)
    if form not in wording.forms and not wording.passes_on:
        return _filled(_translation.rules[form], {"it": value})
    match value:
        case Message():
            return replace(value, form=form).runs()
        case IconToken():
            return [replace(value, words=replace(value.words, form=form))]
    return [wording.forms.get(form, wording.text)]


def _traits(value: object) -> set[str]:
    if isinstance(value, int):
        return {grammar.MORE if _translation.plural_form(abs(value)) else grammar.ONE}
    wording = _wording_of(value)
    traits = set(wording.traits)
    if isinstance(value, Message) and wording.passes_on and not traits:
        # "Forêt B2" is as feminine as "Forêt".
        head = next(name for _, name, spec, _ in Formatter().parse(wording.text) if spec == grammar.PASS_ON)
        traits = _traits(dict(value.arguments)[str(head)])
    return traits | {grammar.VOWEL} if grammar.begins_with_vowel(str(value)) else traits


def _wording_of(value: object) -> Wording:
    if isinstance(value, IconToken):
        value = value.words
    return value.wording() if isinstance(value, Message) else _translation.named(str(value))


def _with_capital(runs: list[Run]) -> list[Run]:
    if runs and isinstance(first := runs[0], str):
        return [first[:1].upper() + first[1:], *runs[1:]]
    return runs
