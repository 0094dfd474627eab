from itertools import product

import pytest

from monumental_gui import languages
from monumental_gui.games.monumental.model.resources import amount_of
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.ours import Key
from monumental_gui.workshop.sheet import entering
from monumental_gui.workshop.sheet.account import account_of
from monumental_gui.workshop.sheet.cards import cards_of
from monumental_gui.workshop.sheet.columns import column_of_all_yields, columns_of
from monumental_gui.workshop.sheet.grids import grid_of, text_of
from monumental_gui.workshop.sheet.pasting import pasted
from tests.workshop.packs import errors

BLANK = Draft.blank("monumental")
FORT, WALL, MINE, KEEP = (Key("cards", id) for id in ("fort", "great-wall", "mine", "old-keep"))
OLD_KEEP = {
    "name": "Old Keep",
    "type": "wonder",
    "era": "medieval",
    "cost": 3,
    "second_stage": 5,
    "yields": {"production": 2, "gold": 1},
}


def paste(text, rows=(), column="name", draft=BLANK, selected=()):
    return pasted(draft, text, rows, column, selected)


def account(entry):
    return "\n".join(map(str, account_of(entry)))


@pytest.mark.parametrize(
    "text",
    [
        "Name\tType\tEra\tCost\tSecond stage\tProduction\tGold\r\nOld Keep\tWonder\tMedieval\t3\t5\t2\t1\r\n",
        "\ufeffGOLD\tprod.\tCard name\tage\tPrice\n\n1,0\t2.00\t Old\xa0Keep \tII\t3/5\n\t\t\t\t\n",
        'name;type;era;cost;yields;science\nOld Keep;wonders;2;3 + 5;"2 Production;\n1 Gold";–',
        'Name,Era,Cost,Yield\r"Old Keep",Era II,3+5,"Production: 2, Gold: 1"',
        "Name\tEra\tCost\tStage 2\tYield\nOld Keep\t2.0\t3,0\t5\xa0\t+2 prod and 1x gold",
        "Old Keep\tWonder\tII (Medieval)\t3/5\t\t2\t-\t\t\t1\n",
        "Old Keep\tWonder\tmed\t3\t5\t2 Production, 1 Gold\t\t",
        "Old Keep,Wonder,II,3,5,2,0,0,0,1",
    ],
)
def test_a_card_is_read_however_it_was_copied(text):
    entry = paste(text)
    assert entry.refusals == []
    assert entry.draft.tables["cards"] == {"old-keep": OLD_KEEP}
    assert errors(entry.draft) == []


def test_a_header_may_be_in_the_windows_language_or_in_english():
    languages.use_catalogue(languages.catalogue("de"))
    try:
        name, _, era, *_ = columns_of(BLANK)
        wall = name.shown(BLANK.values(WALL))
        entry = paste(f"{name.title}\t{era.title}\tCost\n{wall}\t{era.choices['modern']}\t9\nFort\t\t7")
    finally:
        languages.use_catalogue(None)
    assert wall != "Great Wall"
    assert entry.draft.tables["cards"] == {"great-wall": {"era": "modern", "cost": 9}, "fort": {"cost": 7}}


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "Kartenname;Zeitalter;Baukosten;Rohstoffe\nOld Keep;II;3;2 Produktionsmarker und 1 Gold"),
        ("fr", "Nom de la carte;Epoque;Prix;Ressources\nOld Keep;Moyen-Age;3;2 jetons Production et 1 d'or"),
    ],
)
def test_a_table_is_read_in_its_owners_own_words(language, text):
    languages.use_catalogue(languages.catalogue(language))
    try:
        card = paste(text).draft.values(KEEP)
    finally:
        languages.use_catalogue(None)
    assert (card["era"], card["cost"], card["yields"]) == ("medieval", 3, {"production_token": 2, "gold": 1})


@pytest.mark.parametrize("language", languages.available())
def test_every_amount_is_read_as_a_card_says_it(language):
    languages.use_catalogue(languages.catalogue(language))
    try:
        column = column_of_all_yields(BLANK)
        for resource, n in product(column.read("-"), (1, 2)):
            assert column.read(str(amount_of(resource, n)))[resource] == n
    finally:
        languages.use_catalogue(None)


def test_a_known_name_changes_its_card_and_a_second_paste_changes_nothing():
    text = "Name\tCost\nFORT\t7\nOld Keep\t1\nOld Keep\t2"
    first = paste(text)
    assert [first.draft.values(key)["cost"] for key in first.keys] == [7, 1, 2]
    assert "Cards added: 2. Changed: 1." in account(first)
    assert "“Era” was missing, and is now “Classical” for Old Keep and Old Keep." in account(first)
    assert paste(text, draft=first.draft).draft.tables == first.draft.tables


@pytest.mark.parametrize(
    ("column", "text"),
    [
        *(("cost", text) for text in ("2.5", "1,000", "-3", "03-May", "100", "=A1", "3/5", "3/5/7")),
        *(("gold", text) for text in ("2 Wood", "Gold", "2 Gold or 1 Science", "-1 Gold", "1.5 Gold", "1/2")),
        *(("era", text) for text in ("4", "M", "I or II")),
        ("name", "x" * 41),
        ("typed_text", "x" * 301),
    ],
)
def test_what_is_not_understood_is_refused_and_told(column, text):
    entry = paste(text, [FORT], column)
    assert [refusal.key for refusal in entry.refusals] == [FORT]
    assert entry.draft.values(FORT) | {"cost": 0, "origin": ""} == BLANK.values(FORT) | {
        "cost": 0,
        "origin": "",
    }
    assert "Not understood: 1.\nFort, " in account(entry)


def test_all_that_is_left_out_is_told():
    told = account(paste("My box\t2024\nName\tCost\tArtist\tcost\nOld Keep\t3\tMe\t4\tstray\n\t4\n"))
    for words in ("“My box, 2024”", "Artist and cost", "“stray”", "Line 4, “4”, was left out"):
        assert words in told


def test_a_header_without_the_names_column_writes_over_no_card():
    entry = paste("Thing\tCost\tEra\nOld Keep\t3\tI", [FORT])
    assert entry.draft is BLANK
    assert "Nothing was pasted" in account(entry)


def test_without_a_header_rows_go_in_from_the_cursor_and_beyond_the_last():
    entry = paste("Bastion, the first\n\nOld Keep\n", [FORT])
    assert [entry.draft.values(key)["name"] for key in (FORT, KEEP)] == ["Bastion, the first", "Old Keep"]
    assert "have other names now: Fort." in account(entry)


def test_a_blank_in_a_column_of_numbers_keeps_its_row():
    draft = paste("4\n\n6\n", [FORT, WALL, MINE], "culture").draft
    assert [draft.values(key)["yields"].get("culture") for key in (FORT, WALL, MINE)] == [4, None, 6]


def test_one_value_fills_the_selection():
    draft = paste("3,0\r\n", [FORT], "cost", selected=[(FORT, "cost"), (FORT, "gold"), (MINE, "gold")]).draft
    assert [draft.values(FORT)["cost"], *(draft.values(key)["yields"]["gold"] for key in (FORT, MINE))] == [
        3
    ] * 3


def test_rows_beyond_the_limit_are_told(monkeypatch):
    monkeypatch.setattr(entering, "MOST_RECORDS", len(cards_of(BLANK)) + 1)
    assert "Line 2, “Second”, was left out: There is no room" in account(paste("First\nSecond"))


def test_typed_text_displaces_our_effects_but_not_the_packs_own():
    entry = paste('"Gain 1 Gold.\nThen ""rest""."', [WALL], "typed_text")
    typed = {"do": "by_hand", "text": 'Gain 1 Gold. Then "rest".'}
    assert entry.draft.entry(WALL) == {"use": [typed], "lasting": [], "bonus": []}
    assert "takes the place of our effects on Great Wall" in account(entry)
    own = entry.draft.changed(WALL, {"use": [{"do": "harvest"}, typed]})
    assert paste("-", [WALL], "typed_text", own).draft.values(WALL)["use"] == [{"do": "harvest"}]


def test_bare_quotation_marks_stay_in_their_cell():
    assert grid_of('"Veni" he said\t5" tall\n"open\tend', "\t") == [
        ['"Veni" he said', '5" tall'],
        ['"open', "end"],
    ]


def test_text_goes_out_as_text_and_comes_back_the_same():
    cells = ["=1+1", "+1 Gold", "@home", "-x", "'=y", '"Veni"', "'tis"]
    assert text_of([cells]).startswith("'=1+1\t'+1 Gold\t'@home\t'-x\t")
    assert grid_of(text_of([cells]), "\t") == [cells]


def test_the_whole_table_comes_back_as_it_went_out():
    columns, keys = columns_of(BLANK), cards_of(BLANK)
    rows = ([column.shown(BLANK.values(key)) for column in columns] for key in keys)
    entry = paste(text_of([[str(column.title) for column in columns], *rows]))
    assert account(entry) == f"Cards added: 0. Changed: 0. Already the same: {len(keys)}. Not understood: 0."
