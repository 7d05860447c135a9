"""A whole game in the caller's hands, and one seat's view of it."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _native
from .picture import draw
from .rules import Options, Rules, seed_or_random

Move = str | dict[str, Any]
"""A move as records and outside bots spell it: `"EndTurn"`, or `{"BuildRoad": (0, 0, "NE")}`."""


class View:
    """What one seat may know of a game, as it now stands."""

    def __init__(self, rules: Rules, table: _native.Table, seat: int) -> None:
        self.rules, self._table, self.seat = rules, table, seat

    def observation(self) -> NDArray[np.uint8]:
        return self._table.observation(self.seat)

    def action_mask(self) -> NDArray[np.bool_]:
        return self._table.mask(self.seat)

    def legal_actions(self) -> list[int]:
        return self._table.legal_actions() if self._table.seat == self.seat else []

    def legal_moves(self) -> list[Move]:
        """Lists moves that can be played as they are. Offers are left out, and one discard stands for the many."""
        return self._table.legal_moves() if self._table.seat == self.seat else []

    def points(self) -> list[int]:
        """Lists the points by seat. Only this seat's include its hidden cards."""
        return self._table.points(self.seat)

    def state(self) -> dict[str, Any]:
        """Returns the position as the network protocol's view, with the other hands empty."""
        return self._table.state(self.seat)

    def sample(self, seed: int | None = None) -> "Game":
        """Returns a game that this seat could not tell from the real one, with guessed cards and luck of its own."""
        return Game._around(self.rules, self._table.sample(self.seat, seed_or_random(seed)))

    def svg(self) -> str:
        return draw(self._table)

    _repr_svg_ = svg


class Game:
    """A game whose every seat the caller plays. Forced moves are not skipped, unless that is asked for."""

    def __init__(self, seed: int | None = None, **options: Unpack[Options]) -> None:
        self.rules = Rules(**(Options(skip_forced=False) | options))
        self._table = _native.Table.deal(self.rules._native, [None] * self.rules.seats, seed_or_random(seed), 0)

    @classmethod
    def _around(cls, rules: Rules, table: _native.Table) -> Self:
        game = cls.__new__(cls)
        game.rules, game._table = rules, table
        return game

    @property
    def seat(self) -> int | None:
        """The seat that is to act, which need not be the turn's owner. None at the end, and while chance is due."""
        return self._table.seat

    @property
    def winner(self) -> int | None:
        return self._table.winner

    @property
    def over(self) -> bool:
        """Whether somebody has won, or the turns have run out."""
        return self.winner is not None or self._table.is_cut_short

    @property
    def turn(self) -> int:
        return self._table.turn

    def view(self, seat: int | None = None) -> View:
        """Returns the view of `seat`, or of the one that is to act."""
        seat = self.seat if seat is None else seat
        if seat not in range(self.rules.seats):
            raise ValueError("no seat is to act, so name one" if seat is None else f"there is no seat {seat}")
        assert seat is not None
        return View(self.rules, self._table, seat)

    def legal_actions(self) -> list[int]:
        return self._table.legal_actions()

    def legal_moves(self) -> list[Move]:
        """Lists moves that can be played as they are. Offers are left out, and one discard stands for the many."""
        return self._table.legal_moves()

    def step(self, action: int) -> None:
        self._table.step(action)

    def play(self, move: Move, *, stop_at_chance: bool = False) -> None:
        """Makes a whole move. With `stop_at_chance`, any roll, draw or theft that follows waits for `resolve`."""
        self._table.play(move, stop_at_chance)

    def outcomes(self) -> list[tuple[Any, float]]:
        """Lists what the chance that is due could bring, each with its probability. It is empty if none is due."""
        outcomes = self._table.outcomes()
        total = sum(ways for _, ways in outcomes)
        return [(outcome, ways / total) for outcome, ways in outcomes]

    def resolve(self, outcome: Any) -> None:
        """Has chance bring one of `outcomes()`. The game's record begins anew from there."""
        self._table.resolve(outcome)

    def actions_of(self, move: Move) -> list[int]:
        """Returns the actions that make a legal move."""
        return self._table.actions_of(move)

    def move_of(self, actions: Sequence[int]) -> Move:
        """Returns the move that these actions would make."""
        return self._table.move_of(actions)

    def advice(self, level: str) -> int:
        """Returns the action that a bot of `level` would take next, from what the seat to act has seen."""
        return self._table.advice(level)

    def advised_move(self, level: str) -> Move:
        return self._table.advised_move(level)

    def clone(self) -> Self:
        """Returns a copy with the same hidden cards and the same dice to come. `View.sample` has neither."""
        return self._around(self.rules, self._table.copy())

    __copy__ = clone

    def record(self) -> str:
        """Returns the game so far as a saved game, which holds every hand and the secret of the dice."""
        return self._table.record()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the record, which `quayholm --load` opens."""
        Path(path).write_text(self.record(), encoding="utf-8")

    def svg(self) -> str:
        return draw(self._table)

    _repr_svg_ = svg
