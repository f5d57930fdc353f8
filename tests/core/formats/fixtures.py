"""A fictional tournament, as Swiss-Manager and Vega write it."""

PLAYERS = (
    (1, "f", "MIF", "Muñoz Peña,María José", 2105, "4400011", "1998/03/25", "2.5",
     "   4 w 1     2 b =     3 w 1"),
    (2, "m", "FM", "Rojas,Iván", 1990, "4400022", "2001/00/00", "2.5", "   5 b 1     1 w =  0000 - U"),
    (3, "m", "", "Gil,Luis", 1850, "0", "0000/00/00", "2.0", "0000 - U     4 - +     1 b 0"),
    (4, "f", "", "Díaz,Ana", 0, "0", "2014/05/03", "0.5", "   1 b 0     3 - -     5 w ="),
    (5, "m", "", "Soto,Juan", 0, "0", "", "1.5", "   2 w 0  0000 - U     4 b ="),
)  # fmt: skip

HEADER = f"""012 Abierto Ficticio
022 Tuluá
032 COL
042 2026/10/02
052 2026/10/04
062 5 (5)
092 Swiss System
102 AN Pérez Mora, Inés (4400999)
122 90 min + 30 seg
142 3
132{" " * 88}26/10/02  26/10/03  26/10/04
"""
RULERS = f"""
{"".join(f"{tens:>10}" for tens in range(1, 10))}
{"1234567890" * 12}
DDD SSSS sTTT {"N" * 33} RRRR FFF IIIIIIIIIII BBBB/BB/BB PPPP RRRR  1111 1 1
"""


def rows(width=len):
    return "".join(
        f"001 {number:>4} {sex}{title:>3} {name}{' ' * (33 - width(name))} {rating:>4} COL {id:>11} "
        f"{birth:<10} {points:>4} {number:>4}  {cells}\n"
        for number, sex, title, name, rating, id, birth, points, cells in PLAYERS
    )


SWISS_MANAGER = HEADER + RULERS + rows()  # player 1 is on line 16
VEGA = HEADER + RULERS + rows(lambda name: len(name.encode()))


def a_game(moves="1. e4 e5 2. Nf3 Nc6 1-0", **changes):
    """Six tags and a blank line: the moves are on line 8."""
    tags = {
        "Event": "Abierto Ficticio",
        "Date": "2026.10.02",
        "Round": "3.1",
        "White": "Muñoz, José",
        "Black": "Gil, Luis",
        "Result": "1-0",
    }
    return "".join(f'[{name} "{value}"]\n' for name, value in (tags | changes).items()) + f"\n{moves}\n\n"
