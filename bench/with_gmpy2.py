#!/usr/bin/env python3
"""Run a program with each of its int literals made a gmpy2.mpz, once, before it starts."""

import ast
import importlib
import sys
from pathlib import Path


class Literals(ast.NodeTransformer):
    """Replaces each int literal with the name of a global."""

    def __init__(self) -> None:
        self.values: dict[str, int] = {}

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        if type(node.value) is not int:
            return node
        name = f"mpz_{node.value}"
        self.values[name] = node.value
        return ast.copy_location(ast.Name(name, ast.Load()), node)


def main() -> None:
    mpz = importlib.import_module("gmpy2").mpz
    literals = Literals()
    tree = literals.visit(ast.parse(Path(sys.argv[1]).read_text()))
    exec(compile(tree, sys.argv[1], "exec"),
         {name: mpz(value) for name, value in literals.values.items()})


if __name__ == "__main__":
    main()
