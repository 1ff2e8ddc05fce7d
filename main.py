# /// script
# requires-python = ">=3.11"
# dependencies = ["pygame-ce"]
# ///
import asyncio

import pygame  # noqa: F401  pygbag reads this file to see what to load

from game.ui.loop import main

if __name__ == "__main__":
    asyncio.run(main())
