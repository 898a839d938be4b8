//! Verifies code motion and mutation: instructions have moved between blocks, and values may be computed in new ways.
//!
//! The proof has two halves, one for values and one for memory.
//!
//! # Values
//!
//! Each value has a *meaning*: a function of the source's parameters and of the results of its loads and calls. A
//! *fact* is an instruction that is known to give its results their meanings if its arguments have theirs. The
//! source's instructions are the first facts, and the witness's steps derive more ([`facts`], [`derive`](mod@derive),
//! [`mutate`]). Each instruction of the result must be a fact, a plain copy or spill code ([`instructions`],
//! [`spills`]), and each edge must pass what its target's parameters mean ([`parameters`]). SSA form then ensures that
//! a value holds its meaning wherever it can be read. So a pure instruction needs no proof that its *place* is right.
//!
//! # Memory
//!
//! Both functions are cut into the same [`sections`], across whose ends accesses may have moved. An access that can
//! fault or be observed must run only where the source would run it ([`paths`]). On each path, stores must run as
//! often as in the source, and accesses in conflict must keep their order ([`order`]). A load may run early even if it
//! passes a store on some paths, provided that nothing uses its value on those ([`stale`]).
//!
//! # Example
//!
//! ```text
//! source                             result
//! b0:  bnez v0 -> b1, b2             b0:  v4 = addi v1, 8
//! b1:  v4 = addi v1, 8                    v5 = lw v4
//!      v5 = lw v4                         bnez v0 -> b1, b2
//!      return v5                     b1:  return v5
//! ```
//!
//! Both hoisted instructions are facts, so the values are right. But the load can fault, and a path from its new place
//! leads to b2 and never reaches its old one. It is rejected: "it runs on a path where the source would not run it".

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

use super::functions::FunctionPair;
use super::ssa::SsaInfo;
use super::tables;
use crate::violation::Checked;
use mdl_ir::flow::reverse_post_order;
use mdl_ir::witness::Motion;
use sections::SectionGraph;
use stale::StaleLoadCheck;

pub fn check(pair: FunctionPair, ssa: &SsaInfo, motion: &Motion, may_reassociate: bool) -> Checked {
    // The control flow is the source's.
    let source_order = reverse_post_order(pair.source);
    let graph = SectionGraph::new(pair, ssa, motion, &source_order)?;
    tables::check(pair, &source_order, &graph.images)?;

    // Each value has its meaning.
    let facts = derive::follow_steps(pair, &graph, &source_order, &motion.steps, may_reassociate)?;
    parameters::check(pair, &graph, &facts, motion)?;
    let accesses = instructions::check(pair, &graph, &facts, motion)?;
    let reloads = spills::check(pair, ssa, &facts, &accesses.spill_code)?;

    // Memory is read and written as in the source.
    let overtaken = order::check(pair, &graph, &accesses.by_section)?;
    StaleLoadCheck { pair, ssa, motion, graph: &graph, accesses: &accesses.by_section, reloads: &reloads }
        .check(&overtaken)
}
