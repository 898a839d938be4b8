//! The table of passes, and the way to run one by its name.
//!
//! [`crate::prepare`] decides their order. A test can run one alone with [`NamedPass`], on a function that meets
//! what the pass's module says must hold before it.

use crate::{Restructuring, Target};
use crate::{
    addresses, before_calls, branches, early_exits, far_jumps, if_conversion, layout, legalise, loops, meaning,
    merging, nests, probabilities, regions, short_addresses, simplify, sink, vectorise,
};
use PassFunction::{Fallible, Plain, WithStrategy};
use mdl_ir::{Error, Function};

/// Where a pass narrates under a name of its own, that is its name here. Those from `switches` to `wide` narrate as
/// `expand`, and `intrinsics`, `assembly`, `held-values`, `routines`, `word-accesses`, `floats`, `missing-loads` and `short-addresses`
/// as `legalise`. `costly-choices` narrates as `branches`, `early-exits` as `regions`, and `before-calls` as `layout`.
const PASSES: &[(&str, PassFunction)] = &[
    ("probabilities", Plain(|function, _| probabilities::estimate(function))),
    ("intrinsics", Plain(legalise::intrinsics::replace_calls)),
    ("assembly", Fallible(legalise::assembly::expand)),
    ("simplify", Plain(simplify::simplify)),
    ("nests", WithStrategy(nests::restructure)),
    ("unswitch", Plain(loops::unswitch::unswitch)),
    ("vectorise", WithStrategy(vectorise::vectorise)),
    ("meaning", Plain(meaning::scalars::select)),
    ("held-values", Plain(legalise::held::place)),
    ("costly-choices", Plain(branches::skip_costly_work)),
    ("switches", Plain(legalise::switches::lower)),
    ("block-copies", Plain(legalise::memory::expand_blocks)),
    ("division", Plain(legalise::division::by_constants)),
    ("misaligned-loads", Plain(legalise::unaligned::load_by_words)),
    ("split-accesses", Plain(legalise::memory::split_accesses)),
    ("wide", Plain(legalise::wide::split)),
    ("narrow", Plain(simplify::demanded::narrow)),
    ("if-conversion", Plain(if_conversion::convert)),
    ("inductions", Plain(loops::inductions::replace_trailing)),
    ("unroll", Plain(loops::unroll::unroll)),
    ("strength", Plain(loops::strength::reduce)),
    ("merge", Plain(merging::merge_accesses)),
    ("routines", Plain(legalise::routines::call_for_missing)),
    ("tail-calls", Plain(legalise::convention::tail_calls::mark)),
    ("legalise", Fallible(legalise::apply_abi)),
    ("word-accesses", Plain(legalise::word_accesses::widen)),
    ("hardware-loops", Plain(loops::hardware::convert)),
    ("exit-tests", Plain(loops::exit_tests::replace)),
    ("branches", Plain(branches::introduce)),
    ("sink", Plain(sink::sink)),
    ("early-exits", Plain(early_exits::separate)),
    ("regions", Plain(regions::enlarge)),
    ("barriers", Plain(|function, _| legalise::barriers::lower(function))),
    ("floats", Plain(legalise::floats::finish)),
    ("missing-loads", Plain(legalise::memory::replace_missing_loads)),
    ("marks", Plain(|function, _| nests::confirm_marks(function))),
    ("addresses", Plain(addresses::annotate)),
    ("far-calls", Plain(far_jumps::call_through_registers)),
    ("counters", Plain(loops::counters::read_next_values)),
    ("bases", Plain(loops::bases::choose)),
    ("before-calls", Plain(before_calls::raise)),
    ("layout", Plain(layout::lay_out)),
    ("short-addresses", Plain(short_addresses::mark)),
];

/// The code of a pass. Each kind returns whether the function may have changed.
#[derive(Clone, Copy)]
enum PassFunction {
    Plain(fn(&mut Function, &Target) -> bool),
    /// It can refuse a program.
    Fallible(fn(&mut Function, &Target) -> Result<bool, Error>),
    WithStrategy(fn(&mut Function, &Target, &mut Restructuring) -> bool),
}

/// One pass of the optimiser.
///
/// ```
/// assert!(mdl_opt::NamedPass::find("unroll").is_some());
/// assert_eq!(mdl_opt::NamedPass::names().last(), Some("short-addresses"));
/// ```
#[derive(Clone, Copy)]
pub struct NamedPass(PassFunction);

impl NamedPass {
    /// The names of all passes, in the order in which they first run.
    pub fn names() -> impl Iterator<Item = &'static str> {
        PASSES.iter().map(|&(name, _)| name)
    }

    pub fn find(name: &str) -> Option<NamedPass> {
        let &(_, code) = PASSES.iter().find(|&&(listed, _)| listed == name)?;
        Some(NamedPass(code))
    }

    /// Runs the pass alone, and returns whether the function may have changed. Only `nests` and `vectorise` use `restructuring`.
    ///
    /// Most passes expect `simplify` to have run, and `floats` needs the frame that `legalise` makes.
    pub fn run(
        self,
        function: &mut Function,
        target: &Target,
        restructuring: &mut Restructuring,
    ) -> Result<bool, Error> {
        match self.0 {
            Plain(pass) => Ok(pass(function, target)),
            Fallible(pass) => pass(function, target),
            WithStrategy(pass) => Ok(pass(function, target, restructuring)),
        }
    }
}

/// Runs passes on one function, and shows it to an observer after each.
pub(crate) struct PassRunner<'a, 'r> {
    pub function: &'a mut Function,
    pub target: &'a Target<'a>,
    pub restructuring: &'a mut Restructuring<'r>,
    pub observe: &'a mut dyn FnMut(&str, &Function),
}

impl PassRunner<'_, '_> {
    /// Returns whether the function may have changed.
    pub fn run(&mut self, name: &str) -> Result<bool, Error> {
        let pass = NamedPass::find(name).unwrap_or_else(|| panic!("the table of passes has no `{name}`"));
        let changed = pass.run(self.function, self.target, self.restructuring)?;
        (self.observe)(name, self.function);
        Ok(changed)
    }

    /// Runs each pass, and then `simplify` if any of them changed the function. Returns whether one did.
    pub fn run_and_simplify(&mut self, names: &[&str]) -> Result<bool, Error> {
        let mut changed = false;
        for name in names {
            changed |= self.run(name)?;
        }
        if changed {
            self.run("simplify")?;
        }
        Ok(changed)
    }
}
