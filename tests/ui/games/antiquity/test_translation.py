"""The table in another language: all that it draws, and all that it tells a screen reader."""

import pytest
from PySide6.QtCore import QSizeF, Qt

from monumental_gui import starting
from monumental_gui.ui.games.antiquity import WINDOW, keys
from monumental_gui.ui.games.antiquity.help import shelves
from monumental_gui.ui.kit import Layer, to_pixmap
from monumental_gui.ui.kit.paint.text import recorded_texts
from monumental_gui.ui.kit.scene.audit import stage_texts
from tests.games.antiquity.table import Table, antiquity, cards
from tests.pseudo_language import disguised, pseudo_language, untranslated
from tests.ui.games.antiquity.playing import match_of, opened, played, seated, select
from tests.ui.hands import click, hover, press

ROLES = (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.AccessibleDescriptionRole)


@pytest.fixture(autouse=True)
def translated(themed_app):
    with pseudo_language():
        yield


def shown(screen):
    texts = [text.text for text in stage_texts(screen)]
    models = [item.model for item in screen.table.walk() if isinstance(item, Layer)]
    for model in (*models, screen.chronicle):
        texts += [model.index(at, 0).data(role) for at in range(model.rowCount()) for role in ROLES]
    return set(texts)


@pytest.fixture
def table():
    table = Table(3)
    table.built(0, "pharos", 2, 5, 7)
    table.built(1, "pyramids", 1, 2, 3, 4, 5, 8, 9)
    table.built(1, "mausoleum", 1, 2)
    table.built(2, "mausoleum", 3)
    table.give(["acropolis-3", "colosseum-5", *cards("pharos", 1, 4), *cards("petra", 1, 3, 6)])
    return table


@pytest.mark.parametrize(
    ("selection", "prompt"),
    [
        (["petra-1"], "select cards of one monument, or a pair with one symbol"),
        (["petra-1", "petra-3"], "build Petra"),
        (["petra-3", "petra-6"], "build Petra, or score 2 points, or buy a fourth action"),
        (["pharos-1", "pharos-4"], "extend Pharos, or score 1 point, or buy a fourth action"),
        (["petra-3", "acropolis-3"], "score 2 points, or buy a fourth action"),
    ],
)
def test_a_selection_and_its_prompt(window, table, selection, prompt):
    screen = seated(window, table)
    select(screen, selection)
    hover(screen, keys.card("colosseum-2"))
    assert screen.table.prompt(screen.moment) == disguised(prompt)
    assert untranslated(shown(screen)) == []


@pytest.mark.parametrize("has_pages", [True, False])
def test_a_history_before_and_after_it_is_written(window, table, has_pages):
    screen = seated(window, table if has_pages else Table())
    click(screen, keys.action("history"))
    assert untranslated(shown(screen)) == []
    click(screen, keys.CONFIRM_HISTORY)
    assert untranslated(shown(screen)) == []


def test_the_last_turn_and_its_warning(window, table):
    table.leave_in_deck(0)
    for card in table.state.face_up:
        table.play("draw_face_up", [card])
    screen = seated(window, table)
    warning = screen.table.left_undone(table.game)
    assert warning
    assert untranslated([warning, *shown(screen)]) == []


def test_a_whole_game_with_its_log_and_score_sheet(window):
    match = played(match_of("human", "human", "human"), lambda game: len(game.state.deck) < 12)
    screen = opened(window, match)
    assert untranslated(shown(screen)) == []
    screen = opened(window, played(match.branch(match.decisions)))
    steps = [line.text for line in screen.table.score_steps(screen.match.game, screen.moment.seats)]
    assert screen.score_sheet.isVisible()
    assert untranslated([*steps, *shown(screen)]) == []
    press(screen, "Esc")
    assert untranslated(shown(screen)) == []


def test_the_catalogue_and_the_picture_of_the_set_up():
    game = antiquity()
    content = starting.content_of("antiquity")
    (shelf,) = shelves(game.rules)
    entries = [entry.text for group in shelf.groups.values() for entry in group]
    with recorded_texts() as drawn:
        to_pixmap(
            QSizeF(640, 420), 1, lambda painter, box: WINDOW.draw_preview(painter, box, game.setup, content)
        )
    assert len(entries) == len(drawn) == 12
    assert untranslated([shelf.title, *shelf.groups, *entries, *(text.text for text in drawn)]) == []
