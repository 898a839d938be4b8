//! Boolean circuits in which equal gates are one gate, and constants are folded.

use index_vec::IndexVec;
use rustc_hash::FxHashMap;
use std::ops::Not;

mdl_core::index!(pub GateId: u32);

/// A gate's output, or its complement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Bit {
    pub gate: GateId,
    pub inverted: bool,
}

impl Bit {
    pub const ZERO: Bit = Bit::constant(false);
    pub const ONE: Bit = Bit::constant(true);

    pub const fn constant(value: bool) -> Bit {
        Bit { gate: GateId::from_raw_unchecked(0), inverted: value }
    }

    pub fn as_constant(self) -> Option<bool> {
        (self.gate == Bit::ZERO.gate).then_some(self.inverted)
    }

    fn flipped_if(self, flip: bool) -> Bit {
        Bit { inverted: self.inverted != flip, ..self }
    }
}

impl Not for Bit {
    type Output = Bit;

    fn not(self) -> Bit {
        self.flipped_if(true)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gate {
    Zero,
    Input,
    And([Bit; 2]),
    Xor([Bit; 2]),
    /// The second if the first is set, else the third.
    Choose([Bit; 3]),
    Majority([Bit; 3]),
}

impl Gate {
    pub fn inputs(&self) -> &[Bit] {
        match self {
            Gate::Zero | Gate::Input => &[],
            Gate::And(inputs) | Gate::Xor(inputs) => inputs,
            Gate::Choose(inputs) | Gate::Majority(inputs) => inputs,
        }
    }
}

pub struct Circuit {
    /// Each follows its inputs.
    pub gates: IndexVec<GateId, Gate>,
    ids: FxHashMap<Gate, GateId>,
}

impl Circuit {
    pub fn new() -> Circuit {
        Circuit { gates: index_vec::index_vec![Gate::Zero], ids: FxHashMap::default() }
    }

    pub fn input(&mut self) -> Bit {
        Bit { gate: self.gates.push(Gate::Input), inverted: false }
    }

    /// Whether each gate is one of `roots`, or leads to one.
    pub fn cone<'a>(&self, roots: impl IntoIterator<Item = &'a Bit>) -> IndexVec<GateId, bool> {
        let mut needed = index_vec::index_vec![false; self.gates.len()];
        roots.into_iter().for_each(|bit| needed[bit.gate] = true);
        for (id, gate) in self.gates.iter_enumerated().rev() {
            if needed[id] {
                gate.inputs().iter().for_each(|input| needed[input.gate] = true);
            }
        }
        needed
    }

    fn gate(&mut self, gate: Gate) -> Bit {
        Bit { gate: *self.ids.entry(gate).or_insert_with(|| self.gates.push(gate)), inverted: false }
    }

    pub fn and(&mut self, a: Bit, b: Bit) -> Bit {
        match (a.min(b), a.max(b)) {
            (a, b) if a == Bit::ZERO || a == !b => Bit::ZERO,
            (a, b) if a == Bit::ONE || a == b => b,
            (a, b) => self.gate(Gate::And([a, b])),
        }
    }

    pub fn or(&mut self, a: Bit, b: Bit) -> Bit {
        !self.and(!a, !b)
    }

    pub fn xor(&mut self, a: Bit, b: Bit) -> Bit {
        let plain = match [a.min(b), a.max(b)].map(|bit| Bit { inverted: false, ..bit }) {
            [a, b] if a == b => Bit::ZERO,
            [Bit::ZERO, b] => b,
            inputs => self.gate(Gate::Xor(inputs)),
        };
        plain.flipped_if(a.inverted != b.inverted)
    }

    pub fn choose(&mut self, test: Bit, yes: Bit, no: Bit) -> Bit {
        match (yes.as_constant(), no.as_constant()) {
            _ if test.inverted => self.choose(!test, no, yes),
            _ if test == Bit::ZERO || yes == no => no,
            _ if yes == !no => self.xor(test, no),
            (Some(set), _) => self.and(!test, no.flipped_if(set)).flipped_if(set),
            (_, Some(set)) => self.and(test, yes.flipped_if(set)).flipped_if(set),
            _ if yes.inverted => !self.gate(Gate::Choose([test, !yes, !no])),
            _ => self.gate(Gate::Choose([test, yes, no])),
        }
    }

    pub fn majority(&mut self, mut inputs: [Bit; 3]) -> Bit {
        inputs.sort_unstable();
        match inputs {
            [a, b, c] if a.gate == b.gate => {
                if a == b {
                    a
                } else {
                    c
                }
            }
            [a, b, c] if b.gate == c.gate => {
                if b == c {
                    b
                } else {
                    a
                }
            }
            [Bit::ZERO, b, c] => self.and(b, c),
            [Bit::ONE, b, c] => self.or(b, c),
            [a, ..] => self.gate(Gate::Majority(inputs.map(|bit| bit.flipped_if(a.inverted)))).flipped_if(a.inverted),
        }
    }
}
