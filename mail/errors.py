"""Failures of a mail account as a whole, which say nothing about any one message."""


class MailUnavailable(Exception):
    """The server cannot be used now. `reason` is technical, and holds no secret."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class LoginRefused(MailUnavailable):
    """The server answered, and turned down the user, the password or the token."""


class CutOff(MailUnavailable):
    """The server took our login and then went silent over one mail, which may be the cause."""


class ConsentLapsed(LoginRefused):
    """Microsoft gives no more tokens until a person signs in again."""


def describe(error: BaseException) -> str:
    """Timeouts and resets often come with no text, so the type is part of the reason."""
    return f"{type(error).__name__}: {error}".removesuffix(": ")
