"""The red cloth and the black web drawn on it."""

from functools import cache
from math import atan2, cos, degrees, radians, sin

from fabletop.games.snakes_and_foxes.web import HUB, Web
from fabletop.scene import Drawn, Point, Shape, Sprite, line

SIDE = 760
INNER, RIM, CORNER = 92, 338, 437
SAG = 0.86
"""How far in the middle of a strand is pulled, as in a real web."""
INK = "#150708"


def place(web: Web, point: int) -> Point:
    ring = web.ring(point)
    radius = CORNER if ring > web.rings else _radius(web, ring)
    return _polar(radius, web.spoke(point))


def _radius(web: Web, ring: float) -> float:
    return INNER + (RIM - INNER) * (ring - 1) / (web.rings - 1) if ring else 0


def _polar(radius: float, spoke: float) -> Point:
    angle = radians(45 * spoke)
    return round(SIDE / 2 + radius * sin(angle), 1), round(SIDE / 2 - radius * cos(angle), 1)


def _xy(point: Point) -> str:
    return f"{point[0]:.0f} {point[1]:.0f}"


def _arrowhead(at: Point, heading: float, size: float) -> str:
    """Heading in degrees clockwise from the right."""
    outline = ((1, 0), (0.95, 138), (0.3, 180), (0.95, 222))
    turned = ((size * reach, radians(heading + turn)) for reach, turn in outline)
    return "M" + "L".join(_xy((at[0] + far * cos(way), at[1] + far * sin(way))) for far, way in turned) + "z"


def _strand(web: Web, ring: int, spoke: int) -> tuple[str, str]:
    """The curve to the next spoke, and its arrows."""
    radius, ways = _radius(web, ring), web.ways(ring)
    start, bend, end = _polar(radius, spoke), _polar(radius * SAG, spoke + 0.5), _polar(radius, spoke + 1)
    arrows = ""
    for way in ways:
        t = 0.5 + (0.09 * way if len(ways) > 1 else 0)
        axes = list(zip(start, bend, end, strict=True))
        x, y = ((1 - t) ** 2 * a + 2 * t * (1 - t) * b + t**2 * c for a, b, c in axes)
        across, down = (way * ((1 - t) * (b - a) + t * (c - b)) for a, b, c in axes)
        arrows += _arrowhead((x, y), degrees(atan2(down, across)), 10 + ring)
    return f"M{_xy(start)}Q{_xy(bend)} {_xy(end)}", arrows


def _dots(points: list[Point], radius: float) -> str:
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return "".join(
        f"M{x - radius:.0f} {y:.0f}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0" for x, y in points
    )


@cache
def cloth(web: Web) -> tuple[Drawn, ...]:
    middle = SIDE / 2
    strands = [[_strand(web, ring, spoke) for spoke in range(8)] for ring in range(1, web.rings + 1)]
    lairs = [place(web, lair) for pair in web.lairs.values() for lair in pair]
    spokes = [(place(web, HUB), _polar(CORNER if spoke % 2 else RIM, spoke)) for spoke in range(8)]
    knots = [place(web, point) for point in web.points if point != HUB]
    rim = "".join(curve for curve, _ in strands[-1])
    return (
        Sprite("cloth", middle, middle, SIDE, SIDE),
        Shape(rim, stroke="#f2c87955", weight=15),
        line(*spokes, stroke=INK, weight=4.5),
        Shape("".join(curve for ring in strands[:-1] for curve, _ in ring), stroke=INK, weight=4),
        Shape(rim, stroke=INK, weight=7),
        Shape("".join(arrows for ring in strands for _, arrows in ring), fill=INK),
        Shape(_dots(knots, 10), fill="#b5352b", stroke=INK, weight=5),
        Shape(_dots(lairs, 41), fill="#00000038", stroke=INK, weight=4),
        Sprite("hub", middle, middle, 100, 100),
    )
