//! Refusals and malformed IR: an exact message, and never a panic.

use crate::accesses::ACCESSES;
use crate::postponed::FIRMWARE;
use crate::programs::{CLANG_23, FEATURES, TYPED_POINTERS};
use crate::read;
use mdl_ir::Definition;

fn error(text: &str) -> String {
    read(text).map(drop).expect_err(text).to_string()
}

#[test]
fn refusals_name_the_c_line() {
    let cases = [
        ("call void asm \"add ${0:H}\", \"r\"(ptr %p)", "the modifier `H` in inline assembly"),
        ("%a = atomicrmw uinc_wrap ptr %p, i32 1 monotonic", "the atomic operation `uinc_wrap`"),
        ("%a = load <4 x i1>, ptr %p", "this use of a vector"),
        ("%a = load <vscale x 4 x i32>, ptr %p", "this use of a vector"),
        ("%a = fpext double 1.0 to x86_fp80", "another target's `long double`"),
        ("store half 0xH3C00, ptr %p", "a 16-bit float"),
        ("call swiftcc void %p()", "the calling convention `swiftcc`"),
        ("call void %p(ptr nest %p)", "the attribute `nest`"),
        ("call void %p() [ \"deopt\"(i32 1) ]", "the operand bundle `deopt`"),
        ("musttail call void (ptr, ...) %p(ptr %p)", "`musttail` with variadic arguments"),
        ("%a = landingpad { ptr, i32 } cleanup", "exception handling"),
        ("%a = call ptr @llvm.returnaddress(i32 1)", "the return or frame address of a caller"),
        ("%a = load i1025, ptr %p", "an integer wider than 1024 bits"),
        ("%a = alloca [4000000000 x i64]", "an object of 2 GiB or more"),
        ("%a = load [100000 x i8], ptr %p", "a value with more than 1024 members"),
    ];
    for (statement, feature) in cases {
        let text = format!(
            "define void @f(ptr %p) {{\n{statement}, !dbg !0\nret void\n}}
             declare ptr @llvm.returnaddress(i32)
             !0 = !DILocation(line: 17, column: 2, scope: !1)
             !1 = distinct !DISubprogram(name: \"f\", file: !2, line: 1)
             !2 = !DIFile(filename: \"f.c\", directory: \"\")"
        );
        assert_eq!(error(&text), format!("f.c:17: {feature} is not supported"));
        assert_eq!(error(&text.replace(", !dbg !0", "")), format!("test.ll:2: {feature} is not supported"));
    }
}

#[test]
fn other_targets_get_the_right_command() {
    let command = "make the file with: clang --target=riscv32-unknown-elf -march=rv32imfd -mabi=ilp32d -O2 \
        -mllvm -unroll-runtime=false -mllvm -unroll-allow-partial=false -mllvm -unroll-allow-peeling=false \
        -mllvm -locally-hot-callsite-threshold=525 \
        -fno-vectorize -fno-slp-vectorize -ffp-contract=off -fno-math-errno -fno-pic \
        -gline-tables-only -S -emit-llvm FILE.c";
    assert_eq!(
        error("target triple = \"x86_64-pc-linux-gnu\""),
        format!("test.ll:1: the target is x86_64-pc-linux-gnu, not riscv32; {command}")
    );
    assert_eq!(
        error("!llvm.module.flags = !{!0}\n!0 = !{i32 1, !\"target-abi\", !\"ilp32\"}"),
        format!("test.ll:1: the ABI is ilp32, not ilp32d; {command}")
    );
}

#[test]
fn faults_in_bodies() {
    let cases = [
        ("ret i32 %y", "2: `%y` is not defined"),
        ("br label %nowhere", "2: the label `%nowhere` is not defined"),
        ("%y = add i64 %x, 1\nret i32 0", "2: type mismatch: expected i64, found i32"),
        ("ret void", "2: type mismatch: expected i32, found void"),
        ("%y = add i32 %y, 1\nret i32 0", "2: the definition of `%y` does not dominate this use"),
        (
            "br i1 true, label %a, label %b\na:\n%y = add i32 %x, 1\nbr label %b\nb:\nret i32 %y",
            "7: the definition of `%y` does not dominate this use",
        ),
        (
            "br i1 true, label %a, label %b\na:\nbr label %b\nb:\n%y = phi i32 [ 1, %a ]\nret i32 %y",
            "6: the phi has no value for one of its block's predecessors",
        ),
        ("%y = add i32 %x, 1", "2: the block has no terminator"),
        ("%x = add i32 1, 1\nret i32 0", "2: `%x` is defined twice"),
        ("br label %0", "2: a branch leads to the entry block"),
        ("%y = add i8 300, 1\nret i32 0", "2: `300` is not a valid i8"),
        ("%y = zext i32 %x to i8\nret i32 0", "2: this cast cannot turn i32 into i8"),
        ("%y = frobnicate i32 %x\nret i32 0", "2: syntax error at `frobnicate i32 %x`"),
        ("%y = call i32 asm \"\", \"r\"()\nret i32 0", "2: the constraints of inline assembly do not fit its operands"),
        ("%y = call i32 @g()\nret i32 0", "2: `@g` is not declared"),
    ];
    for (body, message) in cases {
        assert_eq!(error(&format!("define i32 @f(i32 %x) {{\n{body}\n}}")), format!("test.ll:{message}"));
    }
}

#[test]
fn faults_at_the_top_level() {
    let deep = format!("@a = global {}i8{} zeroinitializer", "[1 x ".repeat(100_000), "]".repeat(100_000));
    let cases = [
        (deep.as_str(), "1: brackets nest more than 64 deep"),
        ("%t = type { %t }\n@a = global %t zeroinitializer", "2: a type contains itself, or nests too deeply"),
        ("@a = global i32 0\n@a = global i32 0", "2: `@a` is defined twice"),
        ("@a = global [2 x i8] c\"abc\"", "1: `c\"abc\"` is not a valid [2 x i8]"),
        ("@a = global [2 x i8] c\"ab", "1: a string is never closed"),
        ("@a = alias i8, ptr @a", "1: the alias `@a` never ends"),
        (
            "@a = global i8 ptrtoint (ptr @a to i8)",
            "1: an initialiser that is neither a number nor an address plus a number is not supported",
        ),
        (
            "@a = global { [2000000000 x i8], i8 } { [2000000000 x i8] zeroinitializer, i8 1 }",
            "1: more than 256 MiB of initialised data in one file is not supported",
        ),
        ("@a = ifunc void (), ptr @a", "1: an ifunc is not supported"),
        ("@a = addrspace(1) global i8 0", "1: a named address space is not supported"),
        ("@a = common global i8 1", "1: a common variable must be writable and zeroed, and have no section"),
        ("@a = external global i8\n@b = alias i8, ptr @a", "2: the alias `@b` needs a target that its own file places"),
        ("define void @f() naked {\nunreachable\n}", "1: the attribute `naked` is not supported"),
        ("define void @f() prefix i32 1 {\nret void\n}", "1: a function with `prefix` data is not supported"),
        ("declare void @f(i32 a(](](]", "1: syntax error: expected `)`, found `]`"),
        ("@a = global i8()() zeroinitializer", "1: a function cannot return a function"),
        ("@a = global i8 /* 1", "1: a `/*` comment must end on its line"),
        ("; one\r; two\r\n@a = global i8 300", "3: `300` is not a valid i8"),
        (
            "define void @f() #0 {\nret void\n}\nattributes #0 = { nounwind \"interrupt\"=\"machine\" }",
            "1: an interrupt handler is not supported",
        ),
        ("", " the file has no LLVM IR in it"),
        ("; a comment\n", " the file has no LLVM IR in it"),
        ("module asm \"nop\"", "1: assembly outside a function is not supported"),
        ("#include <stdio.h>", "1: syntax error at `#include <stdio.h>`"),
    ];
    for (text, message) in cases {
        assert_eq!(error(text), format!("test.ll:{message}"));
    }
}

#[test]
fn a_line_of_clang_s_ir_is_not_taken_for_a_c_line() {
    let error = mdl_frontend::read_llvm("f.c", "\nnovel", crate::TARGET).unwrap_err();
    assert_eq!(error.to_string(), "f.c: mdlc cannot read line 2 of clang's IR: syntax error at `novel`");
}

#[test]
fn mutations_give_an_error_or_valid_ir() {
    let mut rng = fastrand::Rng::with_seed(2);
    for fixture in [FEATURES, TYPED_POINTERS, ACCESSES, CLANG_23, FIRMWARE] {
        let pieces: Vec<&str> = fixture.split_inclusive([' ', '\n', ',', '(']).collect();
        for _ in 0..400 {
            let mut mutant = pieces.clone();
            let (at, mut other) = (rng.usize(..pieces.len()), rng.usize(..pieces.len()));
            match rng.u32(..6) {
                0 => mutant[at] = "",
                1 => mutant.swap(at, other),
                2 => mutant[at] = ["é", "\"", "0 ", "i0 ", "void ", "99999999999999999999 ", "{} "][rng.usize(..7)],
                // A piece of the same sort is likely to get past the parser.
                _ => {
                    let sort = |piece: &str| (piece.chars().next(), piece.chars().last());
                    while sort(pieces[other]) != sort(pieces[at]) {
                        other = (other + 1) % pieces.len();
                    }
                    mutant[at] = pieces[other];
                }
            }
            let text = mutant.concat();
            match read(&text) {
                Err(error) => assert!(error.place.is_some()),
                Ok(module) => module.symbols.iter().for_each(|symbol| {
                    if let Definition::Function(function) = &symbol.definition {
                        mdl_ir::verify(function, None).unwrap_or_else(|cause| panic!("{cause}\n{text}"));
                    }
                }),
            }
        }
    }
}
