//! Branch relaxation: makes every label of a bundled function reach its target.
//!
//! A label that falls short gets the first of these remedies that works.
//!
//! 1. Its operation takes a form with a longer reach, if the bundle has room for that.
//! 2. A conditional branch goes to its target by way of an unconditional jump, as below.
//! 3. If it cannot even reach that jump, the branch moves to a bundle of its own, with empty delay slots.
//!
//! ```text
//!     branch c, far                 branch c, over
//! next:                   =>        jump next
//!                           over:   jump far
//!                           next:
//! ```
//!
//! As the very last resort, an unconditional jump goes by way of *relays*: jumps that are set into the code on its way.
//!
//! Each remedy makes the code longer and may put other labels out of reach, so the search repeats until none is. It
//! ends, since a form is only ever lengthened, and a branch gets the other two remedies once each. If none works, the
//! result is [`Failure::OutOfReach`], and the pipeline compiles the function again in a plainer way.

use crate::exclusions;
use crate::forms::transfer_to;
use crate::tuning::MAX_RELAYS;
use index_vec::{IndexVec, index_vec};
use mdl_code::machine::forwarded_operands;
use mdl_code::registers::{effects, labels_mut, out_of_reach, reorder};
use mdl_code::table::ReservationTable;
use mdl_code::{Failure, MachineModel};
use mdl_core::plan::Transfer;
use mdl_core::{Form, OperandKind};
use mdl_ir::schedule::{Bundle, Field, Label, Operation, Origin, Schedule, Segment, bundle_bytes};
use mdl_ir::{Location, narrate};

/// Afterwards every label fits its operand. Segments may have been added, and are numbered anew.
/// Relays delay the code round them, so they need a schedule in which no result is read while it is in flight.
pub fn relax(schedule: Schedule, may_relay: bool, model: MachineModel) -> Result<Schedule, Failure> {
    let mut relaxer = Relaxer { has_jumps: index_vec![false; schedule.segments.len()], schedule, model, relays: 0 };
    loop {
        exclusions::pad(&mut relaxer.schedule, model.description);
        let far = out_of_reach(&relaxer.schedule, model.description);
        if far.is_empty() {
            return Ok(relaxer.schedule);
        }
        let is_relayed = |relaxer: &mut Relaxer| may_relay && far.iter().any(|&label| relaxer.add_relay(label));
        if !relaxer.mend_in_place(&far) && !is_relayed(&mut relaxer) {
            relaxer.add_jumps(&far)?;
        }
    }
}

struct Relaxer<'a> {
    schedule: Schedule,
    model: MachineModel<'a>,
    /// Whether each segment's branch already goes by way of jumps.
    has_jumps: IndexVec<Label, bool>,
    relays: usize,
}

impl Relaxer<'_> {
    /// Tries the remedies that add no segment. Returns whether any segment changed.
    fn mend_in_place(&mut self, far: &[Label]) -> bool {
        let mut has_changed = false;
        for &label in far {
            let segment = &mut self.schedule.segments[label];
            if lengthen(segment, self.model) {
                narrate!(Relax, "segment {}: an operation takes a form that reaches further", label.index());
                has_changed = true;
            } else if self.has_jumps[label] && set_branch_apart(segment, self.model) {
                narrate!(Relax, "segment {}: the branch gets a bundle of its own", label.index());
                has_changed = true;
            }
        }
        has_changed
    }

    /// Puts two jumps after each of the `far` segments, which are in ascending order.
    fn add_jumps(&mut self, far: &[Label]) -> Result<(), Failure> {
        let mut layout = Vec::new();
        for label in self.schedule.segments.indices() {
            layout.push(label);
            if far.binary_search(&label).is_ok() {
                layout.extend(self.branch_through_jumps(label)?);
            }
        }
        self.lay_out(&layout);
        Ok(())
    }

    /// Returns the two new segments, in the order in which they must follow this one.
    fn branch_through_jumps(&mut self, label: Label) -> Result<[Label; 2], Failure> {
        let model = self.model;
        let give_up = |reason: &str| {
            narrate!(Relax, "segment {}: a label stays out of reach, since {reason}", label.index());
            Err(Failure::OutOfReach)
        };
        let [taken, not_taken] = self.schedule.segments[label].successors[..] else {
            return give_up("the segment ends in no conditional branch");
        };
        let Some(jump) = model.catalog.jump else { return give_up("the machine has no jump to a label") };
        if self.has_jumps[label] {
            return give_up("its branch goes by way of jumps already");
        }
        narrate!(Relax, "segment {}: the branch goes to segment {} by way of a jump", label.index(), taken.index());
        let to_not_taken = self.add_jump(jump, not_taken);
        let to_taken = self.add_jump(jump, taken);
        let segment = &mut self.schedule.segments[label];
        segment.successors = vec![to_taken, to_not_taken];
        // Only the branch is redirected. The set-up of a hardware loop in the same segment keeps its label.
        let branches = segment.bundles.iter_mut().flatten().filter(|operation| jumps(operation, model));
        for target in branches.flat_map(labels_mut) {
            *target = to_taken;
        }
        self.has_jumps[label] = true;
        Ok([to_not_taken, to_taken])
    }

    /// Sends the unconditional jump of `label` to a relay that lies half its reach away. Returns whether it could.
    fn add_relay(&mut self, label: Label) -> bool {
        let machine = self.model.description;
        let Some(jump) = self.model.catalog.jump else { return false };
        let segment = &self.schedule.segments[label];
        let is_plain_jump = operations(segment)
            .any(|(_, it)| it.form == jump.form && matches!(it.fields[usize::from(jump.target)], Field::Label(_)));
        let [target] = segment.successors[..] else { return false };
        if !is_plain_jump {
            return false;
        }
        let OperandKind::Label(range) = machine.forms[jump.form].operands[usize::from(jump.target)].kind else {
            return false;
        };
        if self.revive_forwarding_block(target, jump) {
            return true;
        }
        let (starts, end) = self.schedule.offsets(machine);
        let from = i64::from(starts.get(label + 1).copied().unwrap_or(end));
        let step = if self.schedule.resolve(target) > label { range.greatest() } else { range.least() } / 2;
        let jump_bytes =
            bundle_bytes(&[transfer_to(jump, Field::Label(target), Origin::Glue, Location::default())], machine);
        let added_bytes = 2 * i64::from(jump_bytes) * i64::from(self.model.timing_of(jump.form).jump);
        // Each relay must gain more ground than all of them take.
        self.relays += 1;
        if step.abs() < 2 * added_bytes || self.relays > MAX_RELAYS {
            return false;
        }
        // Relays stand side by side where they can, or they would lengthen the code about as fast as they cross it.
        let [near, far] = [1, 3].map(|halves| from + halves * step / 2);
        let is_near_enough = |rest: Label| (near.min(far)..near.max(far)).contains(&starts[rest].into());
        let has_room = |&own: &Label| self.rest_after_cut(own).is_some_and(is_near_enough) && is_near_enough(own + 1);
        if let Some(host) = self.schedule.segments.indices().find(has_room) {
            narrate!(
                Relax,
                "segment {}: the jump goes by way of a relay after segment {}",
                label.index(),
                host.index()
            );
            let relay = self.add_relay_for(label, jump, target);
            self.lay_out_after(host, &[relay]);
            return true;
        }
        let host = starts.rposition(|&start| i64::from(start) <= from + step).unwrap_or(Label::new(0));
        let Some(cut) = self.place_to_cut(host, (from + step - i64::from(starts[host])).max(0) as u32) else {
            return false;
        };
        narrate!(Relax, "segment {}: the jump goes by way of a relay in segment {}", label.index(), host.index());

        let relay = self.add_relay_for(label, jump, target);
        let first = &mut self.schedule.segments[host];
        let rest = Segment {
            bundles: first.bundles.split_off(cut),
            source: first.source,
            successors: std::mem::take(&mut first.successors),
        };
        let rest = self.schedule.segments.push(rest);
        self.has_jumps.push(self.has_jumps[host]);
        wait_for_units(&mut self.schedule.segments[host], self.model);
        let over = self.jump_bundles(jump, rest);
        self.schedule.segments[host].bundles.extend(over);
        self.schedule.segments[host].successors = vec![rest];
        self.lay_out_after(host, &[relay, rest]);
        true
    }

    /// The optimiser sets blocks among long rows of landings, which all jumps across those share. One that has no moves is
    /// empty, and is skipped. This gives the first such on the way from `target` a jump. Returns whether it could.
    fn revive_forwarding_block(&mut self, target: Label, jump: Transfer) -> bool {
        let segments = &self.schedule.segments;
        let catalog = self.model.catalog;
        let always_jumps = |segment: &Segment| {
            let forms = [catalog.jump, catalog.jump_register].map(|transfer| transfer.map(|it| it.form));
            segment.bundles.iter().flatten().any(|operation| forms.contains(&Some(operation.form)))
        };
        let skipped = |&own: &Label| match segments[own].successors[..] {
            [next] if segments[own].bundles.is_empty() => Some(next),
            _ => None,
        };
        let on_the_way = std::iter::successors(Some(target), skipped).take(segments.len());
        let can_be_revived = |own: &Label| {
            let before = segments[..*own].iter().rfind(|segment| !segment.bundles.is_empty());
            let mut entering = segments.iter().filter(|from| from.successors.contains(own));
            skipped(own).is_some()
                && before.is_some_and(always_jumps)
                && entering.all(|from| from.bundles.is_empty() || always_jumps(from))
        };
        let Some(block) = on_the_way.into_iter().find(can_be_revived) else { return false };
        narrate!(Relax, "segment {}: it is no longer skipped, so that far jumps can go by way of it", block.index());
        self.schedule.segments[block].bundles = self.jump_bundles(jump, self.schedule.segments[block].successors[0]);
        true
    }

    /// A new segment that jumps to `target`, and to which the jump of `label` now goes.
    fn add_relay_for(&mut self, label: Label, jump: Transfer, target: Label) -> Label {
        let relay = self.add_jump(jump, target);
        let segment = &mut self.schedule.segments[label];
        segment.successors = vec![relay];
        segment.bundles.iter_mut().flatten().flat_map(labels_mut).for_each(|named| *named = relay);
        relay
    }

    /// Where a block goes on, if this part of it ends by jumping over relays.
    fn rest_after_cut(&self, label: Label) -> Option<Label> {
        let segments = &self.schedule.segments;
        let [rest] = segments[label].successors[..] else { return None };
        let is_cut =
            rest > label + 1 && segments[label].source.is_some() && segments[rest].source == segments[label].source;
        is_cut.then_some(rest)
    }

    /// `new` are the last segments.
    fn lay_out_after(&mut self, host: Label, new: &[Label]) {
        let mut layout: Vec<Label> = self.schedule.segments.indices().filter(|own| !new.contains(own)).collect();
        layout.splice(host.index() + 1..host.index() + 1, new.iter().copied());
        self.lay_out(&layout);
    }

    /// How many bundles of the segment lie within `bytes`, but none past its jump. `None` if it has no bundle.
    fn place_to_cut(&self, label: Label, bytes: u32) -> Option<usize> {
        let bundles = &self.schedule.segments[label].bundles;
        let mut end = 0;
        let is_before = |bundle: &&Bundle| {
            end += bundle_bytes(bundle, self.model.description);
            end <= bytes && !bundle.iter().any(|operation| jumps(operation, self.model))
        };
        Some(bundles.iter().take_while(is_before).count().min(bundles.len().checked_sub(1)?))
    }

    fn lay_out(&mut self, layout: &[Label]) {
        self.has_jumps = layout.iter().map(|&label| self.has_jumps[label]).collect();
        self.schedule = reorder(std::mem::take(&mut self.schedule), layout);
    }

    fn jump_bundles(&self, jump: Transfer, target: Label) -> Vec<Bundle> {
        let mut bundles = vec![Vec::new(); self.model.timing_of(jump.form).jump.into()];
        bundles[0].push(transfer_to(jump, Field::Label(target), Origin::Glue, Location::default()));
        bundles
    }

    /// A new segment that holds a jump and its empty delay slots.
    fn add_jump(&mut self, jump: Transfer, target: Label) -> Label {
        let bundles = self.jump_bundles(jump, target);
        self.has_jumps.push(false);
        self.schedule.segments.push(Segment { bundles, source: None, successors: vec![target] })
    }
}

fn jumps(operation: &Operation, model: MachineModel) -> bool {
    model.timing_of(operation.form).jump > 0
}

/// The bits of the distance that the form's label can span, if it has a label.
fn reach(form: &Form) -> Option<u32> {
    form.operands.iter().find_map(|operand| match operand.kind {
        OperandKind::Label(range) => Some(u32::from(range.bits + range.shift)),
        _ => None,
    })
}

/// Where an operation stands in its segment.
#[derive(Clone, Copy)]
struct InSegment {
    bundle: usize,
    slot: usize,
}

fn operations(segment: &Segment) -> impl Iterator<Item = (InSegment, &Operation)> {
    segment.bundles.iter().enumerate().flat_map(|(bundle, operations)| {
        operations.iter().enumerate().map(move |(slot, operation)| (InSegment { bundle, slot }, operation))
    })
}

/// Adds empty bundles until no operation holds a unit past the segment's end.
fn wait_for_units(segment: &mut Segment, model: MachineModel) {
    let last_held = |(at, operation): (InSegment, &Operation)| {
        model.form(operation.form).reservations.iter().map(|held| at.bundle + usize::from(held.cycle)).max()
    };
    let length = operations(segment).filter_map(last_held).map(|last| last + 1).fold(segment.bundles.len(), usize::max);
    segment.bundles.resize(length, Vec::new());
}

/// Gives the operation whose label has the least reach its next longer form. Returns whether there is one that fits.
fn lengthen(segment: &mut Segment, model: MachineModel) -> bool {
    // Only one bundle's units are counted below, which is enough only if no operation holds any for longer.
    if model.timing.longest_busy != 1 {
        return false;
    }
    let labelled = operations(segment).filter_map(|(at, operation)| Some((at, reach(model.form(operation.form))?)));
    let Some((at, old_reach)) = labelled.min_by_key(|&(_, reach)| reach) else { return false };
    let bundle = &mut segment.bundles[at.bundle];
    let mut table = ReservationTable::default();
    for (slot, other) in bundle.iter().enumerate() {
        if slot != at.slot {
            table.reserve(other.form, 0, model);
        }
    }
    let old_form = model.form(bundle[at.slot].form);
    let can_replace = |variant: &Operation| {
        let form = model.form(variant.form);
        let reaches_further = reach(form).is_some_and(|reach| reach > old_reach);
        reaches_further && form.effects == old_form.effects && table.fits(variant.form, 0, model)
    };
    let Some(longer) = model.variants(&bundle[at.slot], forwarded_operands(old_form), None).find(can_replace) else {
        return false;
    };
    bundle[at.slot] = longer;
    true
}

/// Moves a branch to the segment's end, with empty delay slots, so that it has the fewest bytes to skip. Returns false
/// if it is there already, or if what it tests would be gone by then.
fn set_branch_apart(segment: &mut Segment, model: MachineModel) -> bool {
    let machine = model.description;
    let Some((at, branch)) = operations(segment).find(|(_, operation)| jumps(operation, model)) else { return false };
    let with_delay_slots = &segment.bundles[at.bundle..];
    let is_alone = with_delay_slots.iter().flatten().count() == 1;
    let tested = effects::read(branch, machine);
    let overwrites_tested = |operation: &Operation| !(effects::written(operation, machine) & tested).is_empty();
    let reads_latch = branch.fields.iter().any(|field| matches!(field, Field::HotSpot(..)));
    if is_alone || reads_latch || with_delay_slots.iter().flatten().any(overwrites_tested) {
        return false;
    }
    let old_length = segment.bundles.len();
    let new_length = old_length + with_delay_slots.len();
    let branch = segment.bundles[at.bundle].remove(at.slot);
    segment.bundles.resize(new_length, Vec::new());
    segment.bundles[old_length].push(branch);
    true
}
