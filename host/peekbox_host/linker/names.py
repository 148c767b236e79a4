"""Gives parameters and private attributes short names, the same few in every function and class."""

import ast
from collections.abc import Iterable


def shorten(trees: Iterable[ast.Module]) -> None:
    nodes = [node for tree in trees for node in ast.walk(tree)]
    keywords = {node.arg for node in nodes if isinstance(node, ast.keyword)}
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    bases = {ast.unparse(base) for each in classes for base in each.bases}
    shared = {node.attr for node in nodes if isinstance(node, ast.Attribute) and not _own(node)}
    for each in classes:
        if not each.bases and each.name not in bases:  # Relatives may share private names.
            _shorten_attributes(each, shared)
    for node in nodes:
        if isinstance(node, ast.Module | ast.ClassDef):
            for function in node.body:
                if isinstance(function, ast.FunctionDef):
                    _shorten_parameters(function, keywords)


def rename(scope: ast.AST, names: dict[str, str]) -> None:
    """Rename variables throughout. An inner one that hid an outer one still does."""
    for node in ast.walk(scope):
        if isinstance(node, ast.Name):
            node.id = names.get(node.id, node.id)
        elif isinstance(node, ast.arg):
            node.arg = names.get(node.arg, node.arg)
        elif isinstance(node, ast.Nonlocal | ast.Global):
            node.names = [names.get(name, name) for name in node.names]


def _own(node: ast.Attribute) -> bool:
    return isinstance(node.value, ast.Name) and node.value.id == "self"


def _shorten_attributes(owner: ast.ClassDef, shared: set[str]) -> None:
    short: dict[str, str] = {}

    def shortened(name: str) -> str:
        if name.startswith("_") and not name.startswith("__") and name not in shared:
            return short.setdefault(name, f"_{len(short)}")
        return name

    for node in ast.walk(owner):
        if isinstance(node, ast.Attribute):
            node.attr = shortened(node.attr)
    for node in owner.body:
        if isinstance(node, ast.FunctionDef):
            node.name = shortened(node.name)
        elif isinstance(node, ast.Assign):
            for target in node.targets:
                if isinstance(target, ast.Name):
                    target.id = shortened(target.id)


def _shorten_parameters(function: ast.FunctionDef, keywords: set[str | None]) -> None:
    """Those that we pass by keyword keep their names, and so do optional ones, for Adafruit."""
    required = function.args.args[: len(function.args.args) - len(function.args.defaults)]
    free = [each.arg for each in required if each.arg not in {*keywords, "self"}]
    rename(function, {name: f"p_{at}" for at, name in enumerate(free)})
