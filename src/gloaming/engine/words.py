"""Small helps for writing sentences."""

from collections.abc import Iterable


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """
    >>> counted(1, "token"), counted(2, "Backlash", "Backlashes")
    ('1 token', '2 Backlashes')
    """
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(names: Iterable[str], joiner: str = "and") -> str:
    """
    >>> listed(["Ann", "Bo", "Cy"])
    'Ann, Bo and Cy'
    """
    *most, last = list(names) or ["nobody"]
    return f"{', '.join(most)} {joiner} {last}" if most else last
