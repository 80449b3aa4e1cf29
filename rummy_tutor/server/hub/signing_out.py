"""Ending everything by which someone is signed in to a JupyterHub. This runs in the Hub itself."""

import secrets
from typing import Any


async def sign_out(hub: Any, login: str) -> bool:
    """Whether it is done. A server that is starting or stopping has to be waited for."""
    if (user := hub.users.get(login)) is None:
        return True
    user.orm_user.cookie_id = secrets.token_hex(16)
    for grant in (*user.api_tokens, *user.oauth_codes):
        hub.db.delete(grant)
    hub.db.commit()
    # A running server would keep its open sockets, and trusts a token for five minutes.
    for name, spawner in list(user.spawners.items()):
        if spawner.ready:
            await user.stop(name)
            await hub.proxy.delete_user(user, name)
    return not any(spawner.active for spawner in user.spawners.values())
