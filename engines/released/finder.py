"""Has Python's import system look in the table of released names. A file that exists always comes first."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from operator import attrgetter
from pkgutil import resolve_name
from types import CodeType, ModuleType
from typing import Any

from engines.released.names import ATTRIBUTES, MODULES, NAMES

_AMENDED = {*NAMES, *(owner.partition(":")[0] for owner in ATTRIBUTES)}


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder(MetaPathFinder):
    def find_spec(self, name: str, path: Sequence[str] | None, _target: object = None) -> ModuleSpec | None:
        if name not in MODULES and name not in _AMENDED:
            return None
        spec = PathFinder.find_spec(name, path)
        if not (spec and spec.origin):
            return ModuleSpec(name, _MovedLoader())
        spec.loader = _AmendingLoader(name, spec.origin)
        return spec


def _renamed(module: ModuleType, name: str) -> object:
    renamed = NAMES.get(module.__name__, {})
    if name == "__all__":
        homes = [module, *map(import_module, MODULES.get(module.__name__, ()))]
        return [*renamed, *(public for home in homes for public in vars(home) if not public.startswith("_"))]
    if name in renamed:
        return resolve_name(renamed[name])
    raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")


class _AmendingLoader(SourceFileLoader):
    """For a module that is still there, but has lost names, or whose classes have."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = partial(_renamed, module)
        for owner, attributes in ATTRIBUTES.items():
            if owner.startswith(f"{module.__name__}:"):
                for name, target in attributes.items():
                    attribute = _Adapted(target) if ":" in target else property(attrgetter(target))
                    setattr(getattr(module, owner.partition(":")[2]), name, attribute)


class _Adapted:
    """A method or property that is imported only when it is used."""

    def __init__(self, target: str) -> None:
        self._target = target

    def __get__(self, instance: object, owner: type) -> Any:
        return resolve_name(self._target).__get__(instance, owner)


class _Moved(ModuleType):
    """Stands for a module that is gone. Getting or setting a name goes to the module that has it now."""

    def __getattr__(self, name: str) -> object:
        home = None if name in NAMES.get(self.__name__, ()) else self._home_of(name)
        return vars(self).setdefault(name, getattr(home, name) if home else _renamed(self, name))

    def __setattr__(self, name: str, value: object) -> None:
        vars(self)[name] = vars(self._home_of(name) or self)[name] = value

    def _home_of(self, name: str) -> ModuleType | None:
        homes = () if name.startswith("__") else map(import_module, MODULES.get(self.__name__, ()))
        return next((home for home in homes if name in vars(home)), None)


class _MovedLoader(Loader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _Moved(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """Its names are looked up when they are asked for."""

    def get_code(self, name: str) -> CodeType:
        """For `python -m`."""
        return compile(f"import runpy; runpy.run_module({MODULES[name][0]!r}, run_name='__main__')", name, "exec")
