"""Builds the site for a test. Compiling and packing are most of that, so nothing is done twice."""

import gzip
import io
import zlib
from functools import cache
from zipfile import ZipFile

import pytest

from game.web import bytecode, parts
from game.web.site import build_site
from tests.web.runtime_choice import RUNTIME

_NOT_BEFORE_THE_FIRST_BID = ("later", "online", "languages", "licences")
_precompile = bytecode.precompile
_done = {}
_packed, _prune = cache(parts._packed), cache(parts.prune)


def _remembering(runtime, sources):
    if new := {name: source for name, source in sources.items() if (name, source) not in _done}:
        _done.update({(name, new[name]): code for name, code in _precompile(runtime, new).items()})
    return {name: _done[name, source] for name, source in sources.items()}


def build_test_site(folder, is_precompiled=True, **options):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bytecode, "precompile", _remembering if is_precompiled else lambda *_: {})
        patch.setattr(parts, "_packed", _packed)
        patch.setattr(parts, "prune", _prune)
        build_site(folder, compile_runtime=RUNTIME == "compiled", **options)


def names_in(packed):
    """The paths in one of the site's archives."""
    return ZipFile(io.BytesIO(zlib.decompress(packed.read_bytes()))).namelist()


def first_download_size(site):
    """The bytes that a host which compresses may send before the first bid."""
    files = [path for path in site.rglob("*") if path.is_file()]
    first = [path for path in files if path.parent.name not in _NOT_BEFORE_THE_FIRST_BID]
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in first)
