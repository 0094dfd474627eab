from monumental_gui.ui.kit.scene.audit import stage_texts


def words_of(screen, item):
    """What the item and its parts say, in the order drawn."""
    return [text.text for text in stage_texts(screen) if item in text.item.lineage()]
