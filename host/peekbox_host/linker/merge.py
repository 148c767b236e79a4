"""Merges the modules that a box always loads into a few large ones."""

import ast
from collections.abc import Iterable, Iterator

from peekbox_host.linker.names import rename

# Loading a function leaves a small hole in the heap. Loading in parts, with a collection between,
# lets each part reuse the holes of the one before.
_FUNCTIONS_TO_A_PART = 40
_Trees = dict[str, ast.Module]
_Exports = dict[str, dict[str, str]]  # For each merged module, the new name of all that it defines.


def merge(trees: _Trees, roots: Iterable[str], kept: Iterable[str]) -> _Trees:
    """A root that imports others inside its functions must come after them."""
    exports: _Exports = {}
    for root in roots:
        _gather(root, trees, exports)
    parts, functions = {}, 0
    for module in exports:
        parts[module] = f"peekbox.part{functions // _FUNCTIONS_TO_A_PART}"
        functions += sum(isinstance(node, ast.FunctionDef) for node in ast.walk(trees[module]))
    homes = {name: parts[module] for module in exports for name in exports[module].values()}
    linked: _Trees = {}
    for module, tree in trees.items():
        needed = _Redirector(exports, module).redirect(tree)
        imports = [
            _import(homes[name], name) for name in needed if homes[name] != parts.get(module)
        ]
        tree.body[:0] = imports
        if module not in exports:
            linked[module] = tree
    for module, part in parts.items():
        linked.setdefault(part, ast.Module([], [])).body += trees[module].body
    for module in kept:
        public = [(new, old) for old, new in exports[module].items() if not old.startswith("_")]
        linked[module] = ast.Module([_import(parts[module], *names) for names in public], [])
    steps = (f"gc.collect()\nimport {part}\n" for part in dict.fromkeys(parts.values()))
    linked["peekbox"] = ast.parse("import gc\n" + "".join(steps) + "gc.collect()")
    return linked


def _import(module: str, name: str, alias: str | None = None) -> ast.stmt:
    return ast.ImportFrom(module, [ast.alias(name, alias)], 0)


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
        self._names = dict(exports.get(module, {}))
        self._modules: _Exports = {}
        self._needed: dict[str, None] = {}

    def redirect(self, tree: ast.Module) -> list[str]:
        """Return the new names that it now needs."""
        self.visit(tree)
        rename(tree, self._names)
        for node in tree.body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                node.name = self._names.get(node.name, node.name)
        return list(self._needed)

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
