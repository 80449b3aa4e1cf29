"""A panel's page, without a browser."""

import json


def shown(panel):
    return json.loads(panel.page_json)["page"]


def send(panel, message=None, **fields):
    """Deliver a message as the browser would."""
    panel._handle_custom_msg(message or {"address": panel.start} | fields, [])
    return shown(panel)


def act(panel, action, **args):
    return send(panel, address=shown(panel)["address"], action=action, args=args)
