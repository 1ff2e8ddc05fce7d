"""Which browser runtime the tests use. Run as a module, this makes it ready.

compiled    needs micromamba, and no host but package registries
published   whatever `twentynine web` takes by default, which is a download unless one is cached
pygbag      pygbag's stock page, which needs the internet
"""

import os
import shutil
import sys

from game.web.libraries import find_libraries
from game.web.runtime import find_runtime
from game.web.steps import BuildError

_DEFAULT = "compiled" if shutil.which("micromamba") else "published"
RUNTIME = os.environ.get("TWENTYNINE_TEST_RUNTIME") or _DEFAULT

if __name__ == "__main__":
    if RUNTIME not in ("compiled", "published", "pygbag"):
        sys.exit(f"TWENTYNINE_TEST_RUNTIME cannot be {RUNTIME!r}. {__doc__}")
    try:
        print(f"Testing on {find_runtime(compiled_only=RUNTIME == 'compiled').name}")
        find_libraries(npm_only=RUNTIME == "compiled")
    except BuildError as error:
        sys.exit(f"The tests have no browser runtime: {error}")
