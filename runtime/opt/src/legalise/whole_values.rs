//! Finds the 64-bit values whose bitwise operations are better done on register pairs than on words.
//!
//! Two operations on words are as fast as one on a pair, and either may fold away. But they let the halves drift into
//! unrelated registers, which costs moves and single spills if the value is then shifted, added or stored whole.
//!
//! So values that bitwise operations and edges connect form a group. Each instruction that makes or reads one of them
//! votes: for pairs if it needs a pair, and for words if it takes the value apart or puts it together.

use crate::tuning::legalise::VOTES_OF_A_WORD;
use mdl_core::{Op, Width};
use mdl_ir::{Function, Inst, Operand, Value};
use petgraph::unionfind::UnionFind;

pub(super) struct WholeValues {
    groups: UnionFind<usize>,
    /// For the leader of each group, the votes for pairs less those for words.
    votes: Vec<i32>,
}

impl WholeValues {
    pub fn of(function: &Function) -> WholeValues {
        let groups = connected_values(function);
        let mut votes = vec![0; function.values.len()];
        for inst in function.insts() {
            let [as_reader, as_maker] = votes_of(inst);
            for value in inst.uses() {
                votes[groups.find(value.index())] += as_reader;
            }
            for value in &inst.results {
                votes[groups.find(value.index())] += as_maker;
            }
        }
        WholeValues { groups, votes }
    }

    /// The answer means something only for a 64-bit value.
    pub fn contains(&self, value: Value) -> bool {
        self.votes[self.groups.find(value.index())] > 0
    }
}

fn is_bitwise(inst: &Inst) -> bool {
    [Op::And, Op::Or, Op::Xor].into_iter().any(|op| inst.opcode() == Some(op.w64()))
}

fn connected_values(function: &Function) -> UnionFind<usize> {
    let mut groups = UnionFind::new(function.values.len());
    for inst in function.insts().filter(|inst| is_bitwise(inst)) {
        for value in inst.uses() {
            groups.union(value.index(), inst.results[0].index());
        }
    }
    for edge in function.blocks.iter().flat_map(|block| &block.edges) {
        for (arg, param) in edge.args.iter().zip(&function.blocks[edge.to].params) {
            if let Operand::Value(value) = arg {
                groups.union(value.index(), param.index());
            }
        }
    }
    groups
}

/// The instruction's vote on what it reads, and on what it makes.
fn votes_of(inst: &Inst) -> [i32; 2] {
    const PAIR: i32 = 1;
    const WORDS: i32 = -VOTES_OF_A_WORD;
    let Some(opcode) = inst.opcode().filter(|opcode| opcode.width == Width::W64) else { return [0, 0] };
    let constant = inst.args.get(1).and_then(|arg| arg.constant());
    match opcode.op {
        // A mask mostly leaves one half alone, or clears it. Only -1 has a form on pairs.
        Op::And | Op::Or | Op::Xor if constant.is_some_and(|mask| mask != u64::MAX) => [0, WORDS],
        Op::And | Op::Or | Op::Xor => [0, 0],
        Op::Shl | Op::ShrU | Op::ShrS if constant.is_some_and(|by| by & 32 != 0) => [0, WORDS],
        Op::Shl | Op::ShrU | Op::ShrS | Op::Rotl | Op::Add | Op::Sub | Op::Load | Op::Store => [PAIR, PAIR],
        _ => [WORDS, WORDS],
    }
}
