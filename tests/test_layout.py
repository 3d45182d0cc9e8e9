import ast

from running import ROOT

# A module may import only from its own line and those below it.
LAYERS = """
    __main__ cli
    holdem
    display
    files odds
    ranges range_text
    engine arrays deals patterns frequencies winners
    kernels threads hands interop deck
    referee words
    scoring games
    rules cards
    pictures
    notation
    errors
"""
DEPTH = {name: depth for depth, line in enumerate(LAYERS.split("\n")) for name in line.split()}


def imports(path):
    """The modules of the package that a file imports, wherever in it, as tuples of names."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level:
            base = path.relative_to(ROOT / "bestfive").parts[: -node.level]
            if node.module:
                yield *base, *node.module.split(".")


def test_imports_run_one_way():
    for path in (ROOT / "bestfive").rglob("*.py"):
        own = path.relative_to(ROOT / "bestfive").with_suffix("").parts[0]
        for module in imports(path) if own != "__init__" else ():
            assert DEPTH[module[0]] >= DEPTH[own], f"{path.name} imports {module}"
