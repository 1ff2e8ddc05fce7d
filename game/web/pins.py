"""The versions and checksums of the browser runtime, and of the libraries of online play."""

from typing import NamedTuple

PYODIDE = "0.29.5"  # CPython 3.13, built with the Emscripten below: the two must match
EMSCRIPTEN = "4.0.9"
PUBLISHED_AT = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/"
PYODIDE_FILES = {
    # The lock file in turn names the published pygame-ce wheel and its checksum.
    "pyodide-lock.json": "14d2c2dba101277999e17135e653d8f15389ad1437f53eae213bf0c3cdff723d",
    "pyodide.mjs": "510ca14305230018f50c40fb81be673afd68080e70ce7733fcce6600dd6a1714",
    "pyodide.asm.js": "356c42f69e1695397e9d8670bd3c2e678248cde76e18bdae1731e848537b47d7",
    "pyodide.asm.wasm": "54309a5a2cfd757b1f0fdbc9093c92503f7b341500110329d932487183912718",
    "python_stdlib.zip": "831fd1e535084b972f87c6a35275de3d236efd5166f5e77ce89497710635e73c",
}

PYGAME = "2.5.8"
PYGAME_SHA256 = "3c8e69088ead310037972c391306ea58e74d7296b35d1890067749235fd554ba"
RECIPE = 3  # goes up whenever compile.py makes another wheel, so that a cached one is not used
UNEARTH = "unearth==0.19.0"  # fetches pygame-ce's source
# Upstream tarballs, as Debian 13 keeps them under pool/main/.
SOURCES = {
    "libs/libsdl2/libsdl2_2.32.4+dfsg.orig.tar.gz": (
        "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277"
    ),
    "libs/libsdl2-ttf/libsdl2-ttf_2.24.0+dfsg.orig.tar.gz": (
        "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8"
    ),
    "libs/libsdl2-image/libsdl2-image_2.8.8+dfsg.orig.tar.gz": (
        "3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759"
    ),
    "f/freetype/freetype_2.13.3+dfsg.orig.tar.xz": (
        "686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de"
    ),
    "h/harfbuzz/harfbuzz_10.2.0.orig.tar.xz": (
        "620e3468faec2ea8685d32c46a58469b850ef63040b3565cde05959825b48227"
    ),
}


class NpmFile(NamedTuple):
    package: str  # with its version
    path: str
    sha256: str


_MQTT, _QR = "mqtt@5.17.0", "uqr@0.1.3"
_SODIUM, _WRAPPERS = "libsodium-sumo@0.8.4", "libsodium-wrappers-sumo@0.8.4"
LIBRARIES_AT = "https://cdn.jsdelivr.net/npm/"
LIBRARY_FILES = {
    "mqtt.js": NpmFile(
        _MQTT,
        "dist/mqtt.esm.js",
        "b37510f73e27881af8a8a6ff011b83423caf3bf2438e9daadc2122660dccfa4d",
    ),
    "mqtt.txt": NpmFile(
        _MQTT, "LICENSE.md", "81b51ef8ac2a8ac8f111ed34ab1a32d63e7f4f7de586bd65f5510fb1ba3a89eb"
    ),
    "libsodium.js": NpmFile(
        _SODIUM,
        "dist/modules-sumo-esm/libsodium-sumo.mjs",
        "4c94708f7e78eac7a32b29e2ce0ff96f4bd599d78c129f27bf8a061e20776c8c",
    ),
    "libsodium-wrappers.js": NpmFile(
        _WRAPPERS,
        "dist/modules-sumo-esm/libsodium-wrappers.mjs",
        "40de1ef7cb8f2caae02c2a8f04809151904fa28cb9364cadedc57af89a6c9284",
    ),
    "libsodium.txt": NpmFile(
        _WRAPPERS, "LICENSE", "ce7b8ba14db085aadb72359226ccf7273225db31dad653242a7726a10dabbbd4"
    ),
    "uqr.js": NpmFile(
        _QR, "dist/index.mjs", "7f0e61c2f13bb3724edee7bfb876e13c54ac9ee4fcfa283c9fa93cfb1241c325"
    ),
    "uqr.txt": NpmFile(
        _QR, "LICENSE", "b39d50e24727f341a0ebdb2ab040c57efaf4076a8ad5b1d0c8c45beb975b4571"
    ),
}
