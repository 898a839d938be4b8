//! Gives the steps of a block their handlers.

use crate::block::Site;
use crate::slots::Step;
use crate::{Handlers, MicroOp, exit};
use mdl_core::Description;

/// The micro-ops of `steps`, each with its site.
pub(crate) fn lower(
    mut steps: Vec<Step>,
    handlers: &dyn Handlers,
    machine: &Description,
) -> (Vec<MicroOp>, Box<[Site]>) {
    let ends_in_jump = sink_jump(&mut steps, machine);
    let (mut ops, mut sites) = (Vec::with_capacity(steps.len()), Vec::with_capacity(steps.len()));
    for (position, step) in steps.iter().enumerate() {
        match step.form {
            Some(form) => handlers.lower(form, step.op, ends_in_jump && position + 1 == steps.len(), &mut ops),
            None => ops.push(step.op),
        }
        sites.resize(ops.len(), step.site);
    }
    for position in (0..ops.len()).step_by(exit::ALLOWANCE as usize).skip(1).rev() {
        ops.insert(position, exit::breather());
        sites.insert(position, sites[position]);
    }
    (ops, sites.into())
}

/// Moves the block's only jump to its end if nothing is in the way. It then takes the exit, which saves a dispatch.
fn sink_jump(steps: &mut [Step], machine: &Description) -> bool {
    let form_of = |step: &Step| step.form.map(|form| &machine.forms[form]);
    let mut jumps = steps
        .iter()
        .enumerate()
        .filter_map(|(position, step)| form_of(step).filter(|form| form.jump().is_some()).map(|form| (position, form)));
    let (Some((position, form)), None) = (jumps.next(), jumps.next()) else { return false };
    let (jump, later) = (&steps[position], &steps[position + 1..]);
    let accesses = form.loads() || form.store().is_some();
    let can_sink = later.iter().all(|step| !accesses && !step.disturbs(jump) && !jump.disturbs(step));
    if can_sink {
        steps[position..].rotate_left(1);
    }
    can_sink
}
