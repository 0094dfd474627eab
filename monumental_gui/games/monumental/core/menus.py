"""What the Workshop's labels of several words share: their submenus, and common fields."""

from monumental_gui.content.labels import Label
from monumental_gui.engine.words import message

GAINING = message("Resources")
DRAWING = message("City and deck")
DEVELOPING = message("Display, Wonders and Policies")
MAPPING = message("Map and units")
BRANCHING = message("Choices and conditions")

HOW_MANY = Label(message("How many"))
GAINS = Label(message("Resources"), start={"gold": 1})
THEN = Label(message("Effects"))
