"""Rewrites the firmware's source so that its bytecode takes less of the board's memory.

MicroPython keeps every module and every name in the heap, which makes many small, well-named
files cost more than the code in them. These three steps change no behaviour.
"""

import ast
from collections.abc import Iterable

from peekbox_host.linker import constants, merge, names


def link(sources: dict[str, bytes], roots: Iterable[str], kept: Iterable[str]) -> dict[str, bytes]:
    """Merge the `roots` modules, and all that they import at once.

    `sources` are the package's files by path. The `kept` modules can still be imported by name.
    """
    paths = {_module(path): path for path in sources}
    trees = {module: ast.parse(sources[path]) for module, path in paths.items()}
    constants.inline(trees)
    names.shorten(trees.values())
    linked = merge.merge(trees, roots, kept)
    return {
        paths.get(module, module.replace(".", "/") + ".py"): _source(tree)
        for module, tree in linked.items()
    }


def _source(tree: ast.Module) -> bytes:
    for node in ast.walk(tree):
        match node:
            # `unparse` would bracket the right side of `a, b = c, d`, and MicroPython would
            # then allocate a tuple for it on every pass.
            case ast.Assign([ast.Tuple()], ast.Tuple([_, _, *_] as values)):
                node.value = ast.Name(", ".join(map(ast.unparse, values)))
    return ast.unparse(ast.fix_missing_locations(tree)).encode()


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
