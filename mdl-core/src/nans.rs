//! The NaNs that a machine's float arithmetic gives.
//!
//! [`eval`] knows one NaN of each width, the canonical one. Whatever stands in for hardware puts the machine's own in
//! its place, and whatever folds constants leaves a NaN for the hardware to make.

use crate::{Expr, Opcode, Width, eval};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Nans {
    pub single: u32,
    pub double: u64,
    /// Arithmetic on a NaN gives some NaN, whose bits are unspecified.
    pub propagate: bool,
}

impl Nans {
    pub const CANONICAL: Nans = Nans { single: 0x7fc0_0000, double: 0x7ff8_0000_0000_0000, propagate: false };

    pub const fn of(self, width: Width) -> u64 {
        match width {
            Width::W32 => self.single as u64,
            _ => self.double,
        }
    }

    /// The NaN that the machine's `opcode` gives, where that is not the one that [`eval`] gives.
    pub fn replacement(self, opcode: Opcode) -> Option<u64> {
        let width = opcode.result_width();
        let differs = opcode.op.makes_nans() && self.of(width) != Nans::CANONICAL.of(width);
        differs.then_some(self.of(width))
    }

    /// Computes a primitive as the machine does.
    pub fn apply(self, opcode: Opcode, inputs: [u64; 3]) -> u64 {
        let result = eval::apply_to(opcode, inputs);
        match self.replacement(opcode) {
            Some(own) if eval::is_nan(result, opcode.result_width()) => own,
            _ => result,
        }
    }

    /// Whether the bits of `expression` depend on those of a NaN that its arithmetic passes on.
    pub fn are_passed_on(self, expression: &Expr, evaluate: &mut dyn FnMut(&Expr) -> u64) -> bool {
        let Expr::Apply(opcode, inputs) = expression else { return false };
        if !self.propagate {
            return false;
        }
        if opcode.op.makes_nans() {
            return inputs.iter().any(|input| eval::is_nan(evaluate(input), opcode.input_width(0)));
        }
        !opcode.op.treats_nans_alike() && inputs.iter().any(|input| self.are_passed_on(input, evaluate))
    }
}
