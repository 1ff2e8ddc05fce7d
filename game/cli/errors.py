"""Bad input to a command, and how it is quoted back."""


class UsageError(Exception):
    """Bad input. The message is one line for the user."""


def shortened(text: str, most: int = 120) -> str:
    """The text without its middle if it is long, since the ends of a path say the most."""
    if len(text) <= most:
        return text
    kept = (most - len("...")) // 2
    return f"{text[:kept]}...{text[-kept:]}"
