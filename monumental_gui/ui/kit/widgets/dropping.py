"""What is dragged onto a widget, or pasted into it."""

from pathlib import Path

from PySide6.QtCore import QMimeData


def file_in(data: QMimeData) -> Path | None:
    """The first that is on this computer."""
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
