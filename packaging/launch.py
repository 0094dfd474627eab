"""The script that the bundle's programs run."""

from monumental_gui.cli import main

main()
