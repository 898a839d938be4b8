//! Algebraic identities that are gains on every machine. Those that depend on the machine are selection's rules.
//!
//! Each function returns the simpler value, or `None` if no identity applies. The inputs are already simplified, and a
//! commutative primitive has its constant on the right. Nothing is assumed of floats, other than of constants.

use super::numbering::ValueNumbering;
use mdl_core::{Op, Opcode, Width, eval};
use mdl_ir::Operand::Const;
use mdl_ir::{Address, Operand};

impl ValueNumbering<'_> {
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
            (Op::Pair, _) if self.target.abilities.has_pairs() && !opcode.width.is_vector() => None,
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

    /// Folds `a op value`.
    fn fold_with_constant(&mut self, opcode: Opcode, a: Operand, value: u64) -> Option<Operand> {
        let Opcode { op, width } = opcode;
        let size = u64::from(width.bits());
        let possible = self.known.get(a, width).possible;
        let is_shift = matches!(op, Op::Shl | Op::ShrU | Op::ShrS | Op::Rotl);
        let simpler = match op {
            _ if is_shift && value >= size => self.with_constant(opcode, a, value % size),
            _ if is_shift && value == 0 => a,
            Op::Add | Op::Sub | Op::Or | Op::Xor if value == 0 => a,
            Op::Mul | Op::MulHighU | Op::MulHighS if value == 0 => Const(0),
            Op::Sub => self.with_constant(Op::Add.at(width), a, value.wrapping_neg()),
            Op::Mul if value.is_power_of_two() => self.with_constant(Op::Shl.at(width), a, value.ilog2().into()),
            Op::DivU if value.is_power_of_two() => self.with_constant(Op::ShrU.at(width), a, value.ilog2().into()),
            Op::RemU if value.is_power_of_two() => self.with_constant(Op::And.at(width), a, value - 1),
            Op::MulHighU if width == Width::W32 && (possible * value) >> 32 == 0 => Const(0),
            Op::And if possible & !value == 0 => a,
            Op::Or if possible & !value == 0 => Const(value),
            _ if let Some(merged) = self.merge_constants(opcode, a, value) => merged,
            Op::ShrS if possible >> (size - 1) == 0 => self.with_constant(Op::ShrU.at(width), a, value),
            Op::ShrS => self.fold_sign_extension(width, a, value)?,
            Op::Mul if value == width.mask() => self.make(Op::Sub.at(width), &[Const(0), a]),
            Op::Xor if value == 1 && width == Width::W32 => self.inverse(a)?,
            Op::Add if let Operand::Address(whole) = a => {
                Operand::Address(Address { offset: whole.offset.wrapping_add(value as i32), ..whole })
            }
            _ => return None,
        };
        Some(simpler)
    }

    fn with_constant(&mut self, opcode: Opcode, a: Operand, value: u64) -> Operand {
        self.make(opcode, &[a, Const(value & opcode.width.mask())])
    }

    /// Folds `(x op first) op second` to one operation.
    fn merge_constants(&mut self, opcode: Opcode, a: Operand, second: u64) -> Option<Operand> {
        let (op, [x, Const(first), _]) = self.definition(a)? else { return None };
        if op != opcode.op {
            return None;
        }
        let size = u64::from(opcode.width.bits());
        let merged = match op {
            Op::Add | Op::Mul | Op::And | Op::Or | Op::Xor => eval::apply_to(opcode, [first, second, 0]),
            Op::Shl | Op::ShrU if first + second >= size => return Some(Const(0)),
            Op::Shl | Op::ShrU | Op::ShrS => (first + second).min(size - 1),
            _ => return None,
        };
        Some(self.with_constant(opcode, x, merged))
    }

    /// Folds `(x << by) >> by` with a signed shift, which extends the sign of the low bits of `x`.
    fn fold_sign_extension(&mut self, width: Width, shifted: Operand, by: u64) -> Option<Operand> {
        let (Op::Shl, [x, Const(left_by), _]) = self.definition(shifted)? else { return None };
        if left_by != by {
            return None;
        }
        if u64::from(self.known.get(x, width).signed_width) + by <= u64::from(width.bits()) {
            return Some(x);
        }
        match (width, by) {
            (Width::W32, 16) => Some(self.make(Op::Sext16.w32(), &[x])),
            (Width::W32, 24) => Some(self.make(Op::Sext8.w32(), &[x])),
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
        let Opcode { op, width } = opcode;
        if a == b {
            return Some(Const(matches!(op, Op::Eq | Op::LeS | Op::LeU).into()));
        }
        let bits = self.known.get(a, width);
        match (op, a, b) {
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
        if let Const(value) = test {
            return Some(if value != 0 { yes } else { no });
        }
        if yes == no {
            return Some(yes);
        }
        if opcode.width != Width::W32 || ![test, yes, no].iter().all(|&operand| self.bits(operand).is_boolean()) {
            return None;
        }
        // A choice among truth values is a logical operation.
        match (yes, no) {
            (_, Const(0)) => Some(self.make(Op::And.w32(), &[test, yes])),
            (Const(1), _) => Some(self.make(Op::Or.w32(), &[test, no])),
            (Const(0), Const(1)) => Some(self.make(Op::Xor.w32(), &[test, no])),
            (Const(0), _) => {
                let fails = self.inverse(test)?;
                Some(self.make(Op::And.w32(), &[fails, no]))
            }
            (_, Const(1)) => {
                let fails = self.inverse(test)?;
                Some(self.make(Op::Or.w32(), &[fails, yes]))
            }
            _ => None,
        }
    }
}
