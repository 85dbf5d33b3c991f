"""Where those who use a drawn object stand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from townsfolk.scenario.drawn.footing import Footing
from townsfolk.world import Tile
from townsfolk.world.tiles import in_reading_order, squared_distance

_FURTHEST = 6  # steps from an object, for the last of a crowd


@dataclass
class Claim:
    tiles: frozenset[Tile]
    capacity: int
    wished: list[Tile]
    """The spots that the map states. One that has since been walled up is replaced."""
    spots: list[Tile] = field(default_factory=list)


def middle_of(tiles: frozenset[Tile]) -> Tile:
    total = (sum(x for x, _ in tiles), sum(y for _, y in tiles))
    count = len(tiles)
    return min(in_reading_order(tiles), key=lambda tile: squared_distance((tile[0] * count, tile[1] * count), total))


def share_spots(claims: Sequence[Claim], floor: frozenset[Tile], footing: Footing, taken: set[Tile]) -> None:
    """In turns, so that a table for eight leaves the stove beside it a spot. One that can't be reached gets none."""
    offers = [list(_offers(claim, floor, footing)) for claim in claims]
    for claim, offered in zip(claims, offers, strict=True):
        # The steps must still lead to the object: a wall may have been painted between the two.
        near = set(offered)
        claim.spots = [spot for spot in claim.wished if spot in near and spot not in taken][: claim.capacity]
        taken.update(claim.spots)
    covered = frozenset[Tile]().union(*(claim.tiles for claim in claims))
    # Whichever has the least choice goes first.
    order = sorted(zip(claims, offers, strict=True), key=lambda pair: sum(map(footing.reaches, pair[0].tiles)) or 9)
    for turn in range(max((claim.capacity for claim in claims), default=0)):
        for claim, offered in order:
            if len(claim.spots) <= turn < claim.capacity:
                free = [tile for tile in offered if tile not in taken]
                clear = [tile for tile in free if tile in claim.tiles or tile not in covered]
                claim.spots += (clear or free)[:1]
                taken.update(claim.spots)


def _offers(claim: Claim, floor: frozenset[Tile], footing: Footing) -> Iterator[Tile]:
    """Its own tiles if it is walked on, then those around it on the same side of the walls, the front first."""
    middle = middle_of(claim.tiles)
    own = sorted(in_reading_order(claim.tiles), key=lambda tile: squared_distance(tile, middle))
    furthest = _FURTHEST + claim.capacity // 4
    spread = footing.spread(own, lambda tile: tile in floor and footing.can_stay(tile))
    return (tile for tile, _ in takewhile(lambda pair: pair[1] <= furthest, spread) if footing.can_stay(tile))
