"""Builds, checks and tests the Windows program on Debian, under Wine. See docs/building.md."""

from environment import ROOT

# All that is slow to get is kept here between runs.
CACHE = ROOT / "build" / "wine"
