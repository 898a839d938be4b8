//! Verifies that the machine goes where the segments' lists of successors say.
//!
//! `layout` has matched those lists with the function's edges, but the machine never sees them. It follows jumps, and
//! otherwise falls into the next bundle in memory. So each segment may have one jump, followed by exactly its delay
//! slots. The jump's target must be the first successor, and if control can get past the segment's end, the remaining
//! successor must come next in memory. Each label must be within its operand's reach, and each jump table must lead
//! to the blocks that the function's table names.
//!
//! A segment without bundles is only another name for its successor, so labels are *resolved* through such segments
//! before they are compared. The pass walks the segments backwards, so that it always knows which one follows.
//!
//! For example, an engine might place the copies of an edge between a branch and the block that it falls into:
//!
//! ```text
//! segment 0:  bnez r3, segment 1       -> segments 1 and 2      it does not fall into segment 2
//! segment 1:  r4 = r5 || j segment 3
//! segment 2:  ...
//! ```
//!
//! A target in a register is for `values`, which knows what registers hold.

use crate::layout::{ENTRY_SEGMENT, SegmentLayout, SegmentRole};
use crate::subject::{CheckSubject, OperationSite};
use crate::violation::{Checked, reject, require, require_in_segment};
use index_vec::{IndexVec, index_vec};
use mdl_core::{Action, Effect, Expr, FormId, OperandKind};
use mdl_ir::schedule::{Field, Label, Operation, Schedule, bundle_bytes};
use mdl_ir::{Block, BlockData, Kind, Table};

struct ControlCheck<'a> {
    subject: CheckSubject<'a>,
    layout: &'a SegmentLayout<'a>,
    /// For each label, the segment whose first bundle runs when control reaches it.
    resolved: IndexVec<Label, Label>,
    /// Each segment's distance in bytes from the function's start.
    offsets: IndexVec<Label, u32>,
}

pub fn check<'a>(subject: CheckSubject<'a>, layout: &'a SegmentLayout<'a>) -> Checked {
    let schedule = subject.schedule;
    let (offsets, _) = schedule.offsets(subject.machine);
    let control = ControlCheck { subject, layout, resolved: resolve_all(schedule)?, offsets };

    let mut next_in_memory = None;
    for (label, segment) in schedule.segments.iter_enumerated().rev() {
        if segment.bundles.is_empty() {
            continue;
        }
        if let Some(successor) = control.check_segment(label)? {
            control.check_fall_through(label, successor, next_in_memory)?;
        }
        next_in_memory = Some(label);
    }
    // A caller enters at the first bundle in memory, even if the entry segment has none.
    control.check_fall_through(ENTRY_SEGMENT, ENTRY_SEGMENT, next_in_memory)?;
    control.check_tables()?;
    control.check_jump_exclusions()
}

/// [`Schedule::resolve`] of all labels, in linear time however long the chains of empty segments are.
fn resolve_all(schedule: &Schedule) -> Checked<IndexVec<Label, Label>> {
    let segments = &schedule.segments;
    let mut resolved: IndexVec<Label, Option<Label>> = index_vec![None; segments.len()];
    let mut chain = Vec::new();
    for start in segments.indices() {
        let mut label = start;
        let end = loop {
            chain.push(label);
            if let Some(end) = resolved[label] {
                break end;
            }
            let segment = &segments[label];
            match segment.successors[..] {
                [successor] if segment.bundles.is_empty() => label = successor,
                _ => break label,
            }
            require_in_segment!(label, chain.len() <= segments.len(), Control, "it is in a loop that has no bundles");
        };
        for label in chain.drain(..) {
            resolved[label] = Some(end);
        }
    }
    Ok(resolved.into_iter().map(|end| end.expect("each label has started a chain")).collect())
}

impl<'a> ControlCheck<'a> {
    /// Checks that control reaches `successor` by running off the end of `from`.
    fn check_fall_through(&self, from: Label, successor: Label, next_in_memory: Option<Label>) -> Checked {
        let wanted = self.resolved[successor];
        let segment = &self.subject.schedule.segments[wanted];
        // Such a segment stands for `unreachable`, so it does not matter what runs in its place.
        let is_unreachable = segment.bundles.is_empty() && segment.successors.is_empty();
        let falls_there = is_unreachable || next_in_memory == Some(wanted);
        require_in_segment!(from, falls_there, Control, "it does not fall into segment {}", wanted.index());
        Ok(())
    }

    /// Checks the segment's labels and its jump. Gives the successor into which it must fall, if there is one.
    fn check_segment(&self, label: Label) -> Checked<Option<Label>> {
        let segment = &self.subject.schedule.segments[label];
        let mut falls_into = segment.successors.first().copied();
        let mut has_jumped = false;
        self.subject.check_segment(label, |site, operation| {
            self.check_reach(site, operation)?;
            let Some(jump) = self.subject.form(operation).jump() else { return Ok(()) };
            require!(!has_jumped, Control, "it is the segment's second jump");
            has_jumped = true;

            let delay_slots = usize::from(jump.latency) - 1;
            let bundles_left = segment.bundles.len() - 1 - site.bundle;
            require!(
                delay_slots == bundles_left,
                Control,
                "it has {delay_slots} delay slots, but {bundles_left} bundles follow it"
            );
            falls_into = self.check_jump(site.segment, operation, jump)?;
            Ok(())
        })?;
        Ok(falls_into)
    }

    /// Checks where a segment's jump leads. Gives the successor into which the segment must fall, if there is one.
    fn check_jump(&self, label: Label, operation: &Operation, jump: &Effect) -> Checked<Option<Label>> {
        let successors = &self.subject.schedule.segments[label].successors[..];
        let witness = self.subject.witness(operation);
        if let Some(inst) = witness {
            if let Kind::Call(_) = inst.kind {
                // The callee returns to the bundle after the delay slots.
                return Ok(successors.first().copied());
            }
            let is_terminator = self.block_ended_by(label).is_some_and(|block| std::ptr::eq(block.terminator(), inst));
            require!(is_terminator, Control, "it ends its block, but its segment does not");
            if inst.kind.leaves_function() {
                return Ok(None);
            }
        }

        // An engine may add plain jumps. Only the function's own terminator may choose among successors.
        let may_choose = witness.is_some();
        let is_conditional = jump.guard.is_some();
        match (self.direct_target(operation, jump), successors) {
            (Some(target), &[taken]) if !is_conditional => {
                self.check_target(target, taken)?;
                Ok(None)
            }
            (Some(target), &[taken, not_taken]) if is_conditional && may_choose => {
                self.check_target(target, taken)?;
                Ok(Some(not_taken))
            }
            // The end of a hardware loop. `values` knows which label its register holds.
            (None, &[_, not_taken]) if is_conditional && may_choose => Ok(Some(not_taken)),
            (None, _) if !is_conditional && may_choose => {
                self.check_indirect_jump(label)?;
                Ok(None)
            }
            _ => reject!(Control, "it is not a jump that chooses among {} successors", successors.len()),
        }
    }

    /// A jump table names blocks, so the machine would skip any code on the edges of a jump through it.
    fn check_indirect_jump(&self, label: Label) -> Checked {
        let block = self.block_ended_by(label).expect("the jump was shown to be a block's terminator");
        for (edge, &successor) in block.edges.iter().zip(&self.subject.schedule.segments[label].successors) {
            let is_direct = self.start_of(edge.to) == Some(self.resolved[successor]);
            require!(is_direct, Control, "it skips the code on an edge");
        }
        Ok(())
    }

    fn check_target(&self, target: Label, successor: Label) -> Checked {
        let wanted = self.resolved[successor];
        require!(target == wanted, Control, "it jumps to segment {}, not {}", target.index(), wanted.index());
        Ok(())
    }

    /// Checks that each label of the operation is near enough to be encoded.
    fn check_reach(&self, site: OperationSite, operation: &Operation) -> Checked {
        for (operand, &field) in self.subject.form(operation).operands.iter().zip(&operation.fields) {
            let OperandKind::Label(reach) = operand.kind else { continue };
            let Field::Label(target) = field else { continue };
            let distance = self.offsets[self.resolved[target]].wrapping_sub(self.offset_of_bundle(site));
            require!(reach.contains(distance), Operand, "its target is out of reach, {} bytes away", distance as i32);
        }
        Ok(())
    }

    fn check_tables(&self) -> Checked {
        let wanted_tables = &self.subject.function.tables;
        let tables = &self.subject.schedule.tables;
        require!(
            wanted_tables.len() == tables.len(),
            Structure,
            "there are {} tables, not {}",
            tables.len(),
            wanted_tables.len()
        );
        for (number, (wanted, table)) in wanted_tables.iter().zip(tables).enumerate() {
            let is_same = match (wanted, table) {
                (Table::Constant(wanted), Table::Constant(actual)) => wanted == actual,
                (Table::Blocks(blocks), Table::Blocks(labels)) => {
                    let wanted_targets = blocks.iter().map(|&block| self.start_of(block));
                    // No pass has validated the labels in tables.
                    let targets = labels.iter().map(|&label| self.resolved.get(label).copied());
                    wanted_targets.eq(targets)
                }
                _ => false,
            };
            require!(is_same, Control, "table {number} is not the function's");
        }
        Ok(())
    }

    /// Checks the first bundle of each segment against the jump before it, and against those that lead to it.
    fn check_jump_exclusions(&self) -> Checked {
        let CheckSubject { machine, schedule, .. } = self.subject;
        let exclusions = &machine.jump_exclusions;
        if exclusions.is_empty() {
            return Ok(());
        }
        let first_forms = |label: Label| {
            schedule.segments[self.resolved[label]].bundles.iter().take(1).flatten().map(|operation| operation.form)
        };
        let check_target = |label: Label| {
            let is_legal = !first_forms(label).any(|form| exclusions.at_target.contains(form));
            require_in_segment!(label, is_legal, Control, "its first bundle cannot be the target of a jump");
            Ok(())
        };
        check_target(ENTRY_SEGMENT)?;
        // Until one is seen, the jump before may be any, since it is another function's.
        let mut jumps_before: Vec<FormId> =
            exclusions.after.iter().flat_map(|rule| rule.second.0.iter().copied()).collect();
        for (label, segment) in schedule.segments.iter_enumerated().filter(|(_, segment)| !segment.bundles.is_empty()) {
            let may_follow = |form| !jumps_before.iter().any(|&jump| exclusions.forbids_after(jump, form));
            require_in_segment!(
                label,
                first_forms(label).all(may_follow),
                Control,
                "its first bundle cannot follow a jump"
            );
            let forms = segment.bundles.iter().flatten().map(|operation| operation.form);
            jumps_before = forms.filter(|&form| machine.forms[form].jump().is_some()).collect();
            if let Some(&jump) = jumps_before.first() {
                let is_conditional = machine.forms[jump].jump().is_some_and(|effect| effect.guard.is_some());
                let reached = if is_conditional { &segment.successors[..1] } else { &segment.successors };
                reached.iter().copied().try_for_each(check_target)?;
            }
        }
        Ok(())
    }

    fn block_ended_by(&self, label: Label) -> Option<&'a BlockData> {
        match self.layout.roles[label] {
            SegmentRole::EndsBlock(block) => Some(&self.subject.function.blocks[block]),
            _ => None,
        }
    }

    /// The segment whose first bundle runs when control reaches `block`, unless that is unreachable.
    fn start_of(&self, block: Block) -> Option<Label> {
        self.layout.first_segment[block].map(|first| self.resolved[first])
    }

    /// The segment to which a jump leads, if its target is a label.
    fn direct_target(&self, operation: &Operation, jump: &Effect) -> Option<Label> {
        let Action::Jump { target: Expr::Operand(operand) } = jump.action else { return None };
        let Field::Label(label) = operation.fields[operand as usize] else { return None };
        Some(self.resolved[label])
    }

    /// The distance in bytes from the function's start to the bundle of `site`.
    fn offset_of_bundle(&self, site: OperationSite) -> u32 {
        let earlier = &self.subject.schedule.segments[site.segment].bundles[..site.bundle];
        let bytes: u32 = earlier.iter().map(|bundle| bundle_bytes(bundle, self.subject.machine)).sum();
        self.offsets[site.segment] + bytes
    }
}
