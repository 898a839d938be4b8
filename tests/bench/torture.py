"""Runs the `execute` and `ieee` tests of GCC's C torture suite, which Debian's gcc-12-source holds.

Each test ends with status 0 if it ran right. Some rely on GCC itself, so one that fails in the simulator counts as
wrong only if clang's own code for it passes under QEMU. That passes by chance if it no longer does once `unreachable`
traps and the stack lies a little deeper.
"""

import os
import re
import shlex
import subprocess
from collections import Counter
from functools import cache, partial
from pathlib import Path

from tables import Table
from toolchain import HEXAGON, MDLC, ROOT, RV32, Failure, Target, in_parallel, run

ARCHIVES = Path("/usr/src/gcc-12")
MACHINES = {"vex4": RV32, "hexagon": HEXAGON}
# The tests are older than C99, and clang makes errors of what they then got away with.
LENIENT = [
    "-w",
    "-Wno-implicit-int",
    "-Wno-implicit-function-declaration",
    "-Wno-int-conversion",
    "-Wno-incompatible-function-pointer-types",
    "-Wno-return-mismatch",
    "-DSIGNAL_SUPPRESS",
]
# Those of a test's own options that change what its C means.
MEANINGFUL = re.compile(r"-fwrapv|-fno-strict-overflow|-fno-strict-aliasing|-fgnu89-inline|-std=(?:gnu|c)\d\d")
HEXAGON_ROUTINES = ["adddf3", "subdf3", "muldf3", "divdf3", "divsi3", "udivsi3", "modsi3", "umodsi3"]
HEXAGON_ROUTINES += ["divdi3", "udivdi3", "moddi3", "umoddi3", "divsf3"]
SECONDS = 300

RIGHT = "Right"
WRONG = "**Wrong, where clang's code is right**"
FAILS_WITH_CLANG = "Fails with clang's code too"
BY_CHANCE = "Passes with clang's code only by chance"
# Moves the stack by 8 bytes on Hexagon, where a frame takes 8 more than its locals.
DEEPER_MAIN = "int __real_main(void); int __wrap_main(void) { char pad[8], *volatile p = pad; return __real_main(); }"
# The first that matches mdlc's error gives the cause.
REFUSALS = {
    r"file not found": "Refused: a header that the C library lacks",
    r"variadic (struct|complex)": "Refused: a variadic argument whose place is in doubt",
    r"clang\S* failed": "Refused by clang: GCC's extensions, such as nested functions",
    r"inline assembly": "Refused: inline assembly",
    r"vector": "Refused: vectors as arguments or results",
    r"is not defined": "Refused: a routine that the C library lacks",
    r"__builtin_setjmp|address of a caller|llvm\.eh|exception": "Refused: frame builtins and `__builtin_setjmp`",
    r"is not supported|the data takes": "Refused: other",
}


def extract(folder: Path) -> list[Path]:
    archives = sorted(ARCHIVES.glob("gcc-12*.tar.xz"))
    if not archives:
        raise Failure(f"cannot find GCC's source in {ARCHIVES}; on Debian, run `apt-get install gcc-12-source`")
    run("tar", "xf", archives[0], "-C", folder, "--strip-components=4", "--wildcards", "*/gcc.c-torture/execute")
    return sorted([*folder.glob("execute/*.c"), *folder.glob("execute/ieee/*.c")])


def flags_of(test: Path) -> list[str]:
    directives = [line for line in test.read_text(errors="replace").splitlines() if "dg-" in line and "options" in line]
    return LENIENT + MEANINGFUL.findall(" ".join(directives))


def ending(command: list[str | Path], environment: dict[str, str] | None = None) -> tuple[int | None, str]:
    """The status, which is absent after a time-out, and the standard error."""
    try:
        done = subprocess.run(command, capture_output=True, timeout=SECONDS, env=os.environ | (environment or {}))
    except subprocess.TimeoutExpired:
        return None, "timed out"
    return done.returncode, done.stderr.decode(errors="replace")


def by_clang(target: Target, source: Path, output: Path, *flags: str) -> list[str | Path]:
    headers = ["-nostdlibinc", "-isystem", str(ROOT / "frontend/c/include")]
    floats = ["-fno-math-errno", "-ffp-contract=off"]
    return [*target.clang, "-O2", *floats, *headers, *flags, "-c", source, "-o", output]


@cache
def platform(target: Target, folder: Path) -> list[str | Path]:
    """The linker's arguments for the start-up code and the C library, both as clang compiles them."""

    def built(source: Path) -> Path:
        output = folder / f"{source.stem}.{target.name}.o"
        run(*by_clang(target, source, output, "-ffreestanding", *target.assembler_flags))
        return output

    library = [built(source) for part in ["libc", "support"] for source in (ROOT / "frontend/c" / part).glob("*.c")]
    renamed = [f"--defsym=__hexagon_{name}=__{name}" for name in HEXAGON_ROUTINES if target == HEXAGON]
    return ["-e", "run", *renamed, built(ROOT / "tests/tools/start.c"), "--start-lib", *library, "--end-lib"]


def fails_with_clang(test: Path, target: Target, folder: Path, flags: list[str], linked: list[str | Path]) -> bool:
    """A test that cannot be built is not shown to fail."""
    code = test.with_suffix(f".{target.name}.o")
    program = code.with_suffix(".elf")
    compiling = by_clang(target, test, code, *flags_of(test), *flags, *target.assembler_flags)
    linking: list[str | Path] = ["ld.lld-19", code, *linked, *platform(target, folder), "-o", program]
    return ending(compiling)[0] == 0 and ending(linking)[0] == 0 and ending([target.qemu, program])[0] != 0


def judged(test: Path, target: Target, folder: Path) -> str:
    """The outcome of a test that fails in the simulator."""
    if fails_with_clang(test, target, folder, [], []):
        return FAILS_WITH_CLANG
    source = folder / "deeper.c"
    source.write_text(DEEPER_MAIN)
    deeper = source.with_suffix(".o")
    run(*by_clang(target, source, deeper, "-fno-optimize-sibling-calls"))
    is_luck = fails_with_clang(test, target, folder, ["-mllvm", "-trap-unreachable"], ["--wrap=main", deeper])
    return BY_CHANCE if is_luck else WRONG


def simulated(test: Path, machine: str, wrapper: Path) -> str:
    environment = {"MDLC_CLANG": str(wrapper), "TORTURE_FLAGS": shlex.join(flags_of(test)), "RAYON_NUM_THREADS": "1"}
    status, complaint = ending([MDLC, "run", test, "-m", machine], environment)
    if status == 0:
        return RIGHT
    print(f"{test.parent.name}/{test.name} on {machine}: {complaint.strip()[:300]!r}", flush=True)
    is_refusal = complaint.startswith("error:") and "bug in mdlc" not in complaint
    causes = (cause for pattern, cause in REFUSALS.items() if is_refusal and re.search(pattern, complaint))
    return next(causes, WRONG)


def table(folder: Path) -> Table:
    tests = extract(folder)
    wrapper = folder / "clang"
    wrapper.write_text('#!/bin/sh\nexec clang-19 $TORTURE_FLAGS "$@"\n')
    wrapper.chmod(0o755)
    counts: dict[str, Counter[str]] = {}
    for machine, target in MACHINES.items():
        counts[machine] = Counter()
        for test, outcome in zip(tests, in_parallel(partial(simulated, machine=machine, wrapper=wrapper), tests)):
            if outcome == WRONG:
                outcome = judged(test, target, folder)
                print(f"{test.name} on {machine}: {outcome}", flush=True)
            counts[machine][outcome] += 1
    outcomes = [RIGHT, WRONG, FAILS_WITH_CLANG, BY_CHANCE, *REFUSALS.values()]
    rows = [[outcome, *(f"{counts[machine][outcome]:,}" for machine in MACHINES)] for outcome in outcomes]
    return [["Outcome", *(f"`{machine}`" for machine in MACHINES)], *rows]
