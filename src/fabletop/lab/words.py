"""Figures as people read them."""

from fabletop.lab.results import Figure, Interval


def percent(share: float, interval: Interval | None = None) -> str:
    """'54.0% (47.1 to 60.8)'."""
    return f"{share:.1%}" + (f" ({100 * interval[0]:.1f} to {100 * interval[1]:.1f})" if interval else "")


def amount(value: float, interval: Interval | None = None, unit: str = "") -> str:
    """'93.2 moves (90.1 to 96.3)'."""
    return f"{value:.1f} {unit}".strip() + (f" ({interval[0]:.1f} to {interval[1]:.1f})" if interval else "")


def change(figure: Figure, unit: str = "points") -> str:
    """'+4.0 points (−2.9 to +10.8)'. Points are hundredths."""
    scale = 100 if unit == "points" else 1
    value, *ends = (_signed(scale * it) for it in (figure.value, *(figure.interval or ())))
    return f"{value} {unit}" + (f" ({ends[0]} to {ends[1]})" if ends else "")


def _signed(number: float) -> str:
    return f"{round(number, 1) + 0.0:+.1f}".replace("-", "−")
