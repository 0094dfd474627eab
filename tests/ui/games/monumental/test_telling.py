"""What the table tells: to a screen reader, in the tips of the seats and the deck, and in the chronicle."""

from itertools import islice

from PySide6.QtGui import QAccessible

from monumental_gui.games.monumental.model.events import DisplayRefreshed
from monumental_gui.games.monumental.model.resources import words
from monumental_gui.ui.kit.scene.audit import text_faults
from tests.games.monumental.modules.heroes.table import HeroesTable
from tests.games.monumental.modules.monsters.table import MonstersTable
from tests.ui import hands
from tests.ui.games.monumental.play import EVERYTHING, by_mouse, moves, open_game, open_table
from tests.ui.play import begun, sit


def heard(stage, key):
    spot = QAccessible.queryAccessibleInterface(stage.spot(key))
    return f"{spot.text(QAccessible.Text.Name)}\n{spot.text(QAccessible.Text.Description)}"


def tip_lines(stage, key):
    hands.hover(stage, key)
    return hands.tip_text(stage).splitlines()


def test_a_screen_reader_hears_what_a_conquest_would_take(window, table):
    table.grant(military=1, gold=2)
    assert "Pay: 1 Military, 2 Gold" in heard(open_table(window, table), "tile:b2")


def test_a_screen_reader_hears_a_cards_price_and_how_it_would_be_paid(window, table):
    cost = table.game.rules.cards["workshop"].cost
    table.grant(production=cost - 1, gold=1)
    told = heard(open_table(window, table), "card:workshop")
    assert told.count(f"Costs {cost} Production.") == 1
    assert f"Pay: {cost - 1} Production, 1 Gold" in told


def test_a_screen_reader_hears_both_prices_of_a_wonder(window, table):
    wonder = next(card for card in table.game.rules.cards.values() if card.type == "wonder")
    table.show(wonder.id)
    prices = f"Costs {wonder.cost} Production to start and {wonder.second_stage} Production to complete."
    assert prices in heard(open_table(window, table), f"card:{wonder.id}")


def test_a_screen_reader_hears_the_price_of_an_explorers_step(window, table):
    table.grant(military=1)
    stage = open_table(window, table)
    by_mouse(stage, "explorer:0:0")
    steps = [key for key in hands.choosable(stage) if key.startswith("tile:")]
    assert steps
    assert all("Pay: 1 Military" in heard(stage, key) for key in steps)


def test_a_screen_reader_hears_a_heros_price_and_his_text_where_he_stands(window):
    table = HeroesTable()
    table.give("b2")
    table.summon("leonidas")
    table.grant(gold=9)
    stage = open_table(window, table)
    card = str(stage.spot("hero:leonidas").row.name)
    assert " Gold." in card
    by_mouse(stage, "hero:leonidas")
    by_mouse(stage, "tile:b2")
    assert card in heard(stage, "piece:b2:leonidas")


def test_a_screen_reader_hears_what_defeating_a_monster_costs(window):
    table = MonstersTable()
    table.hide("hydra", "b2")
    table.grant(military=3)
    stage = open_table(window, table)
    by_mouse(stage, "tile:b2")
    price = words(table.game.rules.sources["hydra"].defeat)
    assert f"Costs {price}." in heard(stage, "monster:hydra")
    assert f"Costs {price}." in heard(stage, "track:hydra")


def test_every_chip_in_a_tip_is_put_into_words(window):
    stage = open_game(window, modules=EVERYTHING)
    priced = set()
    for _ in islice(moves(stage), 8):
        for spot in stage.spots():
            for chip in tip.chips if (tip := spot.tip()) else ():
                assert f"{chip.number} " in str(chip.words)
                assert str(chip.words) in heard(stage, spot.row.key)
                priced.add(spot.row.key.partition(":")[0])
    assert priced >= {"card", "slot", "progress"}


def test_a_seats_tip_tells_counts_from_points_and_leaves_out_what_it_has_none_of(window):
    match = begun()
    automa = match.game.state.players[1]
    automa.policies = tuple(match.game.rules.civs[1].policies[:2])
    automa.stock["gold"] = 5
    stage = sit(window, match)
    lines = tip_lines(stage, "seat:1")
    assert "Policies: 2, worth 4 points, and 3 more for dominance" in lines
    assert "Automa's Gold: 5, worth 1 point" in lines
    assert not any("Automa" in line for line in tip_lines(stage, "seat:0"))


def scrolled_back(window):
    stage = open_game(window)
    list(islice(moves(stage), 25))
    by_mouse(stage, "chronicle")
    hands.wheel(stage, stage.table.log_view.stage_rect.center(), 2)
    assert not follows(stage)
    return stage


def follows(stage):
    return stage.table.log_view.lines[-1][0] == stage.chronicle.rows[-1]


def test_the_chronicle_scrolled_back_counts_new_lines_and_a_click_leads_to_them(window):
    stage = scrolled_back(window)
    assert stage.spot("new-lines") is None
    before = len(stage.chronicle.rows)
    while len(stage.chronicle.rows) < before + 2:
        stage.session.choose(stage.match.game.decision.options[:1])
    assert str(stage.spot("new-lines").row.name) == f"{len(stage.chronicle.rows) - before} new lines"
    assert (follows(stage), text_faults(stage)) == (False, [])
    by_mouse(stage, "new-lines")
    assert (follows(stage), stage.spot("new-lines")) == (True, None)


def test_the_chronicle_follows_again_at_the_players_next_move(window):
    stage = scrolled_back(window)
    stage.gestures.choose(stage.match.game.decision.options[:1])
    assert follows(stage)


def test_a_playback_does_not_dwell_on_a_display_that_nothing_refills(window, table):
    shown = open_table(window, table).table
    assert shown.pauses_at(DisplayRefreshed(), table.game)
    table.state.last_round = table.state.round + 1
    assert not shown.pauses_at(DisplayRefreshed(), table.game)
