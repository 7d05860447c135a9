"""What is chosen once for many games, and the layouts that follow from it."""

import math
import os
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypedDict, TypeVar, Unpack

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from . import _native

Scalar = TypeVar("Scalar", bound=np.generic)


class Options(TypedDict, total=False):
    """The keywords that every way to start games takes. `docs/python.md` gives their defaults."""

    map: str | os.PathLike[str]
    seats: int
    preset: str
    expansion: str | None
    trades: bool
    house_rules: Mapping[str, Any]
    offers_a_turn: int
    max_turns: int
    skip_forced: bool


@dataclass(frozen=True)
class Slice:
    """A named part of the actions, or of an observation."""

    start: int
    shape: tuple[int, ...]

    @property
    def stop(self) -> int:
        return self.start + math.prod(self.shape)

    def of(self, array: NDArray[Scalar]) -> NDArray[Scalar]:
        """Cuts this part out of an array's last axis, in its own shape."""
        return array[..., self.start : self.stop].reshape(*array.shape[:-1], *self.shape)


class Rules:
    """A map, a number of seats and the rules. They settle the layouts, which are the same for every deal."""

    def __init__(self, **options: Unpack[Options]) -> None:
        if unknown := options.keys() - Options.__optional_keys__:
            known = ", ".join(Options.__annotations__)
            raise TypeError(f"there is no option {', '.join(sorted(unknown))}; the options are {known}")
        config = _plain(options)
        if "map" in options:
            config["map"] = os.fspath(options["map"])
        self._native = _native.Rules(config)
        self.seats: int = self._native.config()["seats"]
        self.actions = _by_name(self._native.action_slices())
        self.observations = _by_name(self._native.observation_slices())
        self.action_count = max(part.stop for part in self.actions.values())
        self.observation_size = max(part.stop for part in self.observations.values())

    def geometry(self) -> dict[str, list[Any]]:
        """Lists the hexes, corners and edges in the layouts' order, and which of them touch."""
        return self._native.geometry()

    def action_space(self) -> spaces.Discrete[np.int64]:
        return spaces.Discrete(self.action_count)

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Box(0, 255, (self.observation_size,), np.uint8)


def _plain(value: Any) -> Any:
    """Turns NumPy's numbers into Python's, since a sweep over options gives those."""
    if isinstance(value, Mapping):
        return {key: _plain(inner) for key, inner in value.items()}
    return value.item() if isinstance(value, np.generic) else value


def _by_name(slices: list[dict[str, Any]]) -> dict[str, Slice]:
    return {part["name"]: Slice(part["start"], tuple(part["shape"])) for part in slices}


def seat_opponents(opponents: str | Sequence[str], options: Options) -> tuple[Rules, list[str | None]]:
    """Returns the rules, and who sits where: the caller first, and then one level for all or one for each."""
    if isinstance(opponents, str):
        rules = Rules(**options)
        return rules, [None, *[opponents] * (rules.seats - 1)]
    return rules_for(1 + len(opponents), options), [None, *opponents]


def rules_for(players: int, options: Options) -> Rules:
    rules = Rules(**(Options(seats=players) | options))
    if rules.seats != players:
        raise ValueError(f"there are {rules.seats} seats, and players for {players}")
    return rules


def seed_or_random(seed: int | None) -> int:
    if seed is not None and not 0 <= seed < 2**64:
        raise ValueError(f"a seed is from 0 to 2**64 - 1, not {seed}")
    return secrets.randbits(64) if seed is None else seed
