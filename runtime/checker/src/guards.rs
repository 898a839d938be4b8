//! Tells which guarded operations exclude each other.
//!
//! A guard is a predicate: the operation does nothing unless a register is, or is not, zero. Of two operations with
//! opposite guards just one happens, so they need no order, and may even write one register in one bundle:
//!
//! ```text
//! if b0: r5 = r3  ||  if !b0: r5 = r4
//! ```
//!
//! The checks of timing, of the order of accesses and of packing all make this exception.

use crate::forms::is_forwarded;
use mdl_core::{Form, HotSpotId, Register};
use mdl_ir::schedule::{Field, Operation};

/// Where a guard reads the value that it tests.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum GuardSource {
    Register(Register),
    /// It holds that value only in this bundle.
    Latch(HotSpotId, u8),
}

/// The test that decides whether an operation does anything.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct OperationGuard {
    pub source: GuardSource,
    /// A forwarded guard reads what its own bundle writes, so it says nothing of a guard that reads the old value.
    is_forwarded: bool,
    runs_if_nonzero: bool,
}

impl OperationGuard {
    /// `None` unless one operand guards all of the operation's effects.
    pub fn of(form: &Form, operation: &Operation) -> Option<OperationGuard> {
        let (operand, runs_if_nonzero) = form.guard()?;
        let source = match operation.fields[operand as usize] {
            Field::Register(register) => GuardSource::Register(register),
            Field::HotSpot(spot, instance) => GuardSource::Latch(spot, instance),
            Field::Word(_) | Field::Address(_) | Field::Label(_) => return None,
        };
        Some(OperationGuard { source, is_forwarded: is_forwarded(form, operand), runs_if_nonzero })
    }

    fn negated(self) -> OperationGuard {
        OperationGuard { runs_if_nonzero: !self.runs_if_nonzero, ..self }
    }
}

/// Whether just one of two operations happens, given that nothing writes their guard between them.
pub fn are_opposite(first: Option<OperationGuard>, second: Option<OperationGuard>) -> bool {
    first.is_some_and(|first| second == Some(first.negated()))
}
