//! Functions: blocks with parameters, joined by edges that carry arguments.

use crate::{Inst, Kind, Location, Operand, Param, Signature, Type};
use index_vec::IndexVec;
use mdl_core::{Register, index};
use smallvec::SmallVec;

index!(pub Value: u32);
index!(pub Block: u32);
index!(pub Slot: u32);
index!(pub TableId: u32);

#[derive(Clone, Debug, PartialEq)]
pub struct Edge {
    pub to: Block,
    /// One for each parameter of `to`.
    pub args: SmallVec<[Operand; 2]>,
    /// How often it is taken beside the block's other edges: from a profile, the source or heuristics.
    pub weight: Option<u32>,
}

impl Edge {
    pub fn new(to: Block, args: &[Operand]) -> Edge {
        Edge { to, args: args.into(), weight: None }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BlockData {
    pub params: Vec<Value>,
    /// The last one, and no other, transfers control out of the block.
    pub insts: Vec<Inst>,
    pub edges: Vec<Edge>,
}

impl BlockData {
    pub fn terminator(&self) -> &Inst {
        self.insts.last().expect("a block ends with a terminator")
    }

    /// Adds `inst` just before the terminator.
    pub fn append(&mut self, inst: Inst) {
        self.insts.insert(self.insts.len() - 1, inst);
    }

    /// The arguments of its instructions and edges.
    pub fn operands(&self) -> impl Iterator<Item = &Operand> {
        self.insts.iter().flat_map(|inst| &inst.args).chain(self.edges.iter().flat_map(|edge| &edge.args))
    }

    pub fn operands_mut(&mut self) -> impl Iterator<Item = &mut Operand> {
        self.insts
            .iter_mut()
            .flat_map(|inst| &mut inst.args)
            .chain(self.edges.iter_mut().flat_map(|edge| &mut edge.args))
    }

    /// Its parameters and results.
    pub fn definitions(&self) -> impl Iterator<Item = Value> {
        self.params.iter().chain(self.insts.iter().flat_map(|inst| &inst.results)).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SlotData {
    pub bytes: u32,
    pub align: u32,
}

/// Read-only data that belongs to one function. It is aligned to 8.
#[derive(Clone, Debug, PartialEq)]
pub enum Table<B = Block> {
    /// The 32-bit addresses of blocks.
    Blocks(Vec<B>),
    Constant(u64),
}

/// The parts of the frame that are known before allocation. From the stack pointer upwards, a frame holds
/// `outgoing` and the rest of `near`, then spills and saved registers, then `far`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// Bytes of arguments for calls. This and the next two are multiples of 8.
    pub outgoing: u32,
    /// Bytes that code addresses from `base`, the outgoing arguments included.
    pub near: u32,
    /// Bytes that code addresses with [`Kind::EntryAddress`].
    pub far: u32,
    /// The stack pointer, or where that moves, a preserved register that keeps its first value in the body.
    pub base: Register,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Function {
    pub signature: Signature,
    /// The first is the entry: its parameters are the function's, and no edge leads to it.
    pub blocks: IndexVec<Block, BlockData>,
    pub values: IndexVec<Value, Type>,
    pub slots: IndexVec<Slot, SlotData>,
    pub tables: IndexVec<TableId, Table>,
    /// Set when the calling convention is applied.
    pub frame: Option<Frame>,
    pub location: Location,
    /// Its body may be copied into its callers, and its parameters replaced by the constants that they all pass.
    pub is_inlinable: bool,
}

impl Function {
    pub const ENTRY: Block = Block::from_raw_unchecked(0);

    pub fn add_block(&mut self) -> Block {
        self.blocks.push(BlockData::default())
    }

    /// Adds a block that only takes `edge`.
    pub fn add_jump_block(&mut self, edge: Edge, location: Location) -> Block {
        let insts = vec![Inst::new(Kind::Jump, &[], &[], location)];
        self.blocks.push(BlockData { params: Vec::new(), insts, edges: vec![Edge { weight: None, ..edge }] })
    }

    /// Puts a new block on an edge. The edge's arguments move to the new block's own edge.
    pub fn split_edge(&mut self, from: Block, index: usize) -> Block {
        let edge = self.blocks[from].edges[index].clone();
        let weight = edge.weight;
        let middle = self.add_jump_block(edge, self.blocks[from].terminator().location);
        self.blocks[from].edges[index] = Edge { weight, ..Edge::new(middle, &[]) };
        middle
    }

    /// Keeps only the blocks in `order`, which starts with the entry, and numbers them that way.
    pub fn reorder(&mut self, order: &[Block]) {
        let mut renamed: IndexVec<Block, Option<Block>> = index_vec::index_vec![None; self.blocks.len()];
        for (position, &block) in order.iter().enumerate() {
            renamed[block] = Some(Block::new(position));
        }
        self.blocks = order.iter().map(|&block| std::mem::take(&mut self.blocks[block])).collect();
        for edge in self.blocks.iter_mut().flat_map(|block| &mut block.edges) {
            edge.to = renamed[edge.to].expect("a kept block leads only to kept blocks");
        }
        for table in &mut self.tables {
            if let Table::Blocks(blocks) = table {
                // A table outlives its jump only when that was unreachable.
                *blocks = blocks.iter().map(|&block| renamed[block]).collect::<Option<_>>().unwrap_or_default();
            }
        }
    }

    /// Whether it has nothing that only legalisation and selection introduce.
    pub fn is_as_imported(&self) -> bool {
        let is_plain = |operand: &Operand| match operand {
            Operand::Register(_) => false,
            Operand::Address(address) => address.part.is_none(),
            Operand::Value(_) | Operand::Const(_) => true,
        };
        let is_lowered = |inst: &Inst| {
            use Kind::*;
            matches!(&inst.kind, Call(signature) if signature.spared.is_some())
                || matches!(
                    inst.kind,
                    Form(_)
                        | EntryAddress(_)
                        | JumpTo
                        | Guarded(_)
                        | Intrinsic(_)
                        | LoopStart(_)
                        | LoopEnd(_)
                        | TailCall(_)
                )
        };
        let is_fresh = |block: &BlockData| block.operands().all(is_plain) && !block.insts.iter().any(is_lowered);
        let holds_vectors = self.values.iter().any(|ty| ty.is_held());
        self.frame.is_none() && self.tables.is_empty() && !holds_vectors && self.blocks.iter().all(is_fresh)
    }

    /// If the instruction leaves the function, what it hands on: the results, or the arguments of a tail call.
    pub fn handed_on<'a>(&'a self, inst: &'a Inst) -> Option<&'a [Param]> {
        match &inst.kind {
            Kind::Return => Some(&self.signature.results),
            Kind::TailCall(signature) => Some(&signature.params),
            _ => None,
        }
    }

    /// How often each value is an argument of an instruction or an edge.
    pub fn use_counts(&self) -> IndexVec<Value, u32> {
        let mut counts = index_vec::index_vec![0; self.values.len()];
        for value in self.blocks.iter().flat_map(BlockData::operands).filter_map(|operand| operand.value()) {
            counts[value] += 1;
        }
        counts
    }
}
