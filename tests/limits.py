"""What Discord refuses or its phones mishandle. Both simulated Discords hold the bot to it."""

import re

_MENU, _BOX, _LABEL = 3, 4, 18
_ONE_LINE = 1
_LARGEST_FILE = 10 * 2**20


def size(text):
    return len((text or "").encode("utf-16-le")) // 2


def is_form(body):
    return "custom_id" in body


def assert_fits(body):
    """A message, an edit, a form or a list of suggestions."""
    if is_form(body):
        _assert_form_fits(body)
        return
    assert size(body.get("content")) <= 2000
    assert sum(map(_checked_size_of_card, body.get("embeds") or [])) <= 6000
    _assert_controls_fit(body.get("components") or [])
    assert len(body.get("choices", [])) <= 25
    for choice in body.get("choices", []):
        assert 1 <= len(choice["name"]) <= 100
        assert len(str(choice["value"])) <= 100
    allowed = body.get("allowed_mentions") or {}
    assert not allowed.get("parse")
    assert len(set(allowed.get("users", []))) == len(allowed.get("users", [])) <= 100


def _checked_size_of_card(embed):
    fields = embed.get("fields", [])
    assert len(fields) <= 25
    assert all(field["name"].strip() and field["value"].strip() for field in fields)
    headings = [(embed.get("title"), 256), (embed.get("footer", {}).get("text"), 2048)]
    headings += [(field["name"], 256) for field in fields]
    bodies = [(embed.get("description"), 4096), *((field["value"], 1024) for field in fields)]
    for text, limit in (*headings, *bodies):
        assert size(text) <= limit
        assert not re.search(r"<@\d", text or ""), f"a phone may show a bare id: {text}"
    for text, _ in headings:
        assert not re.search(r"\\|<(t:|#)\d|</", text or ""), f"a phone shows this raw: {text}"
    return sum(size(text) for text, _ in (*headings, *bodies))


def _assert_controls_fit(rows):
    assert len(rows) <= 5
    controls = [control for row in rows for control in row["components"]]
    assert len({control["custom_id"] for control in controls}) == len(controls)
    for row in rows:
        has_a_menu = any("label" not in control for control in row["components"])
        assert len(row["components"]) <= (1 if has_a_menu else 5)
    for control in controls:
        assert size(control.get("label")) <= 80
        assert len(control["custom_id"]) <= 100
        if "options" in control:
            _assert_menu_fits(control)


def _assert_menu_fits(menu):
    options = menu["options"]
    assert 1 <= len({option["value"] for option in options}) == len(options) <= 25
    for option in options:
        assert 1 <= size(option["label"].strip()) <= size(option["label"]) <= 100
        assert 1 <= size(option["value"]) <= 100
        assert size(option.get("description")) <= 100
    least, most = menu.get("min_values", 1), menu.get("max_values", 1)
    assert least <= most <= len(options)
    assert sum(bool(option.get("default")) for option in options) <= most
    assert least or menu.get("required") is False, "a menu that may be empty is not required"
    assert size(menu.get("placeholder")) <= 150


def _assert_form_fits(form):
    assert size(form["title"]) <= 45
    assert len(form["custom_id"]) <= 100
    assert 1 <= len(form["components"]) <= 5
    labels = [each for each in form["components"] if each["type"] == _LABEL]
    assert len({label["component"]["custom_id"] for label in labels}) == len(labels)
    for label in labels:
        assert size(label["label"]) <= 45
        assert size(label.get("description")) <= 100
        control = label["component"]
        if control["type"] == _MENU:
            _assert_menu_fits(control)
        elif control["type"] == _BOX:
            text = control.get("value") or ""
            assert size(text) <= control["max_length"] <= 4000
            assert not (control["style"] == _ONE_LINE and "\n" in text)


def assert_files_fit(sizes):
    """Each in bytes."""
    assert max(sizes, default=0) <= _LARGEST_FILE


def assert_no_form_id_repeats(bodies):
    """A phone shows whatever a form's id held when it first saw it."""
    ids = [body["custom_id"] for body in bodies if is_form(body)]
    assert len(set(ids)) == len(ids)
