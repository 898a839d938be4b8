"""The programs of the wide corpus, as wide/manifest.ini lists them."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from configparser import ConfigParser
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from toolchain import HERE, Failure

WIDE = HERE / "wide"
TUNING, BLIND = "tuning", "blind"
SETS = [TUNING, BLIND]


@dataclass(frozen=True)
class CodeBase:
    package: str
    version: str
    set_name: str
    # Folders of headers, from the top of the package's source.
    includes: tuple[str, ...]
    defines: tuple[str, ...]

    @property
    def folder(self) -> Path:
        """Has our drivers, and the headers that the package's own build would generate."""
        return WIDE / self.package


@dataclass(frozen=True)
class Program:
    name: str
    base: CodeBase
    # From the top of the package's source.
    files: tuple[str, ...]

    @property
    def driver(self) -> Path:
        return self.base.folder / f"{self.name}.c"

    @property
    def is_blind(self) -> bool:
        return self.base.set_name == BLIND


def check_sets(bases: Sequence[CodeBase]) -> None:
    """Nobody chooses the blind set: it is the first third of the packages, in the order of their names' SHA-256."""
    ordered = sorted(bases, key=lambda base: hashlib.sha256(base.package.encode()).digest())
    for place, base in enumerate(ordered):
        expected = BLIND if place < len(ordered) // 3 else TUNING
        if base.set_name != expected:
            raise Failure(f"the manifest has {base.package} in the {base.set_name} set, but the rule says {expected}")


@cache
def programs() -> list[Program]:
    manifest = ConfigParser(interpolation=None)
    manifest.read(WIDE / "manifest.ini")
    bases, found = [], []
    for package in manifest.sections():
        words = {key: tuple(value.split()) for key, value in manifest[package].items()}
        [version], [set_name] = words.pop("version"), words.pop("set")
        base = CodeBase(package, version, set_name, words.pop("includes", ()), words.pop("defines", ()))
        bases.append(base)
        shared = words.pop("shared", ())
        found += [Program(name, base, shared + files) for name, files in words.items()]
    check_sets(bases)
    return found


def choices() -> list[str]:
    return sorted({name for program in programs() for name in (program.name, program.base.package)})


def choose(names: Sequence[str], set_name: str | None) -> list[Program]:
    """A name is that of a program or of a package, and no names mean all."""
    chosen = [each for each in programs() if not names or each.name in names or each.base.package in names]
    chosen = [each for each in chosen if set_name in (None, each.base.set_name)]
    if not chosen:
        raise Failure(f"none of those programs is in the {set_name} set")
    return chosen
