//! Folding, value numbering and removal of dead code. Leaves no unreachable block, and no parameter on a block
//! with one predecessor.

mod clamps;
mod dead;
pub(crate) mod demanded;
mod fold;
mod graph;

pub(crate) use graph::tidy;

use crate::{Target, scopes};
use index_vec::{IndexVec, index_vec};
use mdl_core::{Op, Opcode};
use mdl_ir::bits::KnownBits;
use mdl_ir::flow::Flow;
use mdl_ir::{Block, Function, Inst, Kind, Location, Operand, Type, Value};
use rustc_hash::FxHashMap;

/// Each round can fold branches that the next one profits from; the gains soon stop.
const MAX_ROUNDS: usize = 3;

pub(crate) fn simplify(function: &mut Function, target: &Target) -> bool {
    graph::tidy(function);
    for _ in 0..MAX_ROUNDS {
        let folded_branch = scopes::keep_true(function, |function| number_values(function, target));
        dead::remove(function);
        graph::tidy(function);
        if !folded_branch {
            break;
        }
    }
    true
}

/// A primitive with its inputs, padded with zeros.
type Expression = (Opcode, [Operand; 3]);

struct Folder<'a> {
    target: &'a Target<'a>,
    flow: &'a Flow,
    types: &'a mut IndexVec<Value, Type>,
    known: KnownBits,
    definitions: IndexVec<Value, Option<Expression>>,
    /// The last value of each expression, and its block. In dominance order, no earlier one can still be of use.
    available: FxHashMap<Expression, (Value, Block)>,
    block: Block,
    insts: Vec<Inst>,
    location: Location,
}

/// Returns whether a branch became a jump.
fn number_values(function: &mut Function, target: &Target) -> bool {
    let flow = Flow::of(function);
    let count = function.values.len();
    let mut replaced: IndexVec<Value, Operand> = function.values.indices().map(Operand::Value).collect();
    let mut frame_addresses: FxHashMap<(u8, i64), (Value, Block)> = FxHashMap::default();
    let mut folded_branch = false;
    let mut folder = Folder {
        target,
        flow: &flow,
        known: KnownBits::of(function, &flow.order),
        types: &mut function.values,
        definitions: index_vec![None; count],
        available: FxHashMap::default(),
        block: Function::ENTRY,
        insts: Vec::new(),
        location: Location::default(),
    };
    let resolve = |operand: &mut Operand, replaced: &IndexVec<Value, Operand>| {
        *operand = operand.value().map_or(*operand, |value| replaced[value]);
    };
    for &id in &flow.dominance_order {
        let block = &mut function.blocks[id];
        folder.block = id;
        folder.insts.reserve(block.insts.len());
        for mut inst in std::mem::take(&mut block.insts) {
            inst.args.iter_mut().for_each(|arg| resolve(arg, &replaced));
            folder.location = inst.location;
            let frame_key = match inst.kind {
                Kind::SlotAddress(slot) => Some((0, slot.index() as i64)),
                Kind::EntryAddress(offset) => Some((1, offset.into())),
                _ => None,
            };
            match (&inst.kind, frame_key) {
                (&Kind::Op(opcode), _) if opcode.op.is_pure() => {
                    replaced[inst.results[0]] = folder.make_as(opcode, &inst.args, Some(inst.results[0]));
                    continue;
                }
                (Kind::Op(_), _) => inst.args[0] = folder.address(inst.args[0]),
                (Kind::Guarded(_), _) => inst.args[1] = folder.address(inst.args[1]),
                (_, Some(key)) => match frame_addresses.get(&key) {
                    Some(&(value, home)) if flow.dominates(home, id) => replaced[inst.results[0]] = value.into(),
                    _ => drop(frame_addresses.insert(key, (inst.results[0], id))),
                },
                (Kind::Branch | Kind::Switch(_), _) => {
                    if let Some(taken) = decided_edge(&inst) {
                        block.edges = vec![block.edges.swap_remove(taken)];
                        inst = Inst::new(Kind::Jump, &[], &[], inst.location);
                        folded_branch = true;
                    }
                }
                _ => {}
            }
            folder.insts.push(inst);
        }
        block.insts = std::mem::take(&mut folder.insts);
        block.edges.iter_mut().flat_map(|edge| &mut edge.args).for_each(|arg| resolve(arg, &replaced));
    }
    folded_branch
}

fn decided_edge(inst: &Inst) -> Option<usize> {
    let tested = inst.args[0].constant()?;
    Some(match &inst.kind {
        Kind::Switch(cases) => cases.iter().position(|&case| u64::from(case) == tested).map_or(0, |case| case + 1),
        _ => usize::from(tested == 0),
    })
}

impl Folder<'_> {
    fn make(&mut self, opcode: Opcode, args: &[Operand]) -> Operand {
        self.make_as(opcode, args, None)
    }

    /// The value of a primitive. If an instruction is needed, it defines `result` or a new value.
    fn make_as(&mut self, opcode: Opcode, args: &[Operand], result: Option<Value>) -> Operand {
        let mut inputs: [Operand; 3] =
            std::array::from_fn(|index| args.get(index).copied().unwrap_or(Operand::Const(0)));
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

    fn definition(&self, operand: Operand) -> Option<(Op, [Operand; 3])> {
        self.definitions[operand.value()?].map(|(opcode, inputs)| (opcode.op, inputs))
    }

    /// Moves the small constants inside an address to its outermost sum, so that neighbours share a base.
    fn address(&mut self, address: Operand) -> Operand {
        match self.split_offset(address, 4) {
            (base, offset) if offset != 0 => self.make(Op::Add.w32(), &[base, Operand::word(offset)]),
            _ => address,
        }
    }

    fn split_offset(&mut self, operand: Operand, depth: u32) -> (Operand, i32) {
        let reach = self.target.reach.unsigned_abs();
        let Some((op, [a, b, _])) = self.definition(operand).filter(|_| depth > 0) else { return (operand, 0) };
        let disjoint = |folder: &Self| folder.bits(a).possible & folder.bits(b).possible == 0;
        let (op, (left, first), (right, second)) = match (op, b) {
            (Op::Add | Op::Or, _) if op == Op::Add || disjoint(self) => {
                let right = match b {
                    Operand::Const(offset) => (Operand::Const(0), offset as i32),
                    Operand::Address(whole) => (Operand::Address(mdl_ir::Address { offset: 0, ..whole }), whole.offset),
                    _ => self.split_offset(b, depth - 1),
                };
                let right = if right.1.unsigned_abs() <= reach { right } else { (b, 0) };
                (Op::Add, self.split_offset(a, depth - 1), right)
            }
            (Op::Shl | Op::Mul, Operand::Const(factor)) => {
                let (inner, offset) = self.split_offset(a, depth - 1);
                (op, (inner, mdl_core::eval::apply_to(op.w32(), [offset as u32 as u64, factor, 0]) as i32), (b, 0))
            }
            _ => return (operand, 0),
        };
        match first.wrapping_add(second) {
            offset if offset != 0 && offset.unsigned_abs() <= reach => (self.make(op.w32(), &[left, right]), offset),
            _ => (operand, 0),
        }
    }

    /// What is known of a 32-bit operand.
    fn bits(&self, operand: Operand) -> mdl_ir::bits::Bits {
        self.known.get(operand, mdl_core::Width::W32)
    }
}
