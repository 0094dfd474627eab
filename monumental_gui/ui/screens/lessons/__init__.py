"""Playable lessons: a coach beside a real game. They are data, and docs/lessons.md describes it."""
