//! Value numbering over the dominator tree.
//!
//! Each block is written anew. A pure instruction is first offered to the identities of [`super::fold`], then looked up
//! among those that dominate it, and kept only if neither gives its value. A branch on a constant becomes a jump.
//! Loads are not numbered, but one at a fixed place in constant data becomes what is there.

use crate::tuning::simplify::MAX_ADDRESS_DEPTH;
use crate::{Target, constant_data};
use index_vec::{IndexVec, index_vec};
use mdl_core::{FormId, Op, Opcode, Width, eval};
use mdl_ir::bits::{Bits, KnownBits};
use mdl_ir::flow::Flow;
use mdl_ir::{Address, Block, Function, Inst, Kind, Location, Operand, Slot, Type, Value};
use rustc_hash::FxHashMap;

/// A primitive with its inputs, padded with zeros.
type Computation = (Opcode, [Operand; 3]);

#[derive(PartialEq, Eq, Hash)]
enum FrameAddress {
    OfSlot(Slot),
    FromEntry(i32),
}

pub(super) struct ValueNumbering<'a> {
    pub target: &'a Target<'a>,
    pub known: KnownBits,
    /// How each value that has been kept is computed, if by a pure primitive.
    pub definitions: IndexVec<Value, Option<Computation>>,
    flow: &'a Flow,
    types: &'a mut IndexVec<Value, Type>,
    /// What stands for each of the function's original values.
    replacements: IndexVec<Value, Operand>,
    /// The last value of each computation, and its block. In dominance order, no earlier one can still be of use.
    available: FxHashMap<Computation, (Value, Block)>,
    operations: FxHashMap<(FormId, Vec<Operand>), (Vec<Value>, Block)>,
    frame_addresses: FxHashMap<FrameAddress, (Value, Block)>,
    /// The block that is being written, its instructions so far, and the line of the next.
    block: Block,
    insts: Vec<Inst>,
    location: Location,
}

/// Returns whether a branch became a jump.
pub(super) fn number_values(function: &mut Function, target: &Target) -> bool {
    let flow = Flow::of(function);
    let mut numbering = ValueNumbering {
        target,
        known: KnownBits::of(function, &flow.order),
        definitions: index_vec![None; function.values.len()],
        flow: &flow,
        replacements: function.values.indices().map(Operand::Value).collect(),
        types: &mut function.values,
        available: FxHashMap::default(),
        operations: FxHashMap::default(),
        frame_addresses: FxHashMap::default(),
        block: Function::ENTRY,
        insts: Vec::new(),
        location: Location::default(),
    };
    let mut folded_branch = false;
    for &id in &flow.dominance_order {
        let block = &mut function.blocks[id];
        numbering.block = id;
        numbering.insts.reserve(block.insts.len());
        for inst in std::mem::take(&mut block.insts) {
            numbering.visit(inst);
        }
        block.insts = std::mem::take(&mut numbering.insts);
        let terminator = block.insts.last_mut().expect("a terminator is always kept");
        if let Some(taken) = decided_edge(terminator) {
            *terminator = Inst::new(Kind::Jump, &[], &[], terminator.location);
            block.edges = vec![block.edges.swap_remove(taken)];
            folded_branch = true;
        }
        for edge in &mut block.edges {
            numbering.replace(&mut edge.args);
        }
    }
    folded_branch
}

/// The edge that a branch or switch on a constant takes.
fn decided_edge(terminator: &Inst) -> Option<usize> {
    let tested = terminator.args.first()?.constant()?;
    match &terminator.kind {
        Kind::Branch => Some(if tested != 0 { 0 } else { 1 }),
        Kind::Switch(cases) => {
            Some(cases.iter().position(|&case| u64::from(case) == tested).map_or(0, |case| case + 1))
        }
        _ => None,
    }
}

/// An address as a base plus a constant.
struct SplitAddress {
    base: Operand,
    offset: i32,
}

impl SplitAddress {
    fn whole(base: Operand) -> SplitAddress {
        SplitAddress { base, offset: 0 }
    }
}

impl ValueNumbering<'_> {
    fn replace(&self, operands: &mut [Operand]) {
        for operand in operands {
            if let Operand::Value(value) = *operand {
                *operand = self.replacements[value];
            }
        }
    }

    fn visit(&mut self, mut inst: Inst) {
        self.replace(&mut inst.args);
        self.location = inst.location;
        match inst.kind {
            Kind::Op(opcode) if opcode.op.is_pure() => {
                self.replacements[inst.results[0]] = self.make_as(opcode, &inst.args, Some(inst.results[0]));
                return;
            }
            Kind::Op(opcode) if let Some(constant) = self.constant_loaded(opcode, &inst) => {
                self.replacements[inst.results[0]] = constant;
                return;
            }
            Kind::Intrinsic(form) if inst.only_computes() && self.is_repeated(form, &inst) => return,
            Kind::Op(_) => inst.args[0] = self.with_offset_outermost(inst.args[0]),
            Kind::Guarded(_) => inst.args[1] = self.with_offset_outermost(inst.args[1]),
            Kind::SlotAddress(slot) => self.number_frame_address(FrameAddress::OfSlot(slot), inst.results[0]),
            Kind::EntryAddress(offset) => self.number_frame_address(FrameAddress::FromEntry(offset), inst.results[0]),
            _ => {}
        }
        self.insts.push(inst);
    }

    /// Whether an equal operation of the machine dominates this one, whose results then stand for its own.
    fn is_repeated(&mut self, form: FormId, inst: &Inst) -> bool {
        let key = (form, inst.args.to_vec());
        let Some((earlier, _)) = self.operations.get(&key).filter(|(_, home)| self.flow.dominates(*home, self.block))
        else {
            self.operations.insert(key, (inst.results.to_vec(), self.block));
            return false;
        };
        inst.results.iter().zip(earlier).for_each(|(&own, &same)| self.replacements[own] = same.into());
        true
    }

    fn constant_loaded(&self, opcode: Opcode, inst: &Inst) -> Option<Operand> {
        let is_plain_load = opcode.op.is_load() && inst.access.as_ref().is_some_and(|access| !access.volatile);
        if is_plain_load { constant_data::loaded(opcode, inst.args[0], self.target.module) } else { None }
    }

    fn number_frame_address(&mut self, address: FrameAddress, result: Value) {
        if let Some(&(value, home)) = self.frame_addresses.get(&address)
            && self.flow.dominates(home, self.block)
        {
            self.replacements[result] = value.into();
        } else {
            self.frame_addresses.insert(address, (result, self.block));
        }
    }

    /// The value of a primitive, for which an instruction is written if need be.
    pub fn make(&mut self, opcode: Opcode, args: &[Operand]) -> Operand {
        self.make_as(opcode, args, None)
    }

    /// If an instruction is needed, it defines `result`, or else a new value.
    fn make_as(&mut self, opcode: Opcode, args: &[Operand], result: Option<Value>) -> Operand {
        let mut inputs: [Operand; 3] =
            std::array::from_fn(|index| args.get(index).copied().unwrap_or(Operand::Const(0)));
        // Constants sort last, so they end on the right.
        if opcode.op.is_commutative() && inputs[0] > inputs[1] {
            inputs.swap(0, 1);
        }
        if let Some(folded) = self.fold(opcode, inputs) {
            return folded;
        }
        if let Some(&(value, home)) = self.available.get(&(opcode, inputs))
            && self.flow.dominates(home, self.block)
        {
            return value.into();
        }
        let args = &inputs[..args.len()];
        let bits = self.known.of_op(opcode, args);
        if bits.possible == 0 {
            return Operand::Const(0);
        }
        let result = result.unwrap_or_else(|| {
            self.known.0.push(bits);
            self.definitions.push(None);
            self.types.push(Type::of(opcode))
        });
        self.known.0[result] = bits;
        self.definitions[result] = Some((opcode, inputs));
        self.available.insert((opcode, inputs), (result, self.block));
        self.insts.push(Inst::new(Kind::Op(opcode), args, &[result], self.location));
        result.into()
    }

    pub fn definition(&self, operand: Operand) -> Option<(Op, [Operand; 3])> {
        self.definitions[operand.value()?].map(|(opcode, inputs)| (opcode.op, inputs))
    }

    /// What is known of a 32-bit operand.
    pub fn bits(&self, operand: Operand) -> Bits {
        self.known.get(operand, Width::W32)
    }

    /// Moves the small constants inside an address to its outermost sum, so that neighbours share a base. For example,
    /// `a + ((i + 1) << 2)` becomes `(a + (i << 2)) + 4`.
    fn with_offset_outermost(&mut self, address: Operand) -> Operand {
        let SplitAddress { base, offset } = self.split_offset(address, MAX_ADDRESS_DEPTH);
        if offset == 0 { address } else { self.make(Op::Add.w32(), &[base, Operand::word(offset)]) }
    }

    fn split_offset(&mut self, operand: Operand, depth: u32) -> SplitAddress {
        let (1.., Some((op, [a, b, _]))) = (depth, self.definition(operand)) else {
            return SplitAddress::whole(operand);
        };
        let is_sum = op == Op::Add || op == Op::Or && self.bits(a).possible & self.bits(b).possible == 0;
        if is_sum {
            let right = self.split_addend(b, depth - 1);
            let left = self.split_offset(a, depth - 1);
            let offset = left.offset.wrapping_add(right.offset);
            if self.is_useful_offset(offset) {
                return SplitAddress { base: self.make(Op::Add.w32(), &[left.base, right.base]), offset };
            }
        } else if let (Op::Shl | Op::Mul, Operand::Const(factor)) = (op, b) {
            let scaled = self.split_offset(a, depth - 1);
            let offset = eval::apply_to(op.w32(), [scaled.offset as u32 as u64, factor, 0]) as i32;
            if self.is_useful_offset(offset) {
                return SplitAddress { base: self.make(op.w32(), &[scaled.base, b]), offset };
            }
        }
        SplitAddress::whole(operand)
    }

    /// The right side of a sum, which may itself be a constant or a symbol with an offset.
    fn split_addend(&mut self, addend: Operand, depth: u32) -> SplitAddress {
        let split = match addend {
            Operand::Const(offset) => SplitAddress { base: Operand::Const(0), offset: offset as i32 },
            Operand::Address(whole) => {
                SplitAddress { base: Operand::Address(Address { offset: 0, ..whole }), offset: whole.offset }
            }
            _ => self.split_offset(addend, depth),
        };
        if self.is_useful_offset(split.offset) { split } else { SplitAddress::whole(addend) }
    }

    fn is_useful_offset(&self, offset: i32) -> bool {
        offset != 0 && offset.unsigned_abs() <= self.target.reach.unsigned_abs()
    }
}
