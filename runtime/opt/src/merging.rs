//! Merges two accesses to neighbouring bytes into one of twice the size, where the address is known to be aligned for it.
//!
//! ```text
//! store8 p, 1;  store8 p + 1, 2           =>         store16 p, 0x0201
//! a = load p;   b = load p + 4            =>         a, b = load64 p             on a machine with pairs
//! ```
//!
//! Narrow stores merge only if both values are constants. Two loads merge at the first, and two stores at the second,
//! so nothing between them may touch what the one that moves does.

use crate::Target;
use crate::builder::IrBuilder;
use crate::definitions::ValueDefinitions;
use crate::tuning::merging::{MAX_ROUNDS, MAX_WAITING};
use mdl_core::{ByteOrder, Op, Opcode};
use mdl_ir::{Access, Address, Block, Function, Inst, Kind, Operand, Type, narrate};

/// A load or a store that could be half of a wider one.
#[derive(Clone, Copy)]
struct HalfAccess {
    index: usize,
    opcode: Opcode,
    base: Operand,
    offset: i32,
    bytes: u32,
    access: Access,
}

pub(crate) fn merge_accesses(function: &mut Function, target: &Target) -> bool {
    let mut changed = false;
    for _ in 0..MAX_ROUNDS {
        let definitions = ValueDefinitions::of(function);
        let mut has_merged = false;
        for block in function.blocks.indices() {
            let pairs = neighbours(function, block, &definitions, target);
            has_merged |= !pairs.is_empty();
            rewrite(function, block, &pairs, target.byte_order());
        }
        if !has_merged {
            break;
        }
        changed = true;
    }
    changed
}

pub(crate) fn base_and_offset(address: Operand, definitions: &ValueDefinitions) -> (Operand, i32) {
    match (address, definitions.binary(address)) {
        (Operand::Address(whole), _) => (Operand::Address(Address { offset: 0, ..whole }), whole.offset),
        (_, Some((Op::Add, base, Operand::Const(offset)))) => (base, offset as i32),
        _ => (address, 0),
    }
}

impl HalfAccess {
    fn of(inst: &Inst, index: usize, definitions: &ValueDefinitions) -> Option<HalfAccess> {
        let opcode = inst.opcode()?;
        let bytes = opcode.access_bytes()?;
        let (base, offset) = base_and_offset(inst.args[0], definitions);
        Some(HalfAccess { index, opcode, base, offset, bytes, access: **inst.access.as_ref()? })
    }

    /// The access that does twice as much.
    fn doubled(&self) -> Option<Opcode> {
        match self.opcode.op {
            Op::Store8 => Some(Op::Store16.w32()),
            Op::Store16 => Some(Op::Store.w32()),
            op @ (Op::Load | Op::Store) if self.opcode == op.w32() => Some(op.w64()),
            _ => None,
        }
    }

    /// The marks of a nest speak of single accesses, and are worth more than a merge.
    fn can_merge(&self, inst: &Inst, function: &Function, target: &Target) -> bool {
        let Some(doubled) = self.doubled() else { return false };
        let data = inst.results.first().map_or_else(|| inst.args[1], |&loaded| loaded.into());
        let suits_data = if self.bytes < 4 {
            data.constant().is_some()
        } else {
            target.abilities.has_pairs() && data.value().is_none_or(|value| function.values[value] == Type::I32)
        };
        // Without stores of bytes, a half is no dearer than a byte.
        let has_doubled = target.supports(doubled) || self.bytes == 1 && !target.supports(self.opcode);
        suits_data && has_doubled && !self.access.volatile && self.access.independence.is_none()
    }

    fn is_just_below(&self, high: &HalfAccess) -> bool {
        (self.opcode, self.base) == (high.opcode, high.base)
            && self.offset.checked_add_unsigned(self.bytes) == Some(high.offset)
            && self.access.align >= 2 * self.bytes
    }

    fn may_meet(&self, other: &HalfAccess, target: &Target) -> bool {
        if self.base != other.base {
            return self.access.may_alias(&other.access, &target.module.tags);
        }
        let distance = other.offset.wrapping_sub(self.offset) as u32;
        distance < self.bytes || distance.wrapping_neg() < other.bytes
    }
}

/// Each pair has the half at the lower address first.
fn neighbours(
    function: &Function,
    block: Block,
    definitions: &ValueDefinitions,
    target: &Target,
) -> Vec<[HalfAccess; 2]> {
    let mut waiting: Vec<HalfAccess> = Vec::new();
    let mut pairs = Vec::new();
    for (index, inst) in function.blocks[block].insts.iter().enumerate().filter(|(_, inst)| !inst.is_pure()) {
        let Some(new) = HalfAccess::of(inst, index, definitions).filter(|new| !new.access.volatile) else {
            waiting.clear();
            continue;
        };
        // A waiting store will move down past this access. A waiting load's partner will move up past it.
        waiting
            .retain(|old| if old.opcode.op.is_store() { !old.may_meet(&new, target) } else { new.opcode.op.is_load() });
        if !new.can_merge(inst, function, target) {
            continue;
        }
        match waiting.iter().position(|old| old.is_just_below(&new) || new.is_just_below(old)) {
            Some(position) => {
                let old = waiting.remove(position);
                pairs.push(if old.offset < new.offset { [old, new] } else { [new, old] });
            }
            None if waiting.len() < MAX_WAITING => waiting.push(new),
            None => {}
        }
    }
    pairs
}

fn rewrite(function: &mut Function, block: Block, pairs: &[[HalfAccess; 2]], order: ByteOrder) {
    if pairs.is_empty() {
        return;
    }
    let mut places: Vec<Vec<Inst>> = function.blocks[block].insts.drain(..).map(|inst| vec![inst]).collect();
    for &[low, high] in pairs {
        let [lower, upper] = [low, high].map(|half| places[half.index].pop().expect("an access is in one pair"));
        narrate!(Merge, "the accesses at lines {} and {} become one", lower.location.line, upper.location.line);
        let doubled = low.doubled().expect("only such accesses are paired");
        let access = common_facts(&low.access, &high.access);
        let mut builder = IrBuilder::new(function, lower.location);
        // The lower half's own address may be computed only after the upper half's load.
        let address = match low.base {
            Operand::Address(base) => (Operand::Address(Address { offset: low.offset, ..base }), 0),
            base => (base, low.offset as u32),
        };
        let mut by_significance = [&lower, &upper];
        order.arrange(&mut by_significance);
        let place = if doubled.op.is_load() {
            let whole = builder.load(doubled, Type::I64, address, access);
            for (half, inst) in [Op::Low, Op::High].into_iter().zip(by_significance) {
                builder.push(Kind::Op(half.w64()), &[whole], &inst.results);
            }
            low.index.min(high.index)
        } else {
            let bits = 8 * low.bytes;
            let value = match by_significance.map(|store| store.args[1]) {
                [Operand::Const(a), Operand::Const(b)] if low.bytes < 4 => {
                    let mask = (1 << bits) - 1;
                    Operand::Const(a & mask | (b & mask) << bits)
                }
                halves => builder.apply(Op::Pair.w64(), &halves),
            };
            builder.store(doubled, address, value, access);
            low.index.max(high.index)
        };
        places[place] = builder.insts;
    }
    function.blocks[block].insts = places.into_iter().flatten().collect();
}

/// What holds of both.
pub(crate) fn common_facts(low: &Access, high: &Access) -> Access {
    let object = if low.object == high.object { low.object } else { mdl_ir::Object::Unknown };
    let mut access = Access { tag: low.tag.filter(|_| low.tag == high.tag), ..Access::to(object, low.align) };
    if (low.scopes, low.avoided_scopes) == (high.scopes, high.avoided_scopes) {
        access.scopes = low.scopes;
        access.avoided_scopes = low.avoided_scopes;
    }
    access
}
