"""What the Workshop's labels of the module's words share."""

from monumental_gui.content.labels import Site
from monumental_gui.engine.words import message

LOST_KINGDOMS = message("Lost Kingdoms")


def is_of_a_warlord(site: Site) -> bool:
    return site.record.get("type") == "warlord"
