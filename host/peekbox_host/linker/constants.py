"""Replaces named constants by their values, and drops what only the type checker reads."""

import ast

_Constants = dict[str, ast.Constant]


def inline(trees: dict[str, ast.Module]) -> None:
    found = {module: _take_constants(tree) for module, tree in trees.items()}
    for module, tree in trees.items():
        _Inliner(found, module).visit(tree)


def _take_constants(tree: ast.Module) -> _Constants:
    """Remove and return each NAME = literal. Bytes stay, or every use would get its own copy."""
    found = {}
    for node in list(tree.body):
        match node:
            case ast.Assign([ast.Name(name)], ast.Constant(int() | str()) as value):
                if name.isupper():
                    found[name] = value
                    tree.body.remove(node)
    return found


class _Inliner(ast.NodeTransformer):
    def __init__(self, constants: dict[str, _Constants], module: str) -> None:
        self._all = constants
        self._names = dict(constants[module])
        self._modules: dict[str, _Constants] = {}

    def visit_If(self, node: ast.If) -> ast.AST | None:
        if isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING":
            return None
        return self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        offered = self._all.get(node.module or "", {})
        for alias in list(node.names):
            if alias.name in offered:
                self._names[alias.asname or alias.name] = offered[alias.name]
                node.names.remove(alias)
            elif (module := f"{node.module}.{alias.name}") in self._all:
                self._modules[alias.asname or alias.name] = self._all[module]
        return node if node.names else ast.Pass()

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return self._names.get(node.id, node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if isinstance(node.value, ast.Name) and node.attr in self._modules.get(node.value.id, ()):
            return self._modules[node.value.id][node.attr]
        return self.generic_visit(node)
