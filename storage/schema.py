import importlib
import pkgutil

from sqlalchemy import MetaData
from sqlmodel import SQLModel

import storage


def metadata() -> MetaData:
    """Every table. Each is defined beside its queries, in the module of its subject."""
    for module in pkgutil.iter_modules(storage.__path__, "storage."):
        importlib.import_module(module.name)
    return SQLModel.metadata
