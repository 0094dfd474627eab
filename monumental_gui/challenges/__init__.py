"""Challenges: the campaign's and the players' own. docs/challenges.md describes their files."""

from monumental_gui.challenges.campaign import Listing, campaign, find, is_ours, open_file
from monumental_gui.challenges.scenario import Scenario

SUFFIX = ".toml"

__all__ = ["SUFFIX", "Listing", "Scenario", "campaign", "find", "is_ours", "open_file"]
