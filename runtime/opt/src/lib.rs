//! Optimisation and legalisation of the IR before selection: all that `llc` would do, for any machine.

mod addresses;
mod builder;
mod far_jumps;
mod if_conversion;
mod layout;
mod legalise;
mod loops;
mod nests;
mod probabilities;
mod regions;
mod scopes;
mod simplify;
mod ssa;
mod target;

pub use legalise::intrinsics::{Intrinsic, intrinsics, replace_calls as replace_intrinsic_calls};
pub use legalise::routines::ROUTINES;
pub use loops::factor::Unrolling;
pub use nests::{Measure, Nests, Restructuring};
pub use probabilities::estimate;
pub use regions::Regions;
pub use target::{Target, Tuning};

use mdl_ir::{Error, Function};
use simplify::simplify;

/// Takes an imported function to the form that selection needs. `observe` sees it after each named pass.
pub fn prepare(
    function: &mut Function,
    target: &Target,
    restructuring: &mut Restructuring,
    observe: &mut dyn FnMut(&str, &Function),
) -> Result<(), Error> {
    let mut run = |name: &str, function: &mut Function, pass: &dyn Fn(&mut Function, &Target) -> bool| {
        let changed = pass(function, target);
        observe(name, function);
        changed
    };
    run("probabilities", function, &|function, _| estimate(function));
    run("intrinsics", function, &legalise::intrinsics::replace_calls);
    run("simplify", function, &simplify);
    if nests::restructure(function, target, restructuring) {
        run("nests", function, &|_, _| true);
        run("simplify", function, &simplify);
    }
    let expanded = run("switches", function, &|function, target| {
        scopes::keep_true(function, |function| legalise::switches::lower(function, target))
    }) | run("blocks of memory", function, &legalise::memory::expand_blocks)
        | run("division", function, &legalise::division::by_constants)
        | run("misaligned loads", function, &legalise::unaligned::load_by_words)
        | run("alignment", function, &legalise::memory::split_accesses)
        | run("64 bits", function, &legalise::wide::split);
    if expanded {
        run("simplify", function, &simplify);
    }
    if run("narrow", function, &simplify::demanded::narrow) {
        run("simplify", function, &simplify);
    }
    for _ in 0..if_conversion::MAX_NESTING {
        if !target.tuning.converts_ifs || !run("if-conversion", function, &if_conversion::convert) {
            break;
        }
        run("simplify", function, &simplify);
    }
    if run("unroll", function, &loops::unroll::unroll) {
        run("simplify", function, &simplify);
    }
    if target.tuning.steps_pointers
        && run("strength", function, &loops::strength::reduce)
        && !target.supports(mdl_core::Op::Mul.w32())
    {
        // Multiplications by one and by powers of two must not become calls.
        run("simplify", function, &simplify);
    }
    run("routines", function, &legalise::routines::call_for_missing);
    legalise::convention::apply(function, target)?;
    legalise::frame::lay_out(function, target)?;
    run("simplify", function, &simplify);
    if run("hardware loops", function, &loops::hardware::convert) {
        run("simplify", function, &simplify);
    }
    if run("regions", function, &regions::enlarge) {
        run("simplify", function, &simplify);
    }
    run("floats", function, &legalise::floats::finish);
    run("loads", function, &legalise::memory::replace_missing_loads);
    run("marks", function, &|function, _| nests::confirm_marks(function));
    run("addresses", function, &addresses::annotate);
    run("far calls", function, &far_jumps::call_through_registers);
    run("counters", function, &loops::counters::read_next_values);
    run("layout", function, &|function, target| {
        layout::lay_out(function, target) | far_jumps::send_through_registers(function, target)
    });
    Ok(())
}
