"""Where the other servers on the same database reach this one, over TLS."""

import asyncio
import socket
import ssl
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from dragontable.server import network

_HANDSHAKE_SECONDS = 10


class PeerListener:
    def __init__(self, listener: socket.socket) -> None:
        self.socket = listener
        self.url = network.url_of(*listener.getsockname()[:2]).replace("http", "https", 1)
        self._tls, self.fingerprint = _new_certificate()

    async def accept(self, make_protocol: Callable[[], asyncio.Protocol]) -> None:
        """Until it is cancelled."""
        server = await asyncio.get_running_loop().create_server(
            make_protocol, sock=self.socket, backlog=2_048, ssl=self._tls, ssl_handshake_timeout=_HANDSHAKE_SECONDS
        )
        try:
            await asyncio.Event().wait()
        finally:
            server.close()


def _new_certificate() -> tuple[ssl.SSLContext, bytes]:
    """The others know it by its fingerprint, so its signer and its dates don't matter."""
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "dragontable")])
    builder = x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), now, now)
    certificate, pem = builder.sign(key, hashes.SHA256()), serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    # The library reads a key only from a file.
    with TemporaryDirectory() as folder:
        (path := Path(folder, "key.pem")).write_bytes(secret + certificate.public_bytes(pem))
        context.load_cert_chain(path)
    return context, certificate.fingerprint(hashes.SHA256())
