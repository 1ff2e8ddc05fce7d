"""The JavaScript libraries of online play: from the cache, published, or from npm."""

import os
from pathlib import Path

from game.web import pins
from game.web.downloads import cache_folder, download, take_from_npm
from game.web.steps import BuildError, UnreachableError


def find_libraries(npm_only: bool = False) -> Path:
    """A folder with each of `pins.LIBRARY_FILES`."""
    packages = sorted({file.package for file in pins.LIBRARY_FILES.values()})
    folder = cache_folder() / "-".join(packages).replace("@", "-")
    causes = []
    if not npm_only:
        base = (os.environ.get("TWENTYNINE_LIBRARIES_URL") or pins.LIBRARIES_AT).rstrip("/")
        try:
            for name, file in pins.LIBRARY_FILES.items():
                download(f"{base}/{file.package}/{file.path}", folder / name, file.sha256)
        except UnreachableError as unreachable:
            causes.append(str(unreachable))
    try:
        take_from_npm(pins.LIBRARY_FILES, folder)  # whichever are still missing
    except BuildError as failure:
        cause = "; and ".join([*causes, str(failure)])
        raise BuildError(f"online play needs MQTT.js, libsodium.js and uqr: {cause}") from None
    return folder
