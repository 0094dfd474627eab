"""The manual names only files, folders and headings that exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FOLDERS = ("assets", "docs", "monumental_gui", "packaging", "tests")

# In lower case, since capitals stand for something to fill in, as in `ids-of-format-N.toml`.
PATH = re.compile(r"[a-z_][a-z0-9_.-]*(/[a-z0-9_./-]*|\.py|\.toml|\.md)")
# What builds leave behind, and what the reader would write.
NOT_IN_THE_REPOSITORY = ("build/", "dist/", "modules/festivals.py", "pack.toml")


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.fixture(scope="module")
def endings():
    """Every way to name a file or a folder: a page may leave out the folders that hold it."""
    paths = [*ROOT.iterdir(), *(path for folder in FOLDERS for path in (ROOT / folder).rglob("*"))]
    all_parts = [path.relative_to(ROOT).parts for path in paths]
    return {"/".join(parts[start:]) for parts in all_parts for start in range(len(parts))}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_path_in_backticks_exists(page, endings):
    quoted = re.findall(r"`([^`]+)`", prose(page))
    paths = [text for text in quoted if PATH.fullmatch(text) and not text.startswith(NOT_IN_THE_REPOSITORY)]
    assert [path for path in paths if path.rstrip("/") not in endings] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = [link for link in re.findall(r"\]\(([^)]+)\)", prose(page)) if "://" not in link]
    assert [link for link in links if not leads_somewhere(link, page)] == []
