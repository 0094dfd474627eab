from monumental_gui import catalog
from monumental_gui.content import built_in
from monumental_gui.content.packs.applying import apply_packs
from monumental_gui.workshop.faults import faults_of_records, faults_of_the_whole
from monumental_gui.workshop.files import open_pack


def opened(folder, text, encoding="utf-8"):
    path = folder / "written.toml"
    path.write_bytes(text.encode(encoding))
    return open_pack(path).draft


def as_a_game_reads(path, game="monumental"):
    parts = catalog.parts_of(game)
    return apply_packs(built_in(*parts), [path], parts).content


def faults(draft):
    return [*faults_of_records(draft), *faults_of_the_whole(draft)]


def errors(draft):
    return [(fault.key, fault.way, str(fault.text)) for fault in faults(draft) if not fault.is_warning]


def meaning(content, draft):
    """As records, in which a default is the same whether or not it is spelt out."""
    return {
        section: (content.records if draft.ours.has_records(section) else content.numbers)(section, struct)
        for section, struct in draft.ours.sections.items()
    }
