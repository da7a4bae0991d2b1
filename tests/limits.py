"""Discord's limits on a message, which both simulated Discords hold the bot to."""


def size(text):
    return len((text or "").encode("utf-16-le")) // 2


def assert_fits(body):
    assert size(body.get("content")) <= 2000
    total = 0
    for embed in body.get("embeds") or []:
        fields = embed.get("fields", [])
        assert len(fields) <= 25
        parts = [(embed.get("title"), 256), (embed.get("description"), 4096)]
        parts += [(embed.get("footer", {}).get("text"), 2048)]
        parts += [
            part for field in fields for part in ((field["name"], 256), (field["value"], 1024))
        ]
        assert all(size(text) <= limit for text, limit in parts)
        total += sum(size(text) for text, _ in parts)
    assert total <= 6000
    rows = body.get("components") or []
    buttons = [button for row in rows for button in row.get("components", [])]
    assert len(rows) <= 5
    assert all(len(row.get("components", [])) <= 5 for row in rows)
    assert all(size(b.get("label")) <= 80 and len(b["custom_id"]) <= 100 for b in buttons)
    assert len({button["custom_id"] for button in buttons}) == len(buttons)
    for menu in (part for part in buttons if "options" in part):
        assert (
            1 <= len({option["value"] for option in menu["options"]}) == len(menu["options"]) <= 25
        )
        assert all(max(size(o["label"]), size(o["value"])) <= 100 for o in menu["options"])
    assert len(body.get("choices", [])) <= 25
    assert all(len(choice["name"]) <= 100 for choice in body.get("choices", []))
    assert not (body.get("allowed_mentions") or {}).get("parse")
