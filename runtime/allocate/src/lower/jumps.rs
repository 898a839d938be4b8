//! Connects the runs in their final layout.
//!
//! An empty run becomes an *alias* of its successor, so that jumps to it go straight there. Then each run that does not
//! fall into its successor gets a jump. After a conditional branch, that jump is a run of its own.

use crate::forms::transfer_to;
use mdl_code::Failure;
use mdl_code::dependences::Memory;
use mdl_code::registers::{RegisterCode, Run, RunExit, RunStep};
use mdl_core::plan::Transfer;
use mdl_ir::Location;
use mdl_ir::schedule::{Field, Label, Origin};
use mdl_select::Selector;

pub(super) fn connect(code: &mut RegisterCode, selector: Selector) -> Result<(), Failure> {
    mark_aliases(code);
    let mut reversed_layout = Vec::with_capacity(code.layout.len());
    // The next run in the layout that has an address of its own.
    let mut following = None;
    for label in std::mem::take(&mut code.layout).into_iter().rev() {
        if let Some(target) = fall_through_target(&code.runs[label])
            && following != Some(code.resolve(target))
        {
            let jump = selector.abilities.catalog.jump.ok_or(Failure::Lacks("unconditional jump to a label"))?;
            if let Some(added) = add_jump(code, label, target, jump) {
                reversed_layout.push(added);
            }
        }
        if !code.runs[label].is_alias {
            following = Some(label);
        }
        reversed_layout.push(label);
    }
    code.layout = reversed_layout;
    code.layout.reverse();
    Ok(())
}

/// The entry, and a run that a call returns to, are reached by their addresses and are never aliases. One run of each
/// empty loop stays too, or the aliases would go round for ever.
fn mark_aliases(code: &mut RegisterCode) {
    for pair in code.layout.windows(2) {
        let label = pair[1];
        let follows_call = code.runs[pair[0]].exit == RunExit::Call;
        let run = &code.runs[label];
        let is_empty = run.steps.is_empty() && run.exit == RunExit::Through;
        code.runs[label].is_alias = is_empty && !follows_call && code.resolve(run.successors[0]) != label;
    }
}

/// The successor that must come next in the layout, unless a jump is added.
fn fall_through_target(run: &Run) -> Option<Label> {
    let falls = !run.is_alias && matches!(run.exit, RunExit::Through | RunExit::Branch);
    if falls { run.successors.last().copied() } else { None }
}

/// Returns the new run that must follow this one, if the jump needs one.
fn add_jump(code: &mut RegisterCode, label: Label, target: Label, jump: Transfer) -> Option<Label> {
    let run = &mut code.runs[label];
    let location = run.steps.last().map_or(Location::default(), |step| step.operation.location);
    let operation = transfer_to(jump, Field::Label(target), Origin::Glue, location);
    let step = RunStep { operation, memory: Memory::None, planned: None };
    if run.exit == RunExit::Through {
        run.steps.push(step);
        run.exit = RunExit::Away;
        return None;
    }
    let depth = run.depth;
    let jumping = Run { steps: vec![step], successors: vec![target], exit: RunExit::Away, depth, ..Run::default() };
    let added = code.runs.push(jumping);
    code.runs[label].successors[1] = added;
    Some(added)
}
