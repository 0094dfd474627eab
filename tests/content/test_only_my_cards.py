import pytest

from monumental_gui import catalog, starting
from monumental_gui.content import built_in
from monumental_gui.content.packs.applying import apply_packs
from monumental_gui.content.packs.errors import PackError
from monumental_gui.content.trials import play_on
from monumental_gui.games.monumental.core.shares import adapted
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.files import save_pack
from monumental_gui.workshop.sheet.pasting import pasted

ONLY = "[pack]\nformat = 3\nonly_my_cards = true\n"


def cards(count, era="modern", kind="building"):
    fields = f'type = "{kind}"\nera = "{era}"\ncost = 2\nyields = {{ gold = 1 }}'
    return "".join(f'[cards.{era}-{n}]\nname = "Mine {n}"\n{fields}\n' for n in range(count))


@pytest.fixture
def applied(tmp_path):
    def apply(*texts, game="monumental"):
        paths = [tmp_path / f"{number}.toml" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, encoding="utf-8")
        parts = catalog.parts_of(game)
        return apply_packs(built_in(*parts), paths, parts)

    return apply


def dealt(content, seats=2, modules=()):
    return starting.deal(starting.parse_setup(["human"] * seats, 1, modules=list(modules)), content)


def deck(game):
    shown = [card for row in game.state.display for card in row]
    return {card for card in (*shown, *game.state.development) if card in game.rules.cards}


def test_a_dozen_cards_of_one_era_and_type_make_a_short_game_with_every_module(applied):
    content, _, warnings = applied(ONLY + cards(12))
    game = dealt(content, 5, ["renaissance", "heroes", "monsters", "lost-kingdoms"])
    assert deck(game) == {f"modern-{n}" for n in range(12)}
    assert list(game.rules.eras) == ["modern"]
    assert "its deck has 12 cards, and the usual one has 35" in str(*warnings)
    game.begin()
    play_on(game, at_random=range(5))
    assert game.decision is None


def test_the_cards_of_all_packs_stay_in_either_order(applied):
    packs = ONLY + cards(5), "[cards.pyramids]\ncost = 1"
    for order in (packs, packs[::-1]):
        assert deck(dealt(applied(*order).content)) == {"pyramids", *(f"modern-{n}" for n in range(5))}


def test_cards_of_a_module_or_an_option_join_when_it_is_on(applied):
    content = applied(f"{ONLY}{cards(6)}{cards(1, 'renaissance')}[cards.tikal]\ncost = 1").content
    with_both = deck(dealt(content, modules=["renaissance", "lost-kingdoms"]))
    assert with_both - deck(dealt(content)) == {"tikal", "renaissance-0"}


def test_too_few_cards_get_one_sentence(applied):
    with pytest.raises(PackError) as refusal:
        applied(ONLY + cards(2) + cards(9, "renaissance"))
    [finding] = refusal.value.findings
    assert str(finding).endswith("needs 4 more cards of yours, of the era Classical, Medieval or Modern.")


def test_the_card_game_says_that_it_changes_nothing(applied):
    assert "changes nothing" in str(*applied(ONLY, game="antiquity").warnings)


def test_the_same_era_makes_up_for_a_lack_before_any_other():
    pools = [("I", "wonder"), ("I", "building"), ("II", "wonder"), ("II", "building")]
    drawn = adapted(dict.fromkeys(pools, 4), dict(zip(pools, (1, 6, 9, 4), strict=True)))
    assert list(drawn.values()) == [1, 6, 5, 4]


def test_the_workshop_and_a_game_agree_and_keep_a_pasted_card_that_is_as_ours(applied, tmp_path):
    draft = pasted(Draft.blank("monumental"), "Pyramids\nA\nB\nC\nD\nE", (), "name").draft.with_only_my_cards(
        True
    )
    save_pack(draft, tmp_path / "box.toml")
    content = applied((tmp_path / "box.toml").read_text(encoding="utf-8")).content
    assert deck(dealt(content)) == deck(dealt(draft.content)) == {"pyramids", *"abcde"}
