import ast
from importlib.util import resolve_name

import pytest
from running import ROOT

import bestfive

# A module may import only from its own line and those below it.
LAYERS = """
    __main__ cli
    web
    __init__
    holdem
    display
    files
    frames
    features study
    odds
    interop
    arrays
    ranges
    native
    hands
    games
    rules
    cards
    pictures
    compiled errors loading text
"""
DEPTH = {name: depth for depth, line in enumerate(LAYERS.split("\n")) for name in line.split()}


def imports(source, package):
    """The full name of all that a module of `package` imports, wherever in its source."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def layer_of(name):
    """`bestfive.score` is in no module's layer, but in that of `__init__`."""
    top = f"{name}.__init__".split(".")[1]
    is_module = (ROOT / "bestfive" / top).is_dir() or (ROOT / "bestfive" / f"{top}.py").exists()
    return top if is_module else "__init__"


def upward_imports(path, source):
    """The layers above its own that a file, such as "odds/batch.py", imports."""
    *folders, file = ["bestfive", *path.removesuffix(".py").split("/")]
    own = layer_of(".".join([*folders, file]))
    ours = [
        name for name in imports(source, ".".join(folders)) if f"{name}.".startswith("bestfive.")
    ]
    return [layer for layer in map(layer_of, ours) if DEPTH[layer] < DEPTH[own]]


def sources():
    paths = sorted((ROOT / "bestfive").rglob("*.py"))
    return {p.relative_to(ROOT / "bestfive").as_posix(): p.read_text("utf-8") for p in paths}


def test_imports_run_one_way():
    files = sources()
    assert {path.split("/")[0].removesuffix(".py") for path in files} == set(DEPTH)
    assert [(path, up) for path in files for up in upward_imports(path, files[path])] == []


@pytest.mark.parametrize(
    ("path", "source", "layers"),
    [
        ("rules.py", "from .hands.scoring import score", ["hands"]),
        ("rules.py", "from . import errors, games", ["games"]),
        ("rules.py", "from . import score", ["__init__"]),
        ("rules.py", "import bestfive", ["__init__"]),
        ("rules.py", "import os, bestfive.cli.guard as guard", ["cli"]),
        ("rules.py", "from bestfive import holdem", ["holdem"]),
        ("rules.py", "def late():\n    from bestfive.odds.batch import equity_many", ["odds"]),
        ("native/jit.py", "from .. import arrays", ["arrays"]),
        ("native/__init__.py", "from ..odds import plan", ["odds"]),
        ("native/jit.py", "from . import cache\nfrom ..rules import Rules\nimport bestfiver", []),
    ],
)
def test_every_form_of_import_is_seen(path, source, layers):
    assert upward_imports(path, source) == layers


def test_type_checkers_see_the_public_names():
    declared = {name.rpartition(".")[2] for name in imports(sources()["__init__.py"], "bestfive")}
    assert declared - {"import_module", "TYPE_CHECKING", "loading"} == set(bestfive.__all__)
    assert all(callable(getattr(bestfive, name)) for name in set(bestfive.__all__) - {"COMBOS"})
    assert not set(bestfive.__all__) & set(DEPTH)  # a module would hide a function of its name


def test_the_tests_mirror_the_tree():
    folders = {path.parent.relative_to(ROOT / "tests") for path in ROOT.glob("tests/**/test_*.py")}
    assert all((ROOT / "bestfive" / folder).is_dir() for folder in folders)


def test_one_file_rests_on_the_private_parts_of_numba():
    # `cgutils` is how Numba's manual writes an intrinsic.
    public = "numba.types", "numba.extending", "numba.core.cgutils"
    assert {
        path
        for path, source in sources().items()
        for name in imports(source, f"bestfive/{path}".rpartition("/")[0].replace("/", "."))
        if name.startswith("numba.") and not name.startswith(public)
    } == {"native/internals.py"}
