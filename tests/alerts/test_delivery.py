"""What reaches a service, and what is made of its answer."""

import json
import logging
import re
import time
from contextlib import closing
from logging.handlers import BufferingHandler

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.hashes import SHA256
from msgspec import convert

from gloaming.alerts import services
from gloaming.alerts.addresses import Address, Subscription
from gloaming.alerts.allowed_addresses import DEFAULT_SERVICES
from gloaming.alerts.courier import Courier
from gloaming.alerts.failure import Failure
from gloaming.alerts.occasions import Alert
from gloaming.engine import Refused
from gloaming.store import Store
from gloaming.store.backup import back_up
from tests.support.receiver import Receiver, Subscriber, decoded

LOUD = Alert("move", "@everyone <!channel> [see](http://x.invalid)", "<@1> @here")


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "gloaming.db")) as opened:
        yield opened


@pytest.fixture
def courier(store):
    return Courier(store.alerts, DEFAULT_SERVICES | {"any-push"})


def deliver(courier, to, alert=LOUD):
    return courier.deliver(Address(to, "https://games.example:8443/x/"), alert, "T", "s1", None)


@pytest.fixture(
    params=["discord://12/ab", "slack://T1/B2/c3", "tgram://1:ab/5", "ntfy://a", "push"]
)
def to(request, receiver, monkeypatch):
    """An address of each kind, with the receiver in its service's place."""
    if request.param == "push":
        return convert(Subscriber(f"http://{receiver.host}/a").subscription, Subscription)
    read = services.read

    def diverted(url):
        service = read(url)
        service.notify_url = service.webhook_url = f"http://{receiver.host}/"
        service.host, service.port, service.secure = *receiver.server_address, False
        return service

    monkeypatch.setattr(services, "read", diverted)
    return request.param


def test_one_request_is_made_and_players_words_ping_nobody(courier, receiver, to):
    assert deliver(courier, to) is None
    (request,) = receiver.requests
    if isinstance(to, str):
        sent = json.dumps(json.loads(request.body), ensure_ascii=False)
        assert "＠everyone" in sent and "it is your move" in sent
        assert "https://games.example:8443/x/t/T" in sent
        assert not any(mark in sent for mark in ("@", "<!", "]("))


@pytest.mark.parametrize(
    ("status", "gone", "temporary"),
    [(404, True, False), (410, True, False), (403, False, False), (503, False, True)],
)
def test_a_services_answer_is_understood(
    courier, receiver, to, status, gone, temporary, monkeypatch
):
    log = BufferingHandler(100)
    monkeypatch.setattr(logging.root, "handlers", [log])
    receiver.answers.append((status, {}))
    failure = deliver(courier, to)
    assert (failure.status, failure.gone, failure.temporary) == (status, gone, temporary)
    assert log.buffer == []


@pytest.mark.parametrize("to", ["discord://12/ab?ping=<@34>"], indirect=True)
def test_a_player_can_ask_discord_to_ping_them(courier, receiver, to):
    deliver(courier, to)
    assert re.findall(r"@\w+", json.loads(receiver.requests[0].body)["content"]) == ["@34"]


def test_a_redirect_is_not_followed(courier, receiver, to):
    with Receiver() as other:
        receiver.answers.append((307, {"location": f"http://{other.host}/"}))
        assert deliver(courier, to) == Failure(307)
        assert other.requests == []


def test_a_push_is_encrypted_for_its_browser_and_signed_by_the_server(courier, receiver):
    browser = Subscriber(f"http://{receiver.host}/a")
    receiver.answers.append((429, {"retry-after": "90"}))
    assert deliver(courier, convert(browser.subscription, Subscription)) == Failure(429, 90)
    (request,) = receiver.requests
    text = "<@1> @here, it is your move."
    assert browser.read(request) == {"title": LOUD.title, "body": text, "page": "t/T", "seat": "s1"}
    assert int(request.headers["ttl"]) > 0

    token, key = request.headers["authorization"].removeprefix("vapid t=").split(",k=")
    assert key == courier.public_key()
    signed, _, signature = token.rpartition(".")
    r, s = decoded(signature)[:32], decoded(signature)[32:]
    ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(key)).verify(
        encode_dss_signature(int.from_bytes(r), int.from_bytes(s)),
        signed.encode(),
        ec.ECDSA(SHA256()),
    )
    claims = json.loads(decoded(signed.split(".")[1]))
    assert (claims["aud"], claims["sub"]) == (f"http://{receiver.host}", "https://games.example")
    assert 0 < claims["exp"] - time.time() < 24 * 60 * 60


def test_the_key_is_kept_and_goes_into_a_backup(courier, store, database, tmp_path):
    key = courier.public_key()
    copy = database.replace("gloaming.db", "copy.db")
    back_up(store, copy)
    with closing(Store(copy)) as restored:
        assert Courier(restored.alerts, set()).public_key() == key


def test_a_service_that_has_been_struck_off_is_not_called(store, receiver):
    with pytest.raises(Refused):
        deliver(Courier(store.alerts, DEFAULT_SERVICES), f"json://{receiver.host}/")
    assert receiver.requests == []
