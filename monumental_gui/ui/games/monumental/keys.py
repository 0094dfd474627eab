"""The keys by which log lines, hints, lessons and tests find things on the table."""

DEVELOPMENT_DECK = "development-deck"
DECK = "deck"
WARLORD = "warlord"
CONSTRUCTION = "construction"
PROGRESS = "progress"
NEWEST_POLICY = "newest-policy"
POLICIES = "policies"
TYPED_RULES = "typed-rules"


def offered(card: str) -> str:
    """A card of the display, or a Basic pile."""
    return f"card:{card}"


def slot(number: int) -> str:
    return f"slot:{number}"


def gap(number: int) -> str:
    return f"gap:{number}"


def beneath(number: int, depth: int) -> str:
    return f"beneath:{number}:{depth}"


def knowledge(number: int, depth: int) -> str:
    """The line that tells the effect of a card `beneath` a slot."""
    return f"knowledge:{number}:{depth}"


def beside(card: str) -> str:
    return f"beside:{card}"


def policy(card: str) -> str:
    return f"policy:{card}"


def resource(name: str) -> str:
    return f"resource:{name}"


def market_token(token: str) -> str:
    return f"kept:{token}"


def tile(id: str) -> str:
    return f"tile:{id}"


def piece(tile: str, kind: str) -> str:
    return f"piece:{tile}:{kind}"


def explorer(seat: int, number: int) -> str:
    return f"explorer:{seat}:{number}"


def goods(tile: str) -> str:
    """A Province's Production token, or its Market."""
    return f"goods:{tile}"


def build_outpost(tile: str) -> str:
    return f"build-outpost:{tile}"


def by_hand(part: str) -> str:
    """Of the panel on which typed text is resolved."""
    return f"by-hand:{part}"


def choice(number: int) -> str:
    return f"choice:{number}"
