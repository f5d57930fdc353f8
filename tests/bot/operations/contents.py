from sqlalchemy import select

from storage.schema import metadata


def contents(database):
    """Every row of every table, read through the models."""
    with database.reading() as db:
        return {
            table.name: [tuple(row) for row in db.exec(select(table).order_by(*table.primary_key))]
            for table in metadata().sorted_tables
        }


def in_any_order(tables):
    """Databases sort text differently."""
    return {name: sorted(rows, key=repr) for name, rows in tables.items()}
