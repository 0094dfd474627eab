"""Turns the installed project into a bundle, and the bundle into installers. See docs/building.md."""
