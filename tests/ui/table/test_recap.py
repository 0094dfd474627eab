"""What the others did since one's last turn: summed up, and watched again."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF

from monumental_gui import Match
from monumental_gui.engine import TurnStarted
from monumental_gui.games.antiquity.model import events as cards
from monumental_gui.games.monumental.model import events
from monumental_gui.games.monumental.modules.heroes.events import HeroHired
from monumental_gui.games.monumental.modules.monsters.events import MonsterAttacked
from monumental_gui.games.monumental.modules.monsters.state import Loss
from monumental_gui.match import LogEntry
from monumental_gui.ui.kit.scene.audit import text_faults
from monumental_gui.ui.table import playback
from monumental_gui.ui.table.recap import absence
from tests.ui import hands
from tests.ui.games.monumental.play import EVERYTHING, by_keys, by_mouse
from tests.ui.play import PAIR, SOLO, at_actions, begun, first_move, played_until, said, sit

NAMES = ["Ann", "Bo", "Cy"]


def in_round(number, seats=SOLO, **choices):
    """As the first seat's turn begins."""
    return played_until(begun(seats, **choices), lambda game: game.state.round == number)


def lines(screen):
    return [row.name for row in screen.table.recap.news.rows]


def summed_up(screen, *happened):
    news = sorted(screen.table.news(happened, screen.moment), key=lambda one: -one.weight)
    return [str(one.line.text) for one in news]


@pytest.fixture
def hurried(monkeypatch):
    for time in ("GLANCE_MS", "LETTER_MS", "BREATH_MS"):
        monkeypatch.setattr(playback, time, 0)


@pytest.mark.parametrize(
    ("turns", "seat", "expected"),
    [
        ([0], 0, []),
        ([0, 1], 1, [0]),
        ([0, 1, 2, 0], 0, [1, 2]),
        ([0, 1, 2, 0, 1], 1, [2, 3]),
        ([0, 1, 2], 0, [1, 2]),
    ],
)
def test_an_absence_is_the_turns_between_two_of_ones_own(turns, seat, expected):
    log = [LogEntry(at, TurnStarted(one, 1)) for at, one in enumerate(turns)]
    assert list(absence(log, seat)) == expected


def test_what_has_cost_the_viewer_something_comes_first_and_like_deeds_share_a_line(window):
    screen = sit(window, begun(["human"] * 3, names=NAMES, modules=EVERYTHING))
    title = {id: str(tile.title) for id, tile in screen.moment.game.rules.board.tiles.items()}
    assert summed_up(
        screen,
        events.CardTaken(0, "laboratory"),
        events.CardTaken(1, "workshop"),
        events.CardTaken(1, "workshop"),
        events.Conquered(1, "b2", (), None, None),
        events.Conquered(1, "b3", (), None, None),
        HeroHired(1, "leonidas", "province", "b2"),
        events.CardTaken(2, "pyramids"),
        events.WonderCompleted(2, "pyramids", "d2"),
        events.Conquered(2, "c2", (), 0, None),
        MonsterAttacked("hydra", "b2", (Loss(1, "b2", ("soldier",)),)),
        MonsterAttacked("hydra", "b2", (Loss(2, "c2", ("soldier",)),)),
    ) == [
        f"Cy took {title['c2']} from you.",
        "Bo conquered B2 and B3.",
        "Cy completed Pyramids.",
        "Bo hired Leonidas.",
        "Hydra struck Bo and Cy.",
        "Bo acquired Workshop ×2.",
    ]


def test_the_card_game_tells_of_a_history_that_took_ones_cards_and_only_counts_blind_draws(window):
    screen = sit(window, begun(["human", "easy"], game="antiquity", names=NAMES[:2]))
    history = cards.HistoryWritten(1, ("petra", "pharos"), ("petra-1", "pharos-1"), (0, 1), 2)
    assert summed_up(screen, cards.DrewBlind(0), cards.DrewBlind(1), cards.DrewBlind(1), history) == [
        "Bo took 1 card of yours from Petra.",
        "Bo wrote a history of 2 pages.",
        "Bo drew 2 cards from the deck.",
    ]


def test_before_anybody_else_has_played_there_is_nothing_to_watch(window):
    screen = sit(window, begun())
    assert lines(screen) == [] and screen.spot("watch-again") is None


def test_it_is_there_after_loading_and_stays_through_a_move_and_its_undo(window, tmp_path):
    in_round(3).save(path := tmp_path / "game.monumental")
    screen = sit(window, Match.load(path))
    told = lines(screen)
    assert told
    hands.click(screen, first_move(screen))
    assert lines(screen) == told
    hands.click(screen, "undo")
    assert lines(screen) == told


def test_it_keeps_silent_while_the_bar_tells_the_turn(window):
    window.preferences.change(pace="step", decide_for_others=True)
    screen = sit(window, played_until(in_round(3), lambda game: game.decision.kind == "take_actions"))
    by_mouse(screen, "end-turn")
    assert lines(screen) == [] and screen.spot("watch-again") is None
    by_mouse(screen, "skip")
    assert screen.spot("watch-again")


def test_in_hot_seat_each_player_is_told_of_the_other(window):
    screen = sit(window, at_actions(PAIR, names=NAMES[:2]))
    screen.match.game.state.players[0].stock["production"] = 9
    screen.match.game.decision = screen.match.game.restored(screen.match.game.dump()).decision
    screen.present()
    by_mouse(screen, "card:workshop")
    by_mouse(screen, "end-turn")
    assert (screen.moment.viewer, lines(screen)) == (1, ["Ann acquired Workshop."])


@pytest.fixture
def crowded(window):
    """Four automas have played."""
    return sit(window, in_round(4, ["human", *["automa"] * 4]))


def test_the_lines_that_do_not_fit_are_a_click_away(crowded):
    recap = crowded.table.recap
    shown = len(recap.lines.rows)
    assert 0 < shown < len(lines(crowded)) and text_faults(crowded) == []
    assert crowded.spot("recap:more").row.name == f"{len(lines(crowded)) - shown} more lines"
    hands.click(crowded, "recap:more")
    assert [row.name for row, _ in recap.sheet.log.lines] == lines(crowded)
    assert crowded.spot("new-lines") is None
    assert not recap.sheet.stage_rect.intersects(crowded.table.map_view.stage_rect)
    hands.press(crowded, "Esc")
    assert not recap.sheet.isVisible()


def test_squeezed_to_its_heading_it_still_offers_all(crowded):
    recap = crowded.table.recap
    recap.set_place(QRectF(recap.place.left(), recap.place.top(), 304, 24))
    assert list(recap.lines.rows) == [] and text_faults(crowded) == []
    assert crowded.spot("recap:more") and "watch-again" in hands.choosable(crowded)


def test_forty_pixels_are_enough_for_the_weightiest_line(crowded):
    recap = crowded.table.recap
    recap.set_place(QRectF(recap.place.left(), recap.place.top(), 304, 40))
    assert [row.name for row in recap.lines.rows] == lines(crowded)[:1] and text_faults(crowded) == []


def test_a_lesser_line_is_shown_whole_or_left_to_the_sheet(crowded):
    recap = crowded.table.recap
    recap.set_place(QRectF(recap.place.left(), recap.place.top(), 304, 60))
    first, second = (replace(row, name="Bo took B2.") for row in recap.news.rows[:2])
    for repeats, shown in ((5, 2), (9, 1)):
        recap.tell([first, replace(second, name=second.name * repeats)], "")
        assert len(recap.lines.rows) == shown


def test_a_monsters_blow_at_the_viewer_is_told_in_one_person(window):
    screen = sit(window, begun(PAIR, names=NAMES[:2], modules=EVERYTHING))
    [told] = summed_up(screen, MonsterAttacked("hydra", "b2", (Loss(0, "b2", ("soldier",)),)))
    assert told.startswith("Hydra struck. Ann lost 1 Soldier")


def by_the_sheet(screen, key):
    recap = screen.table.recap
    recap.set_place(QRectF(recap.place.left(), recap.place.bottom() - 24, 304, 24))
    by_mouse(screen, "recap:more")
    log = recap.sheet.log
    by_mouse(screen, log.to_stage().map(next(box for row, box in log.lines if row.key == key).center()))


@pytest.mark.parametrize("act", [by_mouse, by_keys, by_the_sheet])
def test_a_line_is_watched_again_from_its_own_deed(window, qtbot, act):
    game = played_until(in_round(2, PAIR), lambda game: game.decision.kind == "take_actions").game
    game.state.players[0].stock["production"] = 9
    screen = sit(window, Match(game.restored(game.dump())))
    for key in ("card:workshop", "card:laboratory", "end-turn"):
        by_mouse(screen, key)
    window.preferences.change(pace="step")
    act(screen, screen.table.recap.lines.rows[0].key)
    qtbot.waitUntil(lambda: screen.session.playback.waits_for_player)
    assert [event.card for event in screen.moment.fresh if event.type == "card_taken"] == ["workshop"]
    assert "Next or Space goes on" in said(screen) and screen.spot("next").row.look == "primary"


def test_the_pointer_or_the_focus_on_a_line_lights_its_tiles(crowded):
    row = next(row for row in crowded.table.recap.lines.rows if row.mentions)
    tile = crowded.spot(row.mentions[0])
    hands.hover(crowded, row.key)
    assert tile.marked
    hands.hover(crowded, "hint")
    assert not tile.marked
    crowded.focus(row.key)
    assert tile.marked


@pytest.mark.parametrize("choices", [{"seats": SOLO}, {"seats": ["human", "easy"], "game": "antiquity"}])
def test_watching_again_shows_the_others_turns_and_comes_back_having_changed_nothing(
    window, qtbot, hurried, choices
):
    screen = sit(window, in_round(3, **choices))
    before = (screen.match.game.digest(), screen.match.decisions, lines(screen), len(screen.moment.events))
    seen = []
    screen.presented.connect(lambda: seen.append(screen.moment))
    hands.click(screen, "watch-again")
    qtbot.waitUntil(lambda: screen.moment.live)
    enacted = [event for moment in seen for event in moment.fresh]
    assert enacted and enacted == list(screen.moment.events[len(seen[0].events) :][: len(enacted)])
    assert any(moment.game.state.active == 1 for moment in seen)
    assert all(moment.viewer == 0 and moment.game.decision is None for moment in seen[:-1])
    after = (screen.match.game.digest(), screen.match.decisions, lines(screen), len(screen.moment.events))
    assert after == before


def test_esc_ends_it_and_meanwhile_nothing_can_be_undone(window):
    window.preferences.change(pace="step")
    screen = sit(window, in_round(3, free_rewind=True))
    hands.tab_to(screen, "watch-again")
    hands.press(screen, "Return", "Space", "Space")
    assert "watching it again" in said(screen)
    assert {"undo", "end-turn"}.isdisjoint(hands.choosable(screen))
    hands.press(screen, "Esc")
    assert screen.moment.live and not screen.moment.fresh


def test_in_hot_seat_watching_again_shows_nobodys_hand(window):
    window.preferences.change(pace="step")
    screen = sit(window, in_round(2, PAIR, game="antiquity"))
    by_mouse(screen, "curtain")
    by_mouse(screen, "watch-again")
    assert screen.session.playing_back
    while screen.session.playing_back:
        assert not screen.table.hand.cards
        by_mouse(screen, "next")
    assert screen.moment.live and screen.table.hand.cards
