//! Packs finished code across its conditional jumps, on a machine whose bundles can hold two of them.
//!
//! A superblock is a chain of segments that control enters only at the top. On real registers, an operation passes an
//! exit if nothing there reads its result, or joins that jump's bundle under the opposite guard.

mod graph;
mod live;
mod place;

use crate::operands::instruction;
use crate::variants::Variants;
use crate::{Context, relax};
use graph::Window;
use index_vec::{IndexVec, index_vec};
use mdl_core::RegisterSet;
use mdl_ir::schedule::{Bundle, Field, Label, Schedule};
use mdl_ir::{Function, Kind, Table};

const MAX_SEGMENTS: usize = 10;
/// How many bundles on either side of an exit are packed again, and how many at once.
const REACH: usize = 5;
const MAX_WINDOW: usize = 32;

/// A bundle, and what is live where its jump leaves the superblock.
type Entry = (Bundle, Option<RegisterSet>);

/// `function` is the one that `schedule` carries out. Each superblock of the result is all in its first segment.
pub fn pack(schedule: &Schedule, function: &Function, context: Context) -> Option<Schedule> {
    let chains = if can_pack(context) { chains(schedule, function, context) } else { Vec::new() };
    if chains.is_empty() {
        return None;
    }
    let (live, mut packed, mut has_changed) = (live::at_starts(schedule, function, context), schedule.clone(), false);
    let variants = Variants::of_machine(context);
    for chain in chains {
        let mut entries: Vec<Entry> = Vec::new();
        for (position, &label) in chain.iter().enumerate() {
            let segment = &schedule.segments[label];
            entries.extend(segment.bundles.iter().map(|bundle| (bundle.clone(), None)));
            if let (Some(last), [taken, _]) = (entries.last_mut(), &segment.successors[..]) {
                last.1 = (position + 1 < chain.len()).then_some(live[*taken]);
            }
        }
        let mut is_better = false;
        let bundles = windows(&entries).flat_map(|entries| {
            let better = Window::of(entries, function, context).and_then(|window| window.place(variants, context));
            is_better |= better.is_some();
            better.unwrap_or_else(|| entries.iter().map(|entry| entry.0.clone()).collect())
        });
        let bundles: Vec<Bundle> = bundles.collect();
        if is_better {
            chain[1..].iter().for_each(|&label| packed.segments[label] = Default::default());
            (packed.segments[chain[0]].bundles, has_changed) = (bundles, true);
        }
    }
    (has_changed && relax::out_of_reach(&packed, context).is_empty()).then_some(packed)
}

/// Two jumps fit in a bundle, and no effect outlasts its own.
fn can_pack(context: Context) -> bool {
    let Some(jump) = context.selector.abilities.catalog.jump.filter(|_| context.timing.is_immediate) else {
        return false;
    };
    let mut row = [Default::default()];
    context.scheduler.reserve(jump.form, &mut row);
    context.scheduler.fits(jump.form, &row)
}

/// Those of more than one segment.
fn chains(schedule: &Schedule, function: &Function, context: Context) -> Vec<Vec<Label>> {
    let mut is_named: IndexVec<Label, bool> = index_vec![false; schedule.segments.len()];
    let fields = schedule.operations().flat_map(|operation| &operation.fields);
    let jumped_to = fields.filter_map(|field| if let Field::Label(label) = field { Some(label) } else { None });
    let listed =
        schedule.tables.iter().flat_map(|table| if let Table::Blocks(labels) = table { &labels[..] } else { &[] });
    jumped_to.chain(listed).for_each(|&label| is_named[schedule.resolve(label)] = true);
    let (machine, mut chains, mut falls_to) = (context.selector.machine, Vec::<Vec<Label>>::new(), None);
    for (label, segment) in schedule.segments.iter_enumerated().filter(|(_, segment)| !segment.bundles.is_empty()) {
        match chains.last_mut() {
            Some(chain) if falls_to == Some(label) && !is_named[label] && chain.len() < MAX_SEGMENTS => {
                chain.push(label)
            }
            _ => chains.push(vec![label]),
        }
        let mut jumps =
            segment.bundles.iter().flatten().filter(|operation| context.timing.forms[operation.form].jump > 0);
        let goes_on = jumps.all(|jump| {
            let form = &machine.forms[jump.form];
            let is_call = instruction(jump, function).is_some_and(|inst| matches!(inst.kind, Kind::Call(_)));
            !is_call && form.effects.len() == 1 && form.marker.is_none() && form.effects[0].guard.is_some()
        });
        falls_to = segment.successors.last().filter(|_| goes_on).map(|&next| schedule.resolve(next));
    }
    chains.retain(|chain| chain.len() > 1);
    chains
}

/// Cuts a superblock so that its long straight parts stay as they are.
fn windows(entries: &[Entry]) -> impl Iterator<Item = &[Entry]> {
    let is_near = |index: usize| {
        entries[index.saturating_sub(REACH)..entries.len().min(index + REACH)].iter().any(|entry| entry.1.is_some())
    };
    let mut start = 0;
    (1..=entries.len()).filter_map(move |end| {
        let is_cut = end == entries.len() || end - start == MAX_WINDOW || is_near(end) != is_near(start);
        is_cut.then(|| &entries[std::mem::replace(&mut start, end)..end])
    })
}
