"""What rating every stored game again finds."""

from bot.messages.text import Text

ALL_AGREE = Text(
    "Partidas calculadas de nuevo: {games:number}. Todos los cambios guardados coinciden.",
    "Games rated again: {games:number}. Every stored change agrees.",
)
DIFFERENT = Text(
    "Partidas calculadas de nuevo: {games:number}. Cambios guardados que no coinciden: {different:number}.",
    "Games rated again: {games:number}. Stored changes that do not agree: {different:number}.",
)
DIFFERENCE = Text(
    "{case}, ID {id}: guardado {stored:change}, calculado {computed:change}",
    "{case}, ID {id}: stored {stored:change}, computed {computed:change}",
)
REMEDY = Text(
    "No se cambió nada. La base de datos pudo dañarse o editarse a mano: compárela con una copia de seguridad.",
    "Nothing was changed. The database may be damaged or edited by hand: compare it with a backup.",
)
