//! Finds which registers are live at the ends of each segment, and so must agree at an exit of a superblock.
//!
//! This is the usual backward dataflow analysis, on the schedule before packing. The engines have their own, which
//! the checker does not use. If theirs lost a register, say a call's argument, packing would feel free to overwrite
//! it, and only a second opinion would show that.
//!
//! A guarded write has its register among its inputs, so it does not end a live range.

use crate::forms::is_forwarded;
use crate::subject::CheckSubject;
use index_vec::{IndexVec, index_vec};
use mdl_core::RegisterSet;
use mdl_ir::schedule::{Label, Operation, Segment};
use mdl_ir::{Inst, Kind, Param};
use std::collections::VecDeque;

pub struct LiveRegisters {
    at_start: IndexVec<Label, RegisterSet>,
}

impl LiveRegisters {
    pub fn of(subject: CheckSubject) -> LiveRegisters {
        let segments = &subject.schedule.segments;
        let mut predecessors: IndexVec<Label, Vec<Label>> = index_vec![Vec::new(); segments.len()];
        for (label, segment) in segments.iter_enumerated() {
            for &successor in &segment.successors {
                predecessors[successor].push(label);
            }
        }

        let mut live = LiveRegisters { at_start: index_vec![RegisterSet::default(); segments.len()] };
        // A queue, so that a jump with many successors waits for them all, and is not visited after each.
        let mut queue: VecDeque<Label> = segments.indices().rev().collect();
        let mut is_queued: IndexVec<Label, bool> = index_vec![true; segments.len()];
        while let Some(label) = queue.pop_front() {
            is_queued[label] = false;
            let mut registers = live.at_end(subject, label);
            for bundle in segments[label].bundles.iter().rev() {
                registers = live_before(subject, bundle, registers);
            }
            if registers == live.at_start[label] {
                continue;
            }
            live.at_start[label] = registers;
            for &predecessor in &predecessors[label] {
                if !is_queued[predecessor] {
                    is_queued[predecessor] = true;
                    queue.push_back(predecessor);
                }
            }
        }
        live
    }

    pub fn at_start(&self, label: Label) -> RegisterSet {
        self.at_start[label]
    }

    /// What is live after the segment's last bundle, and before its callee or its caller runs.
    pub fn at_end(&self, subject: CheckSubject, label: Label) -> RegisterSet {
        let abi = &subject.machine.abi;
        let segment = &subject.schedule.segments[label];
        let mut in_successors = RegisterSet::default();
        for &successor in &segment.successors {
            in_successors = in_successors | self.at_start[successor];
        }

        let mut live = match call_or_return(subject, segment).map(|inst| &inst.kind) {
            Some(Kind::Call(signature)) => {
                let mut live = (in_successors & signature.survivors(abi)) | registers_of(&signature.params);
                live.insert(abi.link);
                live
            }
            Some(Kind::TailCall(signature)) => {
                let mut live = abi.preserved | registers_of(&signature.params);
                live.insert(abi.link);
                live
            }
            Some(Kind::Return) => abi.preserved | registers_of(&subject.function.signature.results),
            _ => in_successors,
        };
        if let Some(callee) = abi.callee
            && calls_indirectly(subject, segment)
        {
            live.insert(callee);
        }
        live.insert(abi.stack_pointer);
        live
    }
}

/// The call, tail call or return that ends the segment. A machine that packs has no delay slots, so that is in the
/// last bundle.
fn call_or_return<'a>(subject: CheckSubject<'a>, segment: &Segment) -> Option<&'a Inst> {
    let mut witnesses = segment.bundles.last()?.iter().filter_map(|operation| subject.witness(operation));
    witnesses.find(|inst| matches!(inst.kind, Kind::Call(_)) || inst.kind.leaves_function())
}

fn calls_indirectly(subject: CheckSubject, segment: &Segment) -> bool {
    let mut witnesses = segment.bundles.iter().flatten().filter_map(|operation| subject.witness(operation));
    witnesses.any(|inst| matches!(inst.kind, Kind::Call(_) | Kind::TailCall(_)) && inst.args[0].value().is_some())
}

fn registers_of(params: &[Param]) -> RegisterSet {
    params.iter().filter_map(|param| param.register).collect()
}

fn live_before(subject: CheckSubject, bundle: &[Operation], live_after: RegisterSet) -> RegisterSet {
    let mut read = RegisterSet::default();
    let mut written = RegisterSet::default();
    for operation in bundle {
        let form = subject.form(operation);
        for &input in &form.inputs {
            // A forwarded operand reads a result of this bundle, and not what the register held before.
            if !is_forwarded(form, input)
                && let Some(register) = subject.variable_register(operation, input)
            {
                read.insert(register);
            }
        }
        for register in subject.written_registers(operation) {
            written.insert(register);
        }
    }
    (live_after - written) | read
}
