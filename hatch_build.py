"""Compiles `bestfive.compiled.MODULES` with mypyc as a wheel is made.

With no working C compiler the wheel is plain Python. So is an editable install, where machine code
would hide edits to the source.
"""

import ast
import re
import runpy
import shutil
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class MypycHook(BuildHookInterface):
    def initialize(self, version, build_data):
        if version == "editable":
            return
        self._work = TemporaryDirectory()  # it lasts until the wheel is written
        work = Path(self._work.name)
        caches = shutil.ignore_patterns("__pycache__")
        shutil.copytree(Path(self.root, "bestfive"), work / "bestfive", ignore=caches)
        try:
            with chdir(work):
                _compile()
        except (ImportError, SystemExit) as error:  # setuptools exits when a compiler fails
            self.app.display_warning(f"bestfive is not compiled, and stays plain Python: {error}")
            return
        built = [path for path in (work / "built").rglob("*") if path.is_file()]
        build_data["force_include"] |= {
            str(path): path.relative_to(work / "built").as_posix() for path in built
        }
        build_data.update(infer_tag=True, pure_python=False)


def _compile():
    from mypyc.build import mypycify
    from setuptools import setup

    modules = runpy.run_path("bestfive/compiled.py")["MODULES"]
    sources = [f"bestfive/{module.replace('.', '/')}.py" for module in modules]
    Path("bestfive/__init__.py").write_text("")  # or mypy would read the whole package
    options = ["--follow-imports=silent", "--config-file="]
    extensions = mypycify(
        [*options, *sources], group_name="bestfive._machine_code", debug_level="0"
    )
    (generated,) = Path("build").rglob("__native_*.c")
    generated.write_text(_with_docstrings(generated.read_text("utf-8"), sources), "utf-8")
    setup(
        name="bestfive",
        packages=[],
        ext_modules=extensions,
        script_args=["--quiet", "build_ext", "--build-lib", "built"],
    )


def _with_docstrings(code, sources):
    """mypyc leaves docstrings out of its C, and `help(score)` needs them."""
    for source in map(Path, sources):
        for names, docstring in _docstrings(ast.parse(source.read_text("utf-8")).body):
            text = '"' + "".join(f"\\{byte:03o}" for byte in docstring.encode()) + '"'
            function = rf"\)CPyPy_{source.stem}___{'___'.join(names)},[^}}]*?PyDoc_STR\("
            for before, replaced in [
                (rf'{function}".*"', ""),  # after the signature
                (function, "NULL"),
                (rf'\.tp_name = "{names[-1]}",[^}}]*?PyDoc_STR\(', '".*"'),
                (rf"\(getter\){source.stem}___{'_get_'.join(names)},\s+NULL, ", "NULL"),
            ]:
                if slot := re.search(f"{before}({replaced})", code):
                    code = code[: slot.start(1)] + text + code[slot.end(1) :]
                    break
    return code


def _docstrings(body, within=()):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            if docstring := ast.get_docstring(node):
                yield (*within, node.name), docstring
            yield from _docstrings(node.body, (*within, node.name))
