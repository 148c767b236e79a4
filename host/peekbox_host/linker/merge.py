"""Moves the modules that a box always loads into the package's own `__init__`."""

import ast
from collections.abc import Iterable, Iterator

from peekbox_host.linker.names import rename

_PACKAGE = "peekbox"
_Trees = dict[str, ast.Module]
_Exports = dict[str, dict[str, str]]  # For each merged module, the new name of all that it defines.


def merge(trees: _Trees, roots: Iterable[str], kept: Iterable[str]) -> _Trees:
    exports: _Exports = {}
    for root in roots:
        _gather(root, trees, exports)
    for module, tree in trees.items():
        _Redirector(exports, module).redirect(tree)
    linked = {module: tree for module, tree in trees.items() if module not in exports}
    linked[_PACKAGE] = ast.Module([node for each in exports for node in trees[each].body], [])
    for module in kept:
        public = {new: old for old, new in exports[module].items() if not old.startswith("_")}
        aliases = [ast.alias(new, old) for new, old in public.items()]
        linked[module] = ast.Module([ast.ImportFrom(_PACKAGE, aliases, 0)], [])
    return linked


def _gather(module: str, trees: _Trees, exports: _Exports) -> None:
    """Add a module after those that it needs."""
    if module in exports or module not in trees:
        return
    for node in trees[module].body:
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                _gather(inner if inner in trees else node.module or "", trees, exports)
    taken = sum(map(len, exports.values()))
    defined = dict.fromkeys(_defined(trees[module]))
    exports[module] = {name: f"_{number}" for number, name in enumerate(defined, taken)}


def _defined(tree: ast.Module) -> Iterator[str]:
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for inner in ast.walk(node):
                if isinstance(inner, ast.Name) and isinstance(inner.ctx, ast.Store):
                    yield inner.id


class _Redirector(ast.NodeTransformer):
    """Points one module's references to merged modules at their new home."""

    def __init__(self, exports: _Exports, module: str) -> None:
        self._exports = exports
        self._merged = module in exports
        self._names = dict(exports.get(module, {}))
        self._modules: _Exports = {}
        self._needed: dict[str, None] = {}

    def redirect(self, tree: ast.Module) -> None:
        self.visit(tree)
        rename(tree, self._names)
        for node in tree.body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                node.name = self._names.get(node.name, node.name)
        if self._needed and not self._merged:
            tree.body.insert(0, ast.ImportFrom(_PACKAGE, list(map(ast.alias, self._needed)), 0))

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        for alias in list(node.names):
            name, inner = alias.asname or alias.name, f"{node.module}.{alias.name}"
            if inner in self._exports:
                self._modules[name] = self._exports[inner]
            elif node.module in self._exports:
                self._names[name] = self._exports[node.module][alias.name]
                self._needed[self._names[name]] = None
            else:
                continue
            node.names.remove(alias)
        return node if node.names else ast.Pass()

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if isinstance(node.value, ast.Name) and node.value.id in self._modules:
            name = self._modules[node.value.id][node.attr]
            self._needed[name] = None
            return ast.Name(name, node.ctx)
        return self.generic_visit(node)
