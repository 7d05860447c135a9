"""What other libraries expect of an environment."""

import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import quayholm

VARIANTS = [
    {},
    {"trades": True, "seats": 3},
    {"map": "the-veil", "expansion": "knights", "trades": True},
    {"map": "wide-waters", "seats": 6, "preset": "strict"},
]


@pytest.mark.parametrize("options", VARIANTS)
def test_gymnasium_accepts_the_environment(options):
    # The checker takes actions without looking at the mask.
    check_env(gymnasium.make("quayholm/Game-v0", illegal_reward=-1, **options).unwrapped, skip_render_check=True)


@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")
@pytest.mark.parametrize("options", VARIANTS)
def test_pettingzoo_accepts_the_environment(options):
    api_test(quayholm.aec_env(max_turns=40, **options), num_cycles=1000)
    seed_test(lambda: quayholm.aec_env(**options), num_cycles=100)


def test_a_win_earns_1_and_a_game_cut_short_is_truncated():
    def ending(**options):
        env = quayholm.GameEnv(**options)
        env.reset(seed=1)
        while True:
            _, reward, terminated, truncated, info = env.step(env.advice("expert"))
            if terminated or truncated:
                return reward, terminated, truncated, info["points"][0] >= 10

    assert ending() == (1, True, False, True)
    assert ending(max_turns=8) == (0, False, True, False)


def test_processes_play_the_same_games_as_one():
    def observations(mode, **arguments):
        envs = gymnasium.make_vec("quayholm/Game-v0", 2, vectorization_mode=mode, **arguments)
        seen, info = envs.reset(seed=4)
        for _ in range(30):
            seen, *_, info = envs.step(info["action_mask"].argmax(1))
        envs.close()
        return seen

    assert np.array_equal(observations("async", vector_kwargs={"context": "spawn"}), observations("sync"))


def test_everything_pickles_and_goes_on_as_it_would_have():
    single, table, batch = quayholm.GameEnv("casual"), quayholm.aec_env(), quayholm.VecEnv(3, "casual")

    def advance(single, table, batch):
        for _ in range(25):
            table.step(table.advice("smart"))
            seen = single.step(single.advice("smart"))[0], table.last()[0]["observation"]
            seen += (batch.step(batch.advice("smart"))[0].ravel(),)
        return np.concatenate(seen)

    for env in single, table, batch:
        env.reset(seed=2)
    advance(single, table, batch)
    copies = pickle.loads(pickle.dumps((single, table, batch)))
    assert np.array_equal(advance(*copies), advance(single, table, batch))
