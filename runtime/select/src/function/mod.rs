//! Selection for a whole function.
//!
//! The function must be legal: its primitives are ones that the machine supports, and the calling convention has been
//! applied. Afterwards each instruction is a form, apart from calls, returns, plain jumps and addresses in the frame,
//! whose code depends on allocation. The function is still in SSA form, and each value has a bank.
//!
//! 1. [`plan`] walks the blocks in dominator order. It gives each value a mutation set and settles that, and chooses
//!    the forms of accesses and branches. Nothing is emitted yet, since a later user may fold a value in.
//! 2. The *demand* is marked: the sets that accesses, branches, calls and edges read, and those that the covers of
//!    these read in turn.
//! 3. The [`emitter`] writes the demanded sets at their instructions' places, and hoists what a loop repeats.
//! 4. On a machine with [`clusters`], each operation is given one.
//!
//! For example, the load's form folds the addition in, so nothing demands `v1`:
//!
//! ```text
//! v1 = add v0, 8
//! v2 = load v1          v2 = lw v0, 8
//! return v2             return v2
//! ```

mod accesses;
mod branches;
mod clusters;
mod emitter;
mod flag_params;
mod hardware_loops;
mod hoisting;
mod increments;
mod named;
mod plan;
mod siblings;
mod unselectable;
mod updates;

pub use unselectable::Unselectable;

use crate::Selector;
use emitter::{EmittedFunction, FunctionEmitter};
use index_vec::{IndexVec, index_vec};
use mdl_code::{Aim, Keeping, Selected};
use mdl_ir::flow::Flow;
use mdl_ir::{Block, Function, narrate};
use plan::FunctionPlanner;

/// Needs a legal function with the calling convention applied, and its blocks in their final order.
pub fn select(mut source: Function, selector: Selector, aim: Aim) -> Result<Selected, Unselectable> {
    let flow = Flow::of(&source);
    let frequencies = match aim {
        Aim::Speed => flow.frequencies(&source),
        Aim::Size => index_vec![1.0; source.blocks.len()],
    };
    let emitted = plan_and_emit(&source, &flow, &frequencies, selector, aim)?;
    source.blocks = emitted.blocks;
    source.values = emitted.values.types;

    let mut selected = Selected {
        // A branch may have swapped its edges.
        flow: Flow::of(&source),
        function: source,
        banks: emitted.values.banks,
        clusters: IndexVec::new(),
        frequencies,
        aim,
        keeping: Keeping::Nothing,
    };
    clusters::assign(&mut selected, selector);
    Ok(selected)
}

fn plan_and_emit(
    source: &Function,
    flow: &Flow,
    frequencies: &IndexVec<Block, f32>,
    selector: Selector,
    aim: Aim,
) -> Result<EmittedFunction, Unselectable> {
    let mut planner = FunctionPlanner::new(source, flow, selector, aim);
    planner.define_parameters().map_err(Unselectable::of)?;
    let mut plans = Vec::with_capacity(flow.dominance_order.len());
    for &block in &flow.dominance_order {
        plans.push(planner.plan_block(block).map_err(|inst| planner.blame(inst))?);
    }

    let demand = planner.mark_demand();
    let room = hoisting::find_room(source, flow, frequencies, selector, aim);
    let values = std::mem::take(&mut planner.values);
    let mut emitter = FunctionEmitter::new(&planner, frequencies, &demand, values, room);
    for (&block, plan) in flow.dominance_order.iter().zip(plans) {
        emitter.emit_block(block, plan).map_err(|inst| planner.blame(inst))?;
    }
    let emitted = emitter.finish();
    narrate!(
        Select,
        "{} instructions became {}, chosen from {} mutation sets",
        source.blocks.iter().map(|block| block.insts.len()).sum::<usize>(),
        emitted.blocks.iter().map(|block| block.insts.len()).sum::<usize>(),
        planner.cover.sets.count()
    );
    Ok(emitted)
}
