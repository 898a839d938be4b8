//! What follows from a description, worked out once. `machine!` prints a [`Plan`] as Rust, and the loader
//! interprets the same plan, so both give the same answers in the same order.

mod catalog;
mod immediates;
mod latencies;
mod likeness;
mod loops;
mod patterns;
mod recipe;
mod resources;
mod timing;
mod tree;

pub use catalog::{Bank, BankId, Catalog, Transfer};
pub use latencies::{Latencies, OperandRef, Shortcut};
pub use loops::HardwareLoop;
pub use patterns::{Pattern, PatternId, Root, Source};
pub use recipe::{Make, Recipe};
pub use resources::{Need, Resources, Row, counted_sets, unit_set};
pub use timing::{FormTiming, NO_BYPASS, StoreKind, Timing};
pub use tree::{Case, Step, Test};

use crate::{Description, RuleId};
use index_vec::IndexVec;

pub struct Plan {
    /// Finds the catalog's patterns.
    pub forms: Vec<Case>,
    pub rules: Vec<Case>,
    pub lowerings: Vec<Case>,
    pub mutations: Vec<Case>,
    pub recipes: IndexVec<RuleId, Recipe>,
    pub resources: Resources,
    pub latencies: Latencies,
}

impl Plan {
    pub fn derive(machine: &Description) -> Result<Plan, String> {
        let catalog = Catalog::derive(machine);
        Ok(Plan {
            forms: tree::of_patterns(machine, &catalog),
            rules: tree::of_rules(machine, |rule| !rule.lowering && !rule.mutating),
            lowerings: tree::of_rules(machine, |rule| rule.lowering && !rule.mutating),
            mutations: tree::of_rules(machine, |rule| rule.mutating),
            recipes: machine.rules.iter().map(Recipe::of).collect(),
            resources: Resources::derive(machine)?,
            latencies: Latencies::derive(machine, &catalog),
        })
    }
}
