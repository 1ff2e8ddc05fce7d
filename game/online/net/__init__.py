"""The network: relays, sealed packets, and who has lately been heard."""
