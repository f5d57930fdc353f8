"""Real msal against a stand-in for Microsoft's endpoints."""

import base64
import json
from types import SimpleNamespace

import pytest

from mail.errors import ConsentLapsed, LoginRefused, MailUnavailable
from mail.microsoft import CONSUMERS, MicrosoftLogin


def encoded(claims):
    return base64.urlsafe_b64encode(json.dumps(claims).encode()).decode().rstrip("=")


def answer(body, status=200):
    return SimpleNamespace(
        status_code=status, text=json.dumps(body), headers={}, raise_for_status=lambda: None
    )


class StandIn:
    def __init__(self):
        self.grants = []
        self.error = None
        self.reachable = True

    def get(self, url, **_):
        endpoints = {"authorization": "authorize", "token": "token", "device_authorization": "devicecode"}
        body = {f"{name}_endpoint": f"{CONSUMERS}/oauth2/v2.0/{path}" for name, path in endpoints.items()}
        return answer(body | {"issuer": f"{CONSUMERS}/v2.0", "metadata": []})

    def post(self, url, data, **_):
        if not self.reachable:
            raise ConnectionError("no route")
        if url.endswith("devicecode"):
            flow = {"user_code": "ABC", "device_code": "d", "verification_uri": "https://example.com/link"}
            return answer(flow | {"expires_in": 900, "interval": 1})
        if self.error:
            return answer({"error": self.error}, 400)
        self.grants.append(data.get("refresh_token"))
        number = len(self.grants)
        tokens = {"access_token": f"access-{number}", "refresh_token": f"refresh-{number}"}
        # A token this close to its end is refreshed at every use.
        return answer(tokens | {"expires_in": 60, "client_info": encoded({"uid": "u", "utid": "t"})})


@pytest.fixture
def microsoft():
    return StandIn()


@pytest.fixture
def login(tmp_path, microsoft):
    return MicrosoftLogin("client", tmp_path / "tokens.json", http_client=microsoft)


async def test_a_sign_in_is_kept_private_and_refreshed_after_a_restart(tmp_path, microsoft, login):
    shown = []
    login.sign_in(lambda *what: shown.append(what))
    assert await login.token() == "access-2"
    restarted = MicrosoftLogin("client", tmp_path / "tokens.json", http_client=microsoft)
    assert await restarted.token() == "access-3"
    assert shown == [("https://example.com/link", "ABC")]
    assert microsoft.grants == [None, "refresh-1", "refresh-2"]
    assert [file.stat().st_mode & 0o777 for file in tmp_path.iterdir()] == [0o600]


async def test_withdrawn_consent_is_told_from_an_outage(microsoft, login):
    login.sign_in(lambda *_: None)
    microsoft.reachable = False
    with pytest.raises(MailUnavailable) as outage:
        await login.token()
    assert outage.type is MailUnavailable
    microsoft.reachable, microsoft.error = True, "invalid_grant"
    with pytest.raises(ConsentLapsed):
        await login.token()


async def test_a_missing_or_damaged_cache_asks_for_a_sign_in(tmp_path, login):
    with pytest.raises(ConsentLapsed):
        await login.token()
    (tmp_path / "tokens.json").write_text('{"Acc')
    with pytest.raises(ConsentLapsed):
        await login.token()


def test_a_declined_sign_in_saves_nothing(tmp_path, microsoft, login):
    microsoft.error = "authorization_declined"
    with pytest.raises(LoginRefused, match="declined"):
        login.sign_in(lambda *_: None)
    assert list(tmp_path.iterdir()) == []
