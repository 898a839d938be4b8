"""Compiles the Duktape interpreter, and runs a script on it as the host does."""

import json
from pathlib import Path

from tables import Table
from toolchain import HEXAGON, MDLC, ROOT, RV32, Failure, run

SOURCES = Path("/usr/share/duktape")
DRIVER = ROOT / "tests/bench/duktape"


def measure(folder: Path, *command: str | Path) -> list[str]:
    """Seconds, processor seconds, and the megabytes of the largest process."""
    peak = folder / "peak"
    process = run("time", "-f", "%M", "-o", peak, *command)
    return [f"{process.seconds:.1f}", f"{process.processor_seconds:.1f}", f"{int(peak.read_text()) * 1024 / 1e6:.0f}"]


def table(folder: Path) -> Table:
    interpreter = SOURCES / "duktape.c"
    if not interpreter.exists():
        raise Failure(f"cannot find {interpreter}; on Debian, run `apt-get install duktape-dev`")
    (folder / "script.inc").write_text("".join(f"(char){byte}," for byte in (DRIVER / "script.js").read_bytes()))
    includes: list[str | Path] = ["-I", SOURCES, "-I", folder]
    run("clang-19", *includes, DRIVER / "main.c", interpreter, "-lm", "-o", folder / "host")
    expected = run(folder / "host").output

    rows = [["Compiler", "Seconds", "Processor seconds", "Peak MB", "Cycles of the script"]]
    assembly, report = folder / "duktape.s", folder / "run.json"
    for machine, target in [("hexagon", HEXAGON), ("vex4", RV32)]:
        headers = ["-nostdlibinc", "-isystem", str(ROOT / "frontend/c/include")]
        figures = measure(folder, *target.clang, *headers, *includes, "-O2", "-S", interpreter, "-o", assembly)
        rows.append([f"`clang-19 -O2` for {target.name}", *figures, ""])
        figures = measure(folder, MDLC, "compile", interpreter, *includes, "-m", machine, "-o", assembly)
        ran = run(MDLC, "run", DRIVER / "main.c", interpreter, *includes, "-m", machine, "--stats", report)
        if ran.output != expected:
            raise Failure(f"the script's output on {machine} is not the host's:\n{ran.output.decode()}")
        rows.append([f"`mdlc -m {machine}`", *figures, f"{json.loads(report.read_text())['cycles']:,}"])
    return rows
