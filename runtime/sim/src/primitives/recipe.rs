//! The primitives of one operation. Each result has a scratch slot, unless it can go straight to its output.

use super::ZERO;
use super::actions::{INPUTS, Input, shape_of, with_operands};
use super::tables::{Common, Kind};
use crate::MicroOp;
use crate::slots::Slot;
use mdl_core::{Op, Opcode, Width};
use smallvec::SmallVec;

/// Micro-ops, each with its place among the common primitives if it has one.
pub(crate) type Primitives = SmallVec<[(MicroOp, Option<Common>); 4]>;

/// How far back an equal primitive is looked for.
const WINDOW: usize = 64;

struct Primitive {
    kind: Kind,
    inputs: [Input; INPUTS],
    result: Slot,
    /// Of its result, if it has one.
    width: Option<Width>,
}

#[derive(Default)]
pub(super) struct Recipe {
    /// The scratch slot of each is that of its position.
    primitives: SmallVec<[Primitive; 8]>,
    /// The position of the last that may fail. A fault must find the stack pointer as it was.
    last_access: usize,
    writes: SmallVec<[(Slot, Input, Width); 4]>,
    jump: Option<(Kind, [Input; INPUTS])>,
}

impl Recipe {
    fn push(&mut self, kind: Kind, inputs: [Input; INPUTS], width: Option<Width>) -> Input {
        let result = Slot::scratch(self.primitives.len());
        self.primitives.push(Primitive { kind, inputs, result, width });
        Input { slot: result, addend: 0 }
    }

    /// Effects repeat their guard, and the halves of a pair their whole expression.
    pub(super) fn known(&self, kind: Kind, inputs: [Input; INPUTS]) -> Option<Input> {
        let same = self.primitives.iter().rev().take(WINDOW).find(|other| (other.kind, other.inputs) == (kind, inputs));
        same.map(|other| Input { slot: other.result, addend: 0 })
    }

    pub(super) fn compute(&mut self, opcode: Opcode, inputs: [Input; INPUTS]) -> Input {
        let kind = Kind::Compute(opcode);
        self.known(kind, inputs).unwrap_or_else(|| self.push(kind, inputs, Some(opcode.result_width())))
    }

    pub(super) fn load(&mut self, kind: Kind, inputs: [Input; INPUTS], width: Width) -> Input {
        self.last_access = self.primitives.len();
        self.push(kind, inputs, Some(width))
    }

    pub(super) fn access(&mut self, kind: Kind, inputs: [Input; INPUTS]) {
        self.last_access = self.primitives.len();
        self.push(kind, inputs, None);
    }

    pub(super) fn write(&mut self, output: Slot, value: Input, width: Width) {
        self.writes.push((output, value, width));
    }

    pub(super) fn jump(&mut self, kind: Kind, inputs: [Input; INPUTS]) {
        self.jump = Some((kind, inputs));
    }

    fn copy(&mut self, value: Input, width: Width) -> Input {
        self.push(Kind::Compute(Op::Copy.at(width)), [value, ZERO, ZERO], Some(width))
    }

    pub(super) fn finish(mut self) -> Primitives {
        // The jump follows the writes, so it needs copies of the inputs that they overwrite.
        let jump = self.jump.map(|(kind, inputs)| {
            let is_kept = |this: &Self, input: Input| this.writes.iter().all(|(output, ..)| *output != input.slot);
            (kind, inputs.map(|input| if is_kept(&self, input) { input } else { self.copy(input, Width::W32) }))
        });
        let mut makers = SmallVec::<[(Slot, usize); 4]>::new();
        for (output, value, width) in std::mem::take(&mut self.writes) {
            let is_own = |&position: &usize| {
                (value.addend, self.primitives[position].width) == (0, Some(width))
                    && makers.iter().all(|(_, other)| *other != position)
            };
            let maker = value.slot.scratch_number().filter(is_own).unwrap_or_else(|| {
                self.copy(value, width);
                self.primitives.len() - 1
            });
            makers.push((output, maker));
        }
        for (output, maker) in makers {
            let reads_old = |later: &Primitive| later.inputs.iter().any(|input| input.slot == output);
            let writer = if maker < self.last_access || self.primitives[maker + 1..].iter().any(reads_old) {
                self.copy(Input { slot: Slot::scratch(maker), addend: 0 }, Width::W64);
                self.primitives.len() - 1
            } else {
                maker
            };
            self.primitives[writer].result = output;
        }

        let place = |input: Input| Input {
            slot: input.slot.scratch_number().map_or(input.slot, |maker| self.primitives[maker].result),
            ..input
        };
        let steps = self.primitives.iter().map(|each| (each.kind, each.inputs, each.result));
        let all = steps.chain(jump.map(|(kind, inputs)| (kind, inputs, Slot::scratch(0))));
        all.map(|(kind, inputs, result)| {
            (with_operands(MicroOp::new(kind.handler()), inputs.map(place), result), kind.common(shape_of(inputs)))
        })
        .collect()
    }
}
