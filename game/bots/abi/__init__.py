"""The binary interface between Python and the kernel."""
