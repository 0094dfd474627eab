"""What the measured games are played with."""

from monumental_gui import catalog

# One that brings a kind of seat stays off, since no seat is of that kind.
ALL_MODULES = tuple(catalog.MODULES["monumental"])
