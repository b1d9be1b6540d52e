"""A push service on loopback, with the browsers behind it. It checks and decrypts pushes, by RFC 8291 and 8292."""

import json
import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from typing import NamedTuple

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def as_text(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def as_point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


class Push(NamedTuple):
    payload: dict
    headers: dict
    server_key: str
    claims: dict


class Browser:
    """`answers` are given to its next pushes, each a status or a status with headers. After them it answers 201."""

    def __init__(self, endpoint):
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self.public = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {"endpoint": endpoint, "keys": {"p256dh": as_text(self.public), "auth": as_text(self.auth)}}
        self.pushes, self.answers = [], []

    def kinds(self):
        return [push.payload["kind"] for push in self.pushes]

    def decrypt(self, body):
        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self.key.exchange(ec.ECDH(), as_point(sender))
        secret = HKDF(SHA256(), 32, self.auth, b"WebPush: info\0" + self.public + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return json.loads(padded[:-1])


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, body = self.server, self.rfile.read(int(self.headers["content-length"]))
        browser, headers = service.browsers[self.path], {name.lower(): value for name, value in self.headers.items()}
        assert headers["content-encoding"] == "aes128gcm"
        token, key = headers["authorization"].removeprefix("vapid t=").split(", k=")
        point = as_point(urlsafe_b64decode(key + "="))
        claims = jwt.decode(token, point, ["ES256"], audience=service.url, options={"verify_exp": False})
        browser.pushes.append(Push(browser.decrypt(body), headers, key, claims))
        if service.is_stalled:
            service.closing.wait()
            return
        answer = browser.answers.pop(0) if browser.answers else 201
        status, more = answer if isinstance(answer, tuple) else (answer, {})
        self.send_response(status)
        for name, value in ({"content-length": "0"} | more).items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, is_stalled=False):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.browsers, self.is_stalled, self.closing = {}, is_stalled, Event()
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def browser(self):
        path = f"/send/{secrets.token_urlsafe()}"
        self.browsers[path] = Browser(self.url + path)
        return self.browsers[path]
