//! Orders each block before allocation, as the list scheduler would issue it if registers allow.
//!
//! Values that overlap in this order get different registers, so the schedule can be found again afterwards.

use crate::Context;
use crate::list::pressure::Pressure;
use crate::list::{MAX_REGION, Memory, Region, Style, Task, Workspace};
use crate::liveness::Liveness;
use crate::pools::Pools;
use index_vec::{IndexVec, index_vec};
use mdl_core::plan::Catalog;
use mdl_ir::{Block, Function, Inst, Kind, Value};
use mdl_select::Selected;
use rustc_hash::{FxHashMap, FxHashSet};

/// For each block, the positions of its instructions in their new order.
pub(crate) type Order = IndexVec<Block, Vec<u32>>;

pub(crate) fn unchanged(function: &Function) -> Order {
    function.blocks.iter().map(|block| (0..block.insts.len() as u32).collect()).collect()
}

pub(crate) fn order_blocks(
    selected: &Selected,
    liveness: &Liveness,
    style: Style,
    context: Context,
    workspace: &mut Workspace,
) -> Order {
    let function = &selected.function;
    let mut order = unchanged(function);
    if style == Style::Sequential {
        return order;
    }
    let mut pools = Pools::new(selected, context);
    let mut pressure = Pressure {
        pool_of: std::mem::take(&mut pools.of),
        reads_left: index_vec![0; function.values.len()],
        live: pools.registers.clone(),
        limit: pools.registers.clone(),
    };
    let mut tasks = Vec::new();
    for (id, block) in function.blocks.iter_enumerated().filter(|(_, block)| block.insts.len() > 2) {
        let reads = block.insts.iter().flat_map(Inst::uses).chain(liveness.live_out[id].iter().copied());
        reads.for_each(|value| pressure.reads_left[value] += 1);
        pressure.live.iter_mut().for_each(|live| *live = 0);
        liveness.live_in[id].iter().chain(&block.params).for_each(|&value| pressure.define(value));
        let mut start = 0;
        while start < block.insts.len() {
            tasks.clear();
            tasks.extend(block.insts[start..].iter().take(MAX_REGION).map_while(|inst| task(inst, context)));
            let insts = &block.insts[start..][..tasks.len()];
            if insts.is_empty() {
                block.insts[start].uses().for_each(|value| pressure.read(value));
                block.insts[start].results.iter().for_each(|&value| pressure.define(value));
                start += 1;
                continue;
            }
            let is_whole_loop = block.edges.iter().any(|edge| edge.to == id);
            set_limits(&mut pressure, &pools, insts, is_whole_loop);
            let preferences = keep_ranges_apart(function, id, insts);
            let locations = function.values.len();
            let region = Region {
                context,
                style,
                tasks: &tasks,
                locations,
                reuses_locations: false,
                preferences: &preferences,
                least_length: &|_| 0,
            };
            workspace.pressure = Some(pressure);
            context.scheduler.place(&region, workspace);
            pressure = workspace.pressure.take().expect("the scheduler leaves it in place");
            let movable = insts.len().min(block.insts.len() - 1 - start);
            insts[movable..].iter().flat_map(Inst::uses).for_each(|value| pressure.read(value));
            order[id][start..start + movable].sort_by_key(|&index| {
                // A hardware loop's set-up stays next to the loop.
                let place = index as usize - start;
                (context.timing.forms[tasks[place].form].label_reach.is_some(), workspace.cycles[place])
            });
            start += insts.len();
        }
        liveness.live_out[id].iter().for_each(|&value| pressure.reads_left[value] = 0);
    }
    order
}

fn set_limits(pressure: &mut Pressure, pools: &Pools, insts: &[Inst], is_whole_loop: bool) {
    let mut passing = pressure.live.clone();
    let mut seen: FxHashSet<Value> = FxHashSet::default();
    for inst in insts {
        inst.uses().filter(|&value| seen.insert(value)).for_each(|value| passing[pressure.pool_of[value]] -= 1);
        seen.extend(&inst.results);
    }
    for (pool, &count) in passing.iter_enumerated() {
        pressure.limit[pool] = pools.limit(pool, count, is_whole_loop);
    }
}

fn task<'a>(inst: &'a Inst, context: Context) -> Option<Task<'a>> {
    let catalog = &context.selector.abilities.catalog;
    // What is written out later as a copy or an addition is timed as a copy.
    let stand_in = || Some(catalog.patterns[catalog.banks[Catalog::INTEGERS].copy?].form);
    let (form, memory) = match (&inst.kind, inst.access.as_deref()) {
        (&Kind::Form(form), access) => (form, access.map_or(Memory::None, Memory::Access)),
        (Kind::EntryAddress(_), _) => (stand_in()?, Memory::None),
        (Kind::StackSave | Kind::StackRestore, _) => (stand_in()?, Memory::Barrier),
        _ => return None,
    };
    let shape = &context.selector.machine.forms[form];
    let reads = inst.args.iter().zip(&shape.inputs).filter_map(|(arg, &operand)| Some((arg.value()?.raw(), operand)));
    let writes = inst.results.iter().zip(&shape.outputs).map(|(result, &operand)| (result.raw(), operand));
    Some(Task { form, reads: reads.collect(), writes: writes.collect(), memory, release: 0 })
}

/// Keeps the readers of a block parameter ahead of the instruction that makes its next value, so that both can
/// have one register and the edge needs no copy.
fn keep_ranges_apart(function: &Function, block: Block, insts: &[Inst]) -> Vec<(u32, u32)> {
    let passed =
        function.blocks[block].edges.iter().flat_map(|edge| edge.args.iter().zip(&function.blocks[edge.to].params));
    let param_of: FxHashMap<Value, Value> = passed.filter_map(|(arg, &param)| Some((arg.value()?, param))).collect();
    let mut replaced_at: FxHashMap<Value, u32> = FxHashMap::default();
    let mut pairs = Vec::new();
    for (index, inst) in insts.iter().enumerate().rev().filter(|_| !param_of.is_empty()) {
        pairs.extend(inst.uses().filter_map(|value| Some((index as u32, *replaced_at.get(&value)?))));
        replaced_at.extend(inst.results.iter().filter_map(|result| Some((*param_of.get(result)?, index as u32))));
    }
    pairs
}
