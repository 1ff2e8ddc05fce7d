"""The `twentynine` command. The rest is imported late, so that Ctrl-C is handled from the start."""

from game.cli.interrupts import interruptible


def main(argv: list[str] | None = None) -> int:
    def run() -> int:
        from game.cli.commands import run_command

        return run_command(argv)

    return interruptible(run)
