//! Machines on which not every operation can name every register.

use mdl_runtime::{Backend, Engine, Nests, Options};
use mdl_tests::{assert_runs_right, files_in, read, run_with, samples};
use rayon::prelude::*;

/// They spill, pass many arguments, compute in 64 bits, and have large frames and variable-length arrays.
const SAMPLES: [&str; 6] =
    ["arguments", "long_jumps", "register_pressure", "stack_frames", "switches", "wide_integers"];

fn machines() -> Vec<Backend> {
    files_in("tests/machines/classes", "mdl").into_iter().map(|path| Backend::load(path, &[]).unwrap()).collect()
}

/// One of the machines, with each text replaced.
fn edited(name: &str, edits: &[(&str, &str)]) -> Backend {
    let mut text = read(format!("tests/machines/classes/{name}.mdl"));
    for (old, new) in edits {
        assert!(text.contains(old), "`{name}` has no `{old}`");
        text = text.replace(old, new);
    }
    Backend::load_text(&format!("{name}.mdl"), &text, &[]).unwrap()
}

/// Each sample takes another engine, from the one numbered `first` on.
fn assert_passes_check_and_runs_right(backend: &Backend, first: usize) {
    assert_eq!(backend.coverage().gaps, [""; 0], "{}", backend.name());
    let mut chosen = samples();
    chosen.retain(|sample| SAMPLES.contains(&&*sample.name));
    assert_eq!(chosen.len(), SAMPLES.len());
    chosen.par_iter().enumerate().for_each(|(turn, sample)| {
        let engine = Engine::ALL[(first + turn) % Engine::ALL.len()];
        assert_runs_right(sample, &sample.program(backend), backend, engine);
    });
}

#[test]
fn machines_with_classes_pass_check_and_run_right() {
    for (number, backend) in machines().iter().enumerate() {
        assert_passes_check_and_runs_right(backend, number * SAMPLES.len());
    }
}

#[test]
fn a_stack_pointer_that_only_moves_reach() {
    let moves = "op mts(a: r) on alu { sp = a }\nop mfs(d: r) on alu { d = sp }\nop ret";
    let backend = edited("moved_link", &[("class r = g0..g31", "class r = g0, g2..g31"), ("op ret", moves)]);
    assert_passes_check_and_runs_right(&backend, 1);
}

#[test]
fn a_link_that_only_pointers_reach_and_no_calls_of_labels() {
    let edits = [
        ("get(to: d", "get(to: p"),
        ("special, from: d", "special, from: p"),
        ("ops (target: label | p)", "op skip(target: label) on branch { goto target }\nops (target: p)"),
    ];
    assert_passes_check_and_runs_right(&edited("pointer_file", &edits), 2);
}

#[test]
fn pointers_that_only_moves_reach() {
    let edits = [("op addp", "// op addp"), ("ldw(to: d | p", "ldw(to: d"), ("stw(value: d | p", "stw(value: d")];
    assert_passes_check_and_runs_right(&edited("pointer_file", &edits), 5);
}

#[test]
fn an_accumulator_among_the_integer_registers() {
    let edits = [("regfile acc: 1 x i32;", ""), ("acc0", "r7")];
    assert_passes_check_and_runs_right(&edited("accumulator", &edits), 3);
}

#[test]
fn spills_of_restructured_nests_find_registers_for_their_addresses() {
    let backend = edited("no_offsets", &[]);
    let sample = samples().into_iter().find(|sample| sample.name == "loops").unwrap();
    let mut options = Options::default();
    options.nests = Some(Nests::Fixed);
    let (_, output) = run_with("loops", &sample.program(&backend), &backend, &options);
    assert_eq!(String::from_utf8_lossy(&output), sample.expected);
}

#[test]
fn a_link_that_nothing_can_save_is_a_gap() {
    let backend = edited("moved_link", &[("op mfl(d: r) on alu { d = ra }", "")]);
    let gap = "a call from one function to another: it has no way to save and restore the link register, by a move or \
               by the usual load and store";
    assert_eq!(backend.coverage().gaps, [gap]);
}

#[test]
fn a_frame_pointer_that_takes_a_needed_pair_is_a_gap() {
    let gaps = edited("two_pairs", &[("preserved r4..r7", "preserved r4, r5")]).coverage().gaps;
    assert_eq!(gaps, ["`addd`, which reads more values than its operands have free registers"]);
}

#[test]
fn a_flag_that_reaches_the_stack_only_by_a_guarded_move() {
    let backend = edited("no_offsets", &[("op getf(d: r) { d = f0 }", "op movf(d: r, x: imm6) { if f0 d = x }")]);
    assert_eq!(backend.coverage().gaps, [""; 0]);
}
