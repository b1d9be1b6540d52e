"""Real nginx in front of a server, with the configuration in deploy/."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.serving import wait_for

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
SITE = Path(__file__).parents[1] / "deploy" / "nginx.conf"
CERTIFICATE = "fullchain.pem"


@contextmanager
def proxying(server, folder):
    """Gives `https://127.0.0.1:PORT/games`. Its self-signed certificate is `CERTIFICATE` in the folder."""
    if not (NGINX and shutil.which("openssl")) and not os.environ.get("CI"):
        pytest.skip("needs nginx and openssl")
    certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test -days 2"
    certify += f" -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out {CERTIFICATE}"
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    site = SITE.read_text().replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8642", f":{server.port}")
    # A machine without IPv6 refuses to listen on it.
    site = site.replace("listen [::]:443 ssl;", f"listen [::1]:{port} ssl;" if _has_ipv6() else "")
    paths = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    http = f"access_log off; {paths}\n{site.replace('/etc/ssl/example.org/', '')}"
    (folder / "nginx.conf").write_text(f"daemon off; master_process off; pid pid; events {{}} http {{ {http} }}")
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            wait_for(lambda: nginx.poll() is not None or _is_listening(port))
            yield f"https://127.0.0.1:{port}/games"
        finally:
            nginx.kill()


def _has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
