import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from wiresolve import Rules
from wiresolve.electrician import BOTS, Event, Game, Offer, play_game, play_on, simulate
from wiresolve.electrician.view import puzzle_of

SAVED = Path(__file__).with_name("saved_v1.json")
OPTIONS = st.fixed_dictionaries(
    {"max_rounds": st.integers(1, 12)},
    optional={
        "long_double": st.booleans(),
        "bare_end_points": st.booleans(),
        "finish_round": st.booleans(),
        "keep_used_parts": st.booleans(),
        "target": st.integers(1, 40),
        "starting_parts": st.integers(0, 25),
        "parts_per_turn": st.integers(0, 5),
        "two_actions_from": st.integers(1, 7),
        "points": st.dictionaries(st.sampled_from("3456"), st.integers(0, 15)),
        "obstacles": st.dictionaries(st.sampled_from("3456"), st.integers(0, 12)),
        "part_deck": st.dictionaries(st.sampled_from(["straight", "curve"]), st.integers(0, 3)),
        "event_deck": st.dictionaries(st.sampled_from(list(Event)), st.integers(0, 20)),
        "helpers": st.integers(0, 3),
        "hand_limit": st.integers(0, 6),
        "head_start": st.dictionaries(st.sampled_from("1234"), st.integers(0, 5)),
        "failure_cost": st.dictionaries(st.sampled_from("123456"), st.integers(0, 9)),
    },
)
EFFECTS = st.dictionaries(
    st.sampled_from(["draw", "pick", "steal", "lose", "lose_percent", "score", "obstacles"]),
    st.integers(1, 4),
    min_size=1,
)


class RandomGames(RuleBasedStateMachine):
    game = None

    @initialize(
        players=st.integers(2, 4),
        seed=st.integers(0, 999),
        options=OPTIONS,
        card=st.none() | EFFECTS,
    )
    def sit_down(self, players, seed, options, card):
        rules = Rules().changed(**options)
        if card:
            rules = rules.changed("event_deck.new=30", cards={"new": card})
        self.game = Game.new(players, seed=seed, rules=rules)
        self.rng = Random(seed)

    @rule(bot=st.sampled_from(["random", "random", "steady", "expert"]))
    def move(self, bot):
        if not (before := self.game).over:
            self.game = before.play(BOTS[bot](before.view(), self.rng))
            assert all(map(int.__le__, before.scores, self.game.scores))

    @rule()
    def take_back_and_play_again(self):
        if self.game.history:
            assert self.game.undo().play(self.game.history[-1].move) == self.game

    @rule(seat=st.integers(0, 3), seed=st.integers(0, 999))
    def deal_from_a_view(self, seat, seed):
        view = self.game.view(seat % len(self.game.players) + 1)
        dealt = view.deal(seed=seed)
        assert (dealt.view(view.seat), dealt.winners) == (view, self.game.winners)
        assert json.loads(json.dumps(view.to_dict())) == view.to_dict()
        if not dealt.over:
            later = dealt.play(BOTS["random"](dealt.view(), self.rng))
            assert later.undo() == dealt
            self.no_card_is_made_or_lost(later)

    @invariant()
    def no_card_is_made_or_lost(self, game=None):
        game = game or self.game
        state, options = game._state, game.rules.electrician
        held = [part for hand in state.hands.values() for part in Counter(hand).elements()]
        parts, events = state.parts, state.events
        assert Counter(held + parts.cards + parts.discards) == Counter(
            dict(options.part_deck.items())
        )
        assert Counter(events.cards + events.discards) == Counter(dict(options.event_deck.items()))
        assert [player.parts for player in game.players] == [
            sum(hand.values()) for hand in state.hands.values()
        ]
        for seen in state.seen_discards.values():
            assert Counter(seen) <= Counter(parts.discards)

    def teardown(self):
        if self.game is None:
            return
        self.game = play_on(self.game, bots=dict.fromkeys(self.game._state.players, "random"))
        assert self.game.over
        self.no_card_is_made_or_lost()
        assert Game.from_json(self.game.to_json()) == self.game


TestRandomGames = RandomGames.TestCase
TestRandomGames.settings = settings(max_examples=60, stateful_step_count=40)


def test_a_saved_game_of_format_1_opens():
    game = Game.load(SAVED)
    assert (game.scores, game.winners, len(game.history)) == ((26, 18, 16), (1,), 78)


@pytest.mark.parametrize(
    ("damage", "status", "reason"),
    [
        ({"seat": 9}, 1, "not seat 9's"),
        ({"chance": [7, 7, 7]}, 1, "step 5"),
        ({"move": "cheat"}, 2, "step 5"),
    ],
)
def test_replay_names_the_first_bad_step(cli, tmp_path, damage, status, reason):
    saved = json.loads(SAVED.read_text())
    saved["steps"][4] |= damage
    saved["steps"][9] |= damage
    (tmp_path / "bad.json").write_text(json.dumps(saved))
    result = cli("replay", tmp_path / "bad.json", "--json")
    summary = json.loads(result.stdout)
    assert (result.exit_code, summary["valid"], summary["steps"]) == (status, False, 4)
    assert "step 5" in result.stderr
    assert reason in result.stderr


def test_the_games_are_about_as_long_as_a_separate_simulation_found():
    for players, rounds in ((2, 6.5), (3, 5.9), (4, 5.6)):
        found = simulate(games=200, players=players, seed=1)
        assert found.rounds.mean == pytest.approx(rounds, abs=0.4)


def test_the_expert_beats_steady_and_steady_beats_random():
    for bots in (["expert", "steady", "steady"], ["steady", "random", "random"]):
        assert simulate(games=120, bots=bots, seed=1).wins_by_bot[bots[0]].low > 0.4


def test_the_expert_never_names_a_price_that_leaves_the_asker_the_win():
    close_calls = []

    def watched(view, rng):
        move = BOTS["expert"](view, rng)
        if isinstance(move, Offer):
            puzzle = puzzle_of(view)
            best = view.players[puzzle.seat - 1].score + puzzle.points
            if best >= 25:
                close_calls.append(best - move.price < max(25, view.me.score + move.price + 1))
        return move

    for seed in range(60):
        play_game([watched, "steady", watched], seed=seed)
    assert close_calls
    assert all(close_calls)
