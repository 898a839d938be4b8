"""Builds and runs a program of the wide corpus with one compiler.

Each file is preprocessed once for a target, so that all compilers see the same text. It is then compiled by itself to
assembly, and the results are linked. Every step is an entry in a store, named by the step's inputs. So a file that
several programs share is compiled once, and after a change to mdlc only mdlc runs again.

The assembly of a blind program never enters the lasting store.
"""

from __future__ import annotations

import json
import os
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache, cached_property
from pathlib import Path

import debian
import torture
from store import Store, digest, file_digest, folder_digest
from toolchain import HEXAGON, ROOT, RV32, Failure, Target, run
from wide_corpus import WIDE, CodeBase, Program

LIBRARY = ROOT / "frontend/c"
# What every program links: the makers of input, and stand-ins for the routines that no program reaches.
COMMON = [WIDE / "platform/input.c", WIDE / "platform/system.c"]
# The machines that only mdlc's simulator runs take their C types from RV32. Their C library is always mdlc's, and old
# releases of that link assembly only by its own names, such as `errno` for picolibc's `__errno_location`.
SIMULATED = Target("simulated", RV32.qemu, (*RV32.flags, "-D__MDLC_OWN_NAMES"))
# Hexagon has no square root. These send clang's calls to the support routines that mdlc calls.
HEXAGON_ROOTS = ["--defsym=__hexagon_sqrtf=__mdlc_sqrtsf2", "--defsym=sqrt=__mdlc_sqrtdf2"]
# Far more than any program needs, so that wrong code that never ends is a failure.
MOST_SECONDS = 60
MOST_CYCLES = 2_000_000_000


@dataclass(frozen=True)
class Compiler:
    label: str
    # Differs between two compilers that may write different code.
    identity: str
    # Compiles to assembly, when a file and `-o` are added.
    command: tuple[str, ...]
    # The processor that the C is preprocessed for.
    target: Target
    assembler: str = "clang-19"
    # For mdlc, runs the files of assembly that are added.
    simulator: tuple[str, ...] = ()


@dataclass(frozen=True)
class Unit:
    """One preprocessed file."""

    name: str
    source: Path
    digest: str


@dataclass(frozen=True)
class Measurement:
    result: int
    # Packets on Hexagon, instructions on RV32, and cycles in mdlc's simulator.
    steps: int
    code_bytes: int = 0
    compile_seconds: float = 0


@cache
def version_of(clang: str) -> str:
    if not shutil.which(clang):
        raise Failure(f"there is no clang at {clang}")
    return run(clang, "--version").output.decode().splitlines()[0]


def clang_compiler(clang: str, target: Target, level: str) -> Compiler:
    flags = (*target.clang[1:], f"-O{level}", "-fno-math-errno", "-S")
    version = version_of(clang)
    number = version.split("version ")[1].split()[0]
    return Compiler(f"clang {number} -O{level}", digest([version, *flags]), (clang, *flags), target, clang)


def mdlc_compiler(mdlc: str, machine: str, options: Sequence[str] = ()) -> Compiler:
    binary = shutil.which(mdlc)
    if not binary:
        raise Failure(f"there is no mdlc at {mdlc}")
    front_end = version_of(os.environ.get("MDLC_CLANG", "clang-19"))
    identity = digest([file_digest(Path(binary)), front_end, machine, *options])
    target = {"hexagon": HEXAGON, "rv32": RV32}.get(machine, SIMULATED)
    command = (mdlc, "compile", "-m", machine, *options)
    simulator = (mdlc, "run", "-m", machine, "--max-cycles", str(MOST_CYCLES))
    return Compiler(" ".join(["mdlc", *options]), identity, command, target, simulator=simulator)


def processor_seconds_of(*command: str | Path) -> float:
    """Runs a compiler on one thread. The time covers its children, and is right while other commands run too."""
    with tempfile.TemporaryFile() as complaint:
        process = subprocess.Popen(command, stderr=complaint, env={**os.environ, "RAYON_NUM_THREADS": "1"})
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            complaint.seek(0)
            text = complaint.read().decode(errors="replace").rstrip()
            raise Failure(f"`{' '.join(map(str, command))}` ended with status {process.returncode}\n{text}")
    return usage.ru_utime + usage.ru_stime


def code_bytes_of(objects: Sequence[Path]) -> int:
    sections = map(str.split, run("llvm-size-19", "-A", *objects).output.decode().splitlines())
    return sum(int(words[1]) for words in sections if words and words[0].startswith(".text"))


def save(folder: Path, measurement: Measurement) -> None:
    (folder / "measurement.json").write_text(json.dumps(asdict(measurement)))


def load(folder: Path) -> Measurement:
    return Measurement(**json.loads((folder / "measurement.json").read_text()))


class Builder:
    def __init__(self, lasting: Store, scratch: Store) -> None:
        self.lasting = lasting
        self.scratch = scratch

    @cached_property
    def headers_digest(self) -> str:
        return digest([version_of("clang-19"), folder_digest(LIBRARY / "include"), folder_digest(WIDE / "include")])

    @cached_property
    def platform_digest(self) -> str:
        folders = [LIBRARY / "libc", LIBRARY / "support", WIDE / "platform"]
        return digest([self.headers_digest, file_digest(ROOT / "tests/tools/start.c"), *map(folder_digest, folders)])

    def units(self, program: Program, target: Target) -> list[Unit]:
        base = program.base
        top = debian.upstream_source(self.lasting, base.package, base.version)
        sources = [program.driver, *(top / name for name in program.files)]
        return [self._preprocess(source, target, base, top) for source in sources]

    def _preprocess(self, source: Path, target: Target, base: CodeBase | None = None, top: Path = WIDE) -> Unit:
        flags = ["-DNDEBUG", "-nostdlibinc", f"-I{WIDE}/include", "-isystem", f"{LIBRARY}/include"]
        inputs: list[object] = [self.headers_digest, target.name, source.name, file_digest(source)]
        if base:
            flags += [f"-I{base.folder}", *(f"-I{top / folder}" for folder in base.includes)]
            flags += [f"-D{define}" for define in base.defines]
            inputs += [base, folder_digest(base.folder, "*.h")]
        # Without these, `__FILE__` would tie the text to where the project and the store lie.
        flags += [f"-fmacro-prefix-map={folder}/=" for folder in (top, WIDE)]

        def fill(folder: Path) -> None:
            run(*target.clang, *flags, "-E", "-P", source, "-o", folder / source.name)

        text = self.lasting.part("preprocessed").entry(inputs, fill) / source.name
        return Unit(source.stem, text, file_digest(text))

    def compiled(self, unit: Unit, compiler: Compiler, is_blind: bool) -> Path:
        """A folder with `code.o`, the `seconds` that compiling took, and for a tuning program `code.s`."""

        def fill(folder: Path) -> None:
            assembly = folder / "code.s"
            seconds = processor_seconds_of(*compiler.command, unit.source, "-o", assembly)
            (folder / "seconds").write_text(str(seconds))
            target = compiler.target
            run(compiler.assembler, *target.clang[1:], *target.assembler_flags, "-c", assembly, "-o", folder / "code.o")
            if is_blind:
                assembly.unlink()

        return self._store_of(compiler).entry([unit.digest, is_blind], fill)

    def _store_of(self, compiler: Compiler) -> Store:
        return self.lasting.part("compilers").part(compiler.identity)

    def _platform(self, target: Target) -> list[str]:
        """The linker's arguments for all that is not the program's own, as clang 19 compiles it."""

        def fill(folder: Path) -> None:
            # platform/hexagon.c has a faster division than the one that this would name.
            arguments = [each for each in torture.platform(target, folder) if "__hexagon_divsf3" not in str(each)]
            for source in [*COMMON, WIDE / "platform/hexagon.c", WIDE / "platform/report.c"]:
                code = folder / f"wide-{source.stem}.o"
                run(*torture.by_clang(target, source, code, f"-I{WIDE}/include", *target.assembler_flags))
                arguments = [*arguments, code]
            (folder / "arguments").write_text("\n".join(Path(argument).name for argument in arguments))

        folder = self.lasting.part("platforms").entry([self.platform_digest, target], fill)
        arguments = (folder / "arguments").read_text().splitlines()
        return [*(str(folder / each) if each.endswith(".o") else each for each in arguments), "--wrap=main"]

    def link(self, objects: Sequence[Path], target: Target, executable: Path) -> None:
        arguments = [*map(str, objects), *self._platform(target), *(HEXAGON_ROOTS if target == HEXAGON else [])]
        # In a file, so that the command in a failure's message stays short.
        with tempfile.NamedTemporaryFile("w") as listed:
            listed.write(shlex.join(arguments))
            listed.flush()
            run("ld.lld-19", f"@{listed.name}", "-o", executable)

    def execution_counts(self, executable: Path, target: Target) -> tuple[bytes, dict[int, int]]:
        """The program's output, and how often the instruction or packet at each address ran."""
        source = WIDE / "platform/qemu_counter.c"

        def fill(folder: Path) -> None:
            run("clang-19", "-O2", "-shared", "-fPIC", source, "-o", folder / "counter.so")

        plugin = self.lasting.part("plugins").entry([file_digest(source)], fill) / "counter.so"
        ran = run("timeout", str(MOST_SECONDS), target.qemu, "-plugin", plugin, executable)
        counts: dict[int, int] = {}
        for line in ran.complaint.splitlines():
            address, count = map(int, line.split())
            counts[address] = counts.get(address, 0) + count
        return ran.output, counts

    def emulate(self, program: Program, compiler: Compiler) -> Measurement:
        """Runs the program under QEMU."""
        target = compiler.target
        units = self.units(program, target)

        def fill(folder: Path) -> None:
            parts = [self.compiled(unit, compiler, program.is_blind) for unit in units]
            objects = [part / "code.o" for part in parts]
            executable = folder / f"{program.name}.elf"
            self.link(objects, target, executable)
            if target == HEXAGON:
                output = run("timeout", str(MOST_SECONDS), target.qemu, executable).output
                result, steps = parse_report(output)
            else:
                output, counts = self.execution_counts(executable, target)
                result, steps = parse_report(output)[0], sum(counts.values())
            executable.unlink()
            seconds = sum(float((part / "seconds").read_text()) for part in parts)
            save(folder, Measurement(result, steps, code_bytes_of(objects), seconds))

        inputs = ["emulated", self.platform_digest, *(unit.digest for unit in units)]
        return load(self._store_of(compiler).entry(inputs, fill))

    def simulate(self, program: Program, compiler: Compiler) -> Measurement:
        """Runs the program in mdlc's simulator, which links the assembly of each file and adds its own C library."""
        assert compiler.simulator, "only mdlc's code is simulated"
        units = self.units(program, compiler.target)
        units += [self._preprocess(source, compiler.target) for source in COMMON]
        store = self.scratch.part(compiler.identity) if program.is_blind else self._store_of(compiler)

        def assembly_of(unit: Unit) -> Path:
            def compile_into(folder: Path) -> None:
                processor_seconds_of(*compiler.command, unit.source, "-o", folder / "code.s")

            return store.entry(["assembly", unit.digest], compile_into) / "code.s"

        def fill(folder: Path) -> None:
            report = folder / "stats.json"
            run(*compiler.simulator, *map(assembly_of, units), "--stats", report, proof=report)
            stats = json.loads(report.read_text())
            report.unlink()
            save(folder, Measurement(stats["result"], stats["cycles"]))

        return load(self._store_of(compiler).entry(["simulated", *(unit.digest for unit in units)], fill))

    def checked(self, program: Program, measurement: Measurement) -> Measurement:
        expected = self.emulate(program, clang_compiler("clang-19", RV32, "0")).result
        if measurement.result != expected:
            raise Failure(f"it returns {measurement.result:#010x}, but {expected:#010x} from clang -O0")
        return measurement


def parse_report(output: bytes) -> tuple[int, int]:
    """The result and the packets, from what wide/platform/report.c writes."""
    if len(output) != 16:
        raise Failure(f"it wrote {output[:200]!r} in place of its result")
    return int(output[:8], 16), int(output[8:], 16)
