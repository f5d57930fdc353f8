"""Where a federation's files are. It imports no library, so that --help stays quick."""

import os
from pathlib import Path

SETTINGS_FILE = "escalafon.toml"
DEFAULT_DATA = Path("~/.local/share/escalafon")


def data_folder(option: Path | None) -> Path:
    return Path(option or os.environ.get("ESCALAFON_DATA") or DEFAULT_DATA).expanduser()
