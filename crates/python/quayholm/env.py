"""One seat against our bots, as a Gymnasium environment."""

from collections.abc import Sequence
from typing import Any, Unpack

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import _native
from .game import Game
from .rules import Options, seat_opponents

Observation = NDArray[np.uint8]


class GameEnv(gymnasium.Env[Observation, np.int64]):
    """The agent has seat 0, and the dice say who starts. The reward is 1 for a win, and otherwise 0.

    An action outside the mask raises `ValueError`. With `illegal_reward` it earns that, and changes nothing.
    """

    metadata = {"render_modes": ["svg"], "render_fps": 1}

    def __init__(
        self,
        opponents: str | Sequence[str] = "random",
        *,
        illegal_reward: float | None = None,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        if render_mode not in (None, "svg"):
            raise ValueError(f'the only render_mode is "svg", not {render_mode!r}')
        self.rules, self._players = seat_opponents(opponents, options)
        self.action_space, self.observation_space = self.rules.action_space(), self.rules.observation_space()
        self.illegal_reward, self.render_mode = illegal_reward, render_mode
        self._table = self._deal(0)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._table = self._deal(int(self.np_random.integers(2**63)))
        return self._table.observation(0), self._info()

    def step(self, action: int | np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        table = self._table
        if self.illegal_reward is not None and action in self.action_space and not table.mask(0)[action]:
            reward = self.illegal_reward
        else:
            table.step(action)  # type: ignore[arg-type]
            reward = float(table.winner == 0)
        return table.observation(0), reward, table.winner is not None, table.is_cut_short, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        return self._table.mask(0)

    def advice(self, level: str) -> int:
        """Returns the action that a bot of `level` would take here."""
        return self._table.advice(level)

    def game(self) -> Game:
        """Returns a copy of the whole game, hidden cards and bots included: to save it, or to look."""
        return Game._around(self.rules, self._table.copy())

    def render(self) -> Any:
        return self.game().svg() if self.render_mode else None

    def _deal(self, seed: int) -> _native.Table:
        return _native.Table.deal(self.rules._native, self._players, seed, 0)

    def _info(self) -> dict[str, Any]:
        # Gymnasium's `sample(mask)` insists on this type.
        return {"action_mask": self.action_masks().view(np.int8), "points": np.array(self._table.points(0))}
