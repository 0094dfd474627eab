"""Reads the pages of `assets/help`.

They are Markdown without links, images or HTML. A heading, paragraph, bullet, table or example that carries
`<!-- with ID -->` is left out unless that module is in play.
"""

import re
from collections.abc import Collection, Iterator
from importlib.resources import files
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

RULING = "<strong>Our ruling:</strong>"

_CONDITION = re.compile(r" *<!-- with ([\w-]+) -->")
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["link", "image", "autolink"])


class Passage(NamedTuple):
    """A paragraph, a table, or one item of a list."""

    html: str
    text: str
    form: Literal["block", "bullet", "number"] = "block"

    @property
    def is_ruling(self) -> bool:
        return RULING in self.html


class Section(NamedTuple):
    title: str
    level: int
    passages: list[Passage]

    @property
    def text(self) -> str:
        return " ".join((self.title, *(passage.text for passage in self.passages)))


class Page(NamedTuple):
    """Its first section bears its title."""

    id: str
    sections: list[Section]

    @property
    def title(self) -> str:
        return self.sections[0].title

    def topic(self, section: Section) -> str:
        return self.id if section is self.sections[0] else f"{self.id}#{section.title}"


def read_page(id: str, in_play: Collection[str]) -> Page | None:
    """None if there is no such page."""
    file = files("monumental_assets") / "help" / f"{id}.md"
    return parse_page(id, file.read_text(encoding="utf-8"), in_play) if file.is_file() else None


def parse_page(id: str, source: str, in_play: Collection[str]) -> Page:
    unmet = {
        number
        for number, line in enumerate(source.splitlines())
        if any(part not in in_play for part in _CONDITION.findall(line))
    }

    def applies(node: SyntaxTreeNode) -> bool:
        return unmet.isdisjoint(range(*node.map or (0,)))

    sections: list[Section] = []
    passages: list[Passage] = []
    for node in SyntaxTreeNode(_MARKDOWN.parse(_CONDITION.sub("", source))).children:
        if node.type != "heading":
            passages += (passage for part, passage in _passages(node) if applies(part))
            continue
        passages = []
        if applies(node):
            sections.append(Section(_text(node), int(node.tag[1]), passages))
    # A heading goes with the last of its passages, unless it only stands over other headings.
    deeper = [section.level for section in sections[1:]] + [0]
    kept = [one for one, below in zip(sections, deeper, strict=True) if one.passages or below > one.level]
    return Page(id, kept)


def _passages(node: SyntaxTreeNode) -> Iterator[tuple[SyntaxTreeNode, Passage]]:
    if node.type in ("bullet_list", "ordered_list"):
        for item in node.children:
            html = " ".join(map(_html, item.children))
            yield item, Passage(html, _text(item), "bullet" if node.type == "bullet_list" else "number")
    else:
        yield node, Passage(_html(node), _text(node))


def _html(node: SyntaxTreeNode) -> str:
    """A paragraph comes without its tags, since a ruling is set in others."""
    tokens = (node.children[0] if node.type == "paragraph" else node).to_tokens()
    return str(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def _text(node: SyntaxTreeNode) -> str:
    words = (part.content for part in node.walk() if part.type in ("text", "code_inline", "fence"))
    return " ".join(" ".join(words).split())
