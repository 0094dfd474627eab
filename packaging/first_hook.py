"""Runs before PyInstaller's own hooks, which load Qt. `launch.py` turns the collector on again."""

import gc

gc.disable()
