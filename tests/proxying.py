"""Real nginx in front of a server, with a configuration in deploy/."""

import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.needs import lacking
from tests.serving import free_port, wait_for

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
DEPLOY = Path(__file__).parents[1] / "deploy"
CERTIFICATE = "fullchain.pem"


@contextmanager
def proxying(server, folder):
    """Gives `https://127.0.0.1:PORT/games`. Its self-signed certificate is `CERTIFICATE` in the folder."""
    if not (NGINX and shutil.which("openssl")):
        lacking("needs nginx and openssl")
    certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test -days 2"
    certify += f" -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out {CERTIFICATE}"
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    site, port = (DEPLOY / "nginx.conf").read_text(), free_port()
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8642", f":{server.port}")
    # A machine without IPv6 refuses to listen on it.
    site = site.replace("listen [::]:443 ssl;", f"listen [::1]:{port} ssl;" if _has_ipv6() else "")
    with _nginx(site.replace("/etc/ssl/example.org/", ""), port, folder):
        yield f"https://127.0.0.1:{port}/games"


@contextmanager
def round_robin(servers, folder):
    """The Compose file's proxy, before up to three servers. Gives its address."""
    if not NGINX:
        lacking("needs nginx")
    port, upstreams = free_port(), (f"server 127.0.0.1:{server.port}" for server in servers)
    site = (DEPLOY / "compose.nginx.conf").read_text().replace("listen 80", f"listen 127.0.0.1:{port}")
    site = re.sub(r"server [\d.]+:8642", lambda _: next(upstreams, "#"), site)
    with _nginx(site, port, folder):
        yield f"http://127.0.0.1:{port}"


@contextmanager
def _nginx(site, port, folder):
    paths = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    main = "daemon off; master_process off; pid pid; events { worker_connections 1000; }"
    (folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {paths}\n{site} }}")
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "nginx.log"]) as nginx:
        try:
            wait_for(lambda: nginx.poll() is not None or _is_listening(port))
            yield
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
