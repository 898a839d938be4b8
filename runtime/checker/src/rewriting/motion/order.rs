//! Verifies that on every path each observable access runs as often as in the source, and that no access passes one
//! that it conflicts with. An access is *observable* if it is a store or a volatile load.
//!
//! # Method
//!
//! The two functions are run side by side, a section at a time. The source is taken to run all of a section's accesses
//! at the section's start. The *balance* is the difference between what the two have run: the result is *ahead* by
//! the accesses that it has hoisted, and *behind* by those that it has yet to run. An access may run only if nothing
//! that must precede it is behind, and nothing that must follow it has run.
//!
//! The balance must be empty at each fence and at each return. It cannot depend on the path by which a section was
//! reached, because the same code follows and must cancel it. So one forward pass over the sections finds it, with no
//! fixed point.
//!
//! # Example
//!
//! A store has been sunk below a branch, and its compensation copy on the second arm was forgotten:
//!
//! ```text
//! b0:  bnez v0 -> b1, b2      behind: the store
//! b1:  sw v0, v1; jump b3     behind: nothing
//! b2:  jump b3                behind: the store
//! ```
//!
//! The two balances differ at b3: the store "is missing or repeated on some of the paths into block 3".

use super::instructions::{AccessesBySection, PlacedAccess};
use super::paths;
use super::sections::{Moment, SectionGraph, SectionId};
use crate::rewriting::functions::FunctionPair;
use crate::violation::{Checked, reject, require};
use index_vec::{IndexVec, index_vec};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;

/// The loads that have been hoisted, each with a store that should precede it and has still not run when the load's
/// own section starts. The hoisted copies then give stale values, which is a fault only if those are used.
pub type OvertakenStores = FxHashMap<Moment, Moment>;

/// The observable accesses that only one of the functions has run.
#[derive(Clone, Default)]
struct AccessBalance {
    /// Only the result has run these.
    ahead: BTreeSet<Moment>,
    /// Only the source has run these.
    behind: BTreeSet<Moment>,
}

impl AccessBalance {
    /// An access on which the two balances disagree.
    fn first_difference(&self, other: &AccessBalance) -> Option<Moment> {
        let ahead = self.ahead.symmetric_difference(&other.ahead);
        let behind = self.behind.symmetric_difference(&other.behind);
        ahead.chain(behind).next().copied()
    }
}

struct OrderCheck<'a> {
    pair: FunctionPair<'a>,
    graph: &'a SectionGraph<'a>,
    /// The balance at the start of each later section, once some link has reached it.
    arriving: IndexVec<SectionId, Option<AccessBalance>>,
    balance: AccessBalance,
    /// The observable accesses of the current section that both functions have run, in ascending order.
    completed: Vec<Moment>,
    /// The accesses that have a copy above their own section.
    hoisted: FxHashSet<Moment>,
    overtaken: OvertakenStores,
}

pub fn check(pair: FunctionPair, graph: &SectionGraph, accesses: &AccessesBySection) -> Checked<OvertakenStores> {
    let mut order = OrderCheck {
        pair,
        graph,
        arriving: index_vec![None; graph.sections.len()],
        balance: AccessBalance::default(),
        completed: Vec::new(),
        hoisted: FxHashSet::default(),
        overtaken: OvertakenStores::default(),
    };
    // A fence brings an empty balance, so all other links to the same section must too.
    for (section, data) in graph.sections.iter_enumerated() {
        if data.entries.iter().any(|link| link.fence.is_some()) {
            order.arriving[section] = Some(AccessBalance::default());
        }
    }
    for (section, data) in graph.sections.iter_enumerated() {
        order.run_source(section).map_err(|fault| fault.in_block(data.block))?;
        for &PlacedAccess { index, origin } in &accesses[section] {
            order.run_in_result(section, origin).map_err(|fault| pair.locate(data.block, index, fault))?;
        }
        order.leave(section).map_err(|fault| pair.locate(data.block, data.insts.end - 1, fault))?;
    }
    Ok(order.overtaken)
}

impl OrderCheck<'_> {
    /// Enters a section, and lets the source run all of its accesses there.
    fn run_source(&mut self, section: SectionId) -> Checked {
        debug_assert!(
            section == 0 || self.arriving[section].is_some(),
            "a link has reached each section but the entry"
        );
        self.balance = self.arriving[section].take().unwrap_or_default();
        self.completed.clear();
        for moment in self.graph.moments_of(section) {
            if self.graph.moments[moment].inst.access.is_none() {
                continue;
            }
            let overtaken = if self.hoisted.contains(&moment) { self.awaited_by(moment) } else { None };
            if !self.is_observable(moment) {
                if let Some(store) = overtaken {
                    self.overtaken.insert(moment, store);
                }
                continue;
            }
            let was_ahead = self.balance.ahead.remove(&moment);
            if !was_ahead {
                self.balance.behind.insert(moment);
                continue;
            }
            if let Some(other) = overtaken {
                reject!(Order, "{} must follow {}", self.describe(moment), self.describe(other));
            }
            self.completed.push(moment);
        }
        Ok(())
    }

    /// Lets the result run the access `moment` in `section`.
    fn run_in_result(&mut self, section: SectionId, moment: Moment) -> Checked {
        if let Some(other) = self.awaited_by(moment) {
            reject!(Order, "it must follow {}", self.describe(other));
        }
        let home = self.graph.moments[moment].home;
        if section < home {
            self.hoisted.insert(moment);
        }

        // Look for an access that should follow this one, and has run already.
        let first_later = self.completed.partition_point(|&other| other <= moment);
        let later = self.balance.ahead.range(moment + 1..).chain(&self.completed[first_later..]);
        let mut ran_too_soon = self.first_conflict(moment, later.copied());

        if self.is_observable(moment) {
            let is_due =
                if section < home { self.balance.ahead.insert(moment) } else { self.balance.behind.remove(&moment) };
            require!(is_due, Order, "it runs twice, or on a path where the source would not run it");
            if section == home {
                self.completed.insert(first_later, moment);
            }
        } else if section > home {
            // The balance does not track plain loads, so a sunk one is compared with all that it has passed.
            let passed_sections = paths::sections_up_to(self.graph, section, home)?;
            if ran_too_soon.is_none() {
                let passed = passed_sections.iter().flat_map(|&passed| self.graph.moments_of(passed));
                let have_run = passed.filter(|other| *other > moment && !self.balance.behind.contains(other));
                ran_too_soon = self.first_conflict(moment, have_run);
            }
        }
        if let Some(other) = ran_too_soon {
            reject!(Order, "it must precede {}", self.describe(other));
        }
        Ok(())
    }

    /// Hands the balance to the section's successors.
    fn leave(&mut self, section: SectionId) -> Checked {
        let exits = &self.graph.sections[section].exits;
        if exits.is_empty() {
            self.require_empty_balance("the end of the function")?;
        }
        for link in exits {
            if let Some(fence) = link.fence {
                self.require_empty_balance(fence.name())?;
                continue;
            }
            let expected = self.arriving[link.to].get_or_insert_with(|| self.balance.clone());
            if let Some(moment) = expected.first_difference(&self.balance) {
                let access = self.describe(moment);
                let block = self.graph.sections[link.to].block.index();
                reject!(Order, "{access} is missing or repeated on some of the paths into block {block}");
            }
        }
        Ok(())
    }

    fn require_empty_balance(&self, place: &str) -> Checked {
        if let Some(&moment) = self.balance.behind.first() {
            reject!(Order, "{} is missing before {place}", self.describe(moment));
        }
        if let Some(&moment) = self.balance.ahead.first() {
            reject!(Order, "{} has run too soon, before {place}", self.describe(moment));
        }
        Ok(())
    }

    /// An access in conflict with `moment` that the source runs before it, and that the result has yet to run.
    fn awaited_by(&self, moment: Moment) -> Option<Moment> {
        self.first_conflict(moment, self.balance.behind.range(..moment).copied())
    }

    fn first_conflict(&self, moment: Moment, mut others: impl Iterator<Item = Moment>) -> Option<Moment> {
        let moments = &self.graph.moments;
        others.find(|&other| self.pair.conflict(moments[moment].inst, moments[other].inst))
    }

    fn is_observable(&self, moment: Moment) -> bool {
        self.pair.is_observable(self.graph.moments[moment].inst)
    }

    fn describe(&self, moment: Moment) -> String {
        self.pair.describe(self.graph.moments[moment].at)
    }
}
