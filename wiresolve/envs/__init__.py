"""Both games as environments for learning. They need the `envs` extra.

Importing this package lets `gymnasium.make("wiresolve/Parkour-v0")` find Parkour.
"""

from typing import TYPE_CHECKING

from wiresolve.common.errors import needing_extra
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules

with needing_extra("envs", "wiresolve.envs"):
    import gymnasium

if TYPE_CHECKING:
    from wiresolve.envs.electrician_env import ElectricianEnv

__all__ = ["electrician"]

# No game takes 300 legal actions. The limit only stops an agent that ignores the mask.
gymnasium.register(
    "wiresolve/Parkour-v0", "wiresolve.envs.parkour_env:ParkourEnv", max_episode_steps=1000
)


def electrician(
    players: int = 2, *, rules: Rules = DEFAULT_RULES, render_mode: str | None = None
) -> "ElectricianEnv":
    """The table game as a PettingZoo AEC environment, with an agent in each seat."""
    with needing_extra("envs", "wiresolve.envs.electrician"):
        from wiresolve.envs.electrician_env import ElectricianEnv

    return ElectricianEnv(players, rules, render_mode)
