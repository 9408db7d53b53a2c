"""Dealing the hand that a route uses up."""

from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple, TypeVar

from wiresolve.logic.making.planting_kernel import Chance
from wiresolve.logic.making.request import Request
from wiresolve.logic.techniques.codes import NEVER
from wiresolve.logic.techniques.numbering import Stock
from wiresolve.logic.themes import (
    CLASSIC,
    DOUBLES,
    FEW_CURVES,
    MOST_ZIGZAG_STRAIGHTS,
    ZIGZAG,
    most_curves,
)

T = TypeVar("T")


class Deal(NamedTuple):
    """The stock counts laid wire as parts, so it stays right however the clues are thinned."""

    stock: Stock
    unlaid: set[int]  # the cells under doubles and wild parts, where no wire may be laid


def deal(route: list[int], request: Request, chance: Chance, laid: Collection[int]) -> Deal | None:
    """The hand that is asked for, or None if it does not fit. Some wire may be `laid` already."""
    if not request.hand:
        return Deal(Stock(), set())
    inner = route[1:-1]
    straight = {b for a, b, c in zip(route, inner, route[2:], strict=False) if a + c == 2 * b}
    straights, curves = len(straight), len(inner) - len(straight)
    free = straight.difference(laid)
    if request.theme == CLASSIC.name and not request.doubles and not request.wild:
        return Deal(Stock(True, straights, curves), set())
    if request.theme == FEW_CURVES.name:
        in_hand = len(set(inner).difference(straight, laid))
        fits = in_hand <= most_curves(request.width, request.height)
        return Deal(Stock(True, NEVER, curves), set()) if fits else None
    if request.theme == ZIGZAG.name:
        fits = len(free) <= MOST_ZIGZAG_STRAIGHTS
        return Deal(Stock(True, straights, NEVER), set()) if fits else None
    if request.theme == DOUBLES.name:
        fits = 2 * len(_pairs(inner, free)) == len(free)
        return Deal(Stock(True, straights - len(free), NEVER, 0, NEVER), free) if fits else None
    doubles = _some(_pairs(inner, free), request.doubles, chance) if request.doubles else []
    doubled = {cell for pair in doubles for cell in pair}
    others = [cell for cell in inner if cell not in doubled and cell not in laid]
    wild = set(_some(others, request.wild, chance))
    if len(doubles) < request.doubles or len(wild) < request.wild:
        return None
    straights, curves = len(straight - doubled - wild), curves - len(wild - straight)
    return Deal(Stock(True, straights, curves, request.wild, request.doubles), doubled | wild)


def _pairs(cells: list[int], straight: set[int]) -> list[tuple[int, int]]:
    """As many pairs of straight cells in a row as there is room for."""
    pairs: list[tuple[int, int]] = []
    for pair in pairwise(cells):
        if straight.issuperset(pair) and not (pairs and pairs[-1][1] == pair[0]):
            pairs.append(pair)
    return pairs


def _some(items: list[T], count: int, chance: Chance) -> list[T]:
    return [items.pop(chance.below(len(items))) for _ in range(min(count, len(items)))]
