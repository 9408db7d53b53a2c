"""Learn to beat random play at Parkour, by policy gradient. It needs the `envs` extra."""

import gymnasium
import numpy as np

import wiresolve.envs  # noqa: F401 (it registers the environment)

LESSONS, TESTS, STEP_SIZE = 400, 250, 0.1

env = gymnasium.make("wiresolve/Parkour-v0")
owed = env.unwrapped.fields["owed"]
rng = np.random.default_rng(1)


def play(liking, seed):
    """A deal's score, and the change in `liking` that would make its choices more likely."""
    observation, info = env.reset(seed=seed)
    score, gradient, over = 0.0, np.zeros_like(liking), False
    while not over:
        in_debt = int(observation[owed][0] > 0)
        chances = np.exp(liking[in_debt]) * info["action_mask"]
        chances /= chances.sum()
        action = rng.choice(len(chances), p=chances)
        gradient[in_debt] -= chances
        gradient[in_debt, action] += 1
        observation, reward, over, _, info = env.step(action)
        score += reward
    return score, gradient


def scores(liking):
    return np.array([play(liking, seed)[0] for seed in range(LESSONS, LESSONS + TESTS)])


# A liking for each action: one row for when a payment still falls short, and one for other times.
at_random = np.zeros((2, env.action_space.n))
learnt = at_random.copy()
for seed in range(LESSONS):
    # Playing each deal twice takes the luck of the deal out of the lesson.
    (score, gradient), (other_score, other_gradient) = play(learnt, seed), play(learnt, seed)
    learnt += STEP_SIZE * (score - other_score) * (gradient - other_gradient)

before, after = scores(at_random), scores(learnt)
gain, error = np.mean(after - before), 1.96 * np.std(after - before, ddof=1) / TESTS**0.5
print(f"On {TESTS} new deals random play scores {before.mean():.2f}, and we {after.mean():.2f}.")
print(f"That is a gain of {gain:.2f} +/- {error:.2f}.")
assert gain > error, "it did not learn to beat random play"
