import subprocess

import pytest

from tests.browser.conftest import browser, new_tab  # noqa: F401
from tests.network.clients import Window
from tests.network.probed_site import Python, build_probed_site
from tests.relay import Mosquitto
from tests.serving import serving
from tests.web.runtime_choice import RUNTIME


@pytest.fixture
def mosquitto():
    with Mosquitto(settings="log_type all") as running:
        yield running


@pytest.fixture
def certify(tmp_path):
    """Makes a self-signed certificate for an IP address, and returns its file and its key's."""

    def certify(address):
        files = tmp_path / "certificate.pem", tmp_path / "key.pem"
        request = "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=relay -addext"
        details = f"subjectAltName=IP:{address}", "-out", files[0], "-keyout", files[1]
        subprocess.run([*request.split(), *details], check=True, capture_output=True)
        return files

    return certify


@pytest.fixture
def window():
    with Window() as running:
        yield running


@pytest.fixture(scope="session")
def probed_folder(tmp_path_factory):
    if RUNTIME == "pygbag":
        pytest.skip("pygbag's stock page has no online play")
    return build_probed_site(tmp_path_factory.mktemp("probed") / "site")


@pytest.fixture(scope="session")
def probed_site(probed_folder):
    with serving(probed_folder) as address:
        yield address


@pytest.fixture
def page(probed_site, new_tab):  # noqa: F811
    return Python(new_tab().open(probed_site))
