"""The screens of play with friends on their own devices. Each holds a session at most."""
