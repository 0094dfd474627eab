"""The stage, and what stands on it."""
