"""Signing in to a Hub that the class has to itself. The service holds the passwords."""

import asyncio
import pwd
from typing import Any

import aiohttp
from jupyterhub.auth import Authenticator, LocalAuthenticator
from tornado.web import HTTPError
from traitlets import Unicode

from rummy_tutor.server.hub import ACCOUNT_MARK

WRONG_GUESS_SECONDS = 1.0


class ClassAuthenticator(Authenticator):  # type: ignore[misc]
    sign_in_url = Unicode(config=True, help="Where the class's service checks a password.")
    secret = Unicode(config=True, help="Shows the service that it is the Hub which asks.")

    async def authenticate(self, handler: Any, data: dict[str, str]) -> str:
        login = self.normalize_username(data.get("username", "").strip())
        code = data.get("otp", "") if self.request_otp else None
        message = {"login": login, "password": data.get("password", ""), "code": code}
        headers = {"Authorization": f"token {self.secret}"}
        try:
            async with aiohttp.request(
                "POST", self.sign_in_url, json=message, headers=headers, raise_for_status=True
            ) as response:
                refusal = (await response.json())["refusal"]
        except (aiohttp.ClientError, TimeoutError) as error:
            self.log.error("The class's service did not check a password: %s", type(error).__name__)
            raise HTTPError(503, "The class is not answering. Try again in a moment.") from None
        if refusal is not None:
            await asyncio.sleep(WRONG_GUESS_SECONDS)
            raise HTTPError(403, refusal)
        # The service knows of students added since the configuration was written.
        self.allowed_users.add(login)
        return str(login)


class AccountsAuthenticator(ClassAuthenticator, LocalAuthenticator):  # type: ignore[misc]
    """Makes each person a system account, and starts a server in no other."""

    def pre_spawn_start(self, user: Any, spawner: Any) -> None:
        account = pwd.getpwnam(user.name)
        if account.pw_gecos != ACCOUNT_MARK:
            raise HTTPError(
                403, "This machine had an account called %s before the class did.", user.name
            )
