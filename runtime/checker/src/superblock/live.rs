//! Which registers something may still read.

use crate::subject::Subject;
use index_vec::{IndexVec, index_vec};
use mdl_core::RegisterSet;
use mdl_ir::Kind;
use mdl_ir::schedule::{Bundle, Label};
use std::collections::VecDeque;

pub struct Live {
    pub at_start: IndexVec<Label, RegisterSet>,
}

impl Live {
    pub fn of(subject: Subject) -> Live {
        let segments = &subject.schedule.segments;
        let mut live = Live { at_start: index_vec![RegisterSet::default(); segments.len()] };
        let mut sources: IndexVec<Label, Vec<Label>> = index_vec![Vec::new(); segments.len()];
        for (label, segment) in segments.iter_enumerated() {
            segment.successors.iter().for_each(|&next| sources[next].push(label));
        }
        // A queue, so that a jump with many successors waits for them all, and is not visited after each.
        let mut pending: VecDeque<Label> = segments.indices().rev().collect();
        let mut is_pending = vec![true; segments.len()];
        while let Some(label) = pending.pop_front() {
            is_pending[label.index()] = false;
            let bundles = segments[label].bundles.iter().rev();
            let found = bundles.fold(live.at_end(subject, label), |after, bundle| before(subject, bundle, after));
            if std::mem::replace(&mut live.at_start[label], found) != found {
                pending
                    .extend(sources[label].iter().filter(|it| !std::mem::replace(&mut is_pending[it.index()], true)));
            }
        }
        live
    }

    /// After the segment's last bundle, and before its callee or its caller runs.
    pub fn at_end(&self, subject: Subject, label: Label) -> RegisterSet {
        let (segment, abi) = (&subject.schedule.segments[label], &subject.machine.abi);
        let onward = segment.successors.iter().fold(RegisterSet::default(), |all, &next| all | self.at_start[next]);
        let exit = segment.bundles.last().into_iter().flatten().find_map(|it| match &subject.witness(it)?.kind {
            Kind::Call(signature) => Some((onward & abi.preserved, &signature.params, Some(abi.link))),
            Kind::Return => Some((abi.preserved, &subject.function.signature.results, None)),
            Kind::TailCall(signature) => Some((abi.preserved, &signature.params, Some(abi.link))),
            _ => None,
        });
        let (kept, passed, link) =
            exit.map_or((onward, &[][..], None), |(kept, passed, link)| (kept, &passed[..], link));
        let mut witnesses = segment.bundles.iter().flatten().filter_map(|it| subject.witness(it));
        let is_indirect_call = witnesses
            .any(|inst| matches!(inst.kind, Kind::Call(_) | Kind::TailCall(_)) && inst.args[0].value().is_some());
        let callee = abi.callee.filter(|_| is_indirect_call);
        let fixed = link.into_iter().chain(callee).chain([abi.stack_pointer]);
        kept | passed.iter().filter_map(|param| param.register).chain(fixed).collect()
    }
}

fn before(subject: Subject, bundle: &Bundle, after: RegisterSet) -> RegisterSet {
    let (mut read, mut written) = (RegisterSet::default(), RegisterSet::default());
    for operation in bundle {
        let form = subject.form(operation);
        let inputs = form.inputs.iter().filter(|&&input| form.operands[input as usize].forwarded.is_none());
        read = read | inputs.filter_map(|&input| subject.variable_register(operation, input)).collect();
        written = written | form.outputs.iter().filter_map(|&it| subject.variable_register(operation, it)).collect();
    }
    (after - written) | read
}
