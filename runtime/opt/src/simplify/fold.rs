//! Algebraic identities that are gains on every machine. A commutative primitive has its constant on the right.

use super::Folder;
use mdl_core::{Op, Opcode, Width, eval};
use mdl_ir::Operand::Const;
use mdl_ir::{Address, Operand};

impl Folder<'_> {
    pub(super) fn fold(&mut self, opcode: Opcode, inputs: [Operand; 3]) -> Option<Operand> {
        let [a, b, c] = inputs;
        if let [Const(a), Const(b), Const(c)] = inputs {
            return eval::fold(opcode, [a, b, c]).map(Const);
        }
        match (opcode.op, b) {
            (Op::Copy, _) => Some(a),
            (Op::Select, _) => self.fold_select(opcode, a, b, c),
            (op, _) if op.takes_float() || op.gives_float() => None,
            (op, _) if op.arity() == 1 => self.fold_unary(op, a),
            (op, _) if op.is_comparison() => self.fold_comparison(opcode, a, b),
            // Where the machine has pairs, each half must stay a value of its own.
            (Op::Pair, _) if self.target.abilities.has_pairs() => None,
            (Op::Pair, _) => match (self.definition(a)?, self.definition(b)?) {
                ((Op::Low, [whole, ..]), (Op::High, [same, ..])) if whole == same => Some(whole),
                _ => None,
            },
            (_, Const(value)) => self.fold_with_constant(opcode, a, value),
            (Op::Sub | Op::Xor, _) if a == b => Some(Const(0)),
            (Op::And | Op::Or, _) if a == b => Some(a),
            _ => None,
        }
    }

    fn fold_unary(&mut self, op: Op, a: Operand) -> Option<Operand> {
        match (op, self.definition(a)) {
            (Op::Sext8, _) if self.bits(a).signed_width <= 8 => Some(a),
            (Op::Sext16, _) if self.bits(a).signed_width <= 16 => Some(a),
            (Op::Sext8, Some((Op::ShrU, [x, by @ Const(24), _])))
            | (Op::Sext16, Some((Op::ShrU, [x, by @ Const(16), _]))) => Some(self.make(Op::ShrS.w32(), &[x, by])),
            (Op::Sext8, Some((Op::And, [x, Const(0xff), _])))
            | (Op::Sext16, Some((Op::And, [x, Const(0xffff), _]))) => Some(self.make(op.w32(), &[x])),
            (Op::Low, Some((Op::Pair | Op::Sext | Op::Zext, [low, ..]))) => Some(low),
            (Op::High, Some((Op::Pair, [_, high, _]))) => Some(high),
            _ => None,
        }
    }

    fn fold_with_constant(&mut self, opcode: Opcode, a: Operand, value: u64) -> Option<Operand> {
        let (op, width) = (opcode.op, opcode.width);
        let (all, size) = (width.mask(), u64::from(width.bits()));
        let possible = self.known.get(a, width).possible;
        let inner = self.definition(a).and_then(|(op, [x, y, _])| Some((op, x, y.constant()?)));
        let mut with = |op: Op, a: Operand, value: u64| Some(self.make(op.at(width), &[a, Const(value & all)]));
        match (op, inner) {
            (Op::Shl | Op::ShrU | Op::ShrS | Op::Rotl, _) if value >= size => with(op, a, value % size),
            (Op::Add | Op::Sub | Op::Or | Op::Xor | Op::Shl | Op::ShrU | Op::ShrS | Op::Rotl, _) if value == 0 => {
                Some(a)
            }
            (Op::Mul | Op::MulHighU | Op::MulHighS, _) if value == 0 => Some(Const(0)),
            (Op::Sub, _) => with(Op::Add, a, value.wrapping_neg()),
            (Op::Mul, _) if value.is_power_of_two() => with(Op::Shl, a, value.ilog2().into()),
            (Op::DivU, _) if value.is_power_of_two() => with(Op::ShrU, a, value.ilog2().into()),
            (Op::RemU, _) if value.is_power_of_two() => with(Op::And, a, value - 1),
            (Op::MulHighU, _) if width == Width::W32 && (possible * value) >> 32 == 0 => Some(Const(0)),
            (Op::And, _) if possible & !value == 0 => Some(a),
            (Op::Or, _) if possible & !value == 0 => Some(Const(value)),
            (Op::Add | Op::Mul | Op::And | Op::Or | Op::Xor, Some((same, x, first))) if same == op => {
                with(op, x, eval::apply_to(opcode, [first, value, 0]))
            }
            (Op::Shl | Op::ShrU, Some((same, _, first))) if same == op && first + value >= size => Some(Const(0)),
            (Op::Shl | Op::ShrU | Op::ShrS, Some((same, x, first))) if same == op => {
                with(op, x, (first + value).min(size - 1))
            }
            (Op::ShrS, _) if possible >> (size - 1) == 0 => with(Op::ShrU, a, value),
            (Op::ShrS, Some((Op::Shl, x, first))) if first == value => match (width, value) {
                _ if u64::from(self.known.get(x, width).signed_width) + value <= size => Some(x),
                (Width::W32, 16) => Some(self.make(Op::Sext16.w32(), &[x])),
                (Width::W32, 24) => Some(self.make(Op::Sext8.w32(), &[x])),
                _ => None,
            },
            (Op::Mul, _) if value == all => Some(self.make(Op::Sub.at(width), &[Const(0), a])),
            (Op::Xor, _) if value == 1 && width == Width::W32 => self.inverse(a),
            (Op::Add, _) => match a {
                Operand::Address(whole) => {
                    Some(Operand::Address(Address { offset: whole.offset.wrapping_add(value as i32), ..whole }))
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// The opposite of an integer comparison.
    fn inverse(&mut self, test: Operand) -> Option<Operand> {
        let (opcode, [a, b, _]) = self.definitions[test.value()?]?;
        let op = match opcode.op {
            Op::Eq => Op::Ne,
            Op::Ne => Op::Eq,
            Op::LtS => Op::LeS,
            Op::LeS => Op::LtS,
            Op::LtU => Op::LeU,
            Op::LeU => Op::LtU,
            _ => return None,
        };
        Some(self.make(op.at(opcode.width), &[b, a]))
    }

    fn fold_comparison(&mut self, opcode: Opcode, a: Operand, b: Operand) -> Option<Operand> {
        let (op, width) = (opcode.op, opcode.width);
        let bits = self.known.get(a, width);
        match (op, a, b) {
            _ if a == b => Some(Const(matches!(op, Op::Eq | Op::LeS | Op::LeU).into())),
            (Op::LtU, _, Const(0)) => Some(Const(0)),
            (Op::LeU, Const(0), _) => Some(Const(1)),
            (Op::LtU, _, Const(limit)) if bits.possible < limit => Some(Const(1)),
            (Op::LtU, Const(0), _) => Some(self.make(Op::Ne.at(width), &[b, a])),
            (Op::Eq | Op::Ne, _, Const(value)) if value & !bits.possible != 0 => Some(Const((op == Op::Ne).into())),
            (Op::Ne, _, Const(0)) | (Op::Eq, _, Const(1)) if bits.is_boolean() && width == Width::W32 => Some(a),
            (Op::Eq | Op::Ne, _, Const(0)) => match self.definitions[a.value()?]? {
                (Opcode { op: Op::Xor | Op::Sub, .. }, [x, y, _]) => Some(self.make(opcode, &[x, y])),
                _ => None,
            },
            _ => None,
        }
    }

    fn fold_select(&mut self, opcode: Opcode, test: Operand, yes: Operand, no: Operand) -> Option<Operand> {
        let is_boolean = |operand: Operand| opcode.width == Width::W32 && self.bits(operand).is_boolean();
        match (test, yes, no) {
            (Const(value), ..) => Some(if value != 0 { yes } else { no }),
            _ if yes == no => Some(yes),
            _ if !(is_boolean(test) && is_boolean(yes) && is_boolean(no)) => None,
            (_, _, Const(0)) => Some(self.make(Op::And.w32(), &[test, yes])),
            (_, Const(1), _) => Some(self.make(Op::Or.w32(), &[test, no])),
            (_, Const(0), Const(1)) => Some(self.make(Op::Xor.w32(), &[test, no])),
            _ => None,
        }
    }
}
