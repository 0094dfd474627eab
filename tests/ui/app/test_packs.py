"""Opening a pack from outside, and its pictures in play."""

import pytest
from PySide6.QtCore import QSizeF
from PySide6.QtWidgets import QApplication, QProgressDialog, QPushButton

from monumental_gui import Match, new_game, starting
from monumental_gui.content.pictures import hold
from monumental_gui.ui.kit import draw_picture, to_pixmap
from monumental_gui.ui.screens.setup.draft import SetupDraft
from monumental_gui.ui.screens.setup.packs import PacksDialog
from monumental_gui.ui.screens.setup.screen import SetupScreen
from tests.photos import GREEN, PACK, forget_pictures, is_near, pack_with, photo
from tests.ui import forms, hands
from tests.ui.play import begun, sit


@pytest.fixture(autouse=True)
def no_trials(monkeypatch):
    monkeypatch.setattr("monumental_gui.content.packs.accepting._tried", lambda *given: [])


def findings(window):
    sheet = window.stage.packs
    assert sheet.isVisible()
    return "\n".join(sheet.findings.item(row).text() for row in range(sheet.findings.count()))


def green_share(widget):
    image = widget.grab().toImage()
    points = [(x, y) for x in range(0, image.width(), 12) for y in range(0, image.height(), 12)]
    return sum(is_near(image.pixelColor(*point).getRgb(), GREEN) for point in points) / len(points)


def drawn(name):
    return to_pixmap(QSizeF(40, 30), 1, lambda painter, rect: draw_picture(painter, name, rect)).toImage()


def test_a_dropped_pack_leads_to_set_up_and_the_game_waits(window, qtbot):
    table = sit(window, begun())
    assert hands.drop(window, PACK)
    qtbot.waitUntil(lambda: isinstance(window.stage, SetupScreen))
    assert "[cards] changed" in findings(window)
    forms.click(window.stage.packs, "packs:done")
    forms.click(window.stage, "back")
    assert window.stage is table


def test_a_set_up_under_way_keeps_its_choices_and_takes_a_pack_once(window):
    window.set_up()
    screen = window.stage
    window.open(PACK)
    window.open(PACK)
    assert window.stage is screen and screen.draft.packs == [str(PACK)]


def test_a_plain_pack_opens_the_set_up_of_its_own_game(window, tmp_path):
    (path := tmp_path / "house.toml").write_text("[rules]\nhistory_awards = [12, 8, 4]\n")
    window.open(path)
    assert window.stage.draft.type.id == "antiquity" and "history_awards" in findings(window)


def test_a_packs_errors_are_shown(window, tmp_path):
    (path := tmp_path / "cut.monupack").write_bytes(PACK.read_bytes()[:999])
    window.open(path)
    assert "cut off" in findings(window) and window.stage.draft.error


def test_reading_pictures_can_be_cancelled_and_taken_up_again(window, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(QProgressDialog, "wasCanceled", lambda dialog: True)
        window.open(pack_with(tmp_path / "box.monupack", photo()))
    assert "cancelled" in findings(window)
    forms.click(window.stage.packs, "packs:read")
    assert "fort" in findings(window) and QApplication.activeModalWidget() is window.stage.packs


def test_pictures_change_no_game_code(tmp_path):
    codes = set()
    for pack in (PACK, pack_with(tmp_path / "box.monupack", photo())):
        draft = SetupDraft("monumental")
        draft.seed = "1"
        draft.add_pack(pack)
        draft.deal()
        codes.add(draft.code())
    assert len(codes) == 1


@pytest.mark.parametrize(("game", "section"), [("monumental", "cards"), ("antiquity", "monuments")])
def test_the_table_shows_a_saves_pictures_without_the_pack(window, tmp_path, game, section):
    records = [f"{section}.{id}" for id in starting.content_of(game).data[section]]
    pack = pack_with(tmp_path / "box.monupack", photo(left=GREEN, right=GREEN), records)
    Match(new_game(["human", "random"], 1, game=game, packs=[pack])).save(tmp_path / "a.monumental")
    pack.unlink()
    forget_pictures()
    window.open(tmp_path / "a.monumental")
    assert green_share(window.stage) > 0.02


def test_a_lost_or_damaged_picture_gives_way_to_ours(window):
    ours = drawn("buildings/fort")
    assert drawn(f"buildings/fort#{'0' * 32}") == ours
    assert drawn(f"buildings/fort#{hold(photo()[:300])}") == ours
    assert drawn(f"buildings/fort#{hold(photo())}") != ours


def test_set_up_offers_only_the_saved_packs_of_its_game(window, tmp_path, monkeypatch):
    packs = [tmp_path / f"{game}.toml" for game in ("antiquity", "monumental")]
    for path in packs:
        path.write_text(f'[pack]\ngame = "{path.stem}"\n', encoding="utf-8")
    monkeypatch.setattr("monumental_gui.ui.screens.setup.packs.saved_packs", lambda: packs)
    sheet = PacksDialog(SetupDraft("monumental", None), window)
    sheet.open()
    sheet.findChild(QPushButton, "packs:saved").click()
    menu = QApplication.activePopupWidget()
    assert [action.text() for action in menu.actions()] == ["monumental"]
    menu.close()
    sheet.close()
