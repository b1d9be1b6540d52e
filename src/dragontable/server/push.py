"""The routes by which a device gets alerts."""

from dragontable.protocol import messages as m
from dragontable.protocol import push as p
from dragontable.server.endpoint import Call, Endpoint

_LOOK_UPS = 20
"""What a subscription costs of an address's allowance."""


async def get_key(call: Call) -> p.PushKey:
    """The public key with which this server signs its pushes."""
    return p.PushKey((await call.services.push.keys()).for_browsers)


async def subscribe(call: Call) -> m.Done:
    """Send the player's alerts to this subscription, until this device is signed out. It can be repeated."""
    await call.spend(call.services.limits.look_ups, _LOOK_UPS)
    origin = call.request.headers.get("origin", "")
    await call.services.push.subscribe(await call.signed_in(), call.body, origin if p.is_https_origin(origin) else None)
    return m.Done()


async def unsubscribe(call: Call) -> m.Done:
    """Send no more alerts to this device."""
    await call.spend(call.services.limits.look_ups, _LOOK_UPS)
    await call.services.push.store.unsubscribe((await call.signed_in()).id)
    return m.Done()


ENDPOINTS = [
    Endpoint("GET", "/api/push", get_key, p.PushKey),
    Endpoint("POST", "/api/push/subscriptions", subscribe, m.Done, p.Subscription, needs_token=True),
    Endpoint("DELETE", "/api/push/subscriptions", unsubscribe, m.Done, needs_token=True),
]
