"""Results as Arrow tables, with types taken from the records in `disambig.results`."""

from collections.abc import Sequence
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

import pyarrow as pa
from typing_extensions import get_type_hints

from disambig.files.cells import cell_text
from disambig.results import Resolution, Tagged

_SCALARS = {str: pa.string(), int: pa.int64(), float: pa.float64()}
_EXPLAINED = frozenset({"explanation", "candidates"})


@cache
def arrow_type(hint: Any, without: frozenset[str] = frozenset()) -> Any:
    """The Arrow type of a Python type, less the record keys in `without`."""
    inner = [arrow_type(each, without) for each in get_args(hint) if each is not NoneType]
    if get_origin(hint) is UnionType:
        return inner[0]
    if get_origin(hint) is list:
        return pa.list_(*inner)
    if get_origin(hint) is dict:
        return pa.map_(*inner)
    if hint in _SCALARS:
        return _SCALARS[hint]
    keys = ((key, each) for key, each in get_type_hints(hint).items() if key not in without)
    return pa.struct([(key, arrow_type(each, without)) for key, each in keys])


def resolution_type(explain: bool) -> Any:
    return arrow_type(Resolution, frozenset({"id"} if explain else {"id", *_EXPLAINED}))


def to_arrow(
    results: Sequence[dict[str, Any]],
    unit: str,
    explain: bool,
    kept: Sequence[dict[str, Any]],
    kept_names: Sequence[str],
) -> Any:
    """A row a result. Ids and kept columns are text, so that every part has the same schema."""
    without = frozenset({"id", "error", *(["tokens"] if unit == "mention" else ())})
    record = (
        resolution_type(explain)
        if unit == "resolution"
        else arrow_type(Tagged, without if explain else without | _EXPLAINED)
    )
    table = pa.Table.from_struct_array(pa.array(results, record))
    table = table.add_column(0, "id", _texts(results, "id"))
    for name in kept_names:
        table = table.append_column(name, _texts(kept, name))
    return table


def _texts(rows: Sequence[dict[str, Any]], key: str) -> Any:
    values = (row.get(key) for row in rows)
    return pa.array([None if value is None else cell_text(value) for value in values], pa.string())
