"""Where a mail server is and how to sign in to it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    import ssl

Security = Literal["tls", "starttls", "none"]


@dataclass(frozen=True)
class Account:
    """With `token` the login is XOAUTH2. `ca_file` replaces the system's certificate authorities."""

    host: str
    port: int
    user: str | None
    password: str | None = field(repr=False)
    security: Security
    token: Callable[[], Awaitable[str]] | None = field(default=None, repr=False)
    ca_file: Path | None = None

    async def tls_context(self) -> "ssl.SSLContext | None":
        """A context that verifies the certificate and the host name, unless the account has no TLS."""
        import asyncio
        import ssl

        if self.security == "none":
            return None
        return await asyncio.to_thread(ssl.create_default_context, cafile=self.ca_file)
