"""How long a design sweep takes, and that one which is killed or sharded gives the same CSV."""

import csv
import subprocess
import time
from pathlib import Path

from tables import Table
from toolchain import CORPUS, MDLC, Failure, run

KERNELS = ["biquad", "fft", "fir", "motion", "viterbi"]
AXES = ["WIDTH=2,3,4,6,8", "REGISTERS=16,24,32,48,64", "MULTIPLIERS=1,2", "MEMORY_UNITS=1,2"]
POINTS = 100
SHARDS = 4
# The format and the heading.
JOURNAL_PREAMBLE_LINES = 2


def kill_halfway(command: list[str], journal: Path) -> float:
    """Gives the seconds for which it ran."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as sweep:
        while not journal.exists() or journal.read_bytes().count(b"\n") < JOURNAL_PREAMBLE_LINES + POINTS // 2:
            if sweep.poll() is not None:
                raise Failure(f"the sweep ended with status {sweep.returncode} before it could be killed")
            time.sleep(0.05)
        sweep.kill()
    return time.perf_counter() - start


def table(folder: Path, names: list[str]) -> Table:
    """Each time includes clang and the interpreter. The shards run one after another."""
    command = [MDLC, "explore", *(str(CORPUS / f"programs/{name}.c") for name in names), "-m", "vex4"]
    command += ["-I", str(CORPUS / "include"), *(f"--vary={axis}" for axis in AXES)]
    plain, resumed, merged = (folder / f"{name}.csv" for name in ["plain", "resumed", "merged"])

    def row(label: str, result: Path, seconds: float) -> list[str]:
        if result.read_bytes() != plain.read_bytes():
            raise Failure(f"the CSV of the sweep that is {label.lower()} differs from the plain one")
        points = list(csv.DictReader(result.read_text().splitlines()))
        working = sum(point["status"] == "ok" for point in points)
        if working != POINTS:
            raise Failure(f"only {working} of {POINTS} points work")
        front = sum(point["pareto"] == "true" for point in points)
        return [label, str(working), str(front), f"{seconds:.1f}"]

    rows = [["Sweep", "Points", "On the front", "Seconds"], row("Plain", plain, run(*command, "-o", plain).seconds)]

    killed = kill_halfway([*command, "-o", str(resumed)], Path(f"{resumed}.journal"))
    rest = run(*command, "-o", resumed)
    if "resuming" not in rest.complaint:
        raise Failure("the killed sweep started again from nothing")
    rows.append(row("Killed and resumed", resumed, killed + rest.seconds))

    shards = {f"{number}/{SHARDS}": folder / f"{number}.shard" for number in range(1, SHARDS + 1)}
    seconds = sum(run(*command, "--shard", shard, "-o", file).seconds for shard, file in shards.items())
    seconds += run(MDLC, "merge", *shards.values(), "-o", merged).seconds
    return [*rows, row("Sharded and merged", merged, seconds)]
