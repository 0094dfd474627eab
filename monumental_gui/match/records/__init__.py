"""The results of finished games."""
