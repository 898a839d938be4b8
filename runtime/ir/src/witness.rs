//! What an engine tells the checker about each rewriting of a selected function.
//!
//! Before and after a rewriting, a function is in SSA form and has one numbering of values: the result only adds
//! to it. Forms stand for all that are like them.

use crate::schedule::InstRef;
use crate::{Block, Function, Inst, Operand, Value};
use index_vec::IndexVec;
use mdl_core::{Opcode, RuleId, Width};

/// A step from one function to the next.
#[derive(Clone, Debug)]
pub struct Rewriting {
    pub result: Function,
    pub witness: Witness,
}

#[derive(Clone, Debug)]
pub enum Witness {
    Motion(Motion),
    Pipelining(Pipelining),
}

/// Operations have moved between blocks, and values may be computed in other ways.
///
/// The source's instructions are *facts*: each says how its results follow from its arguments. The steps derive
/// more facts. Each instruction of the result is a fact, a plain copy, a spill or a reload.
#[derive(Clone, Debug, Default)]
pub struct Motion {
    /// Each block's number in the source, or `None` for a new one that lies on an edge and ends in a jump. A block
    /// keeps its edges and the parameters that it had, and may gain more after them.
    pub blocks: IndexVec<Block, Option<Block>>,
    /// For each instruction, the source's that it carries out. Only pure ones, spills, reloads and the jumps of
    /// new blocks may have none.
    pub origins: IndexVec<Block, Vec<Option<InstRef>>>,
    pub steps: Vec<Derivation>,
}

/// An instruction, with its origin if it is not pure.
#[derive(Clone, Debug)]
pub struct Fact {
    pub inst: Inst,
    pub origin: Option<InstRef>,
}

#[derive(Clone, Debug)]
pub enum Derivation {
    /// A pure instruction, whose results are new, is a fact.
    Define(Inst),
    /// A new value is another name for an old one: for a recomputation, a copy, a reload, or a new parameter to
    /// which every edge passes the same.
    Rename { new: Value, old: Value },
    /// Two pure facts have one form and the same arguments, so they have the same results.
    Unify([Inst; 2]),
    /// `new` is a fact with the origin and the results of `old`. Their semantics are equal, given the pure facts
    /// in `opened` and the rewrites.
    Mutate { old: Fact, new: Inst, opened: Vec<Inst>, rewrites: Vec<Rewrite> },
    /// A fact with one result, which is pure or a load, is computed on each edge into the source's `block` instead.
    /// Its result becomes a parameter there. Each copy is a fact with a new result, and reads what its edge passes
    /// in place of the block's parameters, those from earlier steps included.
    Isolate { fact: Fact, block: Block, copies: Vec<EdgeCopy> },
}

#[derive(Clone, Debug)]
pub struct EdgeCopy {
    /// The source's block, and the number of its edge.
    pub edge: (Block, u32),
    pub inst: Inst,
}

/// One use of a rule: its sides are equal with these for its variables.
#[derive(Clone, Debug)]
pub struct Rewrite {
    pub rule: RuleId,
    pub bound: Vec<Term>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Leaf(Operand, Width),
    Apply(Opcode, Vec<Term>),
}

/// Some loops of one block have become a prologue, a kernel and epilogues, in which iterations overlap.
#[derive(Clone, Debug, Default)]
pub struct Pipelining {
    pub blocks: IndexVec<Block, Part>,
}

#[derive(Clone, Debug)]
pub enum Part {
    /// The source's block, unchanged but for the numbers of its targets.
    Kept(Block),
    /// A part of the source's loop `body`. All values that it defines are new, except that the last part has as its
    /// parameters the loop's values that are read after it. Edges enter the parts at one block, with the loop's
    /// arguments.
    ///
    /// For each instruction, the position in `body` of the one that it carries out for the oldest iteration that
    /// still lacks it, or `None` for a plain copy or a jump.
    ///
    /// A hardware loop can be ended only by its kernel. Its set-up leaves the kept block, and its counter the entering
    /// edges. Instructions with no origin then test the count where the prologue needs to, unless that is a
    /// constant which decides the test, and set the loop up with what remains.
    Loop { body: Block, origins: Vec<Option<u32>> },
}
