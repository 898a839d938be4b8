//! Verifies that, within each block, memory accesses, calls and moves of the stack keep the order that matters.
//!
//! Two accesses *conflict* if both are volatile, or if one is a store and they may alias. Those must issue in the
//! order that the function has them in. A call, and a save or restore of the stack pointer, is a *barrier* that no
//! access and no other barrier may cross.
//!
//! The pass builds no dependence graph. It walks a block's instructions in the function's order, with the time at
//! which the schedule issues each. For barriers it keeps the earliest time that is still allowed. It keeps the
//! accesses sorted by time, so a new one is compared only with those that it has caught up with or overtaken.
//!
//! For example, if the function loads from an address and then stores to it:
//!
//! ```text
//! sw r3, [r3]           it must follow instruction 0 of its block
//! r4 = lw [r3]
//! ```
//!
//! The two could share a bundle, because a bundle reads before it writes. This pass is about the order of issue.
//! A store that takes several cycles is for `timing`, and spill code is for `values`.

use crate::guards::{OperationGuard, are_opposite};
use crate::origins::{IssueTime, IssueTimes};
use crate::subject::CheckSubject;
use crate::violation::{Checked, require};
use mdl_ir::{Access, Inst, Kind, TagTree};

pub fn check(subject: CheckSubject, issue_times: &IssueTimes) -> Checked {
    let mut order =
        BlockOrder { subject, plain_loads: Vec::new(), observable: Vec::new(), earliest: EarliestTimes::default() };
    for (block, data) in subject.function.blocks.iter_enumerated() {
        order.start_block();
        for (index, inst) in data.insts.iter().enumerate() {
            if let Some(issue) = issue_times.of(block, index) {
                order.add(inst, index, issue).map_err(|fault| subject.locate(issue.site, fault))?;
            }
        }
    }
    Ok(())
}

/// A load or a store, with the time at which it issues.
#[derive(Clone, Copy)]
struct TimedAccess<'a> {
    access: &'a Access,
    is_store: bool,
    /// Its slot, if it is a store that the machine makes in the order of its bundle.
    turn: Option<usize>,
    guard: Option<OperationGuard>,
    /// Its instruction's position in the block.
    index: usize,
    time: usize,
}

impl TimedAccess<'_> {
    fn conflicts_with(&self, later: &TimedAccess, tags: &TagTree) -> bool {
        if self.access.volatile && later.access.volatile {
            return true;
        }
        (self.is_store || later.is_store) && self.access.may_alias(later.access, tags)
    }

    /// Whether the two behave in one bundle as if `self` came first.
    fn may_share_bundle_with(&self, later: &TimedAccess) -> bool {
        let is_load_then_store = !self.is_store && later.is_store;
        let are_in_turn = self.turn.zip(later.turn).is_some_and(|(own, others)| own < others);
        is_load_then_store || are_in_turn || are_opposite(self.guard, later.guard)
    }
}

/// The earliest times that the instructions so far leave for those to come.
#[derive(Default)]
struct EarliestTimes {
    access: usize,
    barrier: usize,
    stack_pointer_read: usize,
    stack_pointer_write: usize,
}

/// What the instructions of a block so far demand of the rest.
struct BlockOrder<'a> {
    subject: CheckSubject<'a>,
    /// The loads that are not volatile, by time. They stand apart because only a store can conflict with them.
    plain_loads: Vec<TimedAccess<'a>>,
    /// The stores and the volatile loads, by time.
    observable: Vec<TimedAccess<'a>>,
    earliest: EarliestTimes,
}

impl<'a> BlockOrder<'a> {
    fn start_block(&mut self) {
        self.plain_loads.clear();
        self.observable.clear();
        self.earliest = EarliestTimes::default();
    }

    /// Checks the block's next instruction against those before it.
    fn add(&mut self, inst: &'a Inst, index: usize, issue: IssueTime) -> Checked {
        if inst.kind == Kind::StackSave || self.subject.reads_moving_stack(inst) {
            self.add_stack_pointer_read(issue.time)?;
        }
        match (&inst.kind, &inst.access) {
            (Kind::Call(_) | Kind::StackSave | Kind::StackRestore | Kind::ReturnAddress, _) => {
                self.add_barrier(&inst.kind, issue.time)
            }
            (&Kind::Form(form), Some(access)) => self.add_access(TimedAccess {
                access,
                is_store: self.subject.machine.forms[form].acts_as_store(),
                turn: self.turn_of(access, issue),
                guard: self.subject.guard(self.subject.operation(issue.site)),
                index,
                time: issue.time,
            }),
            _ => Ok(()),
        }
    }

    fn turn_of(&self, access: &Access, issue: IssueTime) -> Option<usize> {
        let form = self.subject.form(self.subject.operation(issue.site));
        (self.subject.machine.stores_in_order(form) && !access.volatile).then_some(issue.site.slot)
    }

    fn add_stack_pointer_read(&mut self, time: usize) -> Checked {
        let earliest = &mut self.earliest;
        require!(time >= earliest.stack_pointer_read, Order, "it reads the stack pointer before an earlier move of it");
        earliest.stack_pointer_write = earliest.stack_pointer_write.max(time);
        Ok(())
    }

    fn add_barrier(&mut self, kind: &Kind, time: usize) -> Checked {
        let earliest = &mut self.earliest;
        require!(time >= earliest.barrier, Order, "it comes before an earlier access, call or stack move");
        match kind {
            // A call takes effect after all else in its last bundle, so what follows it needs a later one.
            Kind::Call(_) => {
                earliest.access = earliest.access.max(time + 1);
                earliest.barrier = time + 1;
            }
            // The new stack pointer, and the memory that it makes room for, exist from the next bundle on.
            Kind::StackRestore => {
                require!(time >= earliest.stack_pointer_write, Order, "it comes before an earlier use of the stack");
                earliest.access = earliest.access.max(time + 1);
                earliest.barrier = time;
                earliest.stack_pointer_read = time + 1;
            }
            // A save only reads, so what follows it may share its bundle.
            _ => {
                earliest.access = earliest.access.max(time);
                earliest.barrier = time;
            }
        }
        Ok(())
    }

    fn add_access(&mut self, new: TimedAccess<'a>) -> Checked {
        require!(new.time >= self.earliest.access, Order, "it comes before an earlier call or stack move");
        self.earliest.barrier = self.earliest.barrier.max(new.time);

        if new.is_store {
            self.check_overtaken(&self.plain_loads, &new)?;
        }
        self.check_overtaken(&self.observable, &new)?;

        let list = if new.is_store || new.access.volatile { &mut self.observable } else { &mut self.plain_loads };
        let position = list.partition_point(|old| old.time <= new.time);
        list.insert(position, new);
        Ok(())
    }

    /// Checks `new` against those of `earlier` that do not issue before it.
    fn check_overtaken(&self, earlier: &[TimedAccess], new: &TimedAccess) -> Checked {
        for old in earlier.iter().rev().take_while(|old| old.time >= new.time) {
            if old.time == new.time && old.may_share_bundle_with(new) {
                continue;
            }
            let conflicts = old.conflicts_with(new, self.subject.tags);
            require!(!conflicts, Order, "it must follow instruction {} of its block", old.index);
        }
        Ok(())
    }
}
