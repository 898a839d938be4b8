//! How the code that computes a machine's operations plugs in.

use crate::{Cpu, MicroOp, Stop};

/// Computes the effects of a machine's forms.
pub trait Handlers {
    /// Carries out `ops` in order. Each reads all its inputs before it writes, and one whose code is no form's
    /// goes to [`Cpu::builtin`].
    fn execute(&self, ops: Ops, cpu: &mut Cpu) -> Result<(), Stop>;
}

/// Carries out one micro-op, and then the rest through [`Ops::dispatch`].
pub type Handler = fn(&MicroOp, Ops, &mut Cpu) -> Result<(), Stop>;

/// The micro-ops that are left of a block.
pub struct Ops<'a>(pub(crate) std::slice::Iter<'a, MicroOp>);

impl Ops<'_> {
    /// Goes on to the next micro-op. `table` has a handler for each form, then at least three for builtins, whose
    /// codes are the largest there are. Its length is a power of two, so that a mask replaces the bounds check.
    ///
    /// As a handler's last act this compiles to one jump, which the host predicts apart from those of the other
    /// handlers. Where it stays a call, as without optimisation, the length of a block bounds the stack.
    #[inline(always)]
    pub fn dispatch<const COUNT: usize>(mut self, table: &[Handler; COUNT], cpu: &mut Cpu) -> Result<(), Stop> {
        const { assert!(COUNT.is_power_of_two()) };
        match self.0.next() {
            Some(op) => table[op.code() as usize % COUNT](op, self, cpu),
            None => Ok(()),
        }
    }
}
