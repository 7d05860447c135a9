"""Many games at once, stepped in Rust."""

from collections.abc import Sequence
from typing import Any, Unpack

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _native
from .game import Game
from .rules import Options, Rules, seat_opponents, seed_or_random

Observations = NDArray[np.uint8]


class VecEnv(VectorEnv[Observations, Any, NDArray[Any]]):
    """A Gymnasium vector environment. With no `opponents`, the caller plays every seat.

    A game that ends is dealt again in the same step, so the observation, the mask and the seat are then the new game's.
    """

    metadata = {"autoreset_mode": AutoresetMode.SAME_STEP}

    def __init__(
        self,
        num_envs: int,
        opponents: str | Sequence[str] | None = "random",
        *,
        threads: int | None = None,
        **options: Unpack[Options],
    ) -> None:
        if num_envs < 1 or threads is not None and threads < 1:
            raise ValueError(f"num_envs and threads are at least 1, not {num_envs} and {threads}")
        self._players: list[str | None]
        if opponents is None:
            self.rules = Rules(**options)
            self._players = [None] * self.rules.seats
        else:
            self.rules, self._players = seat_opponents(opponents, options)
        self.num_envs, self._threads = num_envs, threads or 0
        self.single_action_space = self.rules.action_space()
        self.single_observation_space = self.rules.observation_space()
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self._deal(seed_or_random(None))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        super().reset(seed=seed)
        return self._deal(int(self.np_random.integers(2**63)))

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observations, NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        """Takes one action in each game. The reward is 1 where the seat that took it has won."""
        actions = np.asarray(actions)
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            raise ValueError(f"expected {self.num_envs} integers, not {actions.dtype} of shape {actions.shape}")
        arrays = self._blank_arrays()
        endings = self._batch.step(actions.astype(np.int64, copy=False), arrays)
        observations, info = self._show(*arrays)
        rewards = np.zeros(self.num_envs, np.float32)
        terminated, truncated = np.zeros((2, self.num_envs), np.bool_)
        if endings:
            last, winners = np.full(self.num_envs, None, object), np.full(self.num_envs, -1)
            for game, seat, winner, observation in endings:
                last[game], rewards[game] = observation, winner == seat
                if winner is None:
                    truncated[game] = True
                else:
                    terminated[game], winners[game] = True, winner
            ended = terminated | truncated
            final_info = {"winner": winners, "_winner": terminated}
            info |= {"final_obs": last, "_final_obs": ended, "final_info": final_info, "_final_info": ended}
        return observations, rewards, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        return self._masks

    def advice(self, level: str) -> NDArray[np.int64]:
        """Returns the action that a bot of `level` would take in each game."""
        return self._batch.advice(level)

    def game(self, index: int) -> Game:
        """Returns a copy of one whole game, hidden cards and bots included: to save it, or to look."""
        return Game._around(self.rules, self._batch.table(index))

    def _deal(self, seed: int) -> tuple[Observations, dict[str, Any]]:
        self._batch = _native.Batch.deal(self.rules._native, self._players, self.num_envs, self._threads, seed)
        arrays = self._blank_arrays()
        self._batch.look(arrays)
        return self._show(*arrays)

    def _blank_arrays(self) -> tuple[Observations, NDArray[np.bool_], NDArray[np.uint8]]:
        games, rules = self.num_envs, self.rules
        observations = np.empty((games, rules.observation_size), np.uint8)
        return observations, np.zeros((games, rules.action_count), np.bool_), np.empty(games, np.uint8)

    def _show(
        self, observations: Observations, masks: NDArray[np.bool_], seats: NDArray[np.uint8]
    ) -> tuple[Observations, dict[str, Any]]:
        self._masks = masks
        points = self.rules.observations["points"].of(observations)
        return observations, {"action_mask": masks.view(np.int8), "seat": seats, "points": points}
