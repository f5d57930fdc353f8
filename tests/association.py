"""A fictional correspondence association, on the desk of `Federation`."""

import itertools

from bot.desk.work import Desk
from bot.settings import load_settings
from tests.federation import MARTA, OLGA, PEDRO, Federation, write_settings

PLAYERS = """id,nombre,elo,partidas
1,"Ficticia Soler, Lucía",2200,80
2,"Ejemplo Vidal, Andrés",2000,80
3,"Supuesto Marín, Jordi",2100,80
4,"Inventada Roca, Nuria",1900,11
5,"Supuesto Marín, Jorge",,
"""
EVENTS = f"""torneo,categoría,inicio,correo
Preferente 12,Categoría Preferente,15/01/2026,{MARTA}
Open ICCF,open-preliminar,01/02/2026,{MARTA}
Maestro 3,maestro,01/02/2026,{PEDRO}
"""
HEADINGS = "torneo;blancas;negras;resultado;fecha"


def sheet(*rows, more=""):
    return {"resultados.csv": "\n".join([HEADINGS + more, *rows]).encode()}


def pgn(white, black, result, *, event="Preferente 12", moves="1. e4 e5", **tags):
    tags = {"Event": event, "Date": "2026.01.15", "White": white, "Black": black, "Result": result} | tags
    return {
        "partidas.pgn": "".join(
            [*(f'[{name} "{value}"]\n' for name, value in tags.items()), f"\n{moves} {result}\n"]
        ).encode()
    }


class Association(Federation):
    """It opens with the list of 2025, two directors, an officer and three events."""

    def __init__(self, data, clock):
        self.data, self.clock, self._keys = data, clock, itertools.count(1)
        write_settings(data, rulebook="aeac")
        self.opening = self.load("players", PLAYERS, "--as-of", "2026-01-01")
        self.load("arbiters", f"nombre,correo\nMarta Ficticia,{MARTA}\nPedro Ficticio,{PEDRO}")
        self.load("events", EVENTS)
        self.cli("officer", OLGA, "--name", "Olga Ficticia")
        self.desk = Desk(load_settings(data))

    def load(self, kind, text, *options):
        (self.data / "import.csv").write_bytes(text.encode())
        return self.cli("import", kind, self.data / "import.csv", *options)

    def send(self, files, sender=MARTA, **fields):
        """The text of the answer."""
        return self.mail(sender, files, **fields).to(sender).text

    def order(self, command, sender=MARTA):
        return self.send({}, sender, subject=command)

    def listed(self, name):
        return {
            each["id"]: each["rating"] for each in self.cli("list", "export", name, "--json").json["players"]
        }

    def public_text(self):
        """All the text of the site, brought up to date."""
        assert self.cli("site", "--out", self.data / "public").status == 0
        files = (self.data / "public").rglob("*")
        return "".join(each.read_bytes().decode(errors="ignore") for each in files if each.is_file())
