"""The rules and the catalogue of cards. It names no game and no module.

A game or a module brings its page as `assets/help/<id>.md`, and its cards as `shelves(rules)` in a file
`help.py` beside its part of the window. See `entries` for those, and `pages` for what a page may say.
A game's advice is `<id>-strategy.md`, and `search.toml` there gives sections other names to be found by.
"""
