//! The registers that are live at the start of each segment.

use crate::Context;
use crate::operands::{handed_on, instruction, read_by_callee, registers};
use index_vec::{IndexVec, index_vec};
use mdl_core::RegisterSet;
use mdl_ir::schedule::{Label, Schedule};
use mdl_ir::{Function, Kind};

pub(super) fn at_starts(schedule: &Schedule, function: &Function, context: Context) -> IndexVec<Label, RegisterSet> {
    let machine = context.selector.machine;

    let (always, all) = ([machine.abi.stack_pointer].into_iter().collect(), machine.registers.indices().collect());
    // What each segment reads, and what passes through it.
    let summaries = schedule.segments.iter().map(|segment| {
        let (mut read, mut kept): (RegisterSet, RegisterSet) = (always, all);
        for bundle in segment.bundles.iter().rev() {
            let (mut inputs, mut outputs) = (always, RegisterSet::default());
            for operation in bundle {
                if let Some(inst) = instruction(operation, function) {
                    if let Kind::Call(signature) = &inst.kind {
                        read = read_by_callee(inst, signature, machine);
                        kept = machine.abi.preserved;
                    } else if let Some(handed) = handed_on(inst, function, machine) {
                        read = handed | machine.abi.preserved;
                    }
                }
                let form = &machine.forms[operation.form];
                let plain = form.inputs.iter().filter(|&&input| form.operands[input as usize].forwarded.is_none());
                (inputs, outputs) =
                    (inputs | registers(operation, plain), outputs | registers(operation, &form.outputs));
            }
            (read, kept) = ((read - outputs) | inputs, kept - outputs);
        }
        (read, kept)
    });
    let summaries: IndexVec<Label, (RegisterSet, RegisterSet)> = summaries.collect();
    let (mut live, mut has_changed) = (index_vec![RegisterSet::default(); summaries.len()], true);
    while std::mem::take(&mut has_changed) {
        for (label, &(read, kept)) in summaries.iter_enumerated().rev() {
            let after = schedule.segments[label].successors.iter().fold(always, |after, &next| after | live[next]);
            has_changed |= std::mem::replace(&mut live[label], read | (after & kept)) != live[label];
        }
    }
    live
}
