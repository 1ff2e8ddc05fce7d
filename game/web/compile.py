"""Compile pygame-ce and SDL for Pyodide, from sources that package registries have."""

import os
import re
import shutil
import tarfile
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from game.web import pins
from game.web.downloads import download
from game.web.steps import BuildError, digest, progress, run, say, tool

_TAG = "cp313-cp313-pyemscripten_2025_0_wasm32"
WHEEL = f"pygame_ce-{pins.PYGAME}-{_TAG}.whl"
_ABI = ("-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm")
_SDL_FOLDERS = """video . atomic audio cpuinfo events file haptic haptic/dummy joystick
joystick/dummy power power/emscripten render sensor stdlib thread thread/generic timer timer/unix
video/emscripten video/dummy loadso/dlopen filesystem/emscripten locale locale/emscripten misc
misc/emscripten"""
# The game draws in software, and the page plays its sounds.
_SDL_OPTIONS = """-DSDL_AUDIO_DISABLED -DSDL_JOYSTICK_DISABLED -DSDL_SENSOR_DISABLED
-DSDL_RENDER_DISABLED -DSDL_VIDEO_RENDER_SW=0 -DSDL_HAVE_YUV=0 -DSDL_HAVE_BLIT_AUTO=0
-fwrapv-pointer"""
_SDL_DRIVERS_UNUSED = r"#define SDL_(AUDIO_DRIVER|JOYSTICK|SENSOR|VIDEO_RENDER|VIDEO_OPENGL)_.*"
# pygame is compiled as one file. The linker drops the modules that it no longer loads.
_PYGAME_UNUSED = r"""#include "(mixer|music|gfxdraw|_sdl2/\w+)\.c"
load_submodule\(.*"(_freetype|_render|geometry|gfxdraw|mask|mixer|music|newbuffer|pixelarray)"\);"""
_PYGAME_APART = """rotozoom simd_surface_fill_avx2 simd_surface_fill_sse2 simd_transform_avx2
simd_transform_sse2"""
_FREETYPE_BASE = """system base bbox bdf bitmap cid debug fstype gasp glyph init mm pfr stroke synth
type1 winfnt"""
# The game's fonts are TrueType, so FreeType's other formats are left out.
_FREETYPE_MODULES = """autofit/autofit cache/ftcache gzip/ftgzip psnames/psnames raster/raster
sfnt/sfnt smooth/smooth truetype/truetype"""
_FREETYPE_CLASSES = """FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
FT_USE_MODULE(FT_Renderer_Class, ft_raster1_renderer_class)
"""
# The library calls its own functions directly, so the page has fewer to look up when it loads it.
_LINKER = "-Wl,-Bsymbolic,--compress-relocations,--strip-debug"

Unit = tuple[list[Path], list[str]]  # source files with different names, and their flags


def compile_wheel(folder: Path) -> None:
    micromamba = tool("micromamba", "fetch the Emscripten compiler")
    mirror = _debian_mirror()
    say("Compiling the browser runtime (once, a few minutes)")
    with tempfile.TemporaryDirectory(prefix="twentynine-") as scratch:
        build = _Build(Path(scratch))
        build.fetch_tools(micromamba)
        build.fetch_sources(mirror)
        build.make_wheel(folder / WHEEL)


def _debian_mirror() -> str:
    if mirror := os.environ.get("TWENTYNINE_DEBIAN_MIRROR"):
        return mirror.rstrip("/")
    advice = "run 'apt-get update', or set TWENTYNINE_DEBIAN_MIRROR"
    if apt := shutil.which("apt-get"):
        query = ("indextargets", "--format", "$(REPO_URI)", "Label: Debian")
        if listed := run("ask apt for its mirror", apt, *query).split():
            return listed[0].rstrip("/")
    raise BuildError(f"SDL's sources come from a Debian mirror, and none is known: {advice}")


def _edit(source: Path, pattern: str, replacement: str) -> None:
    text, count = re.subn(pattern, replacement, source.read_text("utf-8"))
    assert count, f"{source.name} has no {pattern}"
    source.write_text(text, "utf-8")


class _Build:
    def __init__(self, work: Path) -> None:
        self._work = work
        self._tools = work / "tools"
        self._python = self._tools / "bin/python"
        self._env = {**os.environ, "PATH": f"{self._tools}/bin{os.pathsep}{os.environ['PATH']}"}

    def fetch_tools(self, micromamba: str) -> None:
        say(f"  Emscripten {pins.EMSCRIPTEN}")
        packages = (f"emscripten={pins.EMSCRIPTEN}", "python=3.13", "pip")
        create = ("create", "-y", "-q", "-p", self._tools, "-c", "conda-forge", *packages)
        run("fetch Emscripten", micromamba, *create)
        run("fetch unearth", self._python, "-m", "pip", "install", "-q", pins.UNEARTH)

    def fetch_sources(self, mirror: str) -> None:
        for path, sha256 in pins.SOURCES.items():
            archive = self._work / Path(path).name
            download(f"{mirror}/pool/main/{path.replace('+', '%2b')}", archive, sha256)
            self._unpack(archive)
        # `pip download` would configure a native build just to read the metadata.
        fetch = ("-m", "unearth", "--no-binary", "-d", self._work, f"pygame-ce=={pins.PYGAME}")
        run("fetch pygame-ce's source", self._python, *fetch)
        archive = self._work / f"pygame_ce-{pins.PYGAME}.tar.gz"
        if digest(archive.read_bytes()) != pins.PYGAME_SHA256:
            raise BuildError(f"{archive.name} has the wrong checksum")
        self._unpack(archive)

    def make_wheel(self, wheel: Path) -> None:
        units = list(self._units())
        folders = [self._work / f"objects/{number}" for number in range(len(units))]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for done, _ in enumerate(pool.map(self._compile, units, folders), 1):
                progress("  Compiling", done, len(units))
        objects = [file for folder in folders for file in sorted(folder.glob("*.o"))]

        tree = self._work / "wheel"
        unused = shutil.ignore_patterns("__*r", "__briefcase", "meson.build", "*.ic*", "*_mac.bmp")
        package = shutil.copytree(
            self._source("pygame_ce") / "src_py", tree / "pygame", ignore=unused
        )
        # Linking at -O2 calls wasm-opt, and the packaged one is too old for this Emscripten.
        link = ("-O1", "-sSIDE_MODULE=2", "-sEXPORTED_FUNCTIONS=_PyInit_base", "-sWASM_BIGINT")
        library = package / "base.cpython-313-wasm32-emscripten.so"
        self._emcc("link pygame-ce", *objects, *link, _LINKER, "-o", library)
        info = tree / f"pygame_ce-{pins.PYGAME}.dist-info"
        info.mkdir()
        metadata = f"Metadata-Version: 2.1\nName: pygame-ce\nVersion: {pins.PYGAME}\n"
        (info / "METADATA").write_text(metadata)
        (info / "WHEEL").write_text(f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {_TAG}\n")
        shutil.move(shutil.make_archive(str(tree), "zip", tree), wheel)

    def _unpack(self, archive: Path) -> None:
        with tarfile.open(archive) as tar:
            # Python before 3.11.4 has no filter. The archives are pinned either way.
            tar.extraction_filter = getattr(tarfile, "data_filter", None)
            tar.extractall(self._work)

    def _source(self, name: str) -> Path:
        return next(path for path in self._work.glob(f"{name}-*") if path.is_dir())

    def _emcc(self, step: str, *arguments: object, cwd: Path | None = None) -> None:
        run(step, self._tools / "bin/emcc", *arguments, *_ABI, cwd=cwd, env=self._env)

    def _compile(self, unit: Unit, folder: Path) -> None:
        """Many files at a time, since emcc takes longer to start than most take to compile."""
        files, flags = unit
        folder.mkdir(parents=True)
        usual = ("-O2", "-fPIC", "-fvisibility=hidden", "-DDECLSPEC=", "-w", "-sUSE_SDL=0")
        self._emcc(f"compile {files[0].parent.name}", "-c", *files, *usual, *flags, cwd=folder)

    def _python_headers(self) -> Path:
        """The host's 3.13 headers, with the sizes and features of wasm32."""
        headers = shutil.copytree(self._tools / "include/python3.13", self._work / "headers")
        config = (headers / "pyconfig.h").read_text()
        words = "SIZEOF_(?:LONG|VOID_P|SIZE_T|UINTPTR_T|PTHREAD_T)|ALIGNOF_(?:LONG|SIZE_T)"
        absent = r"HAVE_GCC_ASM_FOR_X\d+|HAVE_GCC_UINT128_T|WITH_MIMALLOC|PY_HAVE_PERF_TRAMPOLINE"
        config = re.sub(f"({words}) 8", r"\1 4", config)
        config = re.sub(r"(ALIGNOF_MAX_ALIGN_T) \d+", r"\1 8", config)
        (headers / "pyconfig.h").write_text(re.sub(f"#define ({absent}) .*", "", config))
        return headers

    def _pygame_units(self, includes: list[str]) -> Iterator[Unit]:
        c = self._source("pygame_ce") / "src_c"
        for pattern in _PYGAME_UNUSED.splitlines():
            _edit(c / "base.c", pattern, "")
        # Its SSE2 loops are left out under Emscripten, which can make WebAssembly's SIMD of them.
        for name in ("alphablit.c", "surface_fill.c", "transform.c"):
            _edit(c / name, r"defined\(__EMSCRIPTEN__\)", "0")
        for kind in ("avx2", "sse2"):  # the blitters have these too
            defined_twice = r"(?m)^int(?=\npg_(has_avx2|\w+_at_runtime_but_uncompiled)\()"
            _edit(c / f"simd_transform_{kind}.c", defined_twice, "__attribute__((weak)) int")
        for name in ("simd_shared.h", "simd_surface_fill_sse2.c", "transform.c"):
            _edit(c / name, r"SDL_HasSSE2\(\)", "1")
        parts = zip(("MAJOR", "MINOR", "PATCH"), pins.PYGAME.split("."), strict=True)
        version = [f"-DPG_{part}_VERSION={number}" for part, number in parts]
        static = ['-DPG_VERSION_TAG=""', "-DBUILD_STATIC=1", "-DNO_SDL2"]
        headers = [f"-I{self._python_headers()}", f"-I{c}"]
        flags = [*includes, *headers, *version, *static, "-msimd128", "-msse2"]
        yield [c / "base.c"], flags
        yield [c / f"{name}.c" for name in _PYGAME_APART.split()], flags

    def _units(self) -> Iterator[Unit]:
        """What to compile, slowest first, so that the cores finish together."""
        names = ("SDL2", "SDL2_image", "SDL2_ttf", "freetype", "harfbuzz")
        sdl, image, ttf, freetype, harfbuzz = map(self._source, names)
        includes = [f"-I{path}/include" for path in (sdl, image, freetype)] + [f"-I{ttf}"]
        _edit(sdl / "include/SDL_config_emscripten.h", _SDL_DRIVERS_UNUSED, "")

        lean = "-Os -std=c++11 -fno-exceptions -fno-rtti -fno-threadsafe-statics -DHAVE_FREETYPE"
        lean += " -DHB_NO_MT -DHB_LEAN -DHB_MINI -DHB_NO_PRAGMA_GCC_DIAGNOSTIC_ERROR"
        yield [harfbuzz / "src/harfbuzz.cc"], includes + lean.split()
        yield from self._pygame_units(includes)
        for folder in _SDL_FOLDERS.split():
            yield sorted(sdl.glob(f"src/{folder}/*.c")), includes + _SDL_OPTIONS.split()
        formats = ["-DUSE_STBIMAGE", "-DLOAD_PNG", "-DSDL_IMAGE_SAVE_JPG=0"]
        yield sorted(image.glob("src/*.c")), includes + formats
        yield [ttf / "SDL_ttf.c"], [*includes, f"-I{harfbuzz}/src", "-DTTF_USE_HARFBUZZ=1"]
        modules = [f"base/ft{name}" for name in _FREETYPE_BASE.split()] + _FREETYPE_MODULES.split()
        (freetype / "include/freetype/config/ftmodule.h").write_text(_FREETYPE_CLASSES)
        # Pyodide's main module exports zlib.
        flags = ["-Os", "-DFT2_BUILD_LIBRARY", "-DFT_CONFIG_OPTION_SYSTEM_ZLIB"]
        flags.append(f"-I{self._tools}/include")
        yield [freetype / f"src/{name}.c" for name in modules], includes + flags
        system = self._tools / f"lib/emscripten-{pins.EMSCRIPTEN}/system/lib"
        html5 = [system / f"html5/{name}.c" for name in ("callback", "dom_pk_codes", "key_codes")]
        yield html5, [f"-I{system}/libc", f"-I{system}/libc/musl/src/internal"]
