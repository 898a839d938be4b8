//! How a field names a place in the code: by its address, or by its distance from some base.
//!
//! The compiler needs none of this. It sees only the distances in bytes that a label is sure to reach, which are in
//! [`OperandKind::Label`](crate::OperandKind::Label). The assembler, the linker and the encoder see the field itself.

use crate::Range;
use serde::{Deserialize, Serialize};

/// What a label counts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Anchor {
    /// The field holds the address itself.
    Zero,
    Bundle,
    /// The first word of its own operation.
    Operation,
    /// The address that follows its bundle.
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LabelField {
    /// The numbers that it holds, which count addresses.
    pub range: Range,
    pub anchor: Anchor,
    /// The anchor is rounded down to a multiple of this power of two.
    pub align: u32,
}

/// The addresses round an operation.
#[derive(Clone, Copy, Debug)]
pub struct Whereabouts {
    pub bundle: u32,
    pub operation: u32,
    pub end: u32,
}

impl LabelField {
    pub const fn relative(range: Range) -> LabelField {
        LabelField { range, anchor: Anchor::Bundle, align: 1 }
    }

    /// The address for which the field holds 0.
    pub fn base(self, at: Whereabouts) -> u32 {
        let anchor = match self.anchor {
            Anchor::Zero => 0,
            Anchor::Bundle => at.bundle,
            Anchor::Operation => at.operation,
            Anchor::End => at.end,
        };
        anchor & self.align.wrapping_neg()
    }

    /// Whether it holds `target` from some place in the bundle at `bundle..end`. Only the encoder knows which.
    pub fn may_reach(self, target: u32, bundle: u32, end: u32) -> bool {
        let reaches =
            |operation| self.range.contains(target.wrapping_sub(self.base(Whereabouts { bundle, operation, end })));
        reaches(bundle) || reaches(end.wrapping_sub(1))
    }
}
