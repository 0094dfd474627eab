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
