//! Mutation sets and instruction selection.
//!
//! Each value has a set of equivalent expressions, grown by the machine's rules. The forms' patterns are matched
//! against these sets, and the cheapest cover is kept for each register bank.

mod abilities;
mod callee;
mod cover;
mod function;
mod glue;
#[cfg(feature = "interpret")]
mod interpreted;
mod mutations;
mod sets;

pub use abilities::{Abilities, SCARCE};
pub use cover::copy_arguments;
pub use function::{Unselectable, select};
pub use glue::{Glue, GlueField, GlueOperation, Request};
#[cfg(feature = "interpret")]
pub use interpreted::Interpreted;
pub use mdl_code::Aim;
pub use mutations::{Generator, Mutation, Mutations, Piece};
pub use sets::{MutationSets, Node, SetId};

use mdl_core::{Description, MAX_OPERANDS, RuleId};

/// The set that each operand of a pattern, or each variable of a rule, matched.
pub type Bindings = [SetId; MAX_OPERANDS];

/// A pattern or a rule, by number, and what it matched.
#[derive(Clone, Copy, Debug)]
pub struct Match(pub u32, pub Bindings);

/// A machine's decision trees, either generated or interpreted. The first four add every match at `node`.
pub trait Matcher: Sync {
    fn match_forms(&self, sets: &MutationSets, node: Node, found: &mut Vec<Match>);
    fn match_rules(&self, sets: &MutationSets, node: Node, found: &mut Vec<Match>);
    fn match_lowerings(&self, sets: &MutationSets, node: Node, found: &mut Vec<Match>);
    fn match_mutations(&self, sets: &MutationSets, node: Node, found: &mut Vec<Match>);
    /// The rule's right side, unless its guard fails.
    fn rewrite(&self, rule: RuleId, bound: &Bindings, sets: &mut MutationSets) -> Option<Node>;
}

/// All that selection knows of a machine.
#[derive(Clone, Copy)]
pub struct Selector<'a> {
    pub machine: &'a Description,
    pub abilities: &'a Abilities,
    pub matcher: &'a dyn Matcher,
}
