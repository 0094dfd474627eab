"""The map, and all that stands on it.

`view` is the way in: it holds the `world`, the `scenes` on it, the arrows of `plans` and the `camera`.
The rows are made in `tiles` (with their `offers`) and `markers`, and placed by `standing` and `ranks`.
`tile_spot`, `marker_spot` and `figures` draw them on the `ground`, which `terrain` paints.
"""
