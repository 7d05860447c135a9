"""Quayholm, a game of island settlement, for training and measuring bots.

>>> import quayholm
>>> game = quayholm.Game(seed=1)
>>> while game.seat is not None:
...     game.step(game.advice("casual"))
>>> game.winner in range(4)
True
"""

import gymnasium

from . import _native
from .aec import aec_env
from .env import GameEnv
from .game import Game, Move, View
from .rules import Rules, Slice
from .series import Examples, Results, play, self_play
from .vector import VecEnv

LAYOUT_VERSION: int = _native.LAYOUT_VERSION
LEVELS = tuple(_native.levels())
MAPS = tuple(_native.maps())

gymnasium.register("quayholm/Game-v0", entry_point="quayholm:GameEnv")

__all__ = [
    "LAYOUT_VERSION",
    "LEVELS",
    "MAPS",
    "Examples",
    "Game",
    "GameEnv",
    "Move",
    "Results",
    "Rules",
    "Slice",
    "VecEnv",
    "View",
    "aec_env",
    "play",
    "self_play",
]
