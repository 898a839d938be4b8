//! Profiles: how often each edge of each function was taken.
//!
//! They describe functions as imported, before any pass that depends on the machine. They only ever become the
//! weights of edges, so no profile can change what a program computes.

mod counting;
mod identity;
mod text;

pub use counting::Prediction;
pub(crate) use counting::Probes;

use identity::Outline;
use mdl_ir::{Function, Module, SymbolId};
use std::collections::BTreeMap;

/// Added to each count, since an edge that was not taken in a few tries may be in the next.
const PRIOR: f64 = 0.05;

/// The edge counts of some runs. Its `Display` is the text that [`Profile::parse`] reads.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Profile {
    /// One name can have several flow graphs, from several clang targets or versions of a program.
    functions: BTreeMap<String, BTreeMap<Shape, Vec<u64>>>,
}

/// What a function must share with its counts. Those are listed for each edge of each branch in turn.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Shape {
    hash: u64,
    /// How many edges each branch has.
    branches: Vec<usize>,
}

/// The profile has a function's name, but not its flow graph.
pub(crate) struct Stale(pub String);

impl Shape {
    fn split<'a>(&self, mut counts: &'a [u64]) -> impl Iterator<Item = &'a [u64]> {
        self.branches.iter().map_while(move |&edges| counts.split_off(..edges))
    }
}

impl Profile {
    /// Adds the counts of `other`. They saturate.
    pub fn merge(&mut self, other: &Profile) {
        for (name, shapes) in &other.functions {
            shapes.iter().for_each(|(shape, counts)| self.add(name, shape, counts));
        }
    }

    fn add(&mut self, name: &str, shape: &Shape, counts: &[u64]) {
        let shapes = self.functions.entry(name.to_owned()).or_default();
        let totals = shapes.entry(shape.clone()).or_insert_with(|| vec![0; counts.len()]);
        totals.iter_mut().zip(counts).for_each(|(total, &count)| *total = total.saturating_add(count));
    }

    /// Weighs each branch that the profile saw run.
    pub(crate) fn weigh(&self, module: &Module, id: SymbolId, function: &mut Function) -> Result<(), Stale> {
        let name = identity::name(module, id, function);
        let Some(shapes) = self.functions.get(&name) else { return Ok(()) };
        let Outline { shape, branches } = Outline::of(function);
        let counts = shapes.get(&shape).ok_or(Stale(name))?;
        for (block, counts) in branches.into_iter().zip(shape.split(counts)) {
            if counts.iter().any(|&count| count > 0) {
                // A switch gets no more doubt for having many cases.
                let prior = 2.0 * PRIOR / counts.len() as f64;
                function.blocks[block].weigh(&counts.iter().map(|&count| count as f64 + prior).collect::<Vec<_>>());
            }
        }
        Ok(())
    }
}
