"""The reasons to come back, each on a page of one screen."""
