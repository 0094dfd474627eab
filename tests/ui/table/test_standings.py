"""The top bar: who is winning and why, how long is left, and the notice of a lead that changes hands."""

from collections import Counter

import pytest

from monumental_gui import Match
from monumental_gui.engine import Score, ScoreLine
from monumental_gui.games.monumental.scoring import NO_TIED_DOMINANCE
from monumental_gui.ui.kit.scene.audit import text_faults
from monumental_gui.ui.table.scoreboard import Column
from monumental_gui.ui.table.scores.leads import Lead, Leads
from tests.ui import hands
from tests.ui.play import ODD_NAMES, PAIR, begun, played_until, sit
from tests.ui.table.reading import words_of

RACES = ["Provinces", "Knowledge", "Wonders", "Policies"]


def led_by(screen, seat):
    return [count.column.category for count in screen.spot(f"seat:{seat}").row.counts if count.leads]


def notice(screen):
    return words_of(screen.top_bar.standings.notice)


def about_to_lead(window, round=2):
    """Ann and Bo are level, and she can pay for one more Knowledge. Gives the screen and that card's key."""
    match = played_until(begun(PAIR, names=["Ann", "Bo"]), lambda game: game.decision.kind == "take_actions")
    game = match.game.clone()
    game.state.round = round
    game.state.players[0].stock["science"] = 20
    card = next(card for row in game.state.display for card in row if card in game.rules.knowledge)
    return sit(window, Match(game.restored(game.dump()), free_rewind=True)), f"card:{card}"


def test_two_seats_have_their_races_in_words_and_only_the_automa_has_gold(window):
    match = begun()
    automa = match.game.state.players[1]
    automa.policies = tuple(match.game.rules.civs[1].policies[:2])
    automa.stock["gold"] = 5
    screen = sit(window, match)
    mine, its = (words_of(screen.spot(f"seat:{seat}")) for seat in (0, 1))
    assert mine[3::2] == RACES and its[3::2] == [*RACES, "Gold"]
    assert its[4::2] == [str(line.count) for line in match.game.scores()[1].lines]
    assert its[2] == str(match.game.scores()[1].total)
    assert "policies" in led_by(screen, 1) and "policies" not in led_by(screen, 0)
    assert [(row.deciding, row.ahead) for row in screen.top_bar.seats.rows] == [(True, False), (False, True)]


@pytest.mark.parametrize(("rules", "led"), [([], ["knowledge"]), ([NO_TIED_DOMINANCE.id], [])])
def test_a_tied_race_is_led_as_the_rules_score_it_and_nobody_is_ahead(window, rules, led):
    screen = sit(window, begun(PAIR, modules=rules))
    assert led_by(screen, 0) == led_by(screen, 1) == led
    assert not any(row.ahead for row in screen.top_bar.seats.rows)


@pytest.mark.parametrize("text_scale", [1, 1.5])
def test_five_seats_fit_with_a_legend_whatever_their_names(window, text_scale):
    match = begun(["human", "human", "automa", "automa", "automa"], names=ODD_NAMES)
    match.game.state.players[4].stock["gold"] = 88
    window.preferences.change(text_scale=text_scale)
    screen = sit(window, match)
    screen.table.hide()
    faults, words = text_faults(screen), words_of(screen.top_bar)
    window.preferences.change(text_scale=1)
    assert faults == [] and {*RACES, "88"} <= set(words)


def test_the_card_game_shows_only_what_is_earned_and_its_deck(window):
    match = begun(["human", "easy"], game="antiquity")
    screen = sit(window, match)
    assert words_of(screen.spot("seat:1"))[3:] == ["Symbols", "0", "Pages", "0"]
    assert f"{len(match.game.state.deck)} cards left" in words_of(screen.top_bar)


def test_the_clock_has_the_round_the_eras_and_an_estimate_and_its_tip_counts_the_cards(window):
    screen = sit(window, begun())
    game = screen.match.game
    title, time_left, *eras = words_of(screen.spot("development-deck"))
    assert (title, eras) == ("Round 1", ["Classical", "Medieval", "Modern"]) and time_left.startswith(
        "about "
    )
    left = Counter(game.rules.eras[game.rules.cards[card].era].name for card in game.state.development)
    hands.hover(screen, "development-deck")
    counts = [f"{era} era: {n} left." for era, n in left.items()]
    assert {*counts, f"{left.total()} cards in all."} <= set(hands.tip_text(screen).splitlines())


def test_the_clock_is_exact_once_the_deck_has_run_out(window):
    match = played_until(begun(["human"] * 3), lambda game: game.state.last_round == game.state.round)
    screen = sit(window, match)
    assert "the last round" in words_of(screen.spot("development-deck"))
    screen.replay_entry([entry.event.type for entry in match.log()].index("end_triggered"))
    assert "2 rounds left" in words_of(screen.spot("development-deck"))


def test_a_lead_that_is_taken_is_told_inside_the_bar_and_spoken(window, heard, monkeypatch):
    screen, card = about_to_lead(window)
    spoken = []
    monkeypatch.setattr(screen, "say", lambda *texts: spoken.extend(texts))
    assert notice(screen) == []
    hands.click(screen, card)
    assert notice(screen) == ["New leader in Knowledge", "Ann"]
    assert {"Ann takes the lead in Knowledge.", "Ann is now ahead on points."} <= set(spoken)
    assert "lead" in heard
    told = screen.top_bar.standings.notice
    assert screen.top_bar.stage_rect.contains(told.stage_rect)
    assert not any(spot.stage_rect.intersects(told.stage_rect) for spot in screen.spots())
    told.show_next()
    assert notice(screen) == ["Now ahead on points", "Ann"]
    told.show_next()
    hands.click(screen, "seat:1")
    assert notice(screen) == []


def test_an_undo_takes_the_notice_back_and_a_replay_does_not_repeat_it(window):
    screen, card = about_to_lead(window)
    hands.click(screen, card)
    hands.click(screen, "undo")
    assert notice(screen) == []
    hands.click(screen, "redo")
    assert notice(screen)
    screen.open_replay()
    hands.press(screen, "Right")
    assert led_by(screen, 1) == [] and notice(screen) == []


def test_the_first_rounds_leads_are_no_news(window):
    screen, card = about_to_lead(window, round=1)
    hands.click(screen, card)
    assert led_by(screen, 1) == [] and notice(screen) == []


def test_drawing_level_and_away_again_is_no_change_of_hands():
    race = Column("race", "Race", "")
    leads = Leads([race])

    def after(*counts):
        lines = (ScoreLine("race", "", count, count, 3 * (count == max(counts))) for count in counts)
        return leads.follow([Score((line,)) for line in lines])

    assert after(1, 0) == [Lead(0, race), Lead(0, None)]
    assert after(1, 1) == after(2, 1) == after(2, 2) == []
    assert after(2, 3) == [Lead(1, race), Lead(1, None)]
