"""Pages and entries as the rich text that Qt can show."""

from collections.abc import Callable, Iterator
from html import escape
from itertools import groupby

from monumental_gui.ui.kit import theme, tr
from monumental_gui.ui.screens.help.book import Place, link
from monumental_gui.ui.screens.help.entries import Entry
from monumental_gui.ui.screens.help.pages import HelpPage, Passage

RULING_GROUND = theme.mix(theme.PANEL, theme.ACCENT, 0.12)


def style_sheet(px: Callable[[float], int]) -> str:
    """`px` gives the size on screen of a text size."""
    heading = f"font-family: '{theme.font(12, heading=True).families()[0]}'; color: {theme.ACCENT}"
    return f"""
        body {{ font-size: {px(17)}px; }}
        p, li {{ line-height: 108%; margin-top: {px(11) // 2}px; margin-bottom: {px(11)}px; }}
        li {{ margin-top: 0; margin-bottom: {px(11) // 3}px; }}
        ul {{ list-style-type: none; }}
        ul li {{ text-indent: -{px(17)}px; }}
        ul, ol {{ margin-top: 0; margin-bottom: {px(11)}px; }}
        h1 {{ margin-top: {px(11)}px; margin-bottom: {px(11)}px; }}
        h2, h3 {{ margin-top: {px(26)}px; margin-bottom: {px(11) // 2}px; }}
        .title1 {{ {heading}; font-size: {px(32)}px; }}
        .title2 {{ {heading}; font-size: {px(22)}px; }}
        .title3 {{ {heading}; font-size: {px(18)}px; }}
        a {{ color: {theme.ACCENT}; }}
        table {{ margin-top: {px(11) // 2}px; margin-bottom: {px(11) // 2}px; border-collapse: collapse; }}
        th {{ color: {theme.ACCENT}; background: {theme.WELL}; text-align: left; }}
        th, td {{ padding: {px(12) // 2}px {px(12)}px; }}
        td {{ border-bottom: 1px solid {theme.RAISED}; }}
        td.ruling {{ background: {RULING_GROUND}; border-bottom: none;
            border-left: {px(12) // 3}px solid {theme.ACCENT}; }}
        td.example {{ background: {theme.WELL}; border-bottom: none; }}
        pre {{ white-space: pre-wrap; margin: 0; }}
        code {{ font-size: {px(15)}px; }}
        .ours {{ color: {theme.ACCENT}; font-weight: 700; }}
        .muted {{ color: {theme.MUTED}; font-size: {px(15)}px; }}
    """


def page_html(page: HelpPage) -> str:
    def parts() -> Iterator[str]:
        for section in page.sections:
            level = min(section.level, 3)
            yield f'<h{level}><span class="title{level}">{escape(section.title)}</span></h{level}>'
            for form, passages in groupby(section.passages, _form):
                tag = {"bullet": "ul", "number": "ol"}.get(form)
                html = "".join(map(_passage_html, passages))
                yield f"<{tag}>{html}</{tag}>" if tag else html

    return f"<body>{''.join(parts())}</body>"


def _form(passage: Passage) -> str:
    """A ruling leaves its bullets for a box, but keeps its place in a numbered list."""
    return "block" if passage.is_ruling and passage.form == "bullet" else passage.form


def _passage_html(passage: Passage) -> str:
    html = passage.html
    if _form(passage) == "bullet":
        # Qt's own bullets touch the text.
        return f'<li><span class="ours">•</span>&nbsp;&nbsp;&nbsp;{html}</li>'
    if _form(passage) == "number":
        return f"<li>{html}</li>"
    if html.startswith("<table>"):
        return html.replace("<table>", '<table width="100%">')
    if html.startswith("<pre>"):
        # Qt would show the last line's end as an empty line.
        example = html.replace("\n</code>", "</code>")
        return f'<table width="100%"><tr><td class="example">{example}</td></tr></table>'
    if passage.is_ruling:
        return f'<table width="100%"><tr><td class="ruling">{html}</td></tr></table>'
    return f"<p>{html}</p>"


def origin_caption(entry: Entry) -> str:
    return tr("Published") if entry.origin == "published" else tr("Original")


def origin_sentences(entry: Entry) -> tuple[str, str]:
    """Where it comes from, and what that means."""
    if entry.origin == "published":
        return tr("Published."), tr("As in the published game.")
    return tr("Original."), tr("Made for this edition or by a pack, even if its name is a published one.")


def entry_html(entry: Entry, rules: Place) -> str:
    origin, meaning = map(escape, origin_sentences(entry))
    more = link(entry.rules, tr("Rules: {section}").format(section=rules.title))
    return (
        f'<body><div class="title2"><b>{escape(str(entry.name))}</b></div>'
        f'<p class="muted">{escape(str(entry.kind))}</p>'
        + "".join(f"<p>{escape(str(line))}</p>" for line in entry.lines)
        + f'<p class="muted"><span class="ours">{origin}</span> {meaning}</p><p>{more}</p></body>'
    )
