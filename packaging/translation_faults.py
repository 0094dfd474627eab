"""What can be wrong with a catalogue. The tests allow none of it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po
from markdown_it import MarkdownIt

from monumental_gui.engine import grammar
from monumental_gui.engine.grammar import Wording
from monumental_gui.engine.translation import GRAMMAR, Key, Translation, read_translation
from monumental_gui.engine.words import CONTENT

_MARKDOWN = MarkdownIt("commonmark")
_MNEMONIC = re.compile(r"(?<!&)&\w")
# What a file dialog reads in its list of kinds.
_FILE_PATTERN = re.compile(r"\(\*[^)]*\)|;;")


def read_catalogue(file: Path) -> Catalog:
    with file.open(encoding="utf-8-sig") as source:
        return read_po(source, abort_invalid=True)


def faults_in(file: Path, messages: Catalog) -> Iterator[str]:
    """Each begins with the English that it is about."""
    written, translation = read_catalogue(file), read_translation(file)
    wanted = {key_of(message): message for message in messages if message.id}
    found = {key_of(message): message for message in written if message.id}
    for _, english in [*sorted(found.keys() - wanted.keys()), *map(key_of, written.obsolete.values())]:
        yield f"{english!r}: It is obsolete."
    for key, message in wanted.items():
        texts = texts_of(found[key].string) if key in found else []
        if not any(texts):
            faults = ["It is not translated."]
        elif found[key].fuzzy:
            faults = ["It is fuzzy: read it again, and remove the mark."]
        elif found[key].id != message.id:
            faults = ["Its English plural has changed."]
        else:
            faults = list(faults_of(message, texts, translation, written.num_plurals))
        if not faults and translation.entries.get(key) != texts:
            faults = ["The program misreads it: remove any spaces and lines around its quotes."]
        yield from (f"{key[1]!r}: {fault}" for fault in dict.fromkeys(faults))


def faults_of(
    message: Message, texts: Sequence[str], translation: Translation, plurals: int
) -> Iterator[str]:
    """Of one message's translation."""
    needed = plurals if message.pluralizable else 1
    if len(texts) != needed or not all(texts):
        yield f"It needs {needed} plural forms."
        return
    english = texts_of(message.id)
    for index, text in enumerate(texts):
        wording = Wording.parse(text)
        yield from _undeclared(wording, translation)
        is_singular = not any(translation.plural_form(n) == index for n in range(2, 102))
        original = english[0] if is_singular else english[-1]
        for variant in (wording.text, *wording.forms.values()):
            yield from _markup_faults(original, variant)
            if message.context != CONTENT:
                unsaid = {"n"} if message.pluralizable and is_singular else set()
                yield from _placeholder_faults(message, original, variant, unsaid, translation)
            elif "{" in variant:
                yield "A name or a blurb has no placeholders."


def key_of(message: Message) -> Key:
    return message.context or "", texts_of(message.id)[0]


def texts_of(one_or_more: str | Sequence[str] | None) -> list[str]:
    return [one_or_more] if isinstance(one_or_more, str) else list(one_or_more or ())


def _undeclared(wording: Wording, translation: Translation) -> Iterator[str]:
    for trait in sorted(wording.traits - _traits(translation)):
        yield f"The trait {trait!r} is not in the grammar entry."
    for form in wording.forms:
        if form not in translation.rules:
            yield f"The form {form!r} is not in the grammar entry."
        elif not (form.isalpha() and form.islower()):
            yield f"The name of the form {form!r} must be small letters."


def _traits(translation: Translation) -> set[str]:
    declared = translation.find(GRAMMAR) or Wording("")
    return {grammar.VOWEL, grammar.ONE, grammar.MORE, *declared.traits}


def _placeholder_faults(
    message: Message, original: str, text: str, unsaid: set[str], translation: Translation
) -> Iterator[str]:
    """`unsaid` are those that it may leave out, as "a card" leaves out its number."""
    specs = dict(field for english in texts_of(message.id) for field in _fields(english))
    if message.pluralizable:
        specs.setdefault("n", "")
    try:
        fields = _fields(text)
    except ValueError as error:
        yield f"Its braces are wrong: {error}."
        return
    shown = {name for name, spec in fields if not grammar.is_choice(spec)}
    for name in sorted(dict(_fields(original)).keys() - shown - unsaid):
        yield f"It lacks {{{name}}}."
    for name, spec in fields:
        if name not in specs:
            yield f"There is no {{{name}}}."
        elif grammar.is_choice(spec):
            asked = {trait for needs, _ in grammar.branches(spec) for trait in needs}
            yield from _undeclared(Wording("", frozenset(asked)), translation)
        elif specs[name] and spec != specs[name]:
            yield f"It needs {{{name}:{specs[name]}}}."
        elif spec not in (specs[name], grammar.PASS_ON) and spec.lower() not in translation.rules:
            yield f"The form {spec!r} is not in the grammar entry."
        elif key_of(message) == GRAMMAR and _is_circular(spec, translation):
            yield f"The rule for {spec!r} leads back to itself."


def _is_circular(form: str, translation: Translation, seen: tuple[str, ...] = ()) -> bool:
    asked = re.findall(r"\{it:(\w+)\}", translation.rules.get(form.lower(), ""))
    return form in seen or any(_is_circular(next_form, translation, (*seen, form)) for next_form in asked)


def _fields(template: str) -> list[tuple[str, str]]:
    fields = []
    for _, name, spec, conversion in Formatter().parse(template):
        if conversion or "{" in (spec or ""):
            raise ValueError(f"{{{name}}} holds a ! or another placeholder")
        if name is not None:
            fields.append((name, spec or ""))
    return fields


def _markup_faults(original: str, text: str) -> Iterator[str]:
    if _markup(original) != _markup(text):
        yield "Its bold, italics, `code`, links or tags are not those of the English."
    if len(_MNEMONIC.findall(original)) != len(_MNEMONIC.findall(text)):
        yield "It needs & before one letter if the English has that, and otherwise none."
    if _FILE_PATTERN.findall(original) != _FILE_PATTERN.findall(text):
        yield "Its patterns of files are not those of the English."
    if original.count("\n") != text.count("\n"):
        yield "Its line breaks are not those of the English."


def _markup(text: str) -> Counter[tuple[str, str]]:
    if not re.search(r"[*`<\[]", text):
        return Counter()
    [line] = _MARKDOWN.parseInline(re.sub(r"\{[^{}]*\}", "x", text))
    marks = (token for token in line.children or () if token.type not in ("text", "softbreak"))
    return Counter((token.type, token.content or str(token.attrs)) for token in marks)
