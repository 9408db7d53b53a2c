"""What an option means when a saved game leaves it out.

These are the rules as they were played before each option could be written down. They are kept
apart from the defaults, so that a new default or a new card cannot change an old game. Add each
new option here, and never change a value.
"""

from typing import Any

ABSENT_OPTIONS: dict[str, Any] = {
    "electrician": {
        # Format 1
        "long_double": True,
        "bare_end_points": False,
        "target": 25,
        "starting_parts": 0,
        "parts_per_turn": 2,
        "two_actions_from": 5,
        "finish_round": False,
        "max_rounds": 200,
        "keep_used_parts": False,
        "points": {"3": 4, "4": 6, "5": 8, "6": 12},
        "obstacles": {"3": 1, "4": 2, "5": 3, "6": 4},
        "part_deck": {
            "straight": 32,
            "curve": 24,
            "three-way": 12,
            "four-way": 6,
            "double-straight": 6,
        },
        "event_deck": {
            "scavenger": 5,
            "super-scavenger": 5,
            "selective-scavenger": 5,
            "foreign-objects": 3,
            "cleaner-wires": 3,
            "theft": 3,
            "bumpy-roads": 3,
            "road-block": 3,
            "easy-wire": 3,
            "car-crash": 2,
            "tremor": 2,
            "persuasive": 2,
            "wiremaster": 1,
        },
        # Format 2
        "helpers": 3,
        "hand_limit": 0,
        "head_start": {"1": 0, "2": 0, "3": 0, "4": 0},
        "failure_cost": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6},
        "cards": {
            "scavenger": {"draw": 2},
            "super-scavenger": {"draw": 3},
            "selective-scavenger": {"pick": 1},
            "foreign-objects": {"obstacles": 1},
            "cleaner-wires": {"obstacles": -1},
            "theft": {"steal": 1},
            "bumpy-roads": {"lose": 2},
            "road-block": {"skip_turns": 1},
            "easy-wire": {"score": 4},
            "car-crash": {"lose_percent": 50},
            "tremor": {"tremor": True},
            "persuasive": {"persuade": True},
            "wiremaster": {"next_puzzle_points": 12},
        },
    },
    "parkour": {
        # Format 1
        "hand_size": 5,
        "side_routes": 2,
        "combo_bonus": 1,
        "decline_draw": False,
        "ranks": dict(zip("23456789TJQKA", range(2, 15), strict=True)),
        # Format 2
        "hearts": "open",
    },
}
