"""Packs that keep within every limit, and still make play run away."""

from monumental_gui import catalog, starting
from monumental_gui.content.packs.applying import apply_packs

RICHES = "\n".join(
    f"[cards.{card}]\nyields = {{ production = 99, science = 99, military = 99, gold = 99, culture = 99 }}"
    for card in ("work-camp", "library", "fort")
)


def runaway_policies():
    """Each Building taken repeats a Policy's bonus eight times, and each bonus takes sixteen Buildings."""
    takes = ", ".join(['{ do = "take", type = "basic" }'] * 16)
    repeats = ", ".join(['{ do = "repeat_policy" }'] * 8)
    lines = ["[rules]\nbasic_piles = { workshop = 99, laboratory = 99, archery-range = 99 }"]
    for civ in starting.content_of("monumental").data["civilizations"].values():
        lines += (f"[cards.{policy}]\nbonus = [{takes}]" for policy in civ["policies"])
        ability = f'{{ rule = "when", deed = "acquire_building", effects = [{repeats}] }}'
        lines.append(f"[cards.{civ['warlord']}]\nlasting = [{ability}]")
    return "\n".join(lines)


def untried(text, folder):
    """The content, as a save of an earlier release may carry it."""
    path = folder / "extreme.toml"
    path.write_text(text, encoding="utf-8")
    return apply_packs(starting.content_of("monumental"), [path], catalog.parts_of("monumental")).content
