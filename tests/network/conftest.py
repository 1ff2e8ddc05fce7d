import datetime
import ipaddress

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.relay import Mosquitto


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
