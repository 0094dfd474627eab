import pickle

from monumental_gui.engine.words import (
    IconToken,
    content_text,
    listed,
    message,
    one_of,
    paragraph,
    plural,
    sentence,
)
from tests.pseudo_language import disguised, pseudo_language, untranslated

GOLD = IconToken("gold", 2, plural("{n} Gold", "{n} Gold", 2))


def test_a_message_is_filled_in_with_numbers_and_other_messages():
    cards = plural("{n} card", "{n} cards", 3)
    assert (
        str(sentence(message("draw {cards} for {bonus:+}", cards=cards, bonus=1))) == "Draw 3 cards for +1."
    )


def test_lists_read_as_they_are_spoken():
    assert [str(listed("abc"[:count])) for count in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert (str(one_of("ab")), str(paragraph(["A.", "", "B."]))) == ("a or b", "A. B.")


def test_an_icon_token_stays_apart_however_deep_it_lies():
    said = sentence(message("gain {what}", what=listed([GOLD])))
    assert (said.runs(), str(said)) == (["Gain ", GOLD, "."], "Gain 2 Gold.")


def test_what_people_type_is_never_read_as_a_template():
    assert str(message("{name} took {card}", name="{card}", card=content_text("{0"))) == "{card} took {0"


def test_a_message_can_be_kept_in_a_row_and_sent_to_another_process():
    said = message("gain {what}", what=GOLD)
    assert {pickle.loads(pickle.dumps(said))} == {said}


def test_a_message_is_translated_when_it_is_shown_not_when_it_is_made():
    said = listed([content_text("Pyramids"), content_text("Workshop")])
    with pseudo_language():
        assert str(said) == disguised("Pyramids and Workshop")
        assert untranslated([said, f"glued {said}"[:5], message("never extracted")]) == [
            "glued",
            "never extracted",
        ]
    assert str(said) == "Pyramids and Workshop"
