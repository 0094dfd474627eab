import pytest

from monumental_gui.content import trials
from monumental_gui.content.showcase import Sighting
from monumental_gui.engine import GameError
from monumental_gui.simulation.estimates import mean_of
from monumental_gui.simulation.outcome import Outcome, SeatOutcome
from monumental_gui.workshop.balance import games
from monumental_gui.workshop.balance.games import Report, plan_of, quick_games
from monumental_gui.workshop.balance.records import standings
from monumental_gui.workshop.balance.results import Results
from monumental_gui.workshop.balance.verdict import caveat, findings
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.ours import Key

BLANK = Draft.blank("monumental")
MARKET = Key("cards", "market")
TEMPLE = Key("cards", "temple")


@pytest.fixture(autouse=True)
def random_seats(monkeypatch):
    monkeypatch.setattr(games, "LEVEL", "random")


def renamed(*keys):
    draft = BLANK
    for key in keys:
        draft = draft.changed(key, {"name": "Mine"})
    return draft


def first(section, **values):
    keys = (key for key in BLANK.keys if key.section == section)
    return next(key for key in keys if values.items() <= BLANK.values(key).items())


def outcome(winner, rounds=8):
    seats = [
        SeatOutcome("normal", 0, None, 30, float(seat == winner), {}, {"Land": 30}, []) for seat in (0, 1)
    ]
    return Outcome(0, None, rounds, 0, "", seats, [], b"")


def results_of(draft, played, *, taken=(), lost=(), ignored=()):
    """The seats win in turn. The winner has `taken` some cards, and the other those that `lost`."""
    results = Results(draft)
    for number in range(played):
        winner = number % 2
        takers = ((taken, winner), (lost, 1 - winner), (ignored, None))
        results.add(Report(outcome(winner), [Sighting(*key, seat) for keys, seat in takers for key in keys]))
    return results


def verdict(results):
    return [str(sentence) for sentence in findings(results, standings(results))]


def test_the_packs_records_come_up_with_the_modules_and_eras_that_they_need():
    late = [first("cards", era="modern"), first("cards", era="renaissance"), first("heroes", era="classical")]
    warlord = Key("cards", BLANK.values(Key("civilizations", "japan"))["warlord"])
    for report in quick_games(plan_of(renamed(*late, warlord)), range(3)):
        seen = {Key(section, id) for section, id, *_ in report.sightings}
        assert seen >= {*late, warlord, Key("civilizations", "japan")}
        assert report.outcome.seats[report.outcome.seed % 2].civ == "japan"


def test_swapping_them_in_hides_the_monster_and_breaks_no_rule(monkeypatch):
    monster = first("monsters", swims=False)
    advised = games.advised_options

    def checked(game, *arguments):
        game.check()
        assert monster.id in game.state.tokens.values()
        return advised(game, *arguments)

    monkeypatch.setattr(games, "advised_options", checked)
    assert len(list(quick_games(plan_of(renamed(monster, MARKET)), range(3)))) == 3


def test_the_packs_map_is_played_with_its_seats():
    map = first("maps", seats=3)
    [report] = quick_games(plan_of(renamed(map)), range(1))
    assert (report.outcome.map, len(report.outcome.seats)) == (map.id, 3)


def test_the_card_game_is_also_played_without_the_pack():
    [report] = quick_games(plan_of(Draft.blank("antiquity")), range(1))
    assert report.ours == report.outcome


def test_a_game_without_end_is_told_of(monkeypatch):
    monkeypatch.setattr(games, "MOST_DECISIONS", 5)
    with pytest.raises(GameError, match=r"Game 4 could not be played to its end\. It had not ended after 10"):
        next(quick_games(plan_of(BLANK), range(3, 5)))


def test_what_play_would_refuse_ends_the_series(monkeypatch):
    monkeypatch.setattr(trials, "MOST_DECISIONS", 5)
    with pytest.raises(GameError, match="A trial game for 2 seats failed"):
        list(games.series_of_games(plan_of(BLANK), range(2)))


def test_a_small_sample_names_nothing_and_a_larger_one_does():
    assert verdict(results_of(BLANK, 8, taken=[MARKET], ignored=[TEMPLE])) == []
    assert verdict(results_of(BLANK, 16, taken=[MARKET], ignored=[TEMPLE])) == [
        "Looks too strong: Market.",
        "Never taken: Temple.",
    ]


def test_a_card_of_the_pack_that_nobody_leaves_is_named_even_if_it_loses():
    assert verdict(results_of(renamed(MARKET), 22, lost=[MARKET, TEMPLE])) == ["Always taken: Mine."]


def test_a_card_is_held_against_its_like():
    wonders = [
        key for key in BLANK.keys if {"type": "wonder", "era": "modern"}.items() <= BLANK.values(key).items()
    ]
    assert verdict(results_of(BLANK, 20, taken=wonders, lost=[TEMPLE])) == []


def test_the_packs_own_lead_and_typed_text_is_not_judged():
    draft = BLANK.changed(TEMPLE, {"use": [{"do": "by_hand", "text": "Win."}]})
    results = results_of(draft, 20, taken=[MARKET], ignored=[TEMPLE])
    found = standings(results)
    assert [(one.key, one.is_own) for one in found] == [(TEMPLE, True), (MARKET, False)]
    assert verdict(results) == ["Looks too strong: Market."]
    assert str(caveat(results, found)) == "Rivals ignore typed text, so they cannot judge Temple."


def test_longer_games_and_a_favoured_seat_are_named():
    results = Results(Draft.blank("antiquity"))
    for number in range(12):
        results.add(Report(outcome(1, rounds=12 + number % 2), [], outcome(0)))
    assert verdict(results) == ["Seat 2 wins too often.", "Games are longer than ours."]


def test_a_means_interval_is_students():
    assert mean_of([1, 2, 3, 4]) is None
    assert mean_of([1, 2, 3, 4, 5]) == pytest.approx((3, 1.037, 4.963), abs=0.04)
