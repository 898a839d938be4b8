"""A cache of folders, each named by a hash of all that went into it.

    folder = store.entry([compiler_version, source_hash], fill)

calls `fill` with an empty folder the first time, and afterwards only finds that folder. Several threads and processes
can share a store: one fills an entry while the others wait. An entry appears whole or not at all, so a run that fails
or is killed leaves nothing that a later one would trust.
"""

import fcntl
import hashlib
import shutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path


def digest(parts: Iterable[object]) -> str:
    return hashlib.sha256("\0".join(map(str, parts)).encode()).hexdigest()[:24]


def file_digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:24]


def folder_digest(folder: Path, pattern: str = "*") -> str:
    """Covers the names and contents of the files below the folder, and not where it lies."""
    files = sorted(path for path in folder.rglob(pattern) if path.is_file())
    return digest((path.relative_to(folder), file_digest(path)) for path in files)


@dataclass(frozen=True)
class Store:
    root: Path

    def part(self, name: str) -> "Store":
        return Store(self.root / name)

    def entry(self, inputs: Iterable[object], fill: Callable[[Path], object]) -> Path:
        folder = self.root / digest(inputs)
        if folder.exists():
            return folder
        self.root.mkdir(parents=True, exist_ok=True)
        with folder.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not folder.exists():
                unfinished = folder.with_suffix(".unfinished")
                shutil.rmtree(unfinished, ignore_errors=True)
                unfinished.mkdir()
                try:
                    fill(unfinished)
                    unfinished.rename(folder)
                finally:
                    shutil.rmtree(unfinished, ignore_errors=True)
        return folder
