"""The pictures of assets/art, as SVG."""
