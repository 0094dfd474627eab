"""The automa's seat: the card that it plays, its deck and its discards."""

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QAccessible

from monumental_gui.games.monumental.modules.automa.cards import action_cards, cards_of_kind, edicts
from monumental_gui.games.monumental.modules.automa.deck import deck_of, set_deck
from monumental_gui.ui.kit.scene import audit
from monumental_gui.ui.kit.scene.access import expose_spots
from tests.games.monumental.modules.automa.table import AutomaTable
from tests.ui import hands
from tests.ui.games.monumental.play import by_mouse, open_game, open_table
from tests.ui.play import begun, played_until, said, sit
from tests.ui.table.test_session import asked_for_another


def seat_of(stage):
    return stage.table.panels[0].seat


def words_of(stage):
    return [text.text for text in audit.item_texts(seat_of(stage))]


def count_in(pile):
    return sum(int(str(row.name).partition("×")[2] or 1) for row in pile.cards.rows)


@pytest.fixture
def watching(window):
    window.preferences.change(pace="step", decide_for_others=True)
    stage = open_game(window, ["human", "automa:3"])
    by_mouse(stage, "slot:4")
    by_mouse(stage, "end-turn")
    return stage


@pytest.mark.parametrize("text_scale", [1, 1.5])
def test_its_card_lights_each_action_in_turn_and_only_the_bar_tells_what_came_of_it(
    window, watching, text_scale
):
    window.preferences.change(text_scale=text_scale)
    lit = set()
    while watching.session.playing_back:
        assert seat_of(watching).isVisible()
        if watching.moment.events[-1].type == "automa_action":
            [card] = seat_of(watching).card.rows
            line = card.play.lines[card.lit]
            lit.add((card.play.number, card.lit))
            assert str(line.order) in words_of(watching) and str(line.result) not in words_of(watching)
            assert said(watching) == f"{watching.chronicle.rows[-1].name}."
            assert audit.text_faults(watching) == []
        by_mouse(watching, "next")
    assert len(lit) == sum(entry.event.type == "automa_action" for entry in watching.match.log())
    assert not seat_of(watching).isVisible()
    window.preferences.change(text_scale=1)


def test_its_tab_shows_every_card_of_its_deck_and_its_discards(watching):
    by_mouse(watching, "skip")
    by_mouse(watching, "seat:1")
    deck, seat = deck_of(watching.match.game, 1), seat_of(watching)
    assert (count_in(seat.deck), count_in(seat.discards)) == (len(deck.cards), len(deck.discards))
    assert {f"Deck: {len(deck.cards)}", f"Discards: {len(deck.discards)}"} <= set(words_of(watching))
    hands.press(watching, "Esc")
    assert not seat.isVisible()


def test_the_pointer_on_a_card_of_its_deck_tells_what_it_does(window):
    stage = open_game(window)
    by_mouse(stage, "seat:1")
    hands.hover(stage, "automa-deck:Expedition")
    assert "cards: Move both Explorers 1 step." in hands.tip_text(stage)


def test_its_deck_gives_away_neither_its_order_nor_the_advanced_cards_not_yet_drawn(window):
    shown = []
    for seed in (1, 2):
        stage = open_game(window, ["human", "automa:2"], seed, civs=["egypt", "japan"])
        by_mouse(stage, "seat:1")
        shown.append(words_of(stage))
    rules = stage.match.game.rules
    advanced = {str(action_cards(rules)[card].title) for card in cards_of_kind(rules, "advanced")}
    assert shown[0] == shown[1]
    assert "Unseen advanced card ×2" in shown[0] and advanced.isdisjoint(shown[0])


def test_the_cards_that_it_has_taken_are_a_click_away(watching):
    by_mouse(watching, "automa-cards")
    assert not seat_of(watching).isVisible() and watching.moment.inspected == 1
    by_mouse(watching, "automa-cards")
    assert seat_of(watching).isVisible()


def test_it_makes_way_for_a_look_at_ones_own_city(watching):
    by_mouse(watching, "seat:0")
    assert not seat_of(watching).isVisible()
    hands.press(watching, "Esc")
    assert seat_of(watching).isVisible()


def test_a_tie_is_broken_with_the_line_in_question_lit(window):
    stage = sit(window, asked_for_another())
    [card] = seat_of(stage).card.rows
    assert seat_of(stage).isVisible() and card.play.lines[card.lit].status == "pending"


def test_while_it_lies_over_anothers_city_the_rest_of_the_column_names_its_owner(window):
    stage = sit(window, asked_for_another())
    own, automa = (look.name for look in stage.moment.seats[:2])
    assert {f"{automa} plays", f"{own} holds"} <= set(words_of(stage))
    assert audit.text_faults(stage) == []


def test_the_cards_that_it_covers_are_out_of_reach_of_keys_and_screen_readers(window):
    expose_spots()
    match = played_until(begun(), lambda game: list(game.state.players[1].cards()))
    stage = sit(window, match)
    by_mouse(stage, "seat:1")
    reader = QAccessible.queryAccessibleInterface(stage)

    def taken_cards_found():
        spots = [reader.child(at).object() for at in range(reader.childCount())]
        stage.focus("automa-cards")
        for key in ("Down", "Left", "Down", "Down", "Down"):
            hands.press(stage, key)
            spots.append(stage.attention.focused)
        return any(str(spot.row.key).startswith("taken:") for spot in spots)

    assert not taken_cards_found()
    by_mouse(stage, "automa-cards")
    assert taken_cards_found()


def test_between_its_turns_its_next_edict_lies_face_up_and_the_others_name_their_rounds(window):
    stage = open_game(window, ["human", "automa:8"])
    by_mouse(stage, "seat:1")
    first, *_, last = sorted(edicts(stage.match.game.rules, 1), key=lambda card: card.rounds)
    assert f"Round {first.rounds[0]}: {first.name}" in words_of(stage)
    assert audit.text_faults(stage) == []
    hands.hover(stage, f"automa-edict:{last.id}:{last.rounds[0]}")
    assert f"From our level {last.level}" in hands.tip_text(stage)


@pytest.mark.parametrize(("civ", "pile", "seats"), [("atlantis", "nexus", 5), ("mughals", "removed", 2)])
def test_the_cards_that_have_left_its_deck_lie_in_a_pile_of_their_own(window, civ, pile, seats):
    table = AutomaTable(
        civ, seats=["human"] * (seats - 1) + ["automa:8"], modules=["heroes", "monsters", "bold-automa"]
    )
    for card in ("policy-aggressive", "policy-technological", "gold-technological"):
        set_deck(table.game, table.its_seat, replace(table.deck, discards=()))
        table.it_plays(civ, card, "gold-cultural")
    stage = open_table(window, table)
    by_mouse(stage, f"seat:{table.its_seat}")
    seat = seat_of(stage)
    assert (count_in(getattr(seat, pile)), count_in(seat.deck)) == (3, len(table.deck.cards))
    assert "Treasury" in words_of(stage) and audit.text_faults(stage) == []
