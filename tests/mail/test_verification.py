import pytest

from mail.incoming import read_headers
from mail.verification import is_verified
from tests.mail.builders import a_mail

PASS = "mx.example.net; dkim=pass header.d=example.org"
OUTLOOK = (
    "spf=pass (sender IP is 192.0.2.1)\n smtp.mailfrom=example.org; dkim=none (message not signed)\n"
    " header.d=none;dmarc=bestguesspass action=none header.from=example.org;compauth=pass reason=109"
)


def verified(*results, provider="mx.example.net", extra=""):
    headers = "".join(f"Authentication-Results: {result}\n" for result in results)
    return is_verified(read_headers(a_mail(headers=headers + extra)), provider)


@pytest.mark.parametrize(
    "header",
    [
        PASS,
        "MX.example.net 1; dmarc=pass (p=NONE) header.from=Example.org",
        'mx.example.net;\n dkim=pass header.i=@example.org header.s=a header.b="a/+;b"',
        "mx.example.net; dkim=fail header.d=x.com; spf=pass (a (b) c) smtp.mailfrom=a=b@bounce.example.org",
    ],
)
def test_an_aligned_pass_verifies(header):
    assert verified(header)


@pytest.mark.parametrize(
    "header",
    [
        "mx.example.net; none",
        "mx.example.net.example.com; dkim=pass header.d=example.org",
        "mx.example.net; dkim=pass header.d=badexample.org",
        "mx.example.net; dkim=pass header.d=org",
        "mx.example.net; dmarc=pass",
        "mx.example.net; spf=pass smtp.helo=example.org",
        "mx.example.net; spf=pass smtp.mailfrom=example.org; dmarc=fail header.from=example.org",
        "mx.example.net; spf=fail (; dkim=pass header.d=example.org ) smtp.mailfrom=example.com",
        'mx.example.net; spf=pass smtp.mailfrom="a; dkim=pass header.d=example.org "@example.com',
        'mx.example.net; spf=none (of "a); dkim=pass header.d=example.org (b"@example.com)',
        "mx.example.net; dkim=pass header.d=example.org (",
    ],
)
def test_anything_else_proves_nothing(header):
    assert not verified(header)


def test_only_the_topmost_header_counts():
    assert not verified("mx.example.net; dkim=none", PASS)


def test_a_doubled_from_proves_nothing():
    assert not verified(PASS, extra="From: jefe@example.org\n")


def test_with_no_provider_or_no_header_nobody_is_verified():
    assert not verified(PASS, provider=None)
    assert not verified()


def test_outlooks_nameless_header_counts_only_for_microsoft():
    assert verified(OUTLOOK, provider="microsoft")
    assert not verified(OUTLOOK)
    assert not verified(PASS, provider="microsoft")
