//! How the code that computes a machine's operations plugs in.

use crate::{Cpu, MicroOp, Outputs, Slots, Stop, exit};
use mdl_core::FormId;
use std::convert::Infallible;

/// Computes the effects of a machine's forms.
pub trait Handlers {
    /// Adds the micro-ops that carry out `form` on the operands of `op`. They read all its inputs before they write.
    ///
    /// If `leaves`, the form has the only jump of its block, and nothing but the block's exit follows. The last
    /// micro-op may then take that exit itself, through [`Rest::jump`].
    fn lower(&self, form: FormId, op: MicroOp, leaves: bool, code: &mut Vec<MicroOp>);
}

/// A handler for each form: the usual one, and the one for when it leaves its block.
impl<const FORMS: usize> Handlers for [[Handler; 2]; FORMS] {
    fn lower(&self, form: FormId, op: MicroOp, leaves: bool, code: &mut Vec<MicroOp>) {
        code.push(op.with(self[form.index()][usize::from(leaves)]));
    }
}

/// Carries out the first micro-op, which has these outputs, and then the others through [`Rest::dispatch`].
pub type Handler = fn(&[MicroOp], Outputs, &mut Slots, &mut Cpu) -> Stopped;

/// Handlers go on until one of them stops.
pub type Stopped = Result<Infallible, Stop>;

/// The translated code from some micro-op on.
pub struct Rest<'a> {
    ops: &'a [MicroOp],
    first: &'a MicroOp,
    outputs: Outputs,
}

impl<'a> Rest<'a> {
    #[inline(always)]
    pub(crate) fn new(ops: &'a [MicroOp]) -> Option<Rest<'a>> {
        ops.first().map(|first| Rest { ops, first, outputs: first.outputs })
    }

    /// The first micro-op and the others. This is a handler's first act, and cannot fail, since an exit follows.
    #[inline(always)]
    pub fn split(ops: &'a [MicroOp]) -> Result<(&'a MicroOp, Rest<'a>), Stop> {
        match ops {
            [op, first, ..] => Ok((op, Rest { ops: &ops[1..], first, outputs: first.outputs })),
            _ => Err(Stop(())),
        }
    }

    /// Goes on to the next micro-op.
    ///
    /// As a handler's last act this compiles to one jump, which the host predicts apart from those of the other
    /// handlers. Where it stays a call, as without optimisation, [`exit::ALLOWANCE`] bounds the stack.
    #[inline(always)]
    pub fn dispatch(self, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
        (self.first.handler)(self.ops, self.outputs, slots, cpu)
    }

    /// Goes on after a jump, which has a `target` if it is taken.
    #[inline(always)]
    pub fn jump<const LEAVES: bool>(self, target: Option<u64>, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
        let target = target.map(|target| target as u32);
        if LEAVES {
            return exit::take(self.first, target, slots, cpu);
        }
        if target.is_some() {
            cpu.target = target;
        }
        self.dispatch(slots, cpu)
    }
}
