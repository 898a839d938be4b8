//! Sends jumps and calls through registers, in code that is longer than the machine's labels reach.
//!
//! A far edge becomes a jump table of one entry. No move can lie on such an edge, so it leads to a *landing* just
//! before its target, and the landing passes the arguments:
//!
//! ```text
//! from:     address = load.32 &table
//!           jump_to address -> landing
//!           ...
//! landing:  jump target(x)
//! target(p):
//! ```
//!
//! Each edge of a branch gets a block beside the branch too, since its moves would otherwise go to the function's end.

use crate::Target;
use crate::builder::{IrBuilder, add_forwarding_block, rewrite, table_address};
use crate::tuning::layout::LANDINGS_IN_A_ROW;
use index_vec::{IndexVec, index_vec};
use mdl_core::Op;
use mdl_ir::{Access, Block, Function, Kind, Object, Table, Type, narrate};

/// The blocks that are added round an original one.
#[derive(Clone, Default)]
struct Surroundings {
    landings: Vec<Block>,
    /// The blocks that jump to it from the one before, past all the landings.
    from_above: Vec<Block>,
    /// Those of its branch's edges.
    exits: Vec<Block>,
}

/// Makes each callee a value. No simplification may follow, since that would fold it back.
pub(crate) fn call_through_registers(function: &mut Function, target: &Target) -> bool {
    if !target.tuning.calls_through_registers {
        return false;
    }
    rewrite(function, |builder, inst| {
        if !matches!(inst.kind, Kind::Call(_) | Kind::TailCall(_)) || inst.args[0].value().is_some() {
            return false;
        }
        let mut call = inst.clone();
        call.args[0] = builder.apply(Op::Copy.w32(), &inst.args[..1]);
        builder.insts.push(call);
        true
    })
}

/// Needs the blocks in their final order, and keeps that.
pub(crate) fn send_through_registers(function: &mut Function, target: &Target) -> bool {
    let Some(longest) = target.tuning.longest_label_jump else { return false };
    if target.abilities.catalog.jump_register.is_none_or(|jump| jump.link.is_some()) {
        return false;
    }
    let starts = starts(function);
    let mut around: IndexVec<Block, Surroundings> = index_vec![Surroundings::default(); function.blocks.len()];
    for block in around.indices() {
        let jumping = match function.blocks[block].terminator().kind {
            Kind::Jump => vec![block],
            Kind::Branch => {
                let mut exits = [0, 1].map(|edge| function.split_edge(block, edge));
                // The exit that leads to the next block goes last, so that it falls through.
                exits.sort_by_key(|&exit| function.blocks[exit].edges[0].to == block + 1);
                around[block].exits = exits.into();
                exits.into()
            }
            _ => continue,
        };
        for from in jumping {
            let to = function.blocks[from].edges[0].to;
            if to == block + 1 {
                around[to].from_above.push(from);
            } else if starts[to].abs_diff(starts[block + 1]) > longest {
                narrate!(Layout, "the jump from block {} to {} goes through a register", block.index(), to.index());
                around[to].landings.push(jump_through_register(function, from));
            }
        }
    }
    let mut order = Vec::new();
    for (block, around) in around.iter_enumerated() {
        order.extend(approach(function, block, around));
        order.push(block);
        order.extend(&around.exits);
    }
    function.reorder(&order);
    true
}

/// The instructions and arguments of edges before each block, and before the function's end.
fn starts(function: &Function) -> IndexVec<Block, usize> {
    let mut starts = index_vec![0];
    let mut end = 0;
    for block in &function.blocks {
        end += block.insts.len() + block.edges.iter().map(|edge| edge.args.len()).sum::<usize>();
        starts.push(end);
    }
    starts
}

/// Replaces the jump that ends `from`, and returns its landing.
fn jump_through_register(function: &mut Function, from: Block) -> Block {
    let landing = function.split_edge(from, 0);
    let entry = table_address(function.tables.push(Table::Blocks(vec![landing])));
    let jump = function.blocks[from].insts.pop().expect("a block ends with a terminator");
    let edges = std::mem::take(&mut function.blocks[from].edges);
    let mut builder = IrBuilder::new(function, jump.location);
    let address = builder.load(Op::Load.w32(), Type::I32, (entry, 0), Access::to(Object::ReadOnly, 4));
    builder.terminate(from, Kind::JumpTo, &[address], edges);
    landing
}

/// The landings that lie before `block`, in order. A landing jumps over those after it, so between rows of them lies
/// a *relay*, which passes the arguments on to the next relay.
fn approach(function: &mut Function, block: Block, around: &Surroundings) -> Vec<Block> {
    let mut backwards = Vec::new();
    let mut next = block;
    for (number, row) in around.landings.chunks(LANDINGS_IN_A_ROW).enumerate() {
        if number > 0 {
            let location = function.blocks[next].terminator().location;
            next = add_forwarding_block(function, next, location);
            backwards.push(next);
        }
        for &landing in row {
            function.blocks[landing].edges[0].to = next;
            backwards.push(landing);
        }
    }
    for &from in &around.from_above {
        function.blocks[from].edges[0].to = next;
    }
    backwards.reverse();
    backwards
}
