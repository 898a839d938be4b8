//! The order of a block's accesses, and the operations whose guards exclude each other.
//!
//! At most one of `if (p) r1 = a` and `if (!p) r1 = b` acts, so they may share a bundle, though the second reads the
//! first's result to keep it. The same goes for two accesses. But the checker knows that only if both name the same
//! predicate register, so a guard counts here only while its value has no copy that one of them could pick.

use crate::constraints::problem::{AccessOrder, BlockOperation, BlockOperationId, LinearBlock, UseSite, ValueId};
use crate::context::Context;
use index_vec::IndexVec;
use mdl_code::MachineModel;
use mdl_code::dependences::{DependenceBuilder, Holder, Memory, Reading, Sequence, Shortcut, Task, TaskId, Touch};
use smallvec::SmallVec;

#[derive(Clone, Copy)]
pub(super) struct ValueGuard {
    pub value: ValueId,
    /// The form's operand that tests the value.
    operand: u8,
    /// The operation acts if the value is not zero.
    sense: bool,
}

pub(super) fn guard(operation: &BlockOperation, model: MachineModel) -> Option<ValueGuard> {
    let instruction = operation.instructions.first()?;
    let (operand, sense) = model.timing_of(instruction.form()).guard?;
    Some(ValueGuard { value: operation.uses[instruction.read_by(operand)?].value, operand, sense })
}

/// An operation's guard, if every operation that tests its value will name the same register.
fn uncopied_guard(block: &LinearBlock, id: BlockOperationId, model: MachineModel) -> Option<ValueGuard> {
    let guard = guard(&block.operations[id], model)?;
    let has_copy = block.values[guard.value].iter().any(|&temp| block.is_copied(temp));
    if has_copy { None } else { Some(guard) }
}

fn have_opposite_guards(
    block: &LinearBlock,
    first: BlockOperationId,
    second: BlockOperationId,
    model: MachineModel,
) -> bool {
    let Some(first) = uncopied_guard(block, first, model) else { return false };
    uncopied_guard(block, second, model)
        .is_some_and(|second| first.value == second.value && first.sense != second.sense)
}

/// Whether this use only keeps a write under the opposite guard, which nothing else reads and which lands at the same
/// time.
pub(super) fn keeps_opposite_write(block: &LinearBlock, site: UseSite, model: MachineModel) -> bool {
    let used = block.used_at(site);
    let Some(earlier) = block.definer(used.guide) else { return false };
    if !have_opposite_guards(block, earlier, site.reader, model) {
        return false;
    }
    let landing = |id: BlockOperationId| {
        let instruction = &block.operations[id].instructions[0];
        let [write] = instruction.writes[..] else { return None };
        Some((write.delay, model.timing_of(instruction.form()).soonest_bypass))
    };
    let all_uses =
        block.operations.iter().flat_map(|operation| &operation.uses).chain(block.exits.iter().map(|exit| &exit.used));
    let is_only_use = all_uses.filter(|other| other.value == used.value).count() == 1;
    let land_together = landing(site.reader).is_some() && landing(site.reader) == landing(earlier);
    let is_tied = block.operations[site.reader].instructions[0].tied_to(site.read).is_some();
    is_only_use && land_together && is_tied
}

pub(super) fn mark_exclusive_writes(block: &mut LinearBlock, model: MachineModel) {
    for reader in block.operations.indices() {
        for read in 0..block.operations[reader].uses.len() {
            block.operations[reader].uses[read].is_exclusive =
                keeps_opposite_write(block, UseSite { reader, read }, model);
        }
    }
}

/// The shared builder finds these, from the accesses alone. Each reads just its guard, so that the builder sees which
/// exclude each other. The order through temporaries depends on what the solver picks, and is a part of the model.
pub(super) fn access_orders(block: &LinearBlock, context: Context) -> Vec<AccessOrder> {
    let is_access = |operation: &BlockOperation| operation.memory != Memory::None && !operation.instructions.is_empty();
    let accesses: IndexVec<TaskId, BlockOperationId> =
        block.operations.indices().filter(|&id| is_access(&block.operations[id])).collect();
    let task = |&id: &BlockOperationId| {
        let operation = &block.operations[id];
        let mut reads = SmallVec::new();
        if let Some(guard) = uncopied_guard(block, id, context.model) {
            reads.push(Touch::new(guard.operand, Holder::new(guard.value.index())));
        }
        Task {
            form: operation.instructions[0].form(),
            reads,
            writes: SmallVec::new(),
            memory: operation.memory.as_ref(),
        }
    };
    let tasks: IndexVec<TaskId, Task> = accesses.iter().map(task).collect();
    let mut builder = DependenceBuilder::default();
    builder.build(&Sequence {
        tasks: &tasks,
        reading: Reading::Values,
        holders: block.values.len(),
        uses_hot_spots: false,
        tags: context.tags,
        model: context.model,
    });
    let orders = builder.graph.edges().map(|edge| AccessOrder {
        from: accesses[edge.from],
        to: accesses[edge.to],
        latency: edge.latency as u8,
        is_exclusive: edge.shortcut == Some(Shortcut::Exclusive),
    });
    let mut orders: Vec<AccessOrder> = orders.collect();
    orders.sort_by_key(|order| (order.to, order.from));
    orders
}
