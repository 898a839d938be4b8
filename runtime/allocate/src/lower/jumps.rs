//! Skips empty runs, and adds a jump wherever a run does not fall into its successor.

use mdl_code::Failure;
use mdl_code::dependences::Memory;
use mdl_code::registers::{RegisterCode, Run, RunExit, RunStep};
use mdl_core::plan::Transfer;
use mdl_ir::Location;
use mdl_ir::schedule::{Field, Operation, Origin};
use mdl_select::Selector;

pub(crate) fn transfer(transfer: Transfer, target: Field, origin: Origin, location: Location) -> Operation {
    let mut fields = smallvec::smallvec![target; 1 + usize::from(transfer.link.is_some())];
    if let Some((operand, register)) = transfer.link {
        fields[operand as usize] = Field::Register(register);
    }
    Operation { form: transfer.form, fields, origin, location }
}

pub(super) fn connect(code: &mut RegisterCode, selector: Selector) -> Result<(), Failure> {
    // The entry and return addresses are reached by their place. So is one run of each empty cycle.
    for pair in code.layout.windows(2) {
        let run = &code.runs[pair[1]];
        let is_empty = run.steps.is_empty() && run.exit == RunExit::Through && code.runs[pair[0]].exit != RunExit::Call;
        code.runs[pair[1]].is_alias = is_empty && code.resolve(run.successors[0]) != pair[1];
    }
    let mut layout = Vec::with_capacity(code.layout.len());
    let mut following = None;
    for label in std::mem::take(&mut code.layout).into_iter().rev() {
        let run = &code.runs[label];
        let falls = !run.is_alias && matches!(run.exit, RunExit::Through | RunExit::Branch);
        if let Some(&target) = run.successors.last().filter(|&&target| falls && Some(code.resolve(target)) != following)
        {
            let location = run.steps.last().map_or(Location::default(), |step| step.operation.location);
            let jump = selector.abilities.catalog.jump.ok_or(Failure::Lacks("unconditional jump to a label"))?;
            let step = RunStep {
                operation: transfer(jump, Field::Label(target), Origin::Glue, location),
                memory: Memory::None,
                planned: None,
            };
            let jumping = if run.exit == RunExit::Branch {
                let added = code.runs.push(Run { successors: vec![target], depth: run.depth, ..Run::default() });
                code.runs[label].successors[1] = added;
                layout.push(added);
                added
            } else {
                label
            };
            code.runs[jumping].steps.push(step);
            code.runs[jumping].exit = RunExit::Away;
        }
        if !code.runs[label].is_alias {
            following = Some(label);
        }
        layout.push(label);
    }
    layout.reverse();
    code.layout = layout;
    Ok(())
}
