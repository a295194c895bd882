"""A position, as `position()` gives it."""

import math
from typing import Any, Self

_AXES = {0: (1.0, 0.0), 90: (0.0, 1.0), 180: (-1.0, 0.0), 270: (0.0, -1.0)}


def direction(degrees: float) -> tuple[float, float]:
    """The cosine and the sine, which are exact along the axes."""
    angle = math.radians(degrees)
    return _AXES.get(degrees) or (math.cos(angle), math.sin(angle))  # type: ignore[call-overload]


class Vec2D(tuple[float, float]):
    """A pair that adds, subtracts and scales. `a * b` is the dot product, `abs(a)` the length."""

    __module__ = "turtle"

    def __new__(cls, x: float, y: float) -> Self:
        return super().__new__(cls, (x, y))

    def __getnewargs__(self) -> tuple[float, float]:
        return self[0], self[1]

    def __add__(self, other: Any) -> "Vec2D":
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Any) -> "Vec2D":
        return Vec2D(self[0] - other[0], self[1] - other[1])

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, Vec2D):
            return self[0] * other[0] + self[1] * other[1]
        return Vec2D(self[0] * other, self[1] * other)

    def __rmul__(self, other: Any) -> Any:
        return self * other if isinstance(other, int | float) else NotImplemented

    def __neg__(self) -> "Vec2D":
        return Vec2D(-self[0], -self[1])

    def __abs__(self) -> float:
        return math.hypot(*self)

    def rotate(self, angle: float) -> "Vec2D":
        """Anticlockwise, by `angle` degrees."""
        cos, sin = direction(angle % 360)
        return Vec2D(self[0] * cos - self[1] * sin, self[0] * sin + self[1] * cos)

    def __repr__(self) -> str:
        return f"({self[0]:.2f},{self[1]:.2f})"
