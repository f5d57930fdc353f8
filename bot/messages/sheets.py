"""What is wrong in an imported file. A cell's sentence is said with row, column and value."""

from bot.messages.text import Text


def _in_cell(es: str, en: str) -> Text:
    return Text("Fila {row}, columna «{column}»: " + es, "Row {row}, column “{column}”: " + en)


def _unknown(es: str, en: str) -> Text:
    return _in_cell(es + " El dato queda como desconocido.", en + " It is left as unknown.")


CELL_DEFECTS: dict[str, Text] = {
    "id.taken": Text(
        "Fila {row}, columna «{column}»: ese ID ya tiene partidas de otra persona ({value}). Dele otro ID a esta fila o, si es la misma persona, corrija antes su nombre con «escalafon player».",
        "Row {row}, column “{column}”: that ID already has someone else's games ({value}). Give this row another ID or, if it is the same person, first mend the name with “escalafon player”.",
    ),
    "file.unreadable": Text(
        "El archivo no se puede leer como hoja de cálculo: es de otro tipo, está dañado, tiene contraseña o unas comillas sin cerrar, o es demasiado grande. Copie la tabla a un libro nuevo y guárdelo como XLSX o CSV.",
        "The file cannot be read as a spreadsheet: it is of another kind, is damaged, has a password or an unclosed quote, or is too large. Copy the table to a new workbook and save it as XLSX or CSV.",
    ),
    "file.empty": Text(
        "El archivo no tiene filas de datos. Escriba los encabezados en una fila y los datos debajo.",
        "The file has no rows of data. Write the headings in one row and the data below them.",
    ),
    "sheet.ignored": Text(
        "La hoja «{value}» tiene una tabla parecida y no se leyó. Si la necesita, pase sus filas a la primera hoja.",
        "The sheet “{value}” has a similar table and was not read. If you need it, move its rows to the first sheet.",
    ),
    "column.missing": Text(
        "Falta la columna «{column}». Los encabezados encontrados en la fila {row} son: {value}. Agréguela o corrija su encabezado.",
        "The column “{column}” is missing. The headings found in row {row} are: {value}. Add it or correct its heading.",
    ),
    "column.repeated": Text(
        "Fila {row}: las columnas «{column}» y «{value}» son para el mismo dato y no coinciden. Cambie el encabezado de la que no se deba leer.",
        "Row {row}: the columns “{column}” and “{value}” are for the same thing and differ. Rename the one that should not be read.",
    ),
    "column.month_first": Text(
        "La columna «{column}» tiene el mes antes del día, como en «{value}», y así se leyó toda. Si no es así, escriba las fechas como 2010-03-25.",
        "The column “{column}” has the month before the day, as in “{value}”, and all of it was read that way. If that is wrong, write the dates as 2010-03-25.",
    ),
    "row.skipped": Text(
        "Fila {row}: «{value}» parece un total o un comentario y no se leyó. Si es un dato, complete la fila.",
        "Row {row}: “{value}” looks like a total or a remark and was not read. If it is data, complete the row.",
    ),
    "row.too_long": Text(
        "Fila {row}: hay más celdas que encabezados y sobra «{value}». Ponga entre comillas los valores que lleven el separador, o agregue el encabezado que falta.",
        "Row {row}: there are more cells than headings, and “{value}” is left over. Put quotes around values that hold the separator, or add the missing heading.",
    ),
    "row.too_short": Text(
        "Fila {row}: termina antes de la columna «{column}», que se leyó como vacía. Revise que el archivo esté completo.",
        "Row {row}: it ends before the column “{column}”, which was read as blank. Check that the file is whole.",
    ),
    "row.open_quote": Text(
        "Fila {row}: la celda «{value}» parece contener las filas siguientes. Cierre sus comillas o quítele los saltos de línea.",
        "Row {row}: the cell “{value}” seems to hold the rows after it. Close its quote or remove its line breaks.",
    ),
    "cell.blank": _in_cell(
        "está vacía y es obligatoria. Llénela o borre la fila.",
        "it is blank and is required. Fill it in or delete the row.",
    ),
    "cell.repeated": _in_cell(
        "«{value}» está en más de una fila y no se usó. Déjelo en una sola.",
        "“{value}” is in more than one row and was not used. Leave it in only one.",
    ),
    "date.order": _in_cell(
        "«{value}» no se usó: la columna tiene fechas con el mes primero y no se sabe el orden de esta. Escríbalas todas como día/mes/año.",
        "“{value}” was not used: the column has dates with the month first, and the order of this one is unclear. Write them all as day/month/year.",
    ),
    "id.doubtful": _in_cell(
        "«{value}» no es un ID. Escriba un número como 1001 o un código como A123. Si Excel lo alteró, dé formato de texto a la columna y escríbalo de nuevo.",
        "“{value}” is not an ID. Write a number such as 1001 or a code such as A123. If Excel changed it, format the column as text and type it again.",
    ),
    "name.doubtful": _in_cell(
        "«{value}» no parece un nombre. Escríbalo como «Apellidos, Nombres» y revise que las celdas no estén corridas.",
        "“{value}” does not look like a name. Write it as “Surnames, Given names” and check that the cells have not shifted.",
    ),
    "name.garbled": _in_cell(
        "«{value}» tiene letras dañadas. Corríjalas y guarde el archivo como XLSX o CSV UTF-8.",
        "“{value}” has damaged letters. Correct them and save the file as XLSX or CSV UTF-8.",
    ),
    "rating.doubtful": _in_cell(
        "«{value}» no es un Elo. Escriba un entero entre 400 y 3000, o deje la celda vacía si no tiene.",
        "“{value}” is not a rating. Write a whole number from 400 to 3000, or leave the cell blank for an unrated player.",
    ),
    "address.doubtful": _in_cell(
        "«{value}» no es una dirección de correo. Escriba una sola, como ana@example.org.",
        "“{value}” is not a mail address. Write just one, such as ana@example.org.",
    ),
    "birth.doubtful": _unknown(
        "«{value}» no es una fecha de nacimiento. Escriba día/mes/año, o solo el año con cuatro cifras.",
        "“{value}” is not a date of birth. Write day/month/year, or just the year in four digits.",
    ),
    "fide_id.doubtful": _in_cell(
        "«{value}» no es un ID FIDE y no se usó. Escriba solo sus cifras.",
        "“{value}” is not a FIDE ID and was not used. Write only its digits.",
    ),
    "sex.doubtful": _unknown(
        "«{value}» no se entiende. Escriba M o F.", "“{value}” is not understood. Write M or F."
    ),
    "title.doubtful": _unknown(
        "«{value}» no es un título FIDE. Use GM, IM, FM, CM, WGM, WIM, WFM o WCM.",
        "“{value}” is not a FIDE title. Use GM, IM, FM, CM, WGM, WIM, WFM or WCM.",
    ),
    "arbiter_title.doubtful": _unknown(
        "«{value}» no parece un título de árbitro. Escriba uno como AN, FA o IA.",
        "“{value}” does not look like an arbiter's title. Write one such as NA, FA or IA.",
    ),
    "liga.doubtful": _unknown(
        "«{value}» no parece una Liga. Escriba su nombre, como Valle.",
        "“{value}” does not look like a Liga. Write its name, such as Valle.",
    ),
    "games.doubtful": _unknown(
        "«{value}» no es un número de partidas. Escriba un entero.",
        "“{value}” is not a number of games. Write a whole number.",
    ),
    "federation.doubtful": _unknown(
        "«{value}» no es una federación. Escriba sus tres letras, como COL.",
        "“{value}” is not a federation. Write its three letters, such as COL.",
    ),
    "fide.row_skipped": _in_cell(
        "«{value}» no identifica a un jugador y la fila se omitió. Si son muchas, descargue la lista de nuevo.",
        "“{value}” does not identify a player, and the row was left out. If there are many, download the list again.",
    ),
}

UNREADABLE_LISTS: dict[str, Text] = {
    "fide.not_a_list": Text(
        "El archivo no es la lista de la FIDE. Descárguela en TXT o XML de ratings.fide.com, o use una hoja de cálculo con las columnas «id fide», «nombre» y «elo».",
        "The file is not FIDE's list. Download it as TXT or XML from ratings.fide.com, or use a spreadsheet with the columns “fide id”, “name” and “rating”.",
    ),
    "fide.not_standard": Text(
        "Por su nombre, el archivo es la lista de rápidas o de blitz. Descargue la estándar o la combinada.",
        "By its name, the file is the rapid or the blitz list. Download the standard or the combined one.",
    ),
    "fide.cut_off": Text(
        "La lista de la FIDE está incompleta o dañada. Descárguela de nuevo.",
        "FIDE's list is cut off or damaged. Download it again.",
    ),
    "fide.empty": Text(
        "La lista de la FIDE no trae jugadores que se puedan leer, así que no se cambió nada. Descárguela de nuevo.",
        "FIDE's list holds no players that can be read, so nothing was changed. Download it again.",
    ),
    "fide.too_large": Text(
        "El archivo pasa de 5 GB, mucho más que la lista de la FIDE. Revise que sea el correcto.",
        "The file is over 5 GB, far more than FIDE's list. Check that it is the right one.",
    ),
}
