"""How games and players go to another process."""

from __future__ import annotations

from functools import cached_property
from typing import Any, Generic, TypeVar

Core = TypeVar("Core")


class Pickled(Generic[Core]):
    """Its C++ part is pickled as bytes, which are read on first use.

    So a worker that lacks the rules file fails in its task, and a Pool passes the error on. An
    error while unpickling would end that worker, and leave the Pool waiting for ever.
    """

    @cached_property
    def _core(self) -> Core:
        return self._read(self.__dict__["_bytes"])

    def _read(self, data: bytes) -> Core:
        raise NotImplementedError

    def __getstate__(self) -> dict[str, Any]:
        state = dict(self.__dict__)
        if "_core" in state:
            state["_bytes"] = state.pop("_core").bytes()
        return state
