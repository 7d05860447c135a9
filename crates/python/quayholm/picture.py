"""The board as SVG. It shows only what everybody can see."""

import math
from collections.abc import Sequence
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

from . import _native

Point = tuple[float, float]

SIDE = 40
INK, PAPER = "#26303a", "#fbf5e6"
SEATS = ["#d2402f", "#2f6fd0", "#f6f2ea", "#f0a020", "#2c9a5a", "#8a52b8"]
TERRAINS = {
    "forest": "#3f7d46",
    "pasture": "#9cc65a",
    "fields": "#eccb58",
    "hills": "#c9714a",
    "mountains": "#98a0ac",
    "desert": "#e3d3a4",
    "gold": "#96761c",
    "volcano": "#6d4a48",
    "sea": "#4f9cc4",
    "fog": "#d5dbe0",
}
# The corners at the ends of each side, in sixths of a turn clockwise from the top.
SIXTHS = {"N": [0], "S": [3], "NE": [0, 1], "E": [1, 2], "SE": [2, 3]}


def _centre(at: Sequence[Any]) -> Point:
    return SIDE * math.sqrt(3) * (at[0] + at[1] / 2), SIDE * 1.5 * at[1]


def _corner(at: Sequence[Any], sixth: int) -> Point:
    (x, y), angle = _centre(at), sixth * math.pi / 3
    return x + SIDE * math.sin(angle), y - SIDE * math.cos(angle)


def _points(at: Sequence[Any]) -> list[Point]:
    """Returns where a corner is, or the two ends of an edge."""
    return [_corner(at, sixth) for sixth in SIXTHS[at[2]]]


def _shape(svg: Element, tag: str, points: Sequence[Point], fill: str, stroke: str, width: float) -> None:
    written = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    SubElement(svg, tag, {"stroke-width": str(width)}, points=written, fill=fill, stroke=stroke)


def _token(svg: Element, at: Point, radius: float, fill: str, text: str, ink: str = INK) -> None:
    x, y = (f"{length:.1f}" for length in at)
    SubElement(svg, "circle", cx=x, cy=y, r=str(radius), fill=fill, stroke=INK)
    SubElement(svg, "text", {"font-size": str(radius * 1.2)}, x=x, y=y, dy="0.35em", fill=ink).text = text


def _draw_board(svg: Element, hexes: list[Any], harbours: list[Any]) -> None:
    for at, terrain, number in hexes:
        _shape(svg, "polygon", [_corner(at, sixth) for sixth in range(6)], TERRAINS[terrain], PAPER, 1)
        if number:
            _token(svg, _centre(at), 13, PAPER, str(number), SEATS[0] if number in (6, 8) else INK)
    seas = [_centre(at) for at, terrain, _ in hexes if terrain == "sea"]
    for at, resource in harbours:
        one, other = _points(at)
        x, y = min(seas, key=lambda sea: math.dist(sea, one) + math.dist(sea, other))
        _shape(svg, "polyline", [one, (x, y), other], "none", PAPER, 2)
        _token(svg, (x, y), 14, PAPER, "2:1" if resource else "3:1")
        SubElement(svg, "text", {"font-size": "11"}, x=f"{x:.1f}", y=f"{y + 26:.1f}").text = resource


def _draw_pieces(svg: Element, players: list[dict[str, Any]]) -> None:
    for colour, player in zip(SEATS, players, strict=False):
        for kind, width in [("roads", 6), ("ships", 3)]:
            for at in player.get(kind, []):
                _shape(svg, "polyline", _points(at), "none", INK, width + 2)
                _shape(svg, "polyline", _points(at), "none", colour, width)
    for colour, player in zip(SEATS, players, strict=False):
        expansion = player.get("knights", {})
        for size, corners in [(7, player["towns"] + expansion.get("fallen", [])), (11, player["cities"])]:
            for [(x, y)] in map(_points, corners):
                house = [(-1, 1), (-1, -0.3), (0, -1.2), (1, -0.3), (1, 1)]
                _shape(svg, "polygon", [(x + size * dx, y + size * dy) for dx, dy in house], colour, INK, 1.5)
        for knight in expansion.get("knights", []):
            _token(svg, _points(knight["corner"])[0], 9, colour, str(knight["rank"]))


def draw(table: _native.Table) -> str:
    (hexes, harbours), position = table.board(), table.state(0)["position"]
    xs, ys = zip(*(_centre(at) for at, _, _ in hexes), strict=True)
    box = [min(xs) - SIDE, min(ys) - SIDE, max(xs) - min(xs) + 2 * SIDE, max(ys) - min(ys) + 2 * SIDE]
    svg = Element(
        "svg",
        {"text-anchor": "middle", "font-family": "sans-serif"},
        xmlns="http://www.w3.org/2000/svg",
        viewBox=" ".join(f"{length:.0f}" for length in box),
        width=f"{box[2]:.0f}",
    )
    _draw_board(svg, hexes, harbours)
    _draw_pieces(svg, position["players"])
    for at, letter in [(position["robber"], "R"), (position.get("sea", {}).get("pirate"), "P")]:
        if at:
            x, y = _centre(at)
            _token(svg, (x, y - 23), 9, INK, letter, PAPER)
    return tostring(svg, encoding="unicode")
