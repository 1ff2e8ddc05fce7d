"""Builds the site for a test. Precompiling is most of that, so the same code is done only once."""

from zipfile import ZipFile

import pytest

from game.web import bytecode
from game.web.site import build_site
from tests.web.runtime_choice import RUNTIME

_precompile = bytecode.precompile
_done = {}


def _remembering(runtime, folder):
    with ZipFile(folder / "game.zip") as game:
        code = frozenset((n, game.read(n)) for n in game.namelist() if n.endswith(".py"))
    if code not in _done and _precompile(runtime, folder):
        _done[code] = {path.name: path.read_bytes() for path in folder.glob("slim-*.zip")}
    for name, data in _done.get(code, {}).items():
        (folder / name).write_bytes(data)
    return code in _done


def build_test_site(folder, **options):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bytecode, "precompile", _remembering)
        build_site(folder, compile_runtime=RUNTIME == "compiled", **options)
