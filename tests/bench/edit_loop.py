"""How long a user's crate takes to rebuild in release mode, after an edit to its description."""

import os
import shutil
from pathlib import Path

from tables import Table
from toolchain import ROOT, Failure, run

EXAMPLE = ROOT / "examples/custom-machine"
MANIFEST = f"""
[package]
name = "edited-machine"
version = "0.0.0"
edition = "2024"

[workspace]

[dependencies]
mdl-macros = {{ path = '{ROOT / "mdl-macros"}' }}
mdl-runtime = {{ path = '{ROOT / "runtime"}', default-features = false }}
"""
# Each changes the example's cycles, which shows that the rebuilt program has it.
EDITS = {
    "A latency": ("param LOAD_LATENCY = 3;", "param LOAD_LATENCY = 5;"),
    "A new operation": ("op mfb(", "op mpy(d: r, a: r, x: r) on mul { d = a * x }\nop mfb("),
}


def table(folder: Path, runs: int) -> Table:
    """The crate is the example's, with `vex4` for its description. The first build is not timed."""
    crate = folder / "edited-machine"
    shutil.copytree(EXAMPLE, crate, ignore=shutil.ignore_patterns("target"))
    shutil.copy(ROOT / "Cargo.lock", crate)
    (crate / "Cargo.toml").write_text(MANIFEST)
    target = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target/edit-loop")).resolve()
    original = (ROOT / "machines/vex4.mdl").read_text()

    def build(description: str) -> tuple[float, float, bytes]:
        (crate / "kestrel.mdl").write_text(description)
        cargo = run("cargo", "build", "--release", "--manifest-path", crate / "Cargo.toml", "--target-dir", target)
        return cargo.seconds, cargo.processor_seconds, run(target / "release/edited-machine").output

    unedited = build(original)[2]
    rows = [["Edit", "Seconds", "Processor seconds"]]
    for label, (old, new) in EDITS.items():
        seconds, processor, output = min(build(original.replace(old, new)) for _ in range(runs))
        if output == unedited:
            raise Failure(f"the edit `{new}` does not change the example's cycles")
        rows.append([label, f"{seconds:.1f}", f"{processor:.1f}"])
    return rows
