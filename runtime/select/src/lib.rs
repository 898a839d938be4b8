//! Instruction selection: turns a function of primitives into a function of one machine's operations.
//!
//! Nothing here knows a machine. Each *form* of an operation says what it computes, and from that the description's
//! plan derives *patterns*. A [`Matcher`] finds the patterns, and the machine's rewrite rules, that match at a node.
//!
//! Selection has three steps for each value:
//!
//! 1. The value gets a *mutation set*: the expressions that are known to compute it (`sets`). The name is from Novack
//!    and Nicolau's Mutation Scheduling, section 4.1. Rules add to the set.
//! 2. Patterns are matched against the sets, and for each *bank*, which is a register file at one width, the cheapest
//!    way to compute the value into it is kept (`cover`).
//! 3. The choices that something needs are emitted as instructions (`function`).
//!
//! For example, take `v2 = mul v0, 8` and `v3 = add v2, v1` on a machine with a shift-and-add:
//!
//! ```text
//! v2:  { mul(v0, 8), shl(v0, 3) }      a rule has added the shift
//! v3:  { add(v2, v1) }                 add(shl(a, 3), b) matches here, through the set of v2
//! ```
//!
//! One operation computes `v3`. Nothing then needs `v2`, and it is never emitted.
//!
//! The same machinery answers three other questions. [`Abilities`] says what a machine can do, so that legalisation
//! knows what to lower. [`Glue`] finds the copies and spills that register allocation needs. [`Generator`] lists other
//! ways to compute an operation that has been selected, for the engines that mutate.

mod abilities;
mod callee;
mod cover;
mod function;
mod glue;
#[cfg(feature = "interpret")]
mod interpreted;
mod mutations;
mod op_set;
mod probes;
mod sets;
mod tuning;

pub use abilities::Abilities;
pub use cover::copy_arguments;
pub use function::{Unselectable, select};
pub use glue::{Glue, GlueField, GlueOperation, Request, fields_as_copy};
#[cfg(feature = "interpret")]
pub use interpreted::Interpreted;
pub use mdl_code::Aim;
pub use mutations::{Generator, Mutation, Mutations, Piece};
pub use sets::{MutationSets, Node, SetId};
pub use tuning::SCARCE;

use mdl_core::plan::{Catalog, Pattern, PatternId};
use mdl_core::{Description, MAX_OPERANDS, RuleId};

/// The set that each operand of a pattern, or each variable of a rule, matched. The rest are [`SetId::NONE`].
pub type Bindings = [SetId; MAX_OPERANDS];

/// A pattern or a rule, by number, and what it matched.
#[derive(Clone, Copy, Debug)]
pub struct Match(pub u32, pub Bindings);

impl Match {
    /// The set that an operand of the pattern's form matched.
    #[inline]
    pub(crate) fn set_of(&self, operand: u8) -> SetId {
        self.1[operand as usize]
    }

    pub(crate) fn bind(&mut self, operand: u8, set: SetId) {
        self.1[operand as usize] = set;
    }

    #[inline]
    pub(crate) fn bindings(&self) -> Bindings {
        self.1
    }

    /// The pattern, for a match of a form.
    #[inline]
    pub(crate) fn pattern<'a>(&self, catalog: &'a Catalog) -> &'a Pattern {
        &catalog.patterns[PatternId::from_raw(self.0)]
    }

    /// The rule, for a match of one.
    #[inline]
    pub(crate) fn rule(&self) -> RuleId {
        RuleId::new(self.0 as usize)
    }
}

/// A machine's decision trees, either generated or interpreted. Each `match_` method adds every match at `node` to
/// `matches`, and both kinds of matcher add them in the same order.
pub trait Matcher: Sync {
    /// The patterns of the machine's forms.
    fn match_forms(&self, sets: &MutationSets, node: Node, matches: &mut Vec<Match>);
    /// The rules that are always tried.
    fn match_rules(&self, sets: &MutationSets, node: Node, matches: &mut Vec<Match>);
    /// The rules that are tried only where no form computes the node.
    fn match_lowerings(&self, sets: &MutationSets, node: Node, matches: &mut Vec<Match>);
    /// The rules that only a [`Generator`] tries.
    fn match_mutations(&self, sets: &MutationSets, node: Node, matches: &mut Vec<Match>);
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
