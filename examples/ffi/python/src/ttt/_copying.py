"""Copying and pickling for the classes whose handle the library can copy."""

import copy
from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

_Self = TypeVar("_Self", bound="Copyable")


class Copyable:
    """A subclass has `_assign(to, from)`, `__getstate__` and `__setstate__`."""

    _assign: ClassVar[Callable[..., object]]
    __getstate__: Callable[..., Any]

    def copy(self: _Self) -> _Self:
        type_ = self._type_of_copies()
        twin: _Self = type_.__new__(type_)
        self._assign(twin, self)
        if attributes := self.__dict__:
            twin.__dict__.update(attributes)
        return twin

    __copy__ = copy

    def __deepcopy__(self: _Self, memo: dict[int, Any]) -> _Self:
        twin = memo[id(self)] = self.copy()
        if attributes := self.__dict__:
            twin.__dict__.update(copy.deepcopy(attributes, memo))
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return _blank, (self._type_of_copies(),), self.__getstate__()

    def _type_of_copies(self) -> Any:
        return type(self)


def _blank(type_: type[_Self]) -> _Self:
    """Pickles name this function, so it must stay here."""
    return type_.__new__(type_)
