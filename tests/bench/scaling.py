"""What an input of ten times the usual size costs, in the time and the memory of one whole compile."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import inputs
from tables import Table
from toolchain import HEXAGON, IR_FLAGS, MDLC, RV32, Program, Workshop, peak_bytes, run, simulate

FACTOR = 10
ONE_THREAD = {"RAYON_NUM_THREADS": "1"}
MACHINES = {"vex4": RV32, "hexagon": HEXAGON}
# Each machine with the levels that it is measured at.
SETTINGS = [("vex4", "-O2"), ("hexagon", "-O2"), ("hexagon", "-O3"), ("hexagon", "-Os")]
# Each with its usual size and what that counts.
PROGRAMS: dict[str, tuple[Callable[[int], str], int, str]] = {
    "One block": (inputs.long_block, 200, "statements"),
    "One function": (inputs.many_blocks, 50, "loops and choices"),
    "One switch": (inputs.huge_switch, 100, "cases"),
    "A program": (inputs.many_functions, 100, "functions"),
}
USUAL_OPERATIONS = 300


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_bytes: int


def measure(program: Program, machine: str, level: str, runs: int) -> Cost:
    """From LLVM IR, so that clang's time and memory stay out."""
    ir = program.file(".ll")
    run(*MACHINES.get(machine, RV32).clang, *IR_FLAGS, program.source, "-o", ir)
    simulate(program, machine, "auto", ir)
    command: list[str | Path] = [MDLC, "compile", ir, "-m", machine, level, "-o", program.file(".s")]
    seconds = min(run(*command, environment=ONE_THREAD).processor_seconds for _ in range(runs))
    return Cost(seconds, peak_bytes(*command, environment=ONE_THREAD))


def row(label: str, machine: str, usual: Cost, large: Cost) -> list[str]:
    times = [f"{usual.seconds * 1e3:,.0f}", f"{large.seconds * 1e3:,.0f}", f"{large.seconds / usual.seconds:.1f}"]
    peaks = [f"{cost.peak_bytes / 1e6:.0f}" for cost in (usual, large)]
    return [label, machine, *times, *peaks, f"{large.peak_bytes / usual.peak_bytes:.1f}"]


def table(workshop: Workshop, runs: int) -> Table:
    def write(name: str, text: str) -> Path:
        path = workshop.folder / name
        path.write_text(text)
        return path

    rows = [["Usual input", "Machine", "Usual ms", "Large ms", "Time ratio", "Usual MB", "Large MB", "Memory ratio"]]
    for label, (generate, usual, unit) in PROGRAMS.items():
        sources = [write(f"{generate.__name__}{size}.c", generate(size)) for size in (usual, usual * FACTOR)]
        programs = [workshop.with_result(source) for source in sources]
        for machine, level in SETTINGS:
            costs = [measure(program, machine, level, runs) for program in programs]
            rows.append(row(f"{label} of {usual} {unit}", f"`{machine} {level}`", *costs))

    program = workshop.with_result(write("small.c", inputs.many_functions(3)))
    sizes = (USUAL_OPERATIONS, USUAL_OPERATIONS * FACTOR)
    descriptions = [write(f"fused{size}.mdl", inputs.description(size)) for size in sizes]
    costs = [measure(program, str(description), "-O2", runs) for description in descriptions]
    label = f"A description of {USUAL_OPERATIONS} operations and {USUAL_OPERATIONS // 5} rules"
    return [*rows, row(label, "Loaded", *costs)]
