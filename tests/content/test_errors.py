import pytest

from monumental_gui import starting
from monumental_gui.content.packs.file import FORMAT

BUILT_IN = starting.content_of("monumental").data


def removing(section, wanted=lambda fields: True):
    return "".join(f"[{section}.{id}]\nremove = true\n" for id, f in BUILT_IN[section].items() if wanted(f))


def strait(*rows):
    return '[maps.strait]\nname = "Strait"\nseats = 2\nlayout = """\n' + "\n".join(rows) + '"""'


MISSPELT = {
    "[card.fort]": "[card]: Unknown section 'card'. Did you mean 'cards'?",
    "[cards.workshp]\ncost = 3": "as a new one it lacks `name`, `type`. Did you mean 'workshop'?",
    "[cards.workshp]\nremove = true": "remove: Unknown id 'workshp'. Did you mean 'workshop'?",
    "[cards.fort]\ncots = 3": "[cards.fort] cots: Unknown field 'cots'. Did you mean 'cost'?",
    "[cards.fort]\nremoved = true": "Did you mean 'remove'?",
    "[rules]\nstartng_gold = 3": "Did you mean 'starting_gold'?",
    "[pack]\nnmae = 'x'": "[pack] nmae: Unknown field 'nmae'. Did you mean 'name'?",
    "[cards.fort]\ntype = 'bilding'": "type: Unknown value 'bilding'. Did you mean 'building'?",
    "[cards.fort]\nyields = { gould = 1 }": "Did you mean 'gold'?",
    "[cards.fort]\nuse = [{ do = 'either', choices = [[{ do = 'draw' }], [{ do = 'gian' }]] }]": (
        "use[1].choices[2][1].do: Unknown effect 'gian'. Did you mean 'gain'?"
    ),
    "[cards.fort]\nlasting = [{ rule = 'when', deed = 'conqer', effects = [{ do = 'draw' }] }]": (
        "lasting[1].deed: Unknown value 'conqer'. Did you mean 'conquer'?"
    ),
    "[civilizations.greece]\nwarlord = 'herculez'": "Unknown card 'herculez'. Did you mean 'hercules'?",
    "[rules.starting_deck]\nlibrarry = 1": "Did you mean 'library'?",
    "[cards.pyramids]\nera = 'clasical'": "Unknown era 'clasical'. Did you mean 'classical'?",
    "[eras.renaissance]\noption = 'renaisance'": "Did you mean 'renaissance'?",
}

MALFORMED = {
    "cost = 3": "cost: Needs a heading in square brackets",
    "[[cards]]\ncost = 3": "use single brackets",
    "[cards]\ncost = 3": "Needs fields under a heading [cards.some-id], not 3",
    "[cards.fort]\ncost = 100": "cost: Needs a whole number from 0 to 99, not 100.",
    "[cards.fort]\ncost = 2.5": "not 2.5",
    "[cards.fort]\ncost = true": "not true",
    "[cards.fort]\ncost = 0x" + "f" * 9000: "not so large a number",
    "[cards.fort]\nremove = 'yes'": "Needs true or false",
    "[cards.fort]\nname = ' '": "name: Cannot be empty",
    '[cards.fort]\nname = "a\\u001b[2J"': "control character",
    "[cards.fort]\nuse = { do = 'draw' }": "Needs a list in square brackets",
    "[cards.fort]\nuse = ['draw']": 'use[1]: Needs a table such as { do = "…" }',
    "[cards.fort]\nuse = [{ do = 'gain' }]": "use[1]: Lacks `resources`",
    "[cards.fort]\nlasting = [{ rule = 'change', number = 'wonder_cost', by = 1, where = 'coast' }]": (
        "`where` goes only with"
    ),
    "[cards.fort]\nglyph = '../../secret'": "glyph: Needs the name of an icon",
    "[cards.'../fort']\nname = 'Fort'": "An id has 1 to 60 letters",
    "[rules]\ndisplay_size = 5": "Needs a multiple of 2",
    "[pack]\nformat = 99\n[future]": (
        f"newer version of the program (format 99; this one reads up to {FORMAT})"
    ),
    "[pack]\ngame = 'antiquity'": "It is a pack for 'antiquity', and this game is 'monumental'",
}

UNPLAYABLE = {
    "[cards.fort]\nremove = true": "[rules] starting_deck: Unknown card 'fort'",
    "[civilizations.greece]\nwarlord = 'fort'": "Needs a card of type 'warlord', and 'fort' is a building",
    "[civilizations.greece]\npolicies = ['democracy', 'democracy']": "more than once",
    "[civilizations.greece]\npolicies = []": "Needs 1 to 8 Policies",
    "[cards.workshop]\nera = 'classical'": "basic_piles: The card 'workshop' has an era",
    "[cards.hercules]\ncost = 2": "cost: Means nothing on a card of type 'warlord'",
    "[cards.fort]\nuse = [" + "{ do = 'draw' }," * 25 + "]": "Has 25 effects",
    "[cards.democracy]\nbonus = [{ do = 'repeat_policy' }]": "[cards.democracy] bonus: Never ends",
    "[cards.democracy]\nbonus = [{ do = 'borrow' }]\n[cards.pyramids]\nuse = [{ do = 'repeat_policy' }]": (
        "Never ends: it could borrow"
    ),
    "[rules.starting_deck]\nwork-camp = 0\nfort = 0": "filling a city takes 8 Buildings, and it has 5",
    "[rules.starting_deck]\nfort = 99": "the limit is 60",
    "[rules.basic_piles]\nfort = 1\nmine = 1": "Needs 1 to 4 piles, not 5",
    "[eras.classical]\ncards.wonder = 50": "[eras.classical] cards.wonder: Too few cards",
    "[eras.classical]\norder = 2": "has the order 2 too",
    removing("eras"): "a deck of 0 cannot fill a display of 6",
    "[civilizations.japan]\nremove = true\n[automa_cards.japan]\nremove = true": (
        "5 seats need 5, and there are 4"
    ),
    "[pieces.soldier]\nremove = true": "[pieces.soldier]: The rules need this piece",
    "[pieces.outpost]\nholds_land = false": "The rules need this to be true",
    "[pieces]\nsoldier.count = 30\nwarlord.count = 30": "1 to 60 pieces in all",
    "[terrains.forest]\nletter = 'm'": "'forest' has the letter 'm' too",
    "[markets.silk]\ntokens = [{ gold = 1 }]": "5 seats need one each",
    removing("markets"): "Too few Markets",
    removing(
        "tokens", lambda token: token["strength"] == 2
    ): "Barbarians of strength 2, and there is no such token",
    removing("maps", lambda record: record["seats"] == 3): "There is no map for 3 seats",
    strait("C1 mb1 xb1 C2"): "[maps.strait] layout: The cell 'xb1' at C1 is no tile",
    strait("C1 mb1 mb1"): "needs one Capital for each: C1 to C2",
    strait("C1 mb1 . mb1 C2"): "in pieces: no way over Provinces leads from B1 to D1",
    strait("C1 mb1 mb1 ~ C2"): "in pieces: no Province touches the Capital at E1",
    strait("C1" + " mb1" * 15 + " C2"): "at most 16 rows of 16 tiles",
}
CASES = MISSPELT | MALFORMED | UNPLAYABLE


@pytest.mark.parametrize("text", CASES, ids=CASES.values())
def test_a_wrong_pack_is_refused_with_its_cause(refused, text):
    assert CASES[text] in refused(text)


def test_every_error_of_every_pack_is_reported_at_once_under_its_own_file(refused, tmp_path):
    message = refused(
        "[cards.fort]\ncost = -1\nname = 3\n[cards.mine]\ncots = 1\n[eras.modern]\ncards.wonder = 50",
        "[civilizations.greece]\nwarlord = 'nobody'",
    )
    places = [line.removeprefix(str(tmp_path))[1:].split(": ")[:2] for line in message.splitlines()]
    assert sorted(places) == [
        ["pack-1.toml", "[cards.fort] cost"],
        ["pack-1.toml", "[cards.fort] name"],
        ["pack-1.toml", "[cards.mine] cots"],
        ["pack-1.toml", "[eras.modern] cards.wonder"],
        ["pack-2.toml", "[civilizations.greece] warlord"],
    ]


def test_a_refused_new_card_is_not_also_reported_as_unknown(refused):
    message = refused("[cards.hut]\nname = 'Hut'\ntype = 'bilding'\n[rules.starting_deck]\nhut = 1")
    assert len(message.splitlines()) == 1


def test_a_key_cannot_send_codes_to_the_terminal(refused):
    assert refused('[cards.fort]\n"\\u001b[2J\\n" = 1').isprintable()


def test_the_second_game_refuses_too_few_cards(refused):
    assert "Dealing to 4 players takes" in refused("[rules]\ncards_per_monument = 1", game="antiquity")
