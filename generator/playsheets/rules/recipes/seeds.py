"""Seeds that are easy to read out across a table."""

from playsheets.rules.rng import LONGEST_SEED, Stream

_QUALITIES = """
    amber ashen bitter brass brave bright broken cold copper crooked dark distant drowned dusty
    early empty faded feral frozen gentle gilded glass golden green hidden hollow hungry idle iron
    ivory jade last little lonely lost lucky marble misty narrow northern old paper patient
    proud quiet red restless rusty salt secret silent silver slow small smoky stolen stone sunken
    tall tin velvet wild winter wooden
"""
_THINGS = """
    anchor apple badger bell bridge candle castle cellar clock comet compass crow crown door
    ember engine feather ferry forest fox garden gate harbour heron hill island kettle key ladder
    lantern letter magpie market meadow mirror moon moth needle orchard otter owl palace pebble
    piano raven ribbon river road robin saddle shadow spider station storm swan thistle tiger
    tower valley violin wagon well window wolf
"""


def memorable_seed(entropy: str) -> str:
    """A seed such as `amber-heron-47`. The rules have no chance of their own: callers bring it."""
    stream = Stream(entropy[:LONGEST_SEED], "seed")
    words = (stream.choice(kind.split()) for kind in (_QUALITIES, _THINGS))
    return f"{'-'.join(words)}-{10 + stream.below(90)}"


def numbered_seed(seed: str, number: int) -> str:
    """The seed of one packet in a batch."""
    suffix = f"-{number:03}"
    return seed[: LONGEST_SEED - len(suffix)] + suffix
