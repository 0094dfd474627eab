"""The set-up screen. All that it offers comes from the catalog."""
