"""Whole games in a row: to measure a player, or to collect examples."""

import numbers
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Unpack

import numpy as np
from numpy.typing import NDArray

from . import _native
from .game import Game, Move, View
from .rules import Options, rules_for, seed_or_random

Player = str | Callable[[View], int | Move]


@dataclass(frozen=True)
class Results:
    """Lists are in the order of the players."""

    names: list[str]
    games: int
    wins: list[int]

    @property
    def unfinished(self) -> int:
        return self.games - sum(self.wins)

    @property
    def shares(self) -> list[float]:
        return [wins / self.games for wins in self.wins]

    @property
    def intervals(self) -> list[tuple[float, float]]:
        """Wilson's 95% interval of each share."""
        return [_native.wilson_interval(wins, self.games) for wins in self.wins]

    def __str__(self) -> str:
        rows = zip(self.names, self.wins, self.shares, self.intervals, strict=True)
        lines = [
            f"{name:12} {wins:6} {share:7.1%}   {low:.1%} to {high:.1%}" for name, wins, share, (low, high) in rows
        ]
        return "\n".join([*lines, f"{self.games} games, {self.unfinished} unfinished"])


def play(
    players: Sequence[Player],
    games: int,
    seed: int = 1,
    *,
    save_dir: str | os.PathLike[str] | None = None,
    **options: Unpack[Options],
) -> Results:
    """Plays the arena's series with this seed. The players move round one seat with every game.

    A player is a level, or a function that is given its `View` and returns an action or a move.
    """
    rules, seed, wins = rules_for(len(players), options), seed_or_random(seed), [0] * len(players)
    if games < 1:
        raise ValueError(f"games is at least 1, not {games}")
    if save_dir is not None:
        os.makedirs(save_dir, exist_ok=True)
    for number in range(games):
        seated = [players[(seat + number) % rules.seats] for seat in range(rules.seats)]
        levels = [player if isinstance(player, str) else None for player in seated]
        table = _native.Table.deal(rules._native, levels, seed, number)
        while (seat := table.seat) is not None:
            player = seated[seat]
            assert not isinstance(player, str)
            answer = player(View(rules, table, seat))
            if isinstance(answer, numbers.Integral):
                table.step(int(answer))
            else:
                table.play(answer, False)
        if table.winner is not None:
            wins[(table.winner + number) % rules.seats] += 1
        if save_dir is not None:
            Game._around(rules, table).save(Path(save_dir, f"seed-{seed}-game-{number + 1:06}.json"))
    names = [player if isinstance(player, str) else getattr(player, "__name__", "function") for player in players]
    return Results(names, games, wins)


@dataclass(frozen=True)
class Examples:
    """One row for each action of some games between our bots. `won` says whether the seat that took it won."""

    observations: NDArray[np.uint8]
    masks: NDArray[np.bool_]
    actions: NDArray[np.int64]
    seats: NDArray[np.uint8]
    games: NDArray[np.uint64]
    won: NDArray[np.bool_]


def self_play(
    levels: Sequence[str], games: int, seed: int = 1, *, threads: int | None = None, **options: Unpack[Options]
) -> Examples:
    """Plays `games` with one of `levels` in each seat, and returns all that the seats saw and did."""
    rules, seed = rules_for(len(levels), options), seed_or_random(seed)
    threads = (os.cpu_count() or 1) if threads is None else threads
    if games < 1 or threads < 1:
        raise ValueError(f"games and threads are at least 1, not {games} and {threads}")
    # Ctrl-C is heard between two parts.
    stride = 4 * threads
    spans = [(first, min(first + stride, games)) for first in range(0, games, stride)]
    parts = [rules._native.examples(levels, seed, span, threads) for span in spans]
    observations, masks, *rest = (np.concatenate(column) for column in zip(*parts, strict=True))
    return Examples(observations.reshape(-1, rules.observation_size), masks.reshape(-1, rules.action_count), *rest)
