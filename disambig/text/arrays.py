"""Dataclasses of arrays, taken apart for the model folder and put together again."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields, is_dataclass
from typing import Any, TypeVar

import numpy as np

from disambig.text.ragged import Array

T = TypeVar("T")


def flatten(holder: Any, name: str) -> Iterator[tuple[str, Array]]:
    if not is_dataclass(holder):
        yield name, holder
        return
    for field in fields(holder):
        yield from flatten(getattr(holder, field.name), f"{name}.{field.name}")


def restore(kind: type[T], name: str, array: Callable[[str], Any]) -> T:
    hints: Any = kind
    if not is_dataclass(hints):
        found: T = array(name)
        return found
    types: dict[str, Any] = {field.name: field.type for field in fields(hints)}
    return kind(**{key: restore(hint, f"{name}.{key}", array) for key, hint in types.items()})


def concatenate(holders: Sequence[T]) -> T:
    parts = [dict(flatten(holder, "")) for holder in holders]
    return restore(type(holders[0]), "", lambda name: np.concatenate([p[name] for p in parts]))
