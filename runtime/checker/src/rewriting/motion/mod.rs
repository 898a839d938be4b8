//! Verifies code motion and mutation.
//!
//! Each value has a meaning: a function of the source's parameters and of the results that are not pure. The
//! witness's steps keep meanings, and SSA form then ensures that a value holds its meaning wherever it can be read.
//! What remains is that accesses run on the right paths and in the right order.

mod derive;
mod facts;
mod instructions;
mod mutate;
mod order;
mod parameters;
mod paths;
mod sections;
mod spills;
mod stale;

use super::change::Change;
use super::ssa::Ssa;
use super::tables;
use crate::violation::Checked;
use mdl_ir::flow::reverse_post_order;
use mdl_ir::witness::Motion;
use sections::Sections;

pub fn check(change: Change, ssa: &Ssa, motion: &Motion, may_reassociate: bool) -> Checked {
    let order = reverse_post_order(change.source);
    let sections = Sections::new(change, ssa, motion, &order)?;
    tables::check(change, &order, &sections.images)?;
    let facts = derive::all(change, &sections, &order, &motion.steps, may_reassociate)?;
    parameters::check(change, &sections, &facts, motion)?;
    let (accesses, spill_code) = instructions::check(change, &sections, &facts, motion)?;
    let reloads = spills::check(change, ssa, &facts, &spill_code)?;
    let overtaken = order::check(change, &sections, &accesses)?;
    stale::check(stale::Context { change, ssa, motion, sections: &sections, accesses: &accesses }, &reloads, &overtaken)
}
