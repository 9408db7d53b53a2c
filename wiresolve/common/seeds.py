"""Seeds that give the same chance in every process."""

from hashlib import blake2b
from random import SystemRandom

from wiresolve.common.limits import within

MAX_SEED = 2**64 - 1


def choose_seed(seed: int | None) -> int:
    """The caller's seed, or else a new one that is short enough to retype."""
    if seed is None:
        return SystemRandom().randrange(1_000_000_000)
    return within("the seed", seed, 0, MAX_SEED)


def derive_seed(seed: int, *labels: int | str) -> int:
    """An independent seed for one part of a job, such as game 17 of a run.

    It has 53 bits, so that it survives being read from JSON as a double.
    """
    digest = blake2b(repr((seed, *labels)).encode(), digest_size=8).digest()
    return int.from_bytes(digest) >> 11
