//! Machine code on SSA values: what selection gives, the engines reorder, and the allocator reads.
//!
//! It is an IR [`Function`] whose instructions are the machine's forms. Calls, returns, plain jumps and moves of the
//! stack keep their IR kinds, since their operations depend on the frame and the registers.

mod liveness;

pub use liveness::ValueLiveness;

use index_vec::IndexVec;
use mdl_core::plan::BankId;
use mdl_ir::flow::Flow;
use mdl_ir::{Block, Function, Type, Value};
use std::sync::Arc;

/// A function of machine operations.
#[derive(Clone)]
pub struct Selected {
    pub function: Function,
    pub banks: IndexVec<Value, BankId>,
    /// The cluster in which each value is meant to live. Empty on a machine without clusters.
    pub clusters: IndexVec<Value, Option<u8>>,
    pub flow: Flow,
    /// How often each block is expected to run in one call. When the aim is size, every block counts once.
    pub frequencies: IndexVec<Block, f32>,
    pub aim: Aim,
    pub keeping: Keeping,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Speed,
    Size,
}

/// What allocation must keep, beyond the values that are live.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Keeping {
    #[default]
    Nothing,
    /// The function calls `setjmp`, so a dead value may be needed again. No two share a spill slot.
    DeadValues,
    /// The frame holds the link and every preserved register, which is what `setjmp` copies.
    AllRegisters,
}

impl Selected {
    pub fn add_value(&mut self, ty: Type, bank: BankId, cluster: Option<u8>) -> Value {
        if !self.clusters.is_empty() {
            self.clusters.push(cluster);
        }
        self.banks.push(bank);
        self.function.values.push(ty)
    }

    /// A new value with the type, the bank and the cluster of `other`.
    pub fn add_value_like(&mut self, other: Value) -> Value {
        self.add_value(self.function.values[other], self.banks[other], self.cluster(other))
    }

    #[inline]
    pub fn cluster(&self, value: Value) -> Option<u8> {
        self.clusters.get(value).copied().flatten()
    }
}

/// For each block, the positions of its instructions in the order in which they are to issue.
pub type Order = IndexVec<Block, Vec<u32>>;

/// For each block, a cycle for each of its instructions, counted from the block's start.
pub type Cycles = IndexVec<Block, Vec<u32>>;

/// The cycles that an engine chose before allocation. The bundler follows them unless it can do better.
#[derive(Clone, Default)]
pub struct Timetable {
    pub cycles: Cycles,
    /// Whether each block is the kernel of a pipelined loop.
    pub is_kernel: IndexVec<Block, bool>,
}

/// What an engine gives to the allocator.
///
/// Values that are live at once in `order` get different registers, so the parallelism that the engine found is still
/// there when real registers are bundled.
#[derive(Clone)]
pub struct Scheduled {
    pub selected: Arc<Selected>,
    /// The function's instructions keep their own positions, so that the checker verifies this order too.
    pub order: Order,
    pub timetable: Option<Timetable>,
    pub liveness: ValueLiveness,
}

impl Scheduled {
    /// Takes the instructions in the order that they have.
    pub fn as_written(selected: Arc<Selected>, timetable: Option<Timetable>) -> Scheduled {
        let order = selected.function.blocks.iter().map(|block| (0..block.insts.len() as u32).collect()).collect();
        Scheduled { liveness: ValueLiveness::of(&selected), selected, order, timetable }
    }
}
