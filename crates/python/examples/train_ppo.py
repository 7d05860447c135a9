"""Trains a masked PPO against three random bots, and then measures it.

pip install sb3-contrib
"""

from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnv

import quayholm

STEPS = 1_500_000
# The map of where everything stands is left out: a small network learns sooner without it.
PARTS = ["site_dots", "hand", "points", "rates", "stock", "route", "devcards", "prompt"]
RULES = quayholm.Rules()
COLUMNS = np.concatenate([np.arange(RULES.observations[name].start, RULES.observations[name].stop) for name in PARTS])


def inputs(observations: NDArray[np.uint8]) -> NDArray[np.float32]:
    return (observations[..., COLUMNS] / np.float32(5)).astype(np.float32)


class Games(VecEnv):  # type: ignore[misc]
    """Our vector environment in Stable-Baselines3's form, with a small reward for each point."""

    def __init__(self, count: int) -> None:
        self.games = quayholm.VecEnv(count, "random", threads=1)
        super().__init__(count, spaces.Box(0, 51, COLUMNS.shape), self.games.single_action_space)

    def reset(self) -> NDArray[np.float32]:
        observations, info = self.games.reset(seed=1)
        self.points = info["points"][:, 0].astype(np.float32)
        return inputs(observations)

    def step_async(self, actions: NDArray[np.int64]) -> None:
        self.actions = actions

    def step_wait(self) -> tuple[Any, ...]:
        observations, wins, terminated, truncated, info = self.games.step(self.actions)
        ended, before, self.points = terminated | truncated, self.points, info["points"][:, 0].astype(np.float32)
        return inputs(observations), np.where(ended, wins, (self.points - before) / 10), ended, [{} for _ in ended]

    def env_method(self, *_: Any, **__: Any) -> NDArray[np.bool_]:
        """The masks are all that PPO asks for."""
        return self.games.action_masks()

    def get_attr(self, name: str, *_: Any) -> list[Any]:
        return [getattr(self.games, name)] * self.games.num_envs

    set_attr = env_is_wrapped = close = None


def main() -> None:
    torch.set_num_threads(1)
    torch.distributions.Distribution.set_default_validate_args(False)
    model = MaskablePPO("MlpPolicy", Games(256), n_steps=64, batch_size=1024, n_epochs=3, learning_rate=1e-3, seed=1)
    model.learn(STEPS)

    def ppo(view: quayholm.View) -> int:
        return int(model.predict(inputs(view.observation()), action_masks=view.action_mask(), deterministic=True)[0])

    print(quayholm.play([ppo, "random", "random", "random"], games=400, seed=2))


if __name__ == "__main__":
    main()
