"""Somebody's own function, as the library calls it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Callable

import numpy as np
from numpy.typing import NDArray

from . import _core

BatchFunction = Callable[[NDArray[np.int8]], Any]


@dataclass(frozen=True)
class Checked:
    """Gives `function` its inputs in their shape, and holds it to that of its answers."""

    function: BatchFunction
    shape: tuple[int, ...]
    moves: int
    # What one number for an input would be, or "" if that is not enough.
    single: str

    def __call__(self, inputs: NDArray[np.int8]) -> NDArray[np.float64]:
        count = len(inputs)
        returned = self.function(inputs.reshape(count, *self.shape))
        if hasattr(returned, "detach"):  # A tensor of PyTorch.
            returned = returned.detach().cpu()
        shapes = [(count, self.moves), *([(count,), (count, 1)] if self.single else [])]
        either = f"{count} {self.single}, or " if self.single else ""
        wanted = f"It must return {either}scores of the shape {shapes[0]}."
        try:
            answers = np.asarray(returned, dtype=np.float64)
        except (TypeError, ValueError) as error:
            kind = type(returned).__name__
            raise _core.Error(
                f"the function's {kind} is not an array of numbers. {wanted}"
            ) from error
        if answers.shape not in shapes:
            what = "None" if returned is None else f"the shape {answers.shape}"
            raise _core.Error(f"the function returned {what}. {wanted}")
        return answers
