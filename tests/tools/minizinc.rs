//! Gecode, through MiniZinc, finds the optimum of each exported model that `cp` reports.

use crate::output_of;
use mdl_runtime::{Backend, Objective, Options, Program};
use mdl_tests::small_blocks::{SmallBlock, cp_within};
use rayon::prelude::*;
use std::process::Command;

/// The exported cost counts this many units for a cycle.
const UNITS_OF_CYCLE: f64 = 64.0;

const BRANCHING: &str = "
declare i32 @next(i32)
define i32 @function(i32 %a, i32 %b) {
entry:
  %same = icmp eq i32 %a, %b
  br i1 %same, label %call, label %end
call:
  %got = call i32 @next(i32 %b)
  br label %end
end:
  %result = phi i32 [ %got, %call ], [ %b, %entry ]
  ret i32 %result
}";

fn assert_gecode_agrees(what: &str, backend: &Backend, program: &Program, options: &Options) {
    let (model, statistics) = backend.minizinc(program, options, None).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("model.mzn");
    std::fs::write(&path, model).unwrap();
    let report = output_of(Command::new("minizinc").args(["--solver", "gecode"]).arg(path));
    let function = &statistics.functions[0];
    let units = function.cost.unwrap() * if options.objective == Objective::Cycles { UNITS_OF_CYCLE } else { 1.0 };
    assert_eq!(function.optimal, Some(true), "{what}");
    assert_eq!(report, format!("cost = {units}\n----------\n==========\n"), "{what}");
}

#[test]
fn gecode_agrees_on_small_blocks() {
    // Gecode learns nothing from its failures, so it gets the shortest blocks.
    let cases = (0..).map(|seed| (seed, SmallBlock::random(seed))).filter(|(_, case)| case.operations.len() <= 4);
    cases.take(12).collect::<Vec<_>>().into_par_iter().for_each(|(seed, case)| {
        let backend = case.backend();
        assert_gecode_agrees(&format!("seed {seed}"), &backend, &case.program(&backend), &cp_within(1_000_000));
    });
}

#[test]
fn gecode_agrees_across_blocks_and_calls() {
    let backend = Backend::load_text("hexagon.mdl", include_str!("../../machines/hexagon.mdl"), &[]).unwrap();
    let program = Program::from_llvm("branching.ll", BRANCHING, &backend).unwrap();
    assert_gecode_agrees("a function with a call", &backend, &program, &cp_within(1_000_000));
}
