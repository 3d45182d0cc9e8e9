"""The compile cache: what it keeps, for whom, and how much."""

import os
import pickle
import shutil
import sys

import pytest
from running import ROOT, run, script

from bestfive.native import cache

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs owners and modes")

# One small kernel and no tables, so that a cold run is short.
SAY_IF_COMPILED = """
import logging, numpy
logging.basicConfig()
logging.getLogger("bestfive").setLevel(logging.INFO)
from bestfive.arrays.rows import as_bytes
print(as_bytes(numpy.array([[3, 51]])).tolist())
"""
READ_ONLY_DISK = """
import errno, os, sys

def refuse_writing(event, details):
    if event == "os.mkdir" or (event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)):
        raise OSError(errno.EROFS, "Read-only file system")

sys.addaudithook(refuse_writing)
"""


@pytest.fixture
def compiles(tmp_path):
    """Whether a new process has to compile. The cache is empty at first."""

    def compiles(first="", cwd=ROOT, **env):
        folders = {"NUMBA_CACHE_DIR": tmp_path / "cache", "XDG_CACHE_HOME": tmp_path / "home"}
        done = run(program=script(first + SAY_IF_COMPILED), env=folders | env, cwd=cwd)
        assert done.out == "[[3, 51]]\n", done.err
        return "compiling" in done.err

    return compiles


@pytest.fixture
def copy(tmp_path):
    ignored = shutil.ignore_patterns("__pycache__")
    return shutil.copytree(ROOT / "bestfive", tmp_path / "copy" / "bestfive", ignore=ignored)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The one folder of this process's cache."""
    monkeypatch.setattr(cache, "_FOLDERS", [tmp_path])
    return tmp_path


@pytest.mark.parametrize("in_package", [False, True])
def test_a_cache_that_cannot_be_written_is_read(compiles, copy, in_package):
    options = {"cwd": copy.parent} | ({"NUMBA_CACHE_DIR": ""} if in_package else {})
    assert compiles(**options) and not compiles(READ_ONLY_DISK, **options)


@pytest.mark.skipif(sys.platform != "linux", reason="needs XDG_CACHE_HOME")
def test_the_users_folder_serves_where_the_first_cannot_be_written(compiles, tmp_path):
    (tmp_path / "cache").touch()
    assert [compiles(), compiles()] == [True, False]
    assert len(list((tmp_path / "home").rglob("*.bestfive"))) == 1


def test_code_is_kept_by_all_that_shapes_it(compiles):
    assert compiles(NUMBA_OPT="0") and compiles()
    assert compiles(NUMBA_LOOP_VECTORIZE="0") and compiles(PYTHONOPTIMIZE="1")
    assert compiles("import numba; numba.config.ENABLE_AVX = not numba.config.ENABLE_AVX")
    assert compiles("import bestfive.arrays.scores, os; os.environ['NUMBA_OPT'] = '1'")
    assert not compiles(NUMBA_OPT="0")
    assert not compiles(NUMBA_NUM_THREADS="1", NUMBA_DISABLE_JIT="1")


def test_a_new_version_replaces_the_files_of_the_old(compiles, copy, tmp_path):
    def files():
        return set((tmp_path / "cache").rglob("*.bestfive"))

    assert compiles(cwd=copy.parent) and compiles(cwd=copy.parent, NUMBA_OPT="0")
    old = files()
    (copy / "cli" / "new.py").write_text("# no kernel rests on a command")
    assert not compiles(cwd=copy.parent)
    (copy / "new" / "deep").mkdir(parents=True)
    (copy / "new" / "deep" / "helper.py").write_text("# but one may rest on anything else")
    assert compiles(cwd=copy.parent)
    assert (len(old), len(files()), old & files()) == (2, 1, set())


@posix_only
@pytest.mark.parametrize("umask", [0o000, 0o002, 0o022, 0o077])
def test_our_files_are_trusted_whatever_the_umask(folder, umask):
    before = os.umask(umask)
    try:
        cache.remember("key", lambda: "first")
    finally:
        os.umask(before)
    assert cache.remember("key", lambda: "second") == "first"


@posix_only
@pytest.mark.parametrize("mode", [0o664, 0o646])
def test_a_file_that_others_can_write_is_made_again(folder, mode):
    cache.remember("key", lambda: "first")
    next(folder.iterdir()).chmod(mode)
    assert [cache.remember("key", lambda n=n: n) for n in ("second", "third")] == ["second"] * 2


@posix_only
def test_only_root_is_trusted_among_other_owners(folder, monkeypatch):
    is_root = os.geteuid() == 0
    cache.remember("key", lambda: "first")
    monkeypatch.setattr(os, "geteuid", lambda: 54321)
    if is_root:
        assert cache.load("tables", "key") == "first"
        os.chown(next(folder.iterdir()), 12345, -1)
    assert cache.load("tables", "key") is None


def test_one_file_cannot_stand_in_for_another(folder):
    for key in "one", "other":
        cache.save("tables", key, pickle.dumps(key))
    one, other = folder.iterdir()
    one.replace(other)
    assert cache.load("tables", "one") is cache.load("tables", "other") is None


def test_the_oldest_tables_make_room_and_the_code_stays(folder, monkeypatch):
    monkeypatch.setattr(cache, "SHELF_BYTES", 10_000)
    (folder / "another program's.nbc").touch()
    cache.save("code", "kernel", pickle.dumps("code"))
    for number in range(200):
        before = set(folder.iterdir())
        cache.remember(str(number), lambda: bytes(3000))
        os.utime(*set(folder.iterdir()) - before, (number, number))
    assert [n for n in range(200) if cache.load("tables", str(n))] == [197, 198, 199]
    assert cache.load("code", "kernel") == "code" and len(list(folder.iterdir())) == 5
