"""Twenty-Nine, the South Asian partnership card game."""

from pathlib import Path

__version__ = "1.2.0"

_HERE = Path(__file__).resolve().parent
# A wheel carries the assets inside the package; a checkout and the site keep them beside it.
ASSETS = _HERE / "assets" if (_HERE / "assets").is_dir() else _HERE.parent / "assets"
