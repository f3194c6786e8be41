"""Eight leaves as a tree, in each of the forms that labs give one. Each notes the leaves read."""

import re
from collections.abc import Callable, Iterator
from typing import Any

#: The places of the leaves that have been read, in order.
Read = dict[int, None]
#: What stands for the root, for the whole tree, and for the leaves' values.
Parts = dict[str, Any]

#: The root is "A", and the leaves are "H" to "O".
_NAMES = "ABCDEFGHIJKLMNO"
_INNER = 7


class _List(list[Any]):
    def __init__(self, items: list[Any], first: int, read: Read) -> None:
        super().__init__(items)
        self._first, self._read = first, read

    def __getitem__(self, place: Any) -> Any:
        item = super().__getitem__(place)
        if isinstance(item, int):
            self._read[self._first + place % len(self)] = None
        return item

    def __iter__(self) -> Iterator[Any]:
        return (self[place] for place in range(len(self)))


class _Dict(dict[str, Any]):
    def __init__(self, items: dict[str, Any], read: Read) -> None:
        super().__init__(items)
        self._read = read

    def __getitem__(self, name: str) -> Any:
        item = super().__getitem__(name)
        if isinstance(item, int):
            self._read[_NAMES.index(name) - _INNER] = None
        return item

    def get(self, name: str, default: Any = None) -> Any:
        return self[name] if name in self else default  # noqa: SIM401


class _Pair(tuple[Any, ...]):
    """A leaf's value beside its name or its empty list of children."""

    read: Callable[[], object]

    def __getitem__(self, place: Any) -> Any:
        item = super().__getitem__(place)
        if isinstance(item, int):
            self.read()
        return item

    def __iter__(self) -> Iterator[Any]:
        return (self[place] for place in range(len(self)))


class _Record(dict[str, Any]):
    """A node as a dict."""

    read: Callable[[], object]

    def __getitem__(self, key: str) -> Any:
        item = super().__getitem__(key)
        if isinstance(item, int):
            self.read()
        return item

    def get(self, key: str, default: Any = None) -> Any:
        return self[key] if key in self else default  # noqa: SIM401


class _Node:
    def __init__(self, at: int, leaves: _List) -> None:
        self.name, self._at, self._leaves = _NAMES[at], at, leaves
        self.children: list[_Node] = [_Node(child, leaves) for child in _children(at)]
        self.left: _Node | None = self.children[0] if self.children else None
        self.right: _Node | None = self.children[1] if self.children else None

    @property
    def value(self) -> int | None:
        return None if self.children else self._leaves[self._at - _INNER]

    def __getattr__(self, name: str) -> Any:
        if re.search("leaf|terminal", name, re.I):
            return lambda: not self.children
        if re.search("child|succ|moves", name, re.I):
            return (lambda: self.children) if name.startswith("get") else self.children
        if re.search("^(get_?)?(val|score|data|util|eval)", name, re.I):
            return (lambda: self.value) if re.match("get|evaluate", name) else self.value
        if re.search("id$|label", name, re.I):
            return self.name
        raise AttributeError(f"a node has no attribute '{name}'")


def _children(at: int) -> list[int]:
    return [2 * at + 1, 2 * at + 2] if at < _INNER else []


def _by_name(count: int) -> dict[str, Any]:
    return {_NAMES[at]: [_NAMES[child] for child in _children(at)] for at in range(count)}


def _by_index(leaves: list[int], read: Read) -> Parts:
    flat = _List(leaves, 0, read)
    return {"node": 0, "tree": flat, "leaves": flat}


def _nested(leaves: list[int], read: Read) -> Parts:
    pairs = [_List(leaves[at : at + 2], at, read) for at in range(0, len(leaves), 2)]
    root = [pairs[:2], pairs[2:]]
    return {"node": root, "tree": root}


def _of_objects(leaves: list[int], read: Read) -> Parts:
    root = _Node(0, _List(leaves, 0, read))
    return {"node": root, "tree": root}


def _built(
    leaf: Callable[[str, int], _Pair | _Record], inner: Callable[[str, list[Any]], Any]
) -> Callable[[list[int], Read], Parts]:
    """A tree with a `leaf` for each name and value, and an `inner` node over children."""

    def make(leaves: list[int], read: Read) -> Parts:
        def node(at: int) -> Any:
            if at < _INNER:
                return inner(_NAMES[at], [node(child) for child in _children(at)])
            made = leaf(_NAMES[at], leaves[at - _INNER])
            made.read = lambda: read.setdefault(at - _INNER)
            return made

        return dict.fromkeys(("node", "tree"), node(0))

    return make


def _with_values_as_children(leaves: list[int], read: Read) -> Parts:
    last = {_NAMES[3 + at]: _List(leaves[2 * at : 2 * at + 2], 2 * at, read) for at in range(4)}
    return {"node": "A", "tree": _by_name(3) | last}


def _with_named_leaves(leaves: list[int], read: Read) -> Parts:
    values = dict(zip(_NAMES[_INNER:], leaves, strict=True))
    return {"node": "A", "tree": _Dict(_by_name(_INNER) | values, read)}


def _with_values_apart(count: int) -> Callable[[list[int], Read], Parts]:
    def make(leaves: list[int], read: Read) -> Parts:
        values = _Dict(dict(zip(_NAMES[_INNER:], leaves, strict=True)), read)
        return {"node": "A", "tree": _by_name(count), "leaves": values}

    return make


FORMS: list[Callable[[list[int], Read], Parts]] = [
    _by_index,
    _nested,
    _of_objects,
    _with_values_as_children,
    _with_named_leaves,
    _with_values_apart(_INNER),
    _with_values_apart(len(_NAMES)),
    _built(lambda name, value: _Pair((name, value)), lambda _, children: children),
    _built(lambda name, value: _Pair((name, value)), lambda name, children: (name, children)),
    _built(lambda _, value: _Pair((value, [])), lambda _, children: (None, children)),
    _built(
        lambda name, value: _Record(name=name, value=value),
        lambda name, children: {"name": name, "children": children},
    ),
    _built(
        lambda name, value: _Record(name=name, value=value, children=[]),
        lambda name, children: {"name": name, "value": None, "children": children},
    ),
]
