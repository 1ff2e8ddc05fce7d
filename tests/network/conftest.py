import datetime
import ipaddress

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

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
        key = ec.generate_private_key(ec.SECP256R1())
        name = x509.Name.from_rfc4514_string("CN=relay")
        now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
        names = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address(address))])
        draft = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        certificate = draft.add_extension(names, critical=False).sign(key, hashes.SHA256())
        files = tmp_path / "certificate.pem", tmp_path / "key.pem"
        pem, form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
        files[0].write_bytes(certificate.public_bytes(pem))
        files[1].write_bytes(key.private_bytes(pem, form, serialization.NoEncryption()))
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
