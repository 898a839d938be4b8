"""Generates C programs and descriptions of any size. The same size always gives the same text."""

from collections.abc import Iterator
from random import Random

VARIABLES = "abcdefgh"
PRELUDE = "unsigned data[256];\n"
MAIN = """
unsigned (*volatile entry)(unsigned, unsigned *) = work;
int main(void) {
    unsigned digest = 0;
    for (unsigned i = 0; i < 256; i++) data[i] = i * 2654435761u;
    for (unsigned i = 0; i < 20; i++) digest = digest * 31 + entry(i * 7, data);
    return digest;
}
"""


def statement(random: Random) -> str:
    """About three operations, one in three of them with an access."""
    x, y, z = random.sample(VARIABLES, 3)
    index, shift = random.randrange(256), random.randrange(1, 31)
    return random.choice(
        [
            f"{x} += {y} ^ {z} >> {shift};",
            f"{x} ^= {y} + {random.randrange(1000)};",
            f"{x} -= ({y} | {z}) << {shift};",
            f"{x} += {y} * {z};",
            f"{x} += p[{index}] ^ {y};",
            f"p[{index}] = {x} + {y};",
        ]
    )


def statements(random: Random, count: int) -> str:
    return " ".join(statement(random) for _ in range(count))


def function(name: str, lines: Iterator[str]) -> str:
    start = ", ".join(f"{variable} = n + p[{index}]" for index, variable in enumerate(VARIABLES))
    heading = f"__attribute__((noinline)) unsigned {name}(unsigned n, unsigned *p) {{"
    return "\n".join([heading, f"unsigned {start};", *lines, f"return {' ^ '.join(VARIABLES)};", "}", ""])


def control(random: Random) -> str:
    """A choice or a loop, of two to five blocks."""
    x, y = random.sample(VARIABLES, 2)
    test = f"{x} & {1 << random.randrange(16)}"
    loop = f"for (unsigned i = 0, end = {y} & 15; i < end; i++)"
    return random.choice(
        [
            f"if ({test}) {{ {statements(random, 3)} }} else {{ {statements(random, 2)} }}",
            f"if ({test}) {{ p[{y} & 255] = {x}; {statements(random, 2)} }}",
            f"{loop} {x} = {x} * 3 + p[i + {random.randrange(200)}];",
            f"{loop} {{ {x} += p[i]; if ({test}) {{ p[i + 16] = {x}; {statement(random)} }} }}",
        ]
    )


def long_block(size: int) -> str:
    random = Random(1)
    return PRELUDE + function("work", (statement(random) for _ in range(size))) + MAIN


def many_blocks(size: int) -> str:
    random = Random(2)
    return PRELUDE + function("work", (control(random) for _ in range(size))) + MAIN


def huge_switch(size: int) -> str:
    """An interpreter's loop. Most cases are dense, and the rest far apart."""
    random = Random(3)
    labels = [case if case % 8 else size + case * 37 for case in range(size)]
    cases = [f"case {label}: {statements(random, 2)} break;" for label in labels]
    loop = f"for (unsigned i = 0; i < n; i++) switch (p[i] % {size * 2}) {{"
    return PRELUDE + function("work", iter([loop, *cases, "}"])) + MAIN


def many_functions(size: int) -> str:
    """Each calls up to two others, so that they form a tree."""
    random, functions = Random(4), []
    for number in reversed(range(size)):
        calls = [f"a += f{callee}(b, p);" for callee in (2 * number + 1, 2 * number + 2) if callee < size]
        lines = iter([statements(random, 4), control(random), *calls])
        functions.append(function(f"f{number}" if number else "work", lines))
    return PRELUDE + "".join(functions) + MAIN


def description(size: int) -> str:
    """The standard integer operations and `size` more, with a rule for every five."""
    random = Random(5)
    lines = [
        "mdl 1;",
        "regfile r: 32 x i32 { alias ra = r1; }",
        "unit alu: 4; unit shifter: 2; unit mul: 1; unit mem: 2; unit branch: 1;",
        "include <integer>;",
        "abi { stack r0; link ra; arguments r2..r7; results r2, r3; preserved r20..r31; }",
    ]
    for number in range(size):
        outer, inner = random.choices(["+", "-", "&", "|", "^", "*"], k=2)
        leaf = random.choice([f"b {shift} {1 + number % 31}" for shift in ("<<", ">>", ">>>")] + [f"b ^ {number + 1}"])
        unit = random.choice(["alu", "shifter", "mul latency 2"])
        effect = f"d = (a {inner} ({leaf})) {outer} c"
        lines.append(f"op fused{number}(d: r, a: r, b: r, c: r) on {unit} {{ {effect} }}")
    for number in range(size // 5):
        factor, shift = 2 * number + 3, random.randrange(1, 12)
        lines.append(f"rule times{number}: x * {factor + (1 << shift)} => (x << {shift}) + x * {factor};")
    return "\n".join(lines) + "\n"
