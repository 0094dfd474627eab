from monumental_gui.ui.kit.scene.audit import item_texts


def words_of(item):
    """What the item and its parts say, in the order drawn."""
    return [text.text for text in item_texts(item)]
