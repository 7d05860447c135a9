#!/usr/bin/env python3
"""Seats one of Quayholm's bots against three of Catanatron's, in games that Catanatron hosts and referees."""

from __future__ import annotations

import argparse
import json
import math
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

try:
    from catanatron import Color, Game, Player
    from catanatron.game import TURNS_LIMIT
    from catanatron.models.enums import Action, ActionType
    from catanatron.players import minimax
    from catanatron.players.value import ValueFunctionPlayer
    from catanatron.players.weighted_random import WeightedRandomPlayer
    from translation import Json, Translator
except ImportError as error:
    sys.exit(f"error: {error}. Install Catanatron from its repository, as docs/bots.md says: PyPI's lacks these bots.")

RIVALS = {"value": ValueFunctionPlayer, "alphabeta": minimax.AlphaBetaPlayer, "weighted": WeightedRandomPlayer}
LEVELS = ["dumb", "random", "smart", "beginner", "casual", "skilled", "expert", "master"]
ROOT = Path(__file__).resolve().parents[3]
# The arena is told the game's number alone: its seed would give away the dice.
GAMES_A_SEED = 1_000_000
# A busy machine would otherwise cut its search short, and weaken it.
minimax.MAX_SEARCH_TIME_SECS = math.inf


class Guest:
    """Our bot, in a child process, for one game."""

    def __init__(self, arena: subprocess.Popen[str], game: Game, seat: int, seed: int) -> None:
        self.arena = arena
        self.translator = Translator(game.state, seat)
        self.untold: list[Json] = []
        self.discards: list[Json] = []
        self.unmapped = 0
        self._send({"type": "start", "version": 1, "seat": seat, "seed": seed, "board": self.translator.board()})

    def decide(self, playable: list[Action]) -> Action:
        if playable[0].action_type == ActionType.DISCARD_RESOURCE:
            return self._discard(playable)
        view = self.translator.view()
        matches = self._matching(self._ask(view, [self.translator.move(action) for action in playable]), playable)
        if len(matches) > 1 and matches[0].action_type == ActionType.MOVE_ROBBER:
            return self._choose_victim(view, matches)
        return matches[0]

    def _discard(self, playable: list[Action]) -> Action:
        """We discard in one move, and Catanatron card by card."""
        if not self.discards:
            cards = self._ask(self.translator.view(), [])["LooseCards"]
            self.discards = [{"LooseCards": {kind: 1}} for kind, count in cards.items() for _ in range(count)]
        return self._matching(self.discards.pop(), playable)[0]

    def _choose_victim(self, view: Json, robberies: list[Action]) -> Action:
        """We move the robber and rob in two moves, and Catanatron in one."""
        view["table"]["robber"] = self.translator.move(robberies[0])["PlaceRobberPirate"]
        view["table"]["flow"]["step"] = "Rob"
        legal = [{"RobPlayer": self.translator.state.color_to_index[action.value[1]]} for action in robberies]
        move = self._ask(view, legal)
        return robberies[legal.index(move)] if move in legal else self._unmapped(move, robberies)

    def _matching(self, move: Json, playable: list[Action]) -> list[Action]:
        matches = [action for action in playable if self.translator.move(action) == move]
        return matches or [self._unmapped(move, playable)]

    def _unmapped(self, move: Json, playable: list[Action]) -> Action:
        print(f"unmapped: {json.dumps(move)}", file=sys.stderr)
        self.unmapped += 1
        return playable[0]

    def _ask(self, view: Json, legal: list[Json]) -> Json:
        self._send({"type": "decide", "view": view, "events": self.untold, "legal": legal})
        self.untold = []
        assert self.arena.stdout is not None
        return json.loads(self.arena.stdout.readline() or sys.exit("error: the arena stopped"))

    def _send(self, message: Json) -> None:
        print(json.dumps(message), file=self.arena.stdin, flush=True)


def play(arena: subprocess.Popen[str], against: str, seed: int, number: int) -> dict[str, int]:
    # Catanatron shuffles the seats, so ours is chosen afterwards, to move round one with every game.
    rivals: list[Player] = [RIVALS[against](color) for color in Color]
    game = Game(rivals, seed=seed * GAMES_A_SEED + number)
    seat = number % len(rivals)
    guest = Guest(arena, game, seat, number)
    while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
        hands = guest.translator.hands()
        if game.state.current_player_index == seat:
            game.execute(guest.decide(game.playable_actions))
        else:
            game.play_tick()
        guest.untold += guest.translator.events(hands)
    winner = game.winning_color()
    return {
        "games": 1,
        "wins": winner == game.state.colors[seat],
        "unfinished": winner is None,
        "unmapped": guest.unmapped,
    }


def wilson_interval(wins: int, games: int) -> list[float]:
    z = 1.959964
    margin = z * math.sqrt(wins * (games - wins) / games + z * z / 4)
    return [round((wins + z * z / 2 + side) / (games + z * z), 4) for side in (-margin, margin)]


def release_arena() -> Path:
    """Builds it if need be. Cargo says where it is, wherever the target folder may be."""
    command = [
        "cargo",
        "build",
        "--release",
        "--quiet",
        "-p",
        "quayholm-arena",
        "--message-format=json-render-diagnostics",
    ]
    lines = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines()
    return next(Path(message["executable"]) for message in map(json.loads, lines) if message.get("executable"))


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", choices=LEVELS, default="master")
    parser.add_argument("--against", choices=RIVALS, default="value")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1, help="the same seed gives the same games")
    parser.add_argument("--arena", type=Path, help="the arena's program (default: the release build)")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    arguments = parser.parse_args()
    if not 1 <= arguments.games <= GAMES_A_SEED:
        parser.error(f"--games must be from 1 to {GAMES_A_SEED}")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    totals: dict[str, Any] = {"games": 0, "wins": 0, "unfinished": 0, "unmapped": 0}
    command = [str(arguments.arena or release_arena()), "serve", "--bot", arguments.bot]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as arena:
        for number in range(arguments.games):
            for name, count in play(arena, arguments.against, arguments.seed, number).items():
                totals[name] += count
            if not arguments.json:
                print(f"{totals['wins']} of {totals['games']}", end="\r", file=sys.stderr, flush=True)
    low, high = totals["interval"] = wilson_interval(totals["wins"], totals["games"])
    if arguments.json:
        print(json.dumps({"bot": arguments.bot, "against": arguments.against, **totals}))
    else:
        print("games {games}, wins {wins}, unfinished {unfinished}, unmapped {unmapped}".format(**totals))
        print(f"{totals['wins'] / totals['games']:.1%} won, 95% interval {low:.1%} to {high:.1%}")


if __name__ == "__main__":
    # Catanatron lists moves in the order of sets, which only a fixed hash seed makes repeatable.
    if os.environ.get("PYTHONHASHSEED") != "0":
        sys.exit(subprocess.call([sys.executable, *sys.argv], env={**os.environ, "PYTHONHASHSEED": "0"}))
    try:
        main()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: cannot run the arena: {error}")
