"""Every seat, as a PettingZoo environment."""

from typing import Any, Unpack

import numpy as np
from gymnasium import spaces
from gymnasium.utils.seeding import np_random
from pettingzoo import AECEnv

from . import _native
from .game import Game
from .rules import Options, Rules


class TableEnv(AECEnv):  # type: ignore[misc]
    """The agents are `seat_0` and so on. The one to act need not be the turn's owner. The winner's reward is 1."""

    metadata = {"name": "quayholm_v0", "render_modes": ["svg"], "is_parallelizable": False}

    def __init__(self, render_mode: str | None = None, **options: Unpack[Options]) -> None:
        super().__init__()
        if render_mode not in (None, "svg"):
            raise ValueError(f'the only render_mode is "svg", not {render_mode!r}')
        self.rules, self.render_mode = Rules(**options), render_mode
        self.possible_agents = [f"seat_{seat}" for seat in range(self.rules.seats)]
        self._action_spaces = {agent: self.rules.action_space() for agent in self.possible_agents}
        mask = spaces.Box(0, 1, (self.rules.action_count,), np.int8)
        self._observation_space = spaces.Dict(observation=self.rules.observation_space(), action_mask=mask)
        self._seeds, _ = np_random()
        self.reset()

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self._action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Dict:
        return self._observation_space

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds, _ = np_random(seed)
        players = [None] * self.rules.seats
        self._table = _native.Table.deal(self.rules._native, players, int(self._seeds.integers(2**63)), 0)
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._follow_table()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        return {"observation": self._table.observation(seat), "action_mask": self._table.mask(seat).view(np.int8)}

    def step(self, action: int | None) -> None:
        if self._table.seat is None:
            self._was_dead_step(action)
        elif action is None:
            raise ValueError(f"{self.agent_selection} is still playing, and must have an action")
        else:
            self._table.step(action)
            self._follow_table()
            self._accumulate_rewards()

    def advice(self, level: str) -> int:
        """Returns the action that a bot of `level` would take for the agent that is to act."""
        return self._table.advice(level)

    def game(self) -> Game:
        """Returns a copy of the whole game, hidden cards included: to save it, or to look."""
        return Game._around(self.rules, self._table.copy())

    def render(self) -> str | None:
        return self.game().svg() if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""

    def _follow_table(self) -> None:
        table, seats = self._table, list(enumerate(self.possible_agents))
        self.agent_selection = self.possible_agents[table.seat or 0]
        self.rewards = {agent: float(table.winner == seat) for seat, agent in seats}
        self.terminations = dict.fromkeys(self.agents, table.winner is not None)
        self.truncations = dict.fromkeys(self.agents, table.is_cut_short)
        self.infos = {agent: {"points": table.points(seat)} for seat, agent in seats}


def aec_env(render_mode: str | None = None, **options: Unpack[Options]) -> TableEnv:
    return TableEnv(render_mode, **options)
