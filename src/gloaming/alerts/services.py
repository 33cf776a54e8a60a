"""Apprise. It is slow to import, so this module is imported when first needed."""

import logging
import re

from apprise import Apprise, AppriseAsset, NotifyBase, NotifyFormat
from apprise.plugins import N_MGR

from gloaming.alerts.failure import PATIENCE_SECONDS, Failure
from gloaming.engine import Refused, msg

_ASSET = AppriseAsset(
    app_id="Gloaming",  # not a sentence
    app_desc="Gloaming",  # not a sentence
    app_url="",
    image_url_mask="",
    image_url_logo="",
    http_redirects=False,
    allow_templates=False,
    async_mode=False,
)
_STATUS = re.compile(r"error=(\d{3})")

# Their warnings quote the address.
logging.getLogger("apprise").propagate = False
logging.getLogger("urllib3").setLevel(logging.CRITICAL)


def exists(scheme: str) -> bool:
    return scheme in N_MGR


def read(url: str) -> NotifyBase:
    """Of a URL that has passed the guard."""
    try:
        service = Apprise.instantiate(url, _ASSET)
    except (ValueError, LookupError, TypeError, AttributeError):  # Each service parses its own.
        service = None
    if service is None:
        why = msg("That address is incomplete, or not in the form that its service takes.")
        raise Refused(why, status=422)
    service.socket_read_timeout = PATIENCE_SECONDS
    return service


def send(url: str, title: str, body: str) -> Failure | None:
    said: list[str] = []
    sent = Apprise(read(url), asset=_ASSET).notify(
        body,
        title,
        body_format=NotifyFormat.TEXT,
        log_callback=lambda entry, service: said.append(entry.message),
        log_level=logging.WARNING,
    )
    if sent:
        return None
    # Apprise gives a service's status only in its log.
    status = _STATUS.search("\n".join(said))
    return Failure(int(status[1]) if status else None)
