//! On every path, stores and volatile loads run as often as in the source, and no access passes one in conflict.
//!
//! The source is taken to run all of a section's accesses at its start. The difference between what it and the result
//! have run cannot depend on the path, because whatever follows must cancel it, so one forward pass finds it.

use super::instructions::{Accesses, Placed};
use super::paths;
use super::sections::{Link, Moment, Section, Sections};
use crate::rewriting::change::Change;
use crate::violation::{Checked, reject, require};
use index_vec::IndexVec;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;

/// Accesses that have a copy above their own section, each with an earlier one in conflict that has not run when
/// that section starts. The early copies then give stale values.
pub type Overtaken = FxHashMap<Moment, Moment>;

/// The observable accesses that only one of the functions has run.
#[derive(Clone, Default, PartialEq)]
struct Balance {
    ahead: BTreeSet<Moment>,
    behind: BTreeSet<Moment>,
}

pub fn check(change: Change, sections: &Sections, accesses: &Accesses) -> Checked<Overtaken> {
    let is_fenced = |links: &[Link]| links.iter().any(|link| link.fence.is_some());
    let mut arriving: IndexVec<Section, Option<Balance>> =
        sections.all.iter().map(|data| is_fenced(&data.entries).then(Balance::default)).collect();
    let mut pass = Pass {
        change,
        sections,
        balance: Balance::default(),
        completed: Vec::new(),
        early: FxHashSet::default(),
        overtaken: Overtaken::default(),
    };
    for (section, data) in sections.all.iter_enumerated() {
        pass.balance = arriving[section].take().unwrap_or_default();
        pass.enter(section).map_err(|fault| fault.in_block(data.block))?;
        for &Placed { index, origin } in &accesses[section] {
            pass.run(section, origin).map_err(|fault| change.locate(data.block, index, fault))?;
        }
        pass.leave(section, &mut arriving).map_err(|fault| change.locate(data.block, data.insts.end - 1, fault))?;
    }
    Ok(pass.overtaken)
}

struct Pass<'a> {
    change: Change<'a>,
    sections: &'a Sections<'a>,
    balance: Balance,
    /// The observable accesses of the current section that the result has run, in ascending order.
    completed: Vec<Moment>,
    early: FxHashSet<Moment>,
    overtaken: Overtaken,
}

impl Pass<'_> {
    fn is_observable(&self, moment: Moment) -> bool {
        self.change.is_observable(self.sections.moments[moment].inst)
    }

    fn describe(&self, moment: Moment) -> String {
        self.change.describe(self.sections.moments[moment].at)
    }

    fn in_conflict(&self, moment: Moment, mut others: impl Iterator<Item = Moment>) -> Option<Moment> {
        let inst = |moment: Moment| self.sections.moments[moment].inst;
        others.find(|&other| self.change.conflict(inst(moment), inst(other), 0))
    }

    /// An access in conflict that the source runs before `moment`, and that the result has yet to run.
    fn awaited(&self, moment: Moment) -> Option<Moment> {
        self.in_conflict(moment, self.balance.behind.range(..moment).copied())
    }

    fn enter(&mut self, section: Section) -> Checked {
        self.completed.clear();
        for moment in self.sections.moments_of(section) {
            if self.sections.moments[moment].inst.access.is_none() {
                continue;
            }
            let awaited = if self.early.contains(&moment) { self.awaited(moment) } else { None };
            if !self.is_observable(moment) {
                self.overtaken.extend(awaited.map(|other| (moment, other)));
            } else if !self.balance.ahead.remove(&moment) {
                self.balance.behind.insert(moment);
            } else if let Some(other) = awaited {
                reject!(Order, "{} must follow {}", self.describe(moment), self.describe(other));
            } else {
                self.completed.push(moment);
            }
        }
        Ok(())
    }

    fn run(&mut self, section: Section, moment: Moment) -> Checked {
        if let Some(other) = self.awaited(moment) {
            reject!(Order, "it must follow {}", self.describe(other));
        }
        let home = self.sections.moments[moment].section;
        let position = self.completed.partition_point(|&other| other <= moment);
        let later = self.balance.ahead.range(moment + 1..).chain(&self.completed[position..]);
        let mut passed = self.in_conflict(moment, later.copied());
        if home > section {
            self.early.insert(moment);
        }
        if self.is_observable(moment) {
            let is_due =
                if home > section { self.balance.ahead.insert(moment) } else { self.balance.behind.remove(&moment) };
            require!(is_due, Order, "it runs twice, or on a path where the source would not run it");
            if home == section {
                self.completed.insert(position, moment);
            }
        } else if home < section {
            let between = paths::up_to(self.sections, section, home)?;
            let has_run = |other: &Moment| *other > moment && !self.balance.behind.contains(other);
            let others = between.iter().flat_map(|&section| self.sections.moments_of(section)).filter(has_run);
            passed = passed.or_else(|| self.in_conflict(moment, others));
        }
        passed.map_or(Ok(()), |other| reject!(Order, "it must precede {}", self.describe(other)))
    }

    fn leave(&self, section: Section, arriving: &mut IndexVec<Section, Option<Balance>>) -> Checked {
        let exits = &self.sections.all[section].exits;
        if exits.is_empty() {
            self.require_settled("the end of the function")?;
        }
        for link in exits {
            if let Some(fence) = link.fence {
                self.require_settled(fence.name())?;
                continue;
            }
            let other = arriving[link.to].get_or_insert_with(|| self.balance.clone());
            let ahead = other.ahead.symmetric_difference(&self.balance.ahead);
            if let Some(&moment) = ahead.chain(other.behind.symmetric_difference(&self.balance.behind)).next() {
                let (what, block) = (self.describe(moment), self.sections.all[link.to].block.index());
                reject!(Order, "{what} is missing or repeated on some of the paths into block {block}");
            }
        }
        Ok(())
    }

    fn require_settled(&self, place: &str) -> Checked {
        if let Some(&moment) = self.balance.behind.first() {
            reject!(Order, "{} is missing before {place}", self.describe(moment));
        }
        if let Some(&moment) = self.balance.ahead.first() {
            reject!(Order, "{} has run too soon, before {place}", self.describe(moment));
        }
        Ok(())
    }
}
