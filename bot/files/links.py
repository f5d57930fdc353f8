"""Links to files in a cloud drive. They are named to the sender and never fetched."""

import re
from collections.abc import Iterable

CLOUD_DRIVES = (
    "drive.google.com",
    "docs.google.com",
    "drive.usercontent.google.com",
    "photos.google.com",
    "photos.app.goo.gl",
    "1drv.ms",
    "onedrive.live.com",
    "sharepoint.com",
    "dropbox.com",
    "dropboxusercontent.com",
    "icloud.com",
    "icloud-content.com",
    "wetransfer.com",
    "we.tl",
    "swisstransfer.com",
    "mega.nz",
    "mediafire.com",
    "box.com",
    "drive.proton.me",
    "pcloud.link",
    "terabox.com",
)
SHARED_LINK = re.compile(
    rf"(?:https?://)?(?:[\w-]+\.)*(?:{'|'.join(map(re.escape, CLOUD_DRIVES))})/\S", re.IGNORECASE
)


def shared_links(urls: Iterable[str]) -> list[str]:
    """Those that point into a cloud drive, each once."""
    return [url for url in dict.fromkeys(urls) if SHARED_LINK.match(url)]
