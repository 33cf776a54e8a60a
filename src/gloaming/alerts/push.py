"""Web Push. Its libraries are slow to import, so this module is imported when first needed."""

import logging
import time
from functools import lru_cache
from urllib.parse import urlsplit

import msgspec
import requests
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid, b64urldecode, b64urlencode
from pywebpush import WebPushException, webpush

from gloaming.alerts.addresses import Subscription
from gloaming.alerts.failure import PATIENCE_SECONDS, Failure
from gloaming.engine import Refused, msg

_KEPT_SECONDS = 14 * 24 * 60 * 60
"""How long a push service keeps an alert for a device that is off: the longest turn."""
_SIGNED_SECONDS = 6 * 60 * 60

logging.getLogger("urllib3").setLevel(logging.CRITICAL)  # Its warnings quote the address.


def new_key() -> str:
    number = ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value
    return str(b64urlencode(number.to_bytes(32)))


def public_key(key: str) -> str:
    """What a browser calls the `applicationServerKey`."""
    public = Vapid.from_raw(key.encode()).public_key
    return str(b64urlencode(public.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)))


def check(subscription: Subscription) -> None:
    try:
        point = b64urldecode(subscription.keys.p256dh.encode())
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        sound = len(point) == 65 and len(b64urldecode(subscription.keys.auth.encode())) == 16
    except ValueError:
        sound = False
    if not sound:
        raise Refused(msg("Those are not the keys of a push subscription."), status=422)


def send(subscription: Subscription, message: bytes, key: str, site: str) -> Failure | None:
    service = urlsplit(subscription.endpoint)
    period = int(time.time()) // _SIGNED_SECONDS
    signature = _signature(key, f"{service.scheme}://{service.netloc}", _contact(site), period)
    with requests.Session() as session:
        session.max_redirects = 0
        try:
            webpush(
                msgspec.to_builtins(subscription),
                message.decode(),
                timeout=PATIENCE_SECONDS,
                ttl=_KEPT_SECONDS,
                # Anything less waits on Android until the phone is next picked up.
                headers={**signature, "Urgency": "high"},  # not a sentence
                requests_session=session,
            )
        except (WebPushException, requests.RequestException) as error:
            if error.response is None:
                return Failure()
            wait = error.response.headers.get("retry-after", "")
            return Failure(error.response.status_code, float(wait) if wait.isdecimal() else 0.0)
    return None


@lru_cache(maxsize=256)
def _signature(key: str, service: str, contact: str, period: int) -> dict[str, str]:
    """Apple wants one reused for at least an hour, and RFC 8292 lets it last a day at most."""
    claims = {"aud": service, "sub": contact, "exp": (period + 2) * _SIGNED_SECONDS}
    return dict(Vapid.from_raw(key.encode()).sign(claims))


def _contact(site: str) -> str:
    """Who is sending. Apple refuses a name that is not on the internet, such as localhost."""
    host = urlsplit(site).hostname or ""
    public = site.startswith("https:") and "." in host
    return f"https://{host}" if public else "mailto:gloaming@example.com"
