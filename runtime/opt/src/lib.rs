//! Optimisation and legalisation of the IR before instruction selection: all that `llc` would do, for any machine.
//!
//! [`prepare`] runs the passes in order. Its input is a function as the front end imported it. Its output uses only
//! primitives that the machine has, follows the calling convention, and has its blocks in their final order. The
//! function is in SSA form before and after every pass.
//!
//! To add a pass, write a `fn(&mut Function, &Target) -> bool` that says whether it changed anything. Give it a name in
//! the table in `passes.rs`, and run it by that name in [`prepare`]. Its thresholds go in `tuning.rs`.

mod addresses;
mod before_calls;
mod branches;
mod builder;
mod calls;
mod constant_data;
mod definitions;
mod early_exits;
mod far_jumps;
mod if_conversion;
mod layout;
mod legalise;
mod loops;
mod meaning;
mod merging;
mod nests;
mod passes;
mod probabilities;
mod regions;
mod scopes;
mod short_addresses;
mod simplify;
mod sink;
mod ssa;
mod target;
mod tuning;
mod vectorise;

pub use calls::{Functions, optimise_calls};
pub use legalise::assembly::expand as expand_assembly;
pub use legalise::intrinsics::{Entry, Intrinsic, intrinsics, replace_calls as replace_intrinsic_calls};
pub use legalise::routines::ROUTINES;
pub use loops::factor::Unrolling;
pub use nests::{Measure, Nests, Restructuring};
pub use passes::NamedPass;
pub use probabilities::estimate;
pub use regions::Regions;
pub use target::{SharedRepertoire, Target, Tuning};

use mdl_core::Op;
use mdl_ir::{Error, Function};
use passes::PassRunner;

/// Takes an imported function to the form that selection needs. `observe` sees it after each pass, with the pass's
/// name. The last is `short-addresses`.
pub fn prepare(
    function: &mut Function,
    target: &Target,
    restructuring: &mut Restructuring,
    observe: &mut dyn FnMut(&str, &Function),
) -> Result<(), Error> {
    let mut passes = PassRunner { function, target, restructuring, observe };

    passes.run("probabilities")?;
    passes.run("intrinsics")?;
    passes.run("assembly")?;
    passes.run("simplify")?;
    passes.run_and_simplify(&["nests"])?;
    for _ in 0..tuning::unswitch::MAX_TESTS {
        if !passes.run_and_simplify(&["unswitch"])? {
            break;
        }
    }
    passes.run_and_simplify(&["vectorise"])?;
    passes.run_and_simplify(&["meaning"])?;
    passes.run_and_simplify(&["held-values"])?;
    passes.run_and_simplify(&["costly-choices"])?;

    // These write out one instruction as several, which the passes below can then improve.
    passes.run_and_simplify(&["switches", "block-copies", "division", "misaligned-loads", "split-accesses", "wide"])?;
    passes.run_and_simplify(&["narrow"])?;
    for _ in 0..tuning::if_conversion::MAX_NESTING {
        if !passes.run_and_simplify(&["if-conversion"])? {
            break;
        }
    }
    passes.run_and_simplify(&["inductions"])?;
    passes.run_and_simplify(&["unroll"])?;
    if passes.run("strength")? && !target.supports(Op::Mul.w32()) {
        // Multiplications by one and by powers of two must not become calls.
        passes.run("simplify")?;
    }
    passes.run("merge")?;

    passes.run("routines")?;
    passes.run("tail-calls")?;
    passes.run("legalise")?;
    passes.run("simplify")?;
    passes.run_and_simplify(&["word-accesses"])?;
    passes.run_and_simplify(&["hardware-loops"])?;
    passes.run_and_simplify(&["exit-tests", "branches"])?;
    passes.run_and_simplify(&["sink"])?;
    passes.run_and_simplify(&["early-exits", "regions"])?;

    // Simplification would undo much of what follows, so it does not run again.
    passes.run("barriers")?;
    passes.run("floats")?;
    passes.run("missing-loads")?;
    passes.run("marks")?;
    passes.run("addresses")?;
    passes.run("far-calls")?;
    passes.run("counters")?;
    passes.run("bases")?;
    passes.run("layout")?;
    passes.run("before-calls")?;
    passes.run("short-addresses")?;
    Ok(())
}
