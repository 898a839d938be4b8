//! `Backend::coverage` names what a machine lacks, before a compile meets it.

use crate::plain_machine;
use mdl_runtime::{Backend, ErrorKind, Options};
use mdl_tests::{every_machine, samples};

fn text_without(operations: &[&str]) -> String {
    let is_kept = |line: &&str| !line.split_whitespace().next().is_some_and(|name| operations.contains(&name));
    plain_machine().lines().filter(is_kept).collect::<Vec<_>>().join("\n")
}

fn without(operations: &[&str]) -> Backend {
    Backend::load_text("lacking.mdl", &text_without(operations), &[]).unwrap()
}

#[track_caller]
fn assert_has_gap(backend: &Backend, gap: &str) {
    let gaps = backend.coverage().gaps;
    assert!(gaps.iter().any(|found| found.starts_with(gap)), "expected `{gap}` in {gaps:?}");
}

#[test]
fn whole_machines_have_no_gaps() {
    for backend in every_machine() {
        assert_eq!(backend.coverage().gaps, [""; 0], "{}", backend.name());
    }
}

#[test]
fn a_missing_operation_is_named_and_fails_a_compile_cleanly() {
    let cases: [(&[&str], &str); 5] = [
        (&["ldw"], "a 32-bit load"),
        (&["stw"], "a 32-bit store"),
        (&["shl"], "shift left"),
        (&["shr", "shru"], "unsigned shift right"),
        (&["bnez", "beqz"], "a conditional branch"),
    ];
    let sample = samples().into_iter().find(|sample| sample.name == "libc_printf").unwrap();
    for (operations, gap) in cases {
        let backend = without(operations);
        assert_has_gap(&backend, gap);
        let error = backend.link(&sample.program(&backend), &Options::default()).map(drop).expect_err(gap);
        assert_eq!(error.kind(), ErrorKind::Program, "{error}");
        assert!(error.to_string().contains("`mdlc check`"), "{error}");
    }
}

#[test]
fn one_missing_operation_is_one_gap() {
    assert_eq!(without(&["bnez", "beqz"]).coverage().gaps, ["a conditional branch to a label"]);
}

#[test]
fn a_narrow_device_needs_accesses_of_its_size() {
    let sample = samples().into_iter().find(|sample| sample.name == "libc_printf").unwrap();
    for (lacking, device, gap) in [
        ("stb", "size 1", "a store of 8 bits, for the device `output`"),
        ("ldhu", "size 2 ready 0x10 mask 1", "a load of 16 bits, for the device `output`"),
    ] {
        let text = format!("{}\ndevice output at 0x20 {device};", text_without(&[lacking]));
        let backend = Backend::load_text("lacking.mdl", &text, &[]).unwrap();
        assert_eq!(backend.coverage().gaps, [gap]);
        let error = backend.link(&sample.program(&backend), &Options::default()).map(drop).expect_err(gap);
        assert!(error.to_string().contains(gap), "{error}");
    }
}

#[test]
fn what_rules_can_build_is_no_gap() {
    for operation in ["sub", "xor", "shr", "sltu", "slt", "ldhu", "sth", "ldbu", "stb", "beqz"] {
        assert_eq!(without(&[operation]).coverage().gaps, [""; 0], "without `{operation}`");
    }
}

#[test]
fn a_register_file_that_cannot_be_copied_or_spilled() {
    let text = plain_machine() + "regfile f: 4 x f32; op fadd(d: f, a: f, x: f) on alu { d = a + x }";
    let backend = Backend::load_text("island.mdl", &text, &[]).unwrap();
    for gap in ["a copy within `f`", "a spill of `f`", "a reload of `f`", "a copy from `r` to `f`"] {
        assert_has_gap(&backend, gap);
    }
}

#[test]
fn too_few_registers() {
    let text = plain_machine().replace("link ra;", "link ra; reserved r6..r15;");
    assert_has_gap(&Backend::load_text("crowded.mdl", &text, &[]).unwrap(), "spill code");
}

#[test]
fn software_routines_are_listed() {
    let multiplies_in_software = |text: String| {
        let routines = Backend::load_text("plain.mdl", &text, &[]).unwrap().coverage().in_software;
        routines.iter().any(|routine| routine == "32-bit multiplication")
    };
    assert!(multiplies_in_software(plain_machine()));
    assert!(!multiplies_in_software(plain_machine() + "op mul(d: r, a: r, x: r) on mul { d = a * x }"));
}
