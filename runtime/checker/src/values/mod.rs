//! Each operand holds the value that it should: a forward dataflow over what registers and spill slots hold.
//!
//! Facts are only ever lost as the analysis goes round, so a demand that fails on the way would also fail at the
//! fixed point, and demands are checked at once. Nor need a definition remove its value's older copies: they
//! come round a loop, whose header drops them because they are absent on entry.

mod convention;
mod evaluate;
mod frame;
mod lifetimes;
mod narrow;
mod state;
mod step;
mod things;

use crate::layout::{Layout, Role};
use crate::subject::Subject;
use crate::violation::Checked;
use index_vec::{IndexVec, index_vec};
use lifetimes::Lifetimes;
use mdl_ir::schedule::Label;
use state::State;
use step::Stepper;

pub fn check<'a>(subject: Subject<'a>, layout: &'a Layout<'a>) -> Checked {
    let segments = &subject.schedule.segments;
    let mut stepper = Stepper::new(subject, &layout.blocks)?;
    let lifetimes = Lifetimes::of(subject, &layout.blocks);
    let mut states: IndexVec<Label, Option<State>> = index_vec![None; segments.len()];
    let mut is_stale: IndexVec<Label, bool> = index_vec![false; segments.len()];
    states[0] = Some(stepper.entry_state()?);
    is_stale[0] = true;
    let mut entering = State::default();
    // Whole sweeps bound the work by the depth of loops. Taking the earliest stale segment each time would not.
    while is_stale.raw.contains(&true) {
        for &label in &layout.segments {
            let (true, Some(state)) = (std::mem::take(&mut is_stale[label]), &states[label]) else { continue };
            stepper.run(label, state)?;
            for (number, &next) in segments[label].successors.iter().enumerate() {
                let edge = match layout.roles[label] {
                    Role::Last(block) => Some(&subject.function.blocks[block].edges[number]),
                    Role::OnEdge(edge) => Some(edge),
                    Role::Inner | Role::Unused => None,
                };
                let arriving = match edge.filter(|_| segments[next].source.is_some()) {
                    Some(edge) => {
                        let renames = stepper.things.renames(edge);
                        entering.set_renamed(&stepper.state, &renames, lifetimes.entering(edge.to));
                        &entering
                    }
                    None => &stepper.state,
                };
                is_stale[next] |= match &mut states[next] {
                    Some(known) => known.intersect(arriving),
                    unknown => unknown.replace(arriving.clone()).is_none(),
                };
            }
        }
    }
    stepper.frame.finish(subject)
}
