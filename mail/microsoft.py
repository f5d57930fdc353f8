"""OAuth2 for Outlook and Hotmail, whose IMAP and SMTP take no password."""

import asyncio
import os
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from mail.errors import ConsentLapsed, LoginRefused, MailUnavailable, describe

CONSUMERS = "https://login.microsoftonline.com/consumers"
SCOPES = ["https://outlook.office.com/IMAP.AccessAsUser.All", "https://outlook.office.com/SMTP.Send"]
ANSWER_SECONDS = 20

_NEEDS_A_PERSON = {"invalid_grant", "interaction_required", "consent_required", "login_required"}
_PASSING = {"temporarily_unavailable", "server_error"}


class MicrosoftLogin:
    """The cache file is read at each use, so a running service picks up a new sign-in."""

    def __init__(
        self, client_id: str, cache_file: Path, authority: str = CONSUMERS, *, http_client: object = None
    ) -> None:
        self._client_id = client_id
        self._cache_file = cache_file
        self._authority = authority
        self._http_client = http_client
        self._http_cache: dict[object, object] = {}  # spares asking for the endpoints each time
        self._turn = threading.Lock()

    def sign_in(self, show: Callable[[str, str], None]) -> None:
        """Show a web address and a code, and block until the mailbox's owner has entered it there."""
        with self._application(saved=None) as application:
            flow = application.initiate_device_flow(SCOPES)
            if "user_code" not in flow:
                raise LoginRefused(_reason(flow))
            show(flow["verification_uri"], flow["user_code"])
            result = application.acquire_token_by_device_flow(flow)
            if "access_token" not in result:
                raise LoginRefused(_reason(result))

    async def token(self) -> str:
        """Raises `ConsentLapsed` when a person must sign in again, and `MailUnavailable` for an outage."""
        return await asyncio.to_thread(self._fresh_token)

    def _fresh_token(self) -> str:
        with self._turn, self._application(saved=self._saved()) as application:
            accounts = application.get_accounts()
            result = application.acquire_token_silent_with_error(SCOPES, accounts[0]) if accounts else None
        if result is None:
            raise ConsentLapsed("nobody is signed in")
        if "access_token" in result:
            return str(result["access_token"])
        if result.get("error") in _NEEDS_A_PERSON:
            raise ConsentLapsed(_reason(result))
        raise (MailUnavailable if result.get("error") in _PASSING else LoginRefused)(_reason(result))

    @contextmanager
    def _application(self, saved: str | None) -> Iterator[Any]:
        import msal

        cache = msal.SerializableTokenCache()
        with suppress(ValueError):  # a damaged file is mended like a missing one, by signing in
            cache.deserialize(saved)
        try:
            yield msal.PublicClientApplication(
                self._client_id,
                authority=self._authority,
                token_cache=cache,
                http_client=self._http_client,
                http_cache=self._http_cache,
                timeout=ANSWER_SECONDS,
            )
            if cache.has_state_changed:
                self._save(cache.serialize())
        except (OSError, ValueError, RuntimeError, msal.exceptions.MsalError) as error:
            raise MailUnavailable(describe(error)) from error

    def _saved(self) -> str | None:
        try:
            return self._cache_file.read_text(encoding="utf-8", errors="replace")
        except FileNotFoundError:
            return None
        except OSError as error:
            raise MailUnavailable(describe(error)) from error

    def _save(self, state: str) -> None:
        self._cache_file.parent.mkdir(parents=True, exist_ok=True)
        descriptor, name = tempfile.mkstemp(dir=self._cache_file.parent)  # with mode 600
        try:
            with os.fdopen(descriptor, "w", encoding="utf-8") as file:
                file.write(state)
                file.flush()
                os.fsync(descriptor)
            Path(name).replace(self._cache_file)
        finally:
            Path(name).unlink(missing_ok=True)


def _reason(answer: dict[str, Any]) -> str:
    return f"{answer.get('error')}: {answer.get('error_description', '')}".splitlines()[0]
