import os
import shutil
import sys
from importlib import import_module
from pathlib import Path

from rich.console import Console

from bot.demo.stage import staged
from bot.messages import demo as texts
from bot.messages.text import Language

MARKER = "LEEME.txt"


def claim(folder: Path) -> bool:
    """Empty the folder if an earlier demo made it. False if it holds anything else."""
    marker = folder / MARKER
    if marker.is_file() and marker.read_bytes() == texts.FOLDER_NOTE.encode():
        shutil.rmtree(folder / "data", ignore_errors=True)
    elif folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        return False
    folder.mkdir(parents=True, exist_ok=True)
    marker.write_bytes(texts.FOLDER_NOTE.encode())
    return True


async def run(folder: Path, rulebook: str, language: Language) -> None:
    # These would point the demo at a real federation's mailbox or database.
    for name in [name for name in os.environ if name.upper().startswith("ESCALAFON_")]:
        del os.environ[name]
    async with staged(folder, Console(highlight=False), rulebook=rulebook, language=language) as stage:
        stage.scene(texts.OPENING)
        await import_module(f"bot.demo.{rulebook}_story").tell(stage)
    command = "escalafon" if shutil.which("escalafon") else sys.argv[0]
    stage.scene(texts.TRY_IT, folder=folder)
    for example in texts.EXAMPLES[rulebook]:
        print(f"  {command} {example.format(folder=folder)}")
