"""What every rule builds on: the game, its ruleset and hooks, and the bases of cards, actions and effects."""
