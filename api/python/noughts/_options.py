"""Python's values as the library takes them, and its notes as Python gives them."""

from __future__ import annotations

import inspect
import keyword
import os
import warnings
from typing import Callable, Iterable, TypeVar, Union

from . import _core

Path = Union[str, "os.PathLike[str]"]
_Function = TypeVar("_Function")


def _text(value: object) -> bytes:
    if isinstance(value, bool):
        return b"on" if value else b"off"
    if isinstance(value, (list, tuple)):
        return b"\n".join(map(_text, value))
    return os.fsencode(value if isinstance(value, os.PathLike) else str(value))


def as_flags(**options: object) -> dict[str, bytes]:
    """None stands for an option's default."""
    given = {key: value for key, value in options.items() if value is not None}
    return {key.rstrip("_").replace("_", "-"): _text(value) for key, value in given.items()}


def has_options_of(verb: str) -> Callable[[_Function], _Function]:
    """Lists the verb's options in the function's help."""

    def document(function: _Function) -> _Function:
        lines = [inspect.cleandoc(function.__doc__ or ""), "", "Options:"]
        for name, words in _core.options_of(verb):
            lines.append(f"    {name.replace('-', '_')}{'_' * keyword.iskeyword(name)}: {words}")
        function.__doc__ = "\n".join(lines)
        return function

    return document


def warn_of(notes: Iterable[str]) -> None:
    for note in notes:
        warnings.warn(note, stacklevel=3)
