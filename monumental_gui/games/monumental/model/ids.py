"""What things are called by, in the content and in the state."""

from typing import Annotated

from msgspec import Meta

from monumental_gui.content import Id

CardId = Id
Name = Annotated[str, Meta(min_length=1, max_length=40)]
