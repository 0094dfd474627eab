"""Reads packs, and lays them over the built-in content."""
