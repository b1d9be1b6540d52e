"""Firefox, through WebDriver BiDi.

No client library fits: Debian has no geckodriver for Selenium, and Playwright sends commands that the ESR lacks.
"""

import base64
import json
import os
import re
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

from websockets.sync.client import connect

from tests.needs import lacking
from tests.serving import wait_for

# It would otherwise look for updates, block lists, codecs, its region and a captive portal.
_OFFLINE = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.update.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}

# With no GPU, drawing every frame of each animation would be half the cost of a game.
_CHEAP = {
    "layout.frame_rate": 12,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtab.preload": False,
    "browser.newtabpage.enabled": False,
}

_FIND_CLICKABLE = """(selector, text) => {
    const element = [...document.querySelectorAll(selector)].find((one) => one.textContent.includes(text));
    element?.scrollIntoView({ block: "nearest" });
    const box = element?.getBoundingClientRect();
    return box && element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)) && element;
}"""


class Firefox:
    def __init__(self, socket, size):
        self._socket = socket
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]
        self._send("browsingContext.setViewport", context=self._tab, viewport=size)

    def open(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def click(self, selector, text=""):
        found = wait_for(lambda: self._call(_FIND_CLICKABLE, selector, text).get("sharedId"))
        move = {"type": "pointerMove", "x": 0, "y": 0, "origin": {"type": "element", "element": {"sharedId": found}}}
        self._perform("pointer", [move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}])

    def type(self, selector, text):
        self.click(selector)
        self._perform("key", [{"type": press, "value": key} for key in text for press in ("keyDown", "keyUp")])

    def run(self, script):
        return json.loads(self._call(f"() => JSON.stringify((() => {{ {script} }})() ?? null)")["value"])

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self._send("browsingContext.captureScreenshot", context=self._tab)["data"]))

    def _perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._send("input.performActions", context=self._tab, actions=[source])

    def _call(self, function, *texts):
        answer = self._send(
            "script.callFunction",
            functionDeclaration=function,
            arguments=[{"type": "string", "value": text} for text in texts],
            target={"context": self._tab},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return answer["result"]

    def _send(self, method, **params):
        # No events are subscribed to, so the next message is the answer.
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._socket.recv(timeout=60))
        assert answer["type"] == "success", f"{method}: {answer['message']}"
        return answer["result"]


@contextmanager
def firefox(home, size):
    program = shutil.which("firefox-esr") or shutil.which("firefox") or lacking("this test needs Firefox on the PATH")
    preferences = _OFFLINE | _CHEAP | {"intl.accept_languages": "en"}
    (home / "user.js").write_text(
        "".join(f'user_pref("{key}", {json.dumps(preferences[key])});\n' for key in preferences)
    )
    command = [program, "--headless", "--no-remote", "--profile", home, "--remote-debugging-port=0", "about:blank"]
    # A released Firefox heeds `services.settings.server` only with this variable.
    environment = os.environ | {"HOME": str(home), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    log = home / "firefox.log"
    with ExitStack() as stack:
        output = stack.enter_context(log.open("wb"))
        process = stack.enter_context(subprocess.Popen(command, env=environment, stdout=output, stderr=output))
        stack.callback(process.terminate)
        address = wait_for(lambda: re.search(rb"BiDi listening on (ws://\S+)\s", log.read_bytes()))[1].decode()
        yield Firefox(stack.enter_context(connect(f"{address}/session", max_size=None, proxy=None)), size)
