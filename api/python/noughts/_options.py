"""Python's values as the library takes them, and its notes as Python gives them."""

from __future__ import annotations

import os
import warnings
from typing import Iterable, Union

Path = Union[str, "os.PathLike[str]"]


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, (list, tuple)):
        return ",".join(map(str, value))
    return str(value)


def as_flags(**options: object) -> dict[str, str]:
    """None stands for an option's default."""
    given = {key: value for key, value in options.items() if value is not None}
    return {key.rstrip("_").replace("_", "-"): _text(value) for key, value in given.items()}


def warn_of(notes: Iterable[str]) -> None:
    for note in notes:
        warnings.warn(note.removeprefix("warning: "), stacklevel=3)
