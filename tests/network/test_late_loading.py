"""What online play needs is fetched when it is first asked for, from the page's own release."""

import pkgutil
import shutil
import zlib
from hashlib import blake2b

import pytest
from playwright.sync_api import Error

import game.online
from tests.browser.faulty_host import faulty_host
from tests.network.probed_site import Python, build_probed_site
from tests.serving import serving

LATE = ["mqtt.bin", "network.bin", "python.bin", "qr.bin", "sodium.bin", "wrappers.bin"]
MODULES = [each.name for each in pkgutil.walk_packages(game.online.__path__, "game.online.")]
KEYED = {"key": b"key", "person": b"purpose", "digest_size": 16}
KEPT = """async () => {
    const keys = await (await caches.open((await caches.keys())[0])).keys();
    return keys.map((key) => key.url).filter((url) => url.includes("/online/"));
}"""
LOAD = "await open_network()\nfrom game.online import probe"


def late_requests(tab):
    return sorted(url.split("/")[-1].split("?")[0] for url in tab.requests if "/online/" in url)


def test_it_is_fetched_once_when_asked_for_and_all_of_it_imports(page, probed_site):
    page.tab.page.wait_for_function("navigator.serviceWorker.controller")
    assert late_requests(page.tab) == page.tab.page.evaluate(KEPT) == []
    with pytest.raises(Error, match="ImportError"):
        page.run("from game.online import probe")
    page.run(f"await asyncio.gather(open_network(), open_network())\n{LOAD}")
    assert page("probe.WORD") == "first"
    assert late_requests(page.tab) == LATE
    assert [
        url for url in page.tab.requests if not url.removeprefix("blob:").startswith(probed_site)
    ] == []
    page.run(f"""
        import hashlib, importlib, zlib
        for name in {MODULES}:
            importlib.import_module(name)
    """)
    packed = zlib.compress(b"29" * 99, wbits=-15)
    assert page(f"zlib.decompressobj(-15).decompress({packed}, 4)") == b"2929"
    assert page("zlib.compress(b'29' * 99, wbits=-15)") == packed
    assert page(f"hashlib.blake2b(b'29', **{KEYED}).digest()") == blake2b(b"29", **KEYED).digest()
    assert page("probe.__file__").endswith(".pyc")


def test_it_is_kept_even_if_used_before_the_service_worker_is_there(probed_folder, new_tab):
    tab = new_tab()
    tab.page.add_init_script("""
        const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
        const allowed = new Promise((resolve) => { window.allowWorker = resolve; });
        navigator.serviceWorker.register = (...details) => allowed.then(() => register(...details));
    """)
    with serving(probed_folder) as address:
        Python(tab.open(address)).run(LOAD)
        tab.page.evaluate("allowWorker()")
        tab.page.wait_for_function("navigator.serviceWorker.controller")
        for _ in range(3000):
            if len(tab.page.evaluate(KEPT)) == len(LATE):
                break
            tab.page.wait_for_timeout(20)
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    page = Python(tab.reload())
    page.run(LOAD)
    assert page("probe.WORD") == "first"


def test_a_failed_download_is_named_and_can_be_tried_again(probed_folder, new_tab):
    with faulty_host(probed_folder) as host:
        page = Python(new_tab(service_workers="block").open(host.address))
        for name, fault in zip(
            LATE, ["missing", "html", "flipped", "half", "missing", "flipped"], strict=True
        ):
            host.faults = {name: fault}
            page.tab.page.context.new_cdp_session(page.tab.page).send("Network.clearBrowserCache")
            with pytest.raises(Error, match=f"OSError: .*Could not load online/{name}"):
                page.run(LOAD)
        host.faults = {}
        page.run(LOAD)
        assert page("probe.WORD") == "first"


def test_an_older_page_refuses_a_newer_release_s_files(probed_folder, new_tab, tmp_path):
    folder, tab = shutil.copytree(probed_folder, tmp_path / "site"), new_tab()
    with serving(folder) as address:
        page = Python(tab.open(address))
        tab.page.wait_for_function("navigator.serviceWorker.controller")
        build_probed_site(folder, "second", relays=["ws://127.0.0.1:1/a", "wss://127.0.0.1:2"])
        with pytest.raises(
            Error, match=r"OSError: .*reload if the site has been updated.*python\.bin"
        ):
            page.run(LOAD)
        tab.page.evaluate("""async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            while (installing?.state === "installing") await new Promise((wake) => setTimeout(wake, 20));
        }""")
        page = Python(tab.reload())
        page.run(LOAD)
        assert page("probe.WORD") == "second"
        relays = tab.page.get_attribute("meta[name=twentynine-relays]", "content")
        assert relays == "ws://127.0.0.1:1/a wss://127.0.0.1:2"


def test_a_page_that_is_not_secure_says_so_and_fetches_nothing(page):
    page.tab.page.evaluate(
        "() => { Object.defineProperty(window, 'isSecureContext', { value: false }); }"
    )
    with pytest.raises(Error, match=r"OSError: .*HTTPS"):
        page.run(LOAD)
    assert late_requests(page.tab) == []
