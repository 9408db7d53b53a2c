"""Named numbers and named actions, as the arrays that learning libraries take."""

from collections.abc import Container, Mapping, Sequence
from itertools import accumulate, chain
from operator import index
from typing import SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wiresolve.common.errors import InputError
from wiresolve.common.limits import within

Fields: TypeAlias = Mapping[str, Sequence[int]]
Observation: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]

RENDER_MODES = ["ansi", "rgb_array"]


def flattened(fields: Fields) -> Observation:
    return np.fromiter(chain.from_iterable(fields.values()), np.float32)


def places(fields: Fields) -> dict[str, slice]:
    """Where each field lies in the flat observation."""
    ends = list(accumulate(map(len, fields.values()), initial=0))
    return dict(zip(fields, map(slice, ends, ends[1:]), strict=True))


def mask(actions: Sequence[str], legal: Container[str]) -> Mask:
    return np.fromiter(map(legal.__contains__, actions), np.int8)


def name_of(action: SupportsIndex, actions: Sequence[str]) -> str:
    return actions[within("an action", index(action), 0, len(actions) - 1)]


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, *RENDER_MODES):
        raise InputError(f"the render mode is 'ansi', 'rgb_array' or None, not {mode!r:.40}")
    return mode
