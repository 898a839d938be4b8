//! What the checker reports, and the macros with which its passes report it.
//!
//! A violation is built from the inside out. The code that finds a fault knows only its rule and its cause, and
//! states them with `require!` or `reject!`. Each caller on the way up adds the part of the place that it knows. The
//! result reads like this:
//!
//! ```text
//! value violation in segment 1, bundle 0, operation 0 (`addi`): `a` should hold v1, but holds nothing live
//! ```

use mdl_ir::Block;
use mdl_ir::schedule::Label;
use std::fmt;

/// The kind of rule that a schedule or a rewriting breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Segments mirror blocks and edges, and each instruction has its one operation.
    Structure,
    /// Jumps, delay slots, fall-through and tables lead where the successors say.
    Control,
    /// Each field fits its operand, and is the constant or fixed register that the instruction has.
    Operand,
    /// Units are not overfilled, and operations may share their bundle.
    Resource,
    /// Latencies and hot-spots.
    Timing,
    /// Memory accesses and calls keep their order.
    Order,
    /// Each operand holds the value that it should.
    Value,
    /// The stack pointer, the spill area and preserved registers.
    Frame,
    /// Each step of a rewriting's witness follows from the source, the rules and the steps before it.
    Derivation,
}

/// A fault in a schedule or a rewriting, and so in the engine that made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    pub rule: Rule,
    /// In a schedule, the segment at fault.
    pub segment: Option<Label>,
    /// The bundle within the segment, and the operation within the bundle.
    pub position: Option<(u32, u32)>,
    /// In a rewritten function, the block and the instruction within it.
    pub block: Option<Block>,
    pub instruction: Option<u32>,
    /// The operation's name, if it has one.
    pub(crate) mnemonic: Option<String>,
    pub(crate) cause: String,
}

impl Violation {
    #[cold]
    pub(crate) fn new(rule: Rule, cause: impl Into<String>) -> Violation {
        Violation {
            rule,
            segment: None,
            position: None,
            block: None,
            instruction: None,
            mnemonic: None,
            cause: cause.into(),
        }
    }

    #[cold]
    pub(crate) fn in_segment(self, segment: Label) -> Violation {
        Violation { segment: Some(segment), ..self }
    }

    #[cold]
    pub(crate) fn in_block(self, block: Block) -> Violation {
        Violation { block: Some(block), ..self }
    }

    /// Puts `context` before the cause.
    #[cold]
    pub(crate) fn within(self, context: impl fmt::Display) -> Violation {
        Violation { cause: format!("{context}: {}", self.cause), ..self }
    }
}

/// Returns a violation of a rule, with a formatted cause, unless the condition holds. Callers add the place.
macro_rules! require {
    ($condition:expr, $rule:ident, $($cause:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            $crate::violation::reject!($rule, $($cause)+);
        }
    };
}

/// Like `require!`, for a fault of a whole segment.
macro_rules! require_in_segment {
    ($segment:expr, $condition:expr, $rule:ident, $($cause:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::Violation::new($crate::Rule::$rule, format!($($cause)+)).in_segment($segment));
        }
    };
}

/// Returns a violation of a rule, with a formatted cause.
macro_rules! reject {
    ($rule:ident, $($cause:tt)+) => {
        return Err($crate::Violation::new($crate::Rule::$rule, format!($($cause)+)))
    };
}

pub(crate) use {reject, require, require_in_segment};

/// What a check has learnt, or the first fault that it met.
pub(crate) type Checked<T = ()> = Result<T, Violation>;

impl fmt::Display for Violation {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let rule = format!("{:?}", self.rule).to_lowercase();
        write!(out, "{rule} violation")?;
        if let Some(segment) = self.segment {
            write!(out, " in segment {}", segment.index())?;
        }
        if let Some((bundle, operation)) = self.position {
            write!(out, ", bundle {bundle}, operation {operation}")?;
        }
        if let Some(block) = self.block {
            write!(out, " in block {}", block.index())?;
        }
        if let Some(instruction) = self.instruction {
            write!(out, ", instruction {instruction}")?;
        }
        if let Some(mnemonic) = &self.mnemonic {
            write!(out, " (`{mnemonic}`)")?;
        }
        write!(out, ": {}", self.cause)
    }
}

impl std::error::Error for Violation {}
