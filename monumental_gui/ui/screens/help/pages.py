"""Reads the pages of `assets/help`.

They are Markdown without links, images or HTML. A heading, paragraph, bullet, table or example that carries
`<!-- with ID -->` is left out unless that module is in play.

Each heading, paragraph, list item and table cell is a message of its own. Examples are not translated.
"""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from html import escape
from importlib.resources import files
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from monumental_gui.engine.words import Message, tr

CONTEXT = "help"

# As a page's file has it. Its message has `{our_ruling}` there.
_RULING = "**Our ruling:**"
# Holds the place of those words while the Markdown around them is read.
_RULING_MARK = "\N{OBJECT REPLACEMENT CHARACTER}"
_CONDITION = re.compile(r" *<!-- with ([\w-]+) -->")
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["link", "image", "autolink"])

_Form = Literal["block", "bullet", "number"]


class Passage(NamedTuple):
    """A paragraph, a table, or one item of a list."""

    html: str
    text: str
    form: _Form = "block"
    is_ruling: bool = False


class Section(NamedTuple):
    # Its heading as the file has it, in whatever language it is shown.
    id: str
    title: str
    level: int
    passages: list[Passage]

    @property
    def text(self) -> str:
        return " ".join((self.title, *(passage.text for passage in self.passages)))


class HelpPage(NamedTuple):
    """Its first section bears its title."""

    id: str
    sections: list[Section]

    @property
    def title(self) -> str:
        return self.sections[0].title

    def topic(self, section: Section) -> str:
        return self.id if section is self.sections[0] else f"{self.id}#{section.id}"


def read_page(id: str, in_play: Collection[str]) -> HelpPage | None:
    """None if there is no such page."""
    file = files("monumental_assets") / "help" / f"{id}.md"
    return parse_page(id, file.read_text(encoding="utf-8"), in_play) if file.is_file() else None


def page_messages(source: str) -> Iterator[tuple[int, str]]:
    """What there is to translate, each with the number of its line."""
    for token in _tokens(source):
        if token.type == "inline" and token.map and any(map(str.isalpha, token.content)):
            yield token.map[0] + 1, _template(token)


def parse_page(id: str, source: str, in_play: Collection[str]) -> HelpPage:
    unmet = {
        number
        for number, line in enumerate(source.splitlines())
        if any(part not in in_play for part in _CONDITION.findall(line))
    }

    def applies(node: SyntaxTreeNode) -> bool:
        return unmet.isdisjoint(range(*node.map or (0,)))

    sections: list[Section] = []
    passages: list[Passage] = []
    for node in SyntaxTreeNode([_translated(token) for token in _tokens(source)]).children:
        if node.type != "heading":
            passages += (passage for part, passage in _passages(node) if applies(part))
            continue
        passages = []
        if applies(node):
            sections.append(Section(node.children[0].content, _text(node), int(node.tag[1]), passages))
    # A heading goes with the last of its passages, unless it only stands over other headings.
    deeper = [section.level for section in sections[1:]] + [0]
    kept = [one for one, below in zip(sections, deeper, strict=True) if one.passages or below > one.level]
    return HelpPage(id, kept)


@lru_cache(64)
def _tokens(source: str) -> list[Token]:
    """Every game has a book of its own, and most pages are in all of them."""
    return _MARKDOWN.parse(_CONDITION.sub("", source))


def _template(inline: Token) -> str:
    """On one line, so that wrapping a page anew costs no translation."""
    line = " ".join(inline.content.split())
    return line.replace("{", "{{").replace("}", "}}").replace(_RULING, "{our_ruling}")


def _translated(token: Token) -> Token:
    """Its `content` stays that of the file."""
    if token.type != "inline" or not token.content:
        return token
    text = Message(_template(token), (("our_ruling", _RULING_MARK),), context=CONTEXT)
    return token.copy(children=_inline_tokens(str(text)))


@lru_cache(2048)
def _inline_tokens(line: str) -> list[Token] | None:
    [parsed] = _MARKDOWN.parseInline(line)
    return parsed.children


def _passages(node: SyntaxTreeNode) -> Iterator[tuple[SyntaxTreeNode, Passage]]:
    if node.type in ("bullet_list", "ordered_list"):
        for item in node.children:
            html = " ".join(map(_html, item.children))
            form: _Form = "bullet" if node.type == "bullet_list" else "number"
            yield item, Passage(html, _text(item), form, _is_ruling(item))
    else:
        yield node, Passage(_html(node), _text(node), "block", _is_ruling(node))


def _is_ruling(node: SyntaxTreeNode) -> bool:
    return any(_RULING in part.content for part in node.walk() if part.type == "inline")


def _html(node: SyntaxTreeNode) -> str:
    """A paragraph comes without its tags, since a ruling is set in others."""
    tokens = (node.children[0] if node.type == "paragraph" else node).to_tokens()
    html = str(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))
    label = escape(tr("Our ruling:"))
    return html.replace(_RULING_MARK, f'<span class="ours">{label}</span>')


def _text(node: SyntaxTreeNode) -> str:
    words = (part.content for part in node.walk() if part.type in ("text", "code_inline", "fence"))
    return " ".join(" ".join(words).split()).replace(_RULING_MARK, tr("Our ruling:"))
