//! `examples/cores/patmos.mdl` against the instruction formats and opcode tables of the Patmos handbook.

use mdl_runtime::{Backend, ImageFormat};
use mdl_tests::images::assemble;
use mdl_tests::in_repository;

/// Set in the first word of a bundle that has two.
const LONG: u32 = 1 << 31;
const BASE: u32 = 0x2_0000;

/// The words of the code, which starts at [`BASE`].
fn words(backend: &Backend, code: &str) -> Vec<u32> {
    let executable = assemble(code, &format!(".globl _start\n_start: {code}\n;;\n"), backend);
    let memory = &executable.image("p", ImageFormat::Binary).unwrap()[0].contents;
    memory.as_chunks().0.iter().copied().map(u32::from_be_bytes).collect()
}

fn alu_immediate(function: u32, rd: u32, rs: u32, immediate: u32) -> u32 {
    function << 22 | rd << 17 | rs << 12 | immediate
}

/// The ALU and special formats differ only in `major`.
fn fields(major: u32, [first, second, third]: [u32; 3], minor: u32, function: u32) -> u32 {
    major << 22 | first << 17 | second << 12 | third << 7 | minor << 4 | function
}

fn alu(registers: [u32; 3], minor: u32, function: u32) -> u32 {
    fields(0b01000, registers, minor, function)
}

fn control_immediate(op: u32, is_delayed: bool, immediate: i32) -> u32 {
    0b10 << 25 | op << 23 | u32::from(is_delayed) << 22 | immediate as u32 & 0x3f_ffff
}

fn control_register(format: u32, op: u32, is_delayed: bool, rs: u32) -> u32 {
    0b1100 << 23 | u32::from(is_delayed) << 22 | rs << 12 | format << 2 | op
}

fn handbook() -> Vec<(String, Vec<u32>)> {
    let mut rows: Vec<(String, Vec<u32>)> = Vec::new();
    let arithmetic = ["add", "sub", "xor", "sl", "sr", "sra", "or", "and", "", "", "", "nor", "shadd", "shadd2"];
    for (function, name) in (0..).zip(arithmetic).filter(|(_, name)| !name.is_empty()) {
        rows.push((format!("{name} r5 = r18, r31"), vec![alu([5, 18, 31], 0b000, function)]));
        if function < 8 {
            rows.push((format!("{name} r5 = r18, 4095"), vec![alu_immediate(function, 5, 18, 4095)]));
        }
        if !matches!(name, "sl" | "sr" | "sra") {
            let first = LONG | fields(0b11111, [5, 18, 0], 0b000, function);
            rows.push((format!("{name} r5 = r18, 0x7654321"), vec![first, 0x765_4321]));
        }
    }
    for (function, name) in (0..).zip(["cmpeq", "cmpneq", "cmplt", "cmple", "cmpult", "cmpule", "btest"]) {
        rows.push((format!("{name} p6 = r9, r30"), vec![alu([6, 9, 30], 0b011, function)]));
        rows.push((format!("{name} p6 = r9, 29"), vec![alu([6, 9, 29], 0b110, function)]));
    }
    for (function, name) in [(0b0110, "por"), (0b0111, "pand"), (0b1010, "pxor")] {
        rows.push((format!("{name} p1 = p2, p7"), vec![alu([1, 2, 7], 0b100, function)]));
    }
    let loads =
        [(0b00001, "lwl"), (0b00010, "lwc"), (0b00110, "lhc"), (0b01010, "lbc"), (0b01110, "lhuc"), (0b10010, "lbuc")];
    for (kind, name) in loads {
        rows.push((format!("{name} r3 = [r20 + 127]"), vec![0b01010 << 22 | 3 << 17 | 20 << 12 | kind << 7 | 127]));
    }
    for (kind, name) in [(0b00001, "swl"), (0b00010, "swc"), (0b00110, "shc"), (0b01010, "sbc")] {
        rows.push((format!("{name} [r20 + 127] = r3"), vec![0b01011 << 22 | kind << 17 | 20 << 12 | 3 << 7 | 127]));
    }
    let nop = 0x0040_0000;
    let add = alu([1, 2, 3], 0b000, 0);
    let others: [(&str, &[u32]); 16] = [
        ("nop", &[nop]),
        ("mul r4, r5", &[alu([0, 4, 5], 0b010, 0)]),
        ("mulu r4, r5", &[alu([0, 4, 5], 0b010, 1)]),
        ("bcopy r4 = r0, 0, p3", &[alu([4, 0, 0], 0b101, 3)]),
        ("mts s8 = r9", &[fields(0b01001, [0, 9, 0], 0b010, 8)]),
        ("mfs r9 = s3", &[fields(0b01001, [9, 0, 0], 0b011, 3)]),
        ("(p5) add r1 = r2, r3", &[5 << 27 | add]),
        ("(!p5) add r1 = r2, r3", &[0b1101 << 27 | add]),
        // A load must lie in the first slot, whichever comes first in the text.
        ("add r1 = r2, r3; lwc r4 = [r5 + 0]", &[LONG | 0b01010 << 22 | 4 << 17 | 5 << 12 | 2 << 7, add]),
        ("nop;;\nbrnd _start", &[nop, control_immediate(0b01, false, -1)]),
        ("br 1f;;\nnop;;\nnop;;\n1: nop", &[control_immediate(0b01, true, 3), nop, nop, nop]),
        ("call _start;;\nnop;;\nnop;;\nnop", &[control_immediate(0b00, true, BASE as i32 / 4), nop, nop, nop]),
        ("call r7;;\nnop;;\nnop;;\nnop", &[control_register(0b01, 0b00, true, 7), nop, nop, nop]),
        ("br r7;;\nnop;;\nnop", &[control_register(0b01, 0b01, true, 7), nop, nop]),
        ("brnd r7", &[control_register(0b01, 0b01, false, 7)]),
        ("ret;;\nnop;;\nnop;;\nnop", &[control_register(0b00, 0b00, true, 0), nop, nop, nop]),
    ];
    rows.extend(others.map(|(text, words)| (text.to_owned(), words.to_vec())));
    rows
}

#[test]
fn every_operation_has_the_bits_of_the_handbook() {
    let backend = Backend::load(in_repository("examples/cores/patmos.mdl"), &[]).unwrap();
    let rows = handbook();
    for (text, expected) in &rows {
        assert_eq!(&words(&backend, text), expected, "{text}");
    }
    for form in &mdl_runtime::internal::description(&backend).forms {
        assert!(
            rows.iter().any(|(text, _)| text.split([' ', ';']).next() == Some(&form.name)
                || text.contains(&format!("\n{} ", form.name))),
            "{}",
            form.name
        );
    }
}
