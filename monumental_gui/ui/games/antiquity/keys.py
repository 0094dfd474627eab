"""The keys by which log lines, hints, lessons and tests find things on the table."""

DECK = "deck"
CLOCK = "clock"  # Under the deck: how near the end is.
ACTIONS_LEFT = "actions-left"
CONFIRM_HISTORY = "confirm-history"
PROPOSAL = "proposal"  # The sheet that shows a history before it is written.


def action(name: str) -> str:
    """The button for "build", "extend", "score", "extra_action" or "history"."""
    return f"action:{name}"


def card(id: str) -> str:
    """A card, whether it lies face up, in the hand or in a monument."""
    return f"card:{id}"


def monument(id: str) -> str:
    return f"monument:{id}"


def fame(monument: str) -> str:
    return f"fame:{monument}"


def symbol(name: str) -> str:
    """What a Score action in that symbol pays."""
    return f"symbol:{name}"


def player(seat: int) -> str:
    """A seat's historians and the size of its hand."""
    return f"player:{seat}"


def history(number: int) -> str:
    """Numbered from 0 in the order written."""
    return f"history:{number}"


def vacant_rank(rank: int) -> str:
    return f"rank:{rank}"


def page(card: str) -> str:
    """A card that the proposed history would take."""
    return f"page:{card}"


def gain(seat: int) -> str:
    """What the proposed history would bring a seat."""
    return f"gain:{seat}"
