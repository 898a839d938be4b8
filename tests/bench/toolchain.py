"""Runs mdlc and the tools that it is measured against: clang, llc and QEMU."""

import json
import os
import resource
import shutil
import struct
import subprocess
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
CORPUS = HERE / "corpus"
MDLC = os.environ.get("MDLC", str(ROOT / "target/release/mdlc"))

# Each with the Debian package that has it.
TOOLS = {
    "clang-19": "clang-19",
    "ld.lld-19": "lld-19",
    "llc-19": "llvm-19",
    "llvm-size-19": "llvm-19",
    "qemu-hexagon": "qemu-user",
    "qemu-riscv32": "qemu-user",
    "time": "time",
}
HEADERS = {
    "stb": "libstb-dev",
    "xxhash.h": "libxxhash-dev",
    "qoi.h": "libqoi-dev",
    "jsmn.h": "libjsmn-dev",
    "uthash.h": "uthash-dev",
    "wyhash": "libwyhash-dev",
}
SYSTEM_HEADERS = Path("/usr/include")

# Without unrolling, which is then the work of each back end, and without line tables, which would cost llc more than mdlc.
IR_FLAGS = ["-O2", "-fno-vectorize", "-fno-slp-vectorize", "-fno-unroll-loops", "-fno-math-errno", "-S", "-emit-llvm"]
SUPPORT = ["memcpy", "memmove", "memset", "memcmp", "divide32", "divide64"]
SUPPORT_SOURCES = [HERE / "harness.c", *(ROOT / f"frontend/c/support/{name}.c" for name in SUPPORT)]
SUPPORT_FLAGS = ["-O2", "-ffreestanding", "-nostdlibinc", "-I", str(ROOT / "frontend/c/include")]
REPEATED_MAIN = """
int main(void) {
    unsigned digest = 0;
    for (int left = %d; left; left--) digest = digest * 31 + once();
    return digest;
}
"""

Item = TypeVar("Item")
Answer = TypeVar("Answer")


class Failure(Exception):
    """A tool is missing or failed, or a program's result is wrong."""


@dataclass(frozen=True)
class Target:
    """A processor that clang compiles for and QEMU runs."""

    name: str
    qemu: str
    flags: tuple[str, ...]
    assembler_flags: tuple[str, ...] = ()

    @property
    def clang(self) -> tuple[str, ...]:
        return ("clang-19", *self.flags, "-fno-pic", "-ffp-contract=off", "-w")


RV32 = Target("rv32", "qemu-riscv32", ("--target=riscv32-unknown-elf", "-march=rv32imfd", "-mabi=ilp32d", "-mno-relax"))
# LLVM 19 breaks png when it pairs instructions into duplexes. Pairing changes size, but not packets.
HEXAGON = Target(
    "hexagon", "qemu-hexagon", ("--target=hexagon-unknown-elf", "-mcpu=hexagonv5", "-G0"), ("-mllvm", "-mno-pairing")
)


@dataclass(frozen=True)
class Process:
    output: bytes
    complaint: str
    seconds: float
    # Of all its threads and children. It is right only while nothing else is run.
    processor_seconds: float


@dataclass(frozen=True)
class Program:
    """Preprocessed C that needs no headers, and what its `main` must return."""

    source: Path
    result: int

    @property
    def name(self) -> str:
        return self.source.stem

    def file(self, suffix: str) -> Path:
        return self.source.with_suffix(suffix)

    def check(self, result: int, how: str) -> None:
        if result != self.result:
            raise Failure(f"{self.name} returns {result:#010x} {how}, but {self.result:#010x} from clang -O0")


@dataclass(frozen=True)
class Emulation:
    result: int
    packets: int
    code_bytes: int
    seconds: float


@dataclass(frozen=True)
class Branches:
    executed: int
    mispredicted: int
    best_mispredicted: int


@dataclass(frozen=True)
class Simulation:
    backend: str
    cycles: int
    ops: int
    compile_seconds: float
    sim_seconds: float
    # Only from a run that wrote a profile.
    branches: Branches | None


def require_mdlc() -> None:
    if not shutil.which(MDLC):
        raise Failure(f"there is no mdlc at {MDLC}; run `cargo build --release`, or set MDLC")


def require_tools() -> None:
    missing = {tool: package for tool, package in TOOLS.items() if not shutil.which(tool)}
    missing |= {name: package for name, package in HEADERS.items() if not (SYSTEM_HEADERS / name).exists()}
    if missing:
        packages = " ".join(sorted(set(missing.values())))
        raise Failure(f"cannot find {', '.join(missing)}; on Debian, run `apt-get install {packages}`")


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(*command: str | Path, environment: Mapping[str, str] | None = None, proof: Path | None = None) -> Process:
    """Runs and measures a command. It succeeds by writing the file `proof`, or without one by its status."""
    if proof:
        proof.unlink(missing_ok=True)
    variables = {**os.environ, **(environment or {})}
    start, used = time.perf_counter(), processor_seconds()
    ended = subprocess.run(command, capture_output=True, env=variables, check=False)
    seconds = time.perf_counter() - start
    complaint = ended.stderr.decode(errors="replace").rstrip()
    if not (proof.exists() if proof else ended.returncode == 0):
        raise Failure(f"`{' '.join(map(str, command))}` ended with status {ended.returncode}\n{complaint}")
    return Process(ended.stdout, complaint, seconds, processor_seconds() - used)


def in_parallel(work: Callable[[Item], Answer], items: Iterable[Item]) -> list[Answer]:
    """Only for work that is not timed."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(work, items))


def peak_bytes(*command: str | Path, environment: Mapping[str, str]) -> int:
    """By GNU time, since the peak of a child of Python is at least Python's own."""
    return 1024 * int(run("time", "-f", "%M", "-o", "/dev/stdout", *command, environment=environment).output)


def shipped_machines() -> list[str]:
    lines = run(MDLC, "machines").output.decode().splitlines()
    return [line.split()[0] for line in lines if line[:1].strip()]


def simulate(
    program: Program, machine: str, engine: str, source: Path | None = None, options: Sequence[str | Path] = ()
) -> Simulation:
    """Runs the program, or `source` in its place, in mdlc's simulator, and checks its result."""
    report = program.file(".json")
    arguments = [source or program.source, "-m", machine, "-e", engine, *options, "--stats", report]
    complaint = run(MDLC, "run", *arguments, proof=report).complaint
    if "the profile is stale" in complaint:
        raise Failure(f"{program.name} on {machine}: {complaint}")
    stats = json.loads(report.read_text())
    program.check(stats["result"], f"on {machine} with {engine}")
    branches = None
    if "branches" in stats:
        branches = Branches(stats["branches"], stats["mispredicted"], stats["best_mispredicted"])
    return Simulation(
        stats["backend"], stats["cycles"], stats["ops"], stats["compile_seconds"], stats["sim_seconds"], branches
    )


class Workshop:
    """A scratch folder with the objects that every program under QEMU links."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # Only these are on the search path, so that the host's C library stays out.
        self.headers = folder / "headers"
        self.headers.mkdir()
        for name in HEADERS:
            (self.headers / name).symlink_to(SYSTEM_HEADERS / name)
        self.objects = {target: self._build_support(target) for target in (RV32, HEXAGON)}

    def _build_support(self, target: Target) -> list[Path]:
        objects = [self.folder / f"{source.stem}.{target.name}.o" for source in SUPPORT_SOURCES]
        for source, code in zip(SUPPORT_SOURCES, objects):
            run(*target.clang, *SUPPORT_FLAGS, "-c", source, "-o", code)
        return objects

    def prepare(self, name: str, repeats: int = 1, seed: int | None = None) -> Program:
        """Flattens a program of the corpus, with its `main` run `repeats` times, and finds its result.

        A `seed` gives it another input.
        """
        source = self.folder / f"x{repeats}-{seed}" / f"{name}.c"
        source.parent.mkdir(exist_ok=True)
        flags = ["-E", "-P", "-U__riscv", "-nostdlibinc", "-I", str(CORPUS / "include"), "-I", str(self.headers)]
        flags += [] if seed is None else [f"-DCORPUS_SEED={seed}u"]
        renaming, ending = (["-Dmain=once"], REPEATED_MAIN % repeats) if repeats > 1 else ([], "")
        [original] = CORPUS.glob(f"*/{name}.c")
        source.write_bytes(run(*RV32.clang, *flags, *renaming, original).output + ending.encode())
        return self.with_result(source)

    def with_result(self, source: Path) -> Program:
        """For C that needs no headers."""
        assembly = source.with_suffix(".reference.s")
        run(*RV32.clang, "-O0", "-S", source, "-o", assembly)
        return Program(source, self._emulate(RV32, assembly, 1).result)

    def emulate(self, program: Program, target: Target, assembly: Path, runs: int = 1) -> Emulation:
        """Runs a compiler's assembly for the program under QEMU, and checks its result."""
        emulation = self._emulate(target, assembly, runs)
        program.check(emulation.result, f"from {assembly.name}")
        return emulation

    def _emulate(self, target: Target, assembly: Path, runs: int) -> Emulation:
        code, executable = assembly.with_suffix(".o"), assembly.with_suffix(".elf")
        run(*target.clang, *target.assembler_flags, "-c", assembly, "-o", code)
        run("ld.lld-19", *self.objects[target], code, "-o", executable)
        sections = map(str.split, run("llvm-size-19", "-A", code).output.decode().splitlines())
        code_bytes = sum(int(words[1]) for words in sections if words and words[0].startswith(".text"))
        fastest = min((run(target.qemu, executable) for _ in range(runs)), key=lambda process: process.seconds)
        if len(fastest.output) != 8:
            raise Failure(f"{executable.name} ended before its `main` returned")
        result, packets = struct.unpack("<II", fastest.output)
        return Emulation(result, packets, code_bytes, fastest.seconds)
