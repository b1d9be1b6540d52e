"""Which endpoints the server may post to. Nothing here makes a request."""

import pytest

from dragontable.core.errors import DragontableError
from dragontable.protocol.push import SubscriptionKeys, origin_of, read_services, service_of
from dragontable.runtime.push.sealing import checked
from tests.push_service import Browser, as_text


@pytest.mark.parametrize(
    ("endpoint", "service"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", "fcm.googleapis.com"),
        ("https://fcm.googleapis.com:443/wp/a", "fcm.googleapis.com"),
        ("https://updates.push.services.mozilla.com/wpush/v2/a=", "updates.push.services.mozilla.com"),
        ("https://web.push.apple.com/a", "push.apple.com"),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2bb%3d", "notify.windows.com"),
        ("https://push.example:8443/a", "https://push.example:8443"),
    ],
)
def test_a_known_or_allowed_service_is_accepted(endpoint, service):
    assert service_of(endpoint, ["https://push.example:8443"]) == service


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://ann@fcm.googleapis.com/a",
        "https://fcm.googleapis.com@other.example/a",
        "https://fcm.googleapis.com:443@other.example/a",
        "https://other.example\\@fcm.googleapis.com/a",
        "https://other.example#.push.apple.com/a",
        "https://other.example/.push.apple.com/a",
        "https://fcm.googleapis.com.other.example/a",
        "https://storage.googleapis.com/a",
        "https://a.fcm.googleapis.com/a",
        f"https://{'a' * 64}.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://ｆcm.googleapis.com/a",
        "https://fcm.googleapis.com/a b",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.googleapis.com/\0",
        "https://push.example/a",
        "http://127.0.0.1/a",
    ],
)
def test_any_other_endpoint_is_refused(endpoint):
    with pytest.raises(DragontableError, match="known push service"):
        service_of(endpoint, ["https://push.example:8443"])


def test_a_signature_is_for_the_origin():
    origins = [origin_of(f"https://push.example{port}/a?b") for port in ("", ":443", ":8443")]
    assert origins == ["https://push.example", "https://push.example", "https://push.example:8443"]


def test_the_owners_list_is_read_as_typed():
    typed = "https://Push.Example/, https://b.example:443,http://localhost:81 "
    assert read_services(typed) == ("https://push.example", "https://b.example", "http://localhost:81")
    for wrong in ("push.example", "http://push.example", "https://push.example/up", "https://a@b", "https://a:99999"):
        with pytest.raises(DragontableError, match="--push-services takes"):
            read_services(wrong)


def test_bad_keys_are_refused_by_name():
    browser = Browser("")
    point, auth = browser.subscription["keys"].values()
    assert checked(SubscriptionKeys(point + "=", auth + "==")) == checked(SubscriptionKeys(point, auth))
    compressed = bytes([2 + browser.public[-1] % 2]) + browser.public[1:33]
    for wrong in ("", "龍", point[:-2], point + "!", as_text(b"\4" + bytes(64)), as_text(compressed)):
        with pytest.raises(DragontableError, match=r"keys\.p256dh"):
            checked(SubscriptionKeys(wrong, auth))
        with pytest.raises(DragontableError, match=r"keys\.auth"):
            checked(SubscriptionKeys(point, wrong))
