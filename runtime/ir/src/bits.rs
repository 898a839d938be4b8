//! Known bits: which bits of a value are zero, and how many repeat its sign.

use crate::{Function, Kind, Operand, Value};
use index_vec::{IndexVec, index_vec};
use mdl_core::{Op, Opcode, Width};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits {
    /// The bits that may be one.
    pub possible: u64,
    /// The value is the sign extension of this many low bits.
    pub signed_width: u32,
}

impl Bits {
    pub const fn unknown(width: Width) -> Bits {
        Bits { possible: width.mask(), signed_width: width.bits() }
    }

    pub fn of_const(value: u64, width: Width) -> Bits {
        let signed = width.signed(value);
        Bits { possible: value, signed_width: 65 - (signed ^ signed >> 63).leading_zeros() }
    }

    pub fn is_boolean(self) -> bool {
        self.possible <= 1
    }

    fn unsigned_width(self) -> u32 {
        64 - self.possible.leading_zeros()
    }

    fn either(self, other: Bits) -> Bits {
        Bits { possible: self.possible | other.possible, signed_width: self.signed_width.max(other.signed_width) }
    }

    /// What is known of a primitive's result. `amount` is its second input, if that is a number.
    pub fn of_op(opcode: Opcode, [a, b, c]: [Bits; 3], amount: Option<u64>) -> Bits {
        let width = opcode.result_width();
        if opcode.width.is_vector() {
            return Bits::unknown(width);
        }
        let (all, size) = (width.mask(), width.bits());
        let below = |bits: u32| if bits >= 64 { u64::MAX } else { (1 << bits) - 1 };
        let low_zeros = |bits: Bits| bits.possible.trailing_zeros();
        let widest = a.signed_width.max(b.signed_width);
        let (possible, signed_width) = match (opcode.op, amount.map(|amount| amount as u32 % size)) {
            (op, _) if op.is_comparison() => (1, 2),
            (Op::Copy, _) => (a.possible, a.signed_width),
            (Op::And, _) => (a.possible & b.possible, widest),
            (Op::Or | Op::Xor | Op::MinS | Op::MaxS | Op::MaxU, _) => (a.possible | b.possible, widest),
            (Op::MinU, _) => ((a.possible | b.possible) & below(a.unsigned_width().min(b.unsigned_width())), widest),
            (Op::Select, _) => (b.either(c).possible, b.either(c).signed_width),
            (Op::Add, _) => (below(a.either(b).unsigned_width() + 1) & !below(low_zeros(a.either(b))), widest + 1),
            (Op::Sub, _) => (!below(low_zeros(a.either(b))), widest + 1),
            (Op::Mul, _) => (
                below(a.unsigned_width() + b.unsigned_width()) & !below(low_zeros(a) + low_zeros(b)),
                a.signed_width + b.signed_width,
            ),
            (Op::Shl, Some(by)) => (a.possible << by, a.signed_width + by),
            (Op::Shl, None) => (!below(low_zeros(a)), size),
            (Op::ShrU, Some(by)) => (a.possible >> by, size),
            (Op::ShrS, Some(by)) => ((width.signed(a.possible) >> by) as u64, a.signed_width.saturating_sub(by).max(1)),
            (Op::ShrU, None) | (Op::RemU, _) => (below(a.unsigned_width()), size),
            (Op::ShrS, None) => (all, a.signed_width),
            (Op::Clz | Op::Ctz | Op::Popcount, _) => (127, size),
            (Op::Sext8 | Op::Load8S, _) => (all, 8),
            (Op::Sext16 | Op::Load16S, _) => (all, 16),
            (Op::Load8U, _) => (0xff, size),
            (Op::Load16U, _) => (0xffff, size),
            (Op::Sext, _) => (Width::W32.signed(a.possible) as u64, a.signed_width),
            (Op::Zext, _) => (a.possible, size),
            (Op::Low, _) => (a.possible, a.signed_width),
            (Op::High, _) => (a.possible >> 32, size),
            _ => (all, size),
        };
        let bits = Bits { possible: possible & all, signed_width };
        Bits { signed_width: signed_width.min(size).min(bits.unsigned_width() + 1), ..bits }
    }
}

/// Known bits of each value of a function.
pub struct KnownBits(pub IndexVec<Value, Bits>);

impl KnownBits {
    /// Assumes the best of block parameters, and weakens that until it holds. `order` is a reverse post-order.
    pub fn of(function: &Function, order: &[crate::Block]) -> KnownBits {
        let mut known = KnownBits(index_vec![Bits::of_const(0, Width::W32); function.values.len()]);
        let unknown = |value: Value| Bits::unknown(function.values[value].width());
        for &param in &function.blocks[Function::ENTRY].params {
            known.0[param] = unknown(param);
        }
        let mut visited = index_vec![false; function.blocks.len()];
        for round in 0.. {
            let mut changed = false;
            for &id in order {
                visited[id] = true;
                let block = &function.blocks[id];
                for inst in &block.insts {
                    for &result in &inst.results {
                        known.0[result] = match inst.kind {
                            Kind::Op(opcode) => known.of_op(opcode, &inst.args),
                            _ => unknown(result),
                        };
                    }
                }
                for edge in &block.edges {
                    for (&param, &arg) in function.blocks[edge.to].params.iter().zip(&edge.args) {
                        let joined = known.0[param].either(known.get(arg, function.values[param].width()));
                        if joined != known.0[param] {
                            // A counter gains a bit each round, so give up on what still grows along a back edge.
                            let is_late = visited[edge.to];
                            known.0[param] = if is_late && round > 0 { unknown(param) } else { joined };
                            changed |= is_late;
                        }
                    }
                }
            }
            if !changed {
                break;
            }
            visited.iter_mut().for_each(|seen| *seen = false);
        }
        known
    }

    pub fn get(&self, operand: Operand, width: Width) -> Bits {
        match operand {
            Operand::Value(value) => self.0[value],
            Operand::Const(value) => Bits::of_const(value, width),
            Operand::Register(_) | Operand::Address(_) => Bits::unknown(width),
        }
    }

    pub fn of_op(&self, opcode: Opcode, args: &[Operand]) -> Bits {
        let mut inputs = [Bits::unknown(Width::W32); 3];
        for (index, &arg) in args.iter().enumerate() {
            inputs[index] = self.get(arg, opcode.input_width(index));
        }
        Bits::of_op(opcode, inputs, args.get(1).and_then(|amount| amount.constant()))
    }
}
