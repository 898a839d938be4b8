//! Verifies that a chain of segments and its packed form agree at each exit.
//!
//! The two must have the same jumps in the same order. The comparison follows the one path through the chain. At each
//! conditional jump it first assumes that the jump is taken, and compares the states there. It then assumes the
//! opposite and goes on. The assumptions resolve the choices that guarded operations have left in the terms.
//!
//! For example, a load may not move above the test that protects it, even if its register is dead at the exit:
//!
//! ```text
//! r4 = lw [r3]  ||  if !b0: j segment 5      a load that can fault has passed an exit
//! ```

use super::live::LiveRegisters;
use super::run::{ExitState, SymbolicRun};
use super::terms::{PackingTerm, PackingTermId, PackingTerms};
use crate::subject::CheckSubject;
use crate::violation::{Checked, reject, require};
use mdl_core::RegisterSet;
use mdl_ir::Kind;
use mdl_ir::schedule::Label;
use rustc_hash::FxHashSet;

/// The runs of the code before and after packing, which share their terms.
struct RunPair<'a> {
    subject: CheckSubject<'a>,
    terms: PackingTerms,
    old: SymbolicRun,
    new: SymbolicRun,
}

/// Checks the segments `chain` of `old` against the first of them in `new`.
pub fn check_chain(old: CheckSubject, new: CheckSubject, chain: &[Label], live: &LiveRegisters) -> Checked {
    let (&last, inner) = chain.split_last().expect("a chain has its head");
    let live_at_side_exits = live_at_side_exits(old, inner, live)?;

    let mut terms = PackingTerms::default();
    let old_run = SymbolicRun::of(old, chain, &mut terms)?;
    let new_run = SymbolicRun::of(new, &chain[..1], &mut terms)?;
    require!(old_run.exits.len() == new_run.exits.len(), Control, "packing changed the number of its jumps");
    require!(keeps_stores_apart(&old_run, &new_run), Order, "packing joined stores that were apart");

    let mut runs = RunPair { subject: old, terms, old: old_run, new: new_run };
    runs.compare_exits(&live_at_side_exits, live.at_end(old, last))
}

/// What is live at the target of each jump in `inner`, the segments of a chain before its last.
fn live_at_side_exits(subject: CheckSubject, inner: &[Label], live: &LiveRegisters) -> Checked<Vec<RegisterSet>> {
    let mut live_at_exits = Vec::new();
    for &label in inner {
        let segment = &subject.schedule.segments[label];
        for operation in segment.bundles.iter().flatten() {
            if subject.form(operation).jump().is_none() {
                continue;
            }
            let is_branch = subject.witness(operation).is_some_and(|inst| matches!(inst.kind, Kind::Form(_)));
            require!(is_branch && segment.successors.len() == 2, Control, "it goes on after a jump that does not");
            live_at_exits.push(live.at_start(segment.successors[0]));
        }
    }
    Ok(live_at_exits)
}

/// Two stores in one bundle have no order. The first check has allowed those that were together, and the terms
/// cannot tell whether any others may be.
fn keeps_stores_apart(old: &SymbolicRun, new: &SymbolicRun) -> bool {
    let mut stores = old.store_shares_bundle.iter().zip(&new.store_shares_bundle);
    old.store_shares_bundle.len() == new.store_shares_bundle.len()
        && stores.all(|(&was_together, &is_together)| was_together || !is_together)
}

impl RunPair<'_> {
    fn compare_exits(&mut self, live_at_side_exits: &[RegisterSet], live_at_end: RegisterSet) -> Checked {
        debug_assert!(live_at_side_exits.len() < self.old.exits.len(), "a run ends with an exit");
        for (number, &live) in live_at_side_exits.iter().enumerate() {
            self.compare_jumps(number)?;
            let Some(taken) = self.old.exits[number].condition else {
                reject!(Control, "operations follow its last jump")
            };
            match self.terms.decide(taken) {
                // The earlier jumps show that this one is taken, so nothing after it runs.
                Some(true) => return self.compare_states(number, live),
                Some(false) => {}
                None => {
                    self.terms.assume(taken);
                    self.compare_states(number, live)?;
                    self.terms.retract();
                    self.terms.assume(taken.negated());
                }
            }
        }
        // The last segment may end in any way, and is compared for all of its edges at once.
        let last = live_at_side_exits.len();
        self.compare_jumps(last)?;
        require!(self.new.exits[last].is_after_last_bundle, Control, "operations follow its last jump");
        self.compare_states(last, live_at_end)
    }

    fn compare_jumps(&mut self, exit: usize) -> Checked {
        let old_jump = self.old.exits[exit].jump.map(|jump| self.terms.resolve(jump));
        let new_jump = self.new.exits[exit].jump.map(|jump| self.terms.resolve(jump));
        require!(old_jump == new_jump, Control, "its jump {exit} has another condition or target");
        Ok(())
    }

    /// Compares the two states at one exit, under the current assumptions.
    fn compare_states(&mut self, exit: usize, live: RegisterSet) -> Checked {
        let terms = &mut self.terms;
        let old = &self.old.exits[exit];
        let new = &self.new.exits[exit];
        for register in live.iter() {
            let old_term = old.state.register(register, terms);
            let new_term = new.state.register(register, terms);
            let is_same = terms.resolve(old_term) == terms.resolve(new_term);
            require!(is_same, Value, "{} differs at an exit", self.subject.register_name(register));
        }
        require!(
            terms.resolve(old.state.memory) == terms.resolve(new.state.memory),
            Order,
            "memory differs at an exit"
        );

        let mut allowed_loads = loads_before(&self.old, old, terms);
        let new_loads = loads_before(&self.new, new, terms);
        // A load whose guard is false here resolves to nothing.
        allowed_loads.insert(terms.intern(PackingTerm::Nothing));
        require!(new_loads.is_subset(&allowed_loads), Order, "a load that can fault has passed an exit");
        Ok(())
    }
}

/// The loads that can fault which `run` has made when it reaches `exit`.
fn loads_before(run: &SymbolicRun, exit: &ExitState, terms: &mut PackingTerms) -> FxHashSet<PackingTermId> {
    run.faulting_loads[..exit.faulting_load_count].iter().map(|&load| terms.resolve(load)).collect()
}
