//! Within a block, memory accesses, calls and moves of the stack keep the order that matters.

use crate::guards::{Guard, are_opposite};
use crate::subject::Subject;
use crate::violation::{Checked, require};
use crate::witness::{Issue, Issues};
use mdl_ir::{Access, Inst, Kind};

pub fn check(subject: Subject, issues: &Issues) -> Checked {
    let (mut loads, mut others) = (Vec::new(), Vec::new());
    for (block, data) in subject.function.blocks.iter_enumerated() {
        loads.clear();
        others.clear();
        let mut past = Past { subject, loads: &mut loads, others: &mut others, times: Times::default() };
        for (index, inst) in data.insts.iter().enumerate() {
            if let Some(issue) = issues.of(block, index) {
                past.add(inst, index, issue).map_err(|fault| subject.locate(issue.site, fault))?;
            }
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Touch<'a> {
    access: &'a Access,
    is_store: bool,
    guard: Option<Guard>,
    index: usize,
    time: usize,
}

/// The earliest times that the instructions so far leave for those to come.
#[derive(Default)]
struct Times {
    for_access: usize,
    /// For a call, or a save or restore of the stack pointer.
    for_barrier: usize,
    for_stack_read: usize,
    for_stack_write: usize,
}

/// The instructions of a block so far, in source order.
struct Past<'a, 'b> {
    subject: Subject<'a>,
    /// Plain loads and all other accesses, each by time, so that only pairs that changed order are compared.
    loads: &'b mut Vec<Touch<'a>>,
    others: &'b mut Vec<Touch<'a>>,
    times: Times,
}

impl<'a> Past<'a, '_> {
    fn add(&mut self, inst: &'a Inst, index: usize, Issue { time, site }: Issue) -> Checked {
        let times = &mut self.times;
        if inst.kind == Kind::StackSave || self.subject.reads_moving_stack(inst) {
            require!(time >= times.for_stack_read, Order, "it reads the stack pointer before an earlier move of it");
            times.for_stack_write = times.for_stack_write.max(time);
        }
        match (&inst.kind, &inst.access) {
            (Kind::Call(_) | Kind::StackSave | Kind::StackRestore, _) => {
                require!(time >= times.for_barrier, Order, "it comes before an earlier access, call or stack move");
                times.for_access = times.for_access.max(time + usize::from(inst.kind != Kind::StackSave));
                // A call takes effect after all else in its last bundle.
                times.for_barrier = time + usize::from(matches!(inst.kind, Kind::Call(_)));
                if inst.kind == Kind::StackRestore {
                    require!(time >= times.for_stack_write, Order, "it comes before an earlier use of the stack");
                    times.for_stack_read = time + 1;
                }
                Ok(())
            }
            (&Kind::Form(form), Some(access)) => {
                require!(time >= times.for_access, Order, "it comes before an earlier call or stack move");
                times.for_barrier = times.for_barrier.max(time);
                let is_store = self.subject.machine.forms[form].acts_as_store();
                let guard = self.subject.guard(self.subject.operation(site));
                self.add_access(Touch { access, is_store, guard, index, time })
            }
            _ => Ok(()),
        }
    }

    fn add_access(&mut self, new: Touch<'a>) -> Checked {
        let loads = if new.is_store { &self.loads[..] } else { &[] };
        for list in [loads, &self.others[..]] {
            for old in list.iter().rev().take_while(|old| old.time >= new.time) {
                let is_in_order =
                    old.time == new.time && (!old.is_store && new.is_store || are_opposite(old.guard, new.guard));
                let conflicts = || {
                    old.access.volatile && new.access.volatile
                        || (old.is_store || new.is_store) && old.access.may_alias(new.access, self.subject.tags)
                };
                require!(is_in_order || !conflicts(), Order, "it must follow instruction {} of its block", old.index);
            }
        }
        let list = if new.is_store || new.access.volatile { &mut *self.others } else { &mut *self.loads };
        list.insert(list.partition_point(|old| old.time <= new.time), new);
        Ok(())
    }
}
