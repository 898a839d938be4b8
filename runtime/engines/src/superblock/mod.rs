//! Packs finished code across its conditional jumps, on a machine whose bundles can hold two of them.
//!
//! A superblock is a chain of segments that control enters only at the top. Its operations are scheduled again, on real
//! registers, so that each exit comes as early as it can. An operation from below an exit may rise above it if nothing
//! at the exit reads its result, or join the jump's bundle under the opposite guard:
//!
//! ```text
//! { if (p0) jump out }                { if (p0) jump out
//! { r1 = r2 + 1                 =>      r1 = r2 + 1                   r1 is dead at `out`
//!   store r3, r4 }                      if (!p0) store r3, r4 }
//! ```
//!
//! The schedule must have passed the main checker, which relies on one jump in each segment. The result has a check of
//! its own. New bundles are kept only if no exit comes later than before, and every label still reaches.

mod place;
mod window;

use crate::context::Context;
use crate::tuning::{MAX_SUPERBLOCK_SEGMENTS, MAX_WINDOW_BUNDLES, PACKED_AROUND_EXIT};
use index_vec::{IndexVec, index_vec};
use mdl_code::MachineModel;
use mdl_code::registers::effects::is_call;
use mdl_code::registers::liveness::Liveness;
use mdl_code::registers::out_of_reach;
use mdl_code::table::ReservationTable;
use mdl_ir::schedule::{Bundle, Field, Label, Operation, Schedule, Segment};
use mdl_ir::{Function, Table, narrate};
use window::{OldBundle, Window};

/// `function` is the one that `schedule` carries out. Each superblock of the result is all in its first segment, and
/// the others are left empty. `None` if nothing is gained.
pub fn pack(schedule: &Schedule, function: &Function, context: Context) -> Option<Schedule> {
    let model = context.model;
    if !can_pack(model) {
        return None;
    }
    let superblocks = superblocks(schedule, function, model);
    if superblocks.is_empty() {
        return None;
    }
    let liveness = Liveness::of_schedule(schedule, function, model.description);
    let mut packed = None;
    for chain in superblocks {
        let old = old_bundles(schedule, &chain, &liveness);
        let Some(bundles) = repack(&old, function, context) else { continue };
        narrate!(
            Pack,
            "the superblock at segment {} goes from {} to {} bundles",
            chain[0].index(),
            old.len(),
            bundles.len()
        );
        let packed = packed.get_or_insert_with(|| schedule.clone());
        packed.segments[chain[0]].bundles = bundles;
        for &label in &chain[1..] {
            packed.segments[label] = Segment::default();
        }
    }
    packed.filter(|packed| out_of_reach(packed, model.description).is_empty())
}

/// Two jumps must fit in a bundle, and no effect may outlast its own.
fn can_pack(model: MachineModel) -> bool {
    let Some(jump) = model.catalog.jump else { return false };
    let mut table = ReservationTable::default();
    model.timing.is_immediate && table.try_reserve(jump.form, 0, model) && table.fits(jump.form, 0, model)
}

/// The chains of more than one segment.
fn superblocks(schedule: &Schedule, function: &Function, model: MachineModel) -> Vec<Vec<Label>> {
    let is_target = jump_targets(schedule);
    let mut chains: Vec<Vec<Label>> = Vec::new();
    let mut falls_into = None;
    for (label, segment) in schedule.segments.iter_enumerated().filter(|(_, segment)| !segment.bundles.is_empty()) {
        let continues_chain = falls_into == Some(label) && !is_target[label];
        match chains.last_mut() {
            Some(chain) if continues_chain && chain.len() < MAX_SUPERBLOCK_SEGMENTS => chain.push(label),
            _ => chains.push(vec![label]),
        }
        let mut jumps = segment.bundles.iter().flatten().filter(|operation| model.timing_of(operation.form).jump > 0);
        falls_into = match segment.successors.last() {
            Some(&next) if jumps.all(|jump| is_side_exit(jump, function, model)) => Some(schedule.resolve(next)),
            _ => None,
        };
    }
    chains.retain(|chain| chain.len() > 1);
    chains
}

/// A conditional jump that does nothing else.
fn is_side_exit(jump: &Operation, function: &Function, model: MachineModel) -> bool {
    let form = model.form(jump.form);
    !is_call(jump, function) && form.marker.is_none() && matches!(&form.effects[..], [only] if only.guard.is_some())
}

/// Whether an operation or a table names each segment.
fn jump_targets(schedule: &Schedule) -> IndexVec<Label, bool> {
    let mut is_target = index_vec![false; schedule.segments.len()];
    for field in schedule.operations().flat_map(|operation| &operation.fields) {
        if let Field::Label(label) = *field {
            is_target[schedule.resolve(label)] = true;
        }
    }
    for table in &schedule.tables {
        let Table::Blocks(labels) = table else { continue };
        for &label in labels {
            is_target[schedule.resolve(label)] = true;
        }
    }
    is_target
}

fn old_bundles<'a>(schedule: &'a Schedule, chain: &[Label], liveness: &Liveness<Label>) -> Vec<OldBundle<'a>> {
    let mut bundles = Vec::new();
    for (position, &label) in chain.iter().enumerate() {
        let segment = &schedule.segments[label];
        bundles.extend(segment.bundles.iter().map(|operations| OldBundle { operations, live_at_exit: None }));
        if let [taken, _] = segment.successors[..]
            && position + 1 < chain.len()
        {
            bundles.last_mut().expect("a chain has no empty segment").live_at_exit = Some(liveness.live_in[taken]);
        }
    }
    bundles
}

/// `None` if no window gets better.
fn repack(old: &[OldBundle], function: &Function, context: Context) -> Option<Vec<Bundle>> {
    let mut bundles = Vec::new();
    let mut is_better = false;
    for window in windows(old) {
        let has_exit = window.iter().any(|bundle| bundle.live_at_exit.is_some());
        let better = if has_exit { Window::of(window, function, context).place(context.model) } else { None };
        match better {
            Some(better) => {
                bundles.extend(better);
                is_better = true;
            }
            None => bundles.extend(window.iter().map(|bundle| bundle.operations.clone())),
        }
    }
    is_better.then_some(bundles)
}

/// Cuts a superblock into the parts that are near an exit, and the long straight parts, which stay as they are.
fn windows<'w, 'a>(bundles: &'w [OldBundle<'a>]) -> Vec<&'w [OldBundle<'a>]> {
    let is_near_exit = |position: usize| {
        let around = position.saturating_sub(PACKED_AROUND_EXIT)..bundles.len().min(position + PACKED_AROUND_EXIT);
        bundles[around].iter().any(|bundle| bundle.live_at_exit.is_some())
    };
    let mut windows = Vec::new();
    let mut start = 0;
    for end in 1..=bundles.len() {
        if end == bundles.len() || end - start == MAX_WINDOW_BUNDLES || is_near_exit(end) != is_near_exit(start) {
            windows.push(&bundles[start..end]);
            start = end;
        }
    }
    windows
}
