"""Parameters as JSON: the shipped defaults, and files that `disambig-eval` writes."""

import json
import math
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from disambig.senses.methods.cascade import STAGES
from disambig.senses.methods.combined import Combined
from disambig.senses.methods.staged import Stage, Staged
from extract.errors import UserError

DEFAULTS = Path(__file__).with_name("defaults.json")


@dataclass(frozen=True)
class Params:
    staged: Staged
    combined: Combined
    untrained: Combined  # the combined method where there are no word vectors

    @classmethod
    def load(cls, path: Path | None = None) -> "Params":
        """The defaults, with whichever methods the file at `path` gives in their place."""
        defaults = cls(**_read(DEFAULTS))
        return replace(defaults, **_read(path)) if path else defaults


def to_json(**methods: Staged | Combined) -> str:
    """A parameter file that sets these methods: `to_json(staged=fitted)`."""
    return json.dumps({name: asdict(method) for name, method in methods.items()}, indent=1) + "\n"


def _read(path: Path) -> dict[str, Any]:
    readers = {"staged": _staged, "combined": _combined, "untrained": _combined}
    try:
        return {name: readers[name](value) for name, value in json.loads(path.read_bytes()).items()}
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        cause = f"{error} is missing or misplaced" if isinstance(error, KeyError) else error
        raise UserError(
            f"{path} is not a parameter file: {cause}. `disambig-eval questions` writes one."
        ) from error


def _numbers(values: dict[str, Any]) -> dict[str, float]:
    for name, value in values.items():
        if not isinstance(value, int | float) or not math.isfinite(value):
            raise ValueError(f"{name} must be a number, not {value!r}")
    return values


def _four(stages: list[dict[str, Any]]) -> tuple[dict[str, float], ...]:
    if len(stages) != len(STAGES):
        raise ValueError(f"there must be {len(STAGES)} stages, not {len(stages)}")
    return tuple(map(_numbers, stages))


def _staged(given: dict[str, Any]) -> Staged:
    stages = _four(given.pop("stages"))
    similarity = given.pop("similarity", "tfidf")
    if similarity not in ("tfidf", "bm25"):
        raise ValueError(f"similarity must be tfidf or bm25, not {similarity!r}")
    for number, stage in enumerate(stages):
        if min(stage.values(), default=0) < 0:
            raise ValueError(f"stage {number + 1} has a negative value")
        for name in ("alpha", "beta", "gamma")[number:]:
            if stage.get(name):
                raise ValueError(f"{name} must be 0 at stage {number + 1}")
    return Staged(
        tuple(Stage(**stage) for stage in stages), similarity=similarity, **_numbers(given)
    )


def _combined(given: dict[str, Any]) -> Combined:
    return Combined(_four(given.pop("weights")), **_numbers(given))
