"""Setting alerts up in the page. The receiver stands in for the browser's push service."""

import json

from playwright.sync_api import expect

from tests.browser.support import LAN_NAME, SMALL_PHONE, button, check_page, from_menu
from tests.support.api import answer, gather, make_table
from tests.support.receiver import Receiver, Subscriber, decoded

ITEM = "Tell me when it is my move"
# Subscribing for real would call Google, and a browser with no windows denies notifications.
PUSH_SERVICE = """
    Object.defineProperty(Notification, "permission", {value: "default"});
    Notification.requestPermission = async () => "granted";
    PushManager.prototype.getSubscription = async () => window.held ?? null;
    PushManager.prototype.subscribe = async (options) => (window.held = {
        ...SUBSCRIPTION, options, toJSON: () => SUBSCRIPTION,
        unsubscribe: () => (window.held = null),
    });
"""
WATCH_NOTIFICATIONS = """() => {
    self.shown = new Promise((show) => {
        registration.showNotification = async (title, options) => show(options);
        setTimeout(show, 30000);
    });
}"""


def test_a_player_turns_alerts_on_tests_them_and_stops_them(serve, visit):
    server = serve("--alert-services", "json,any-push", "--root-path", "/games")
    ann = gather(server, "shadows")[0]
    visit.tolerate("status of 422")
    base = f"{server.url}/games"
    page = visit(ann, phone=True, size=SMALL_PHONE, base=base, permissions=["notifications"])
    with Receiver() as receiver:
        subscriber = Subscriber(f"http://{receiver.host}/push")
        page.evaluate(
            f"() => {{{PUSH_SERVICE}}}".replace(
                "SUBSCRIPTION", f"({json.dumps(subscriber.subscription)})"
            )
        )
        dialog = from_menu(page, ITEM).last
        button(dialog, "Turn alerts on").click()
        button(dialog, "Send a test").click()
        expect(dialog).to_contain_text("The test is on its way.")
        key = page.evaluate("[...held.options.applicationServerKey]")
        assert bytes(key) == decoded(answer(ann.get("/alerts/key"))["key"])

        message = subscriber.read(receiver.requests[0])
        (worker,) = page.context.service_workers
        worker.evaluate(WATCH_NOTIFICATIONS)
        devtools = page.context.new_cdp_session(page)
        devtools.send("ServiceWorker.enable")
        push = {"origin": server.url, "registrationId": "0", "data": json.dumps(message)}
        devtools.send("ServiceWorker.deliverPushMessage", push)
        shown = worker.evaluate("shown")
        assert (shown["body"], shown["data"]) == (message["body"], f"{base}/t/{ann.table}")

        receiver.answers.append((410, {}))
        button(dialog, "Send a test").click()
        expect(dialog.get_by_role("alert")).to_contain_text("has been removed")
        assert page.evaluate("held") is None

        field = dialog.get_by_label("Webhook link or address")
        field.fill("https://example.invalid/hook")
        field.press("Enter")
        expect(dialog).to_contain_text("not a Discord or Slack webhook")
        check_page(page)
        field.fill(f"json://{receiver.host}/chat")
        field.press("Enter")
        button(dialog, "Send a test").click()
        expect(dialog).to_contain_text("The test is on its way.")
        assert len(receiver.at("/chat")) == 1
        button(dialog, "Stop them").click()
        expect(field).to_be_empty()
        assert answer(ann.get("/alerts"))["addresses"] == []


def test_a_browser_that_cannot_push_says_why(server, visit):
    ann = make_table(server, "shadows", style="post")
    page = visit(ann, base=f"http://{LAN_NAME}:{server.port}")
    button(page, ITEM).click()
    expect(page.get_by_role("dialog")).to_contain_text("plain http")

    page = visit(ann, phone=True, user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 17_0)")
    page.evaluate("() => { delete window.PushManager }")
    button(page, ITEM).click()
    expect(page.get_by_role("dialog")).to_contain_text("Add to Home Screen")
