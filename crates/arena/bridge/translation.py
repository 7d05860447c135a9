"""Catanatron's board, state, log and moves in the words of the arena's protocol.

This is the only code that reads Catanatron's state, and it passes on only what one seat may see.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from catanatron.models.enums import CITY, SETTLEMENT, Action, ActionPrompt, ActionType, EdgeRef, NodeRef
from catanatron.models.map import LandTile, Port
from catanatron.state import State

Json = Any

# Both in Catanatron's order for resources, and in ours for development cards.
RESOURCES = {"WOOD": "lumber", "BRICK": "brick", "SHEEP": "wool", "WHEAT": "grain", "ORE": "ore"}
DEVCARDS = {
    "KNIGHT": "Soldier",
    "ROAD_BUILDING": "RoadBuilding",
    "YEAR_OF_PLENTY": "YearOfPlenty",
    "MONOPOLY": "Monopoly",
    "VICTORY_POINT": "VictoryPoint",
}
TERRAINS = {
    "WOOD": "forest",
    "BRICK": "hills",
    "SHEEP": "pasture",
    "WHEAT": "fields",
    "ORE": "mountains",
    None: "desert",
}

# A hex's corners and sides as steps to the hex that we name them after.
CORNERS = {
    NodeRef.NORTH: (0, 0, "N"),
    NodeRef.NORTHEAST: (1, -1, "S"),
    NodeRef.SOUTHEAST: (0, 1, "N"),
    NodeRef.SOUTH: (0, 0, "S"),
    NodeRef.SOUTHWEST: (-1, 1, "N"),
    NodeRef.NORTHWEST: (0, -1, "S"),
}
SIDES = {
    EdgeRef.NORTHEAST: (0, 0, "NE"),
    EdgeRef.EAST: (0, 0, "E"),
    EdgeRef.SOUTHEAST: (0, 0, "SE"),
    EdgeRef.SOUTHWEST: (-1, 1, "NE"),
    EdgeRef.WEST: (-1, 0, "E"),
    EdgeRef.NORTHWEST: (0, -1, "SE"),
}

OPTIONS = {
    "card_timing": "AnyPhase",
    "auto_end_trade": True,
    "trading_after_building": True,
    "bank_trade": "WithOffers",
    "victory": "Automatic",
    "tournament_start": False,
    "player_trades": False,
    "numbers": "Spiral",
    "target": 10,
}
MAX_SEATS = 6


def axial(cube: tuple[int, int, int]) -> list[int]:
    return [cube[0], cube[2]]


def bundle(resources: Iterable[str]) -> dict[str, int]:
    return dict(Counter(RESOURCES[resource] for resource in resources))


def by_seat(values: Iterable[int]) -> list[int]:
    return [*values, *[0] * MAX_SEATS][:MAX_SEATS]


class Translator:
    """For one seat of one game."""

    def __init__(self, state: State, seat: int) -> None:
        self.state = state
        self.seat = seat
        self.seats = range(len(state.colors))
        self.corners: dict[int, Json] = {}
        self.edges: dict[frozenset[int], Json] = {}
        for cube, tile in state.board.map.tiles.items():
            q, r = axial(cube)
            for ref, (dq, dr, tip) in CORNERS.items():
                self.corners[tile.nodes[ref]] = [q + dq, r + dr, tip]
            for ref, (dq, dr, side) in SIDES.items():
                self.edges[frozenset(tile.edges[ref])] = [q + dq, r + dr, side]

    def board(self) -> Json:
        tiles, ports = [], []
        for cube, tile in self.state.board.map.tiles.items():
            if isinstance(tile, LandTile):
                tiles.append({"at": axial(cube), "terrain": TERRAINS[tile.resource], "chit": tile.number})
            else:
                tiles.append({"at": axial(cube), "terrain": "sea"})
            if isinstance(tile, Port):
                edge = tile.edges[EdgeRef[tile.direction.name]]
                ports.append({"at": self.edges[frozenset(edge)], "resource": RESOURCES.get(tile.resource)})
        return {"tiles": tiles, "ports": ports}

    def view(self) -> Json:
        table = {
            "options": OPTIONS,
            "flow": self._flow(),
            "players": [self._player(seat) for seat in self.seats],
            "robber": axial(self.state.board.robber_coordinate),
            "longest_route": self._holder("HAS_ROAD"),
            "largest_army": self._holder("HAS_ARMY"),
        }
        standings = [
            {
                "cards": len(self._held(seat, RESOURCES)),
                "devcards": len(self._held(seat, DEVCARDS)),
                "route": self._value(seat, "LONGEST_ROAD_LENGTH"),
            }
            for seat in self.seats
        ]
        return {
            "table": table,
            "seats": standings,
            "bank": dict(zip(RESOURCES.values(), self.state.resource_freqdeck, strict=True)),
        }

    def move(self, action: Action) -> Json:
        """For a move of the robber this is the first half, and for a discard one card."""
        kind, value = action.action_type, action.value
        spellings: dict[ActionType, Callable[[], Json]] = {
            ActionType.ROLL: lambda: "RollDice",
            ActionType.END_TURN: lambda: "EndTurn",
            ActionType.BUY_DEVELOPMENT_CARD: lambda: "BuyDevcard",
            ActionType.BUILD_SETTLEMENT: lambda: {"BuildTown": self.corners[value]},
            ActionType.BUILD_CITY: lambda: {"BuildCity": self.corners[value]},
            ActionType.BUILD_ROAD: lambda: {"BuildRoad": self.edges[frozenset(value)]},
            ActionType.MOVE_ROBBER: lambda: {"PlaceRobberPirate": axial(value[0])},
            ActionType.DISCARD_RESOURCE: lambda: {"LooseCards": bundle([value])},
            ActionType.MARITIME_TRADE: lambda: {
                "TradeBank": {"give": RESOURCES[value[0]], "take": RESOURCES[value[4]]}
            },
            ActionType.PLAY_KNIGHT_CARD: lambda: {"PlayDevcard": "Soldier"},
            ActionType.PLAY_ROAD_BUILDING: lambda: {"PlayDevcard": "RoadBuilding"},
            ActionType.PLAY_YEAR_OF_PLENTY: lambda: {"PlayDevcard": {"YearOfPlenty": bundle(value)}},
            ActionType.PLAY_MONOPOLY: lambda: {"PlayDevcard": {"Monopoly": RESOURCES[value]}},
        }
        return spellings[kind]()

    def hands(self) -> list[Counter[str]]:
        """Hidden, and only for `events` to compare."""
        return [Counter(self._held(seat, RESOURCES)) for seat in self.seats]

    def events(self, before: list[Counter[str]]) -> list[Json]:
        """What the latest action did. But for a theft, every change that it made to a hand is public."""
        action, result = self.state.action_records[-1]
        kind, actor = action.action_type, self.state.color_to_index[action.color]
        changes = [
            (seat, bundle((old - new).elements()), bundle((new - old).elements()))
            for seat, old, new in zip(self.seats, before, self.hands(), strict=True)
            if old != new
        ]
        if kind == ActionType.END_TURN:
            return [{"event": "turn_started", "seat": self.state.current_turn_index}]
        if kind == ActionType.MOVE_ROBBER:
            if action.value[1] is None:
                return []
            victim = self.state.color_to_index[action.value[1]]
            card = RESOURCES[result] if self.seat in (actor, victim) else None
            return [{"event": "robbed", "thief": actor, "victim": victim, "card": card}]
        if kind == ActionType.BUY_DEVELOPMENT_CARD:
            return [{"event": "bought", "seat": actor, "card": DEVCARDS[result] if actor == self.seat else None}]
        if kind.name.startswith("PLAY_"):
            played = {"event": "played", "seat": actor, "play": self.move(action)["PlayDevcard"]}
            levies = [
                {"event": "levied", "seat": actor, "from": seat, "cards": lost} for seat, lost, _ in changes if lost
            ]
            return [played, *levies]
        return [{"event": "banked", "seat": seat, "paid": paid, "got": got} for seat, paid, got in changes]

    def _value(self, seat: int, name: str) -> Any:
        return self.state.player_state[f"P{seat}_{name}"]

    def _held(self, seat: int, kinds: Iterable[str]) -> list[str]:
        return [kind for kind in kinds for _ in range(self._value(seat, f"{kind}_IN_HAND"))]

    def _holder(self, award: str) -> int | None:
        return next((seat for seat in self.seats if self._value(seat, award)), None)

    def _player(self, seat: int) -> Json:
        color, board = self.state.colors[seat], self.state.board
        roads = {frozenset(edge) for edge, owner in board.roads.items() if owner == color}
        own = self._held(seat, DEVCARDS) if seat == self.seat else []
        # Catanatron notes only which kinds were held when the turn began.
        fresh = [card for card in own if card != "VICTORY_POINT" and not self._value(seat, f"{card}_OWNED_AT_START")]
        return {
            "towns": [self.corners[node] for node, piece in board.buildings.items() if piece == (color, SETTLEMENT)],
            "cities": [self.corners[node] for node, piece in board.buildings.items() if piece == (color, CITY)],
            "roads": [self.edges[edge] for edge in roads],
            "cards": bundle(self._held(seat, RESOURCES)) if seat == self.seat else {},
            "devcards": [DEVCARDS[card] for card in own if card not in fresh],
            "fresh_devcards": [DEVCARDS[card] for card in fresh],
            "played": [self._value(seat, f"PLAYED_{card}") for card in DEVCARDS],
        }

    def _flow(self) -> Json:
        state, active = self.state, self.state.current_turn_index
        phase = "Building" if self._value(active, "HAS_ROLLED") else "BeforeRollDice"
        phase, step = {
            ActionPrompt.BUILD_INITIAL_SETTLEMENT: ("InitialPlacement", "SetupBuilding"),
            ActionPrompt.BUILD_INITIAL_ROAD: ("InitialPlacement", "SetupLink"),
            ActionPrompt.DISCARD: ("RollDice", "Discards"),
            ActionPrompt.MOVE_ROBBER: (phase, "MoveRobber"),
            ActionPrompt.PLAY_TURN: (phase, "FreeLink" if state.is_road_building else "Free"),
        }[state.current_prompt]
        # Catanatron lists each road both ways round, and counts most goes of the setup as turns.
        setup_goes = min(len(state.board.roads) // 2, 2 * len(self.seats))
        turn = 0 if state.is_initial_build_phase else state.num_turns - 2 * len(self.seats) + 3
        return {
            "phase": phase,
            "step": step,
            "active": active,
            "first": 0,
            "turn": turn,
            "actions": len(state.action_records),
            "offers": 0,
            "contenders": [0],
            "first_rolls": by_seat([]),
            "setup_goes": setup_goes,
            "dice": None,
            "discards": by_seat(state.discard_counts),
            "free_links": state.free_roads_available,
            "card_played": self._value(active, "HAS_PLAYED_DEVELOPMENT_CARD_IN_TURN"),
            "built": False,
            "offer": None,
        }
