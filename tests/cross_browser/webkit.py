"""WebKitGTK's MiniBrowser on a virtual screen, through Selenium. It makes no requests of its own."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.needs import lacking

_NOT_YET = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)


class WebKit:
    def __init__(self, driver, size):
        self._driver = driver
        self._wait = WebDriverWait(driver, 60, poll_frequency=0.02, ignored_exceptions=_NOT_YET)
        driver.set_window_size(size["width"], size["height"] + self.run("return outerHeight - innerHeight"))
        # Its toolbar keeps the window about 450 px wide or more, which still gets a phone's layout.
        self._wait.until(lambda _: self.run("return innerHeight") == size["height"])

    def open(self, url):
        self._driver.get(url)

    def click(self, selector, text=""):
        def press(driver):
            for element in driver.find_elements(By.CSS_SELECTOR, selector):
                if not text or text in element.get_property("textContent"):
                    element.click()
                    return True
            return False

        self._wait.until(press, f"can't click {selector} {text}")

    def type(self, selector, text):
        self._wait.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector)).send_keys(text)

    def run(self, script):
        return self._driver.execute_script(script)

    def screenshot(self, path):
        self._driver.save_screenshot(path)


@contextmanager
def webkit(home, size):
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        lacking("this test needs WebKitWebDriver and Xvfb: on Debian, the packages webkit2gtk-driver and xvfb")
    # With no GPU, animations would make a game several times longer. Firefox plays with them.
    (home / ".config" / "gtk-3.0").mkdir(parents=True)
    (home / ".config" / "gtk-3.0" / "settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
    with ExitStack() as stack:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]
        screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(screen.terminate)
        environment = {
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "HOME": str(home),
            "LANG": "en_US.UTF-8",
            "PATH": os.environ["PATH"],
            "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
        }
        driver = stack.enter_context(webdriver.WebKitGTK(service=webdriver.WebKitGTKService(env=environment)))
        yield WebKit(driver, size)
