"""Brings a state that an earlier version stored into today's shape."""

from typing import Any

from gloaming.games.shadows.web import OTHER_SLOTS


def upgrade(saved: Any) -> Any:
    """From version 1, which held sentences of ours, and waited for roles to be given out."""
    if scene := saved.get("scene"):
        if saved.get("phase") == "casting":
            saved["phase"], scene["roles"] = "scheming", [{"seat": it} for it in scene["actors"]]
        for it in (*scene.get("machinations", {}).values(), *scene.get("pending", ())):
            if it:
                it["worded"] = it.pop("sentence")
    for told in (*saved.get("turned_up", ()), *saved.get("unratified", ())):
        told["machination"] = {"seat": told["seat"], "kind": told["kind"], "worded": told["text"]}
    if crisis := saved.get("backlash"):
        made = {
            f"{OTHER_SLOTS[it['slot']].title()}: “{it['text']}”": it
            for it in crisis.get("suggestions", ())
        }
        crisis["learned"] = made.get(crisis.get("learned", ""))
        undone = crisis.get("undone") or None
        crisis["undone"] = "" if undone == "A Facade not yet worn" else undone  # not a sentence
    return saved
