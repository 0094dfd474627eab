"""Wording that both games share."""


def counted(count: int, thing: str, one: str = "1") -> str:
    """ "3 Soldiers". `one` is what stands before a single thing, and may be empty."""
    return f"{one} {thing}".lstrip() if count == 1 else f"{count} {thing}s"
