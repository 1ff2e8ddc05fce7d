"""Another revision of the project, to measure beside this one."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


class Revision:
    """A checkout of a git revision. It builds and measures its site with its own code."""

    def __init__(self, name, folder):
        self.name, self.folder = name, folder
        commit = self._git("rev-parse", "--verify", "--quiet", f"{name}^{{commit}}")
        self._git("clone", "--quiet", "--shared", "--no-checkout", ROOT, folder)
        self._git("-C", folder, "checkout", "--quiet", commit)

    def build(self, out):
        if out.exists():
            return
        web = ["web", "--build-only", "--compile-runtime", "--out", str(out)]
        self._python("-c", f"import sys, game.cli; sys.exit(game.cli.main({web}))")

    def benchmark(self, part):
        self._python("-m", "tests.benchmarks.browser", part)

    def _python(self, *arguments):
        sys.stdout.flush()
        subprocess.run([sys.executable, *arguments], cwd=self.folder, check=True)

    def _git(self, *arguments):
        done = subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, text=True)
        if done.returncode:
            sys.exit(f"cannot check out {self.name}: {done.stderr.strip() or 'no such revision'}")
        return done.stdout.strip()
