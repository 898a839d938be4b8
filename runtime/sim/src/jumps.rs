//! Moves a block's jumps to its end, where each takes its own exit. That saves a dispatch, and lets the first that is
//! taken win when a bundle has several.

use crate::block::Site;
use crate::slots::{Slot, Step};
use crate::{MicroOp, Outputs, builtins};
use mdl_core::Form;

/// A jump of the block under translation.
#[derive(Clone, Copy)]
pub(crate) struct Jump<'a> {
    pub(crate) site: Site,
    pub(crate) form: &'a Form,
    /// The position of the bundle after its delay slots.
    pub(crate) end: u32,
    /// A temporary for its outcome, in case it cannot move.
    pub(crate) outcome: Slot,
}

/// The step to put before the exit of each of `jumps`, which are in bundle order. A lone jump that cannot move needs
/// none, since the exit finds its outcome.
pub(crate) fn sink(steps: &mut Vec<Step>, jumps: &[Jump]) -> Vec<Option<Step>> {
    let mut sunk: Vec<Option<Step>> = Vec::new();
    for (rank, jump) in jumps.iter().enumerate() {
        let is_own = |step: &Step| step.form.is_some() && step.site.place == jump.site.place;
        let position = steps.iter().position(is_own).expect("a jump that has issued has a step");
        let (own, mut later) = (&steps[position], steps[position + 1..].iter().chain(sunk.iter().flatten()));
        // An earlier jump may leave before this one runs, so then it must do nothing else.
        let accesses = jump.form.loads() || jump.form.store().is_some();
        let is_free = !accesses && (rank == 0 || jump.form.outputs.is_empty());
        if is_free && later.all(|step| !step.disturbs(own) && !own.disturbs(step)) {
            sunk.push(Some(steps.remove(position)));
        } else if jumps.len() == 1 {
            sunk.push(None);
        } else {
            let hold = MicroOp { outputs: Outputs::new([jump.outcome]), ..MicroOp::new(builtins::hold_jump) };
            steps.insert(position + 1, Step::new(hold, jump.site));
            let mut resume = Step::new(MicroOp::new(builtins::resume_jump), jump.site);
            resume.read(0, jump.outcome);
            sunk.push(Some(resume));
        }
    }
    sunk
}
