"""Plain data: the cards, the state, the options and the events."""
