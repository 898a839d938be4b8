//! The machine's control flow, by jumps and by falling through, agrees with the segments' successors.

use crate::layout::{Layout, Role, within};
use crate::subject::{Site, Subject};
use crate::violation::{Checked, reject, require};
use index_vec::{IndexVec, index_vec};
use mdl_core::{Action, Effect, Expr, OperandKind};
use mdl_ir::schedule::{Field, Label, Operation, Schedule, bundle_bytes};
use mdl_ir::{Kind, Table};

struct Control<'a> {
    subject: Subject<'a>,
    layout: &'a Layout<'a>,
    /// [`Schedule::resolve`] of each label.
    resolved: IndexVec<Label, Label>,
    offsets: IndexVec<Label, u32>,
}

pub fn check<'a>(subject: Subject<'a>, layout: &'a Layout<'a>) -> Checked {
    let schedule = subject.schedule;
    let (offsets, _) = schedule.offsets(subject.machine);
    let control = Control { subject, layout, resolved: resolve_all(schedule)?, offsets };
    // The next segment that has bundles.
    let mut following = None;
    for (label, segment) in schedule.segments.iter_enumerated().rev() {
        if !segment.bundles.is_empty() {
            if let Some(next) = control.check_exit(label)? {
                within(label, || control.check_fall(next, following))?;
            }
            following = Some(label);
        }
    }
    let entry = Label::new(0);
    within(entry, || control.check_fall(entry, following))?;
    control.check_tables()
}

/// Resolves all labels in linear time, however long the chains of empty segments.
fn resolve_all(schedule: &Schedule) -> Checked<IndexVec<Label, Label>> {
    let mut resolved: IndexVec<Label, Option<Label>> = index_vec![None; schedule.segments.len()];
    let mut chain = Vec::new();
    for start in schedule.segments.indices() {
        let mut label = start;
        let end = loop {
            chain.push(label);
            match (resolved[label], &schedule.segments[label].bundles[..], &schedule.segments[label].successors[..]) {
                (Some(end), ..) => break end,
                (None, [], &[next]) => label = next,
                _ => break label,
            }
            within(label, || {
                require!(chain.len() <= resolved.len(), Control, "it is in a loop that has no bundles");
                Ok(())
            })?;
        };
        chain.drain(..).for_each(|label| resolved[label] = Some(end));
    }
    Ok(resolved.into_iter().flatten().collect())
}

impl Control<'_> {
    fn check_fall(&self, wanted: Label, following: Option<Label>) -> Checked {
        let wanted = self.resolved[wanted];
        let target = &self.subject.schedule.segments[wanted];
        let is_undefined = target.bundles.is_empty() && target.successors.is_empty();
        require!(
            is_undefined || following == Some(wanted),
            Control,
            "it does not fall into segment {}",
            wanted.index()
        );
        Ok(())
    }

    /// Checks the segment's jump, and gives the successor into which it must fall.
    fn check_exit(&self, label: Label) -> Checked<Option<Label>> {
        let segment = &self.subject.schedule.segments[label];
        let mut fall = segment.successors.first().copied();
        let mut has_jumped = false;
        self.subject.check_segment(label, |site, operation| {
            self.check_reach(site, operation)?;
            let Some(jump) = self.subject.form(operation).jump() else { return Ok(()) };
            require!(!std::mem::replace(&mut has_jumped, true), Control, "it is the segment's second jump");
            let (slots, left) = (usize::from(jump.latency) - 1, segment.bundles.len() - 1 - site.bundle);
            require!(slots == left, Control, "it has {slots} delay slots, but {left} bundles follow it");
            fall = self.check_jump(site, operation, jump)?;
            Ok(())
        })?;
        Ok(fall)
    }

    fn check_jump(&self, site: Site, operation: &Operation, jump: &Effect) -> Checked<Option<Label>> {
        let successors = &self.subject.schedule.segments[site.segment].successors[..];
        let ended = match self.layout.roles[site.segment] {
            Role::Last(block) => Some(&self.subject.function.blocks[block]),
            _ => None,
        };
        let witness = self.subject.witness(operation);
        if witness.is_some_and(|inst| matches!(inst.kind, Kind::Call(_))) {
            return Ok(successors.first().copied());
        }
        if let Some(inst) = witness {
            let is_last = ended.is_some_and(|block| std::ptr::eq(block.terminator(), inst));
            require!(is_last, Control, "it ends its block, but its segment does not");
            if inst.kind.leaves_function() {
                return Ok(None);
            }
        }
        match (self.label_target(operation, jump), &jump.guard, successors) {
            (Some(target), None, &[taken]) => self.check_target(target, taken).map(|()| None),
            (Some(target), Some(_), &[taken, other]) if witness.is_some() => {
                self.check_target(target, taken).map(|()| Some(other))
            }
            // The pass over values knows which label the register holds.
            (None, Some(_), &[_, other]) if witness.is_some() => Ok(Some(other)),
            (None, None, _) if witness.is_some() => {
                // Its table names blocks, so the machine would skip any code on its edges.
                for (edge, &successor) in ended.iter().flat_map(|block| &block.edges).zip(successors) {
                    let start = self.layout.first[edge.to].map(|first| self.resolved[first]);
                    require!(start == Some(self.resolved[successor]), Control, "it skips the code on an edge");
                }
                Ok(None)
            }
            _ => reject!(Control, "it is not a jump that chooses among {} successors", successors.len()),
        }
    }

    fn check_target(&self, target: Label, wanted: Label) -> Checked {
        let (found, wanted) = (target.index(), self.resolved[wanted].index());
        require!(found == wanted, Control, "it jumps to segment {found}, not {wanted}");
        Ok(())
    }

    /// The segment to which a jump's label leads.
    fn label_target(&self, operation: &Operation, jump: &Effect) -> Option<Label> {
        let Action::Jump { target: Expr::Operand(operand) } = jump.action else { return None };
        let Field::Label(label) = operation.fields[operand as usize] else { return None };
        Some(self.resolved[label])
    }

    fn check_reach(&self, site: Site, operation: &Operation) -> Checked {
        for (operand, &field) in self.subject.form(operation).operands.iter().zip(&operation.fields) {
            let (OperandKind::Label(range), Field::Label(label)) = (operand.kind, field) else { continue };
            let before = &self.subject.schedule.segments[site.segment].bundles[..site.bundle];
            let bytes: u32 = before.iter().map(|bundle| bundle_bytes(bundle, self.subject.machine)).sum();
            let distance = self.offsets[self.resolved[label]].wrapping_sub(self.offsets[site.segment] + bytes);
            require!(range.contains(distance), Operand, "its target is out of reach, {} bytes away", distance as i32);
        }
        Ok(())
    }

    fn check_tables(&self) -> Checked {
        let (wanted, found) = (&self.subject.function.tables, &self.subject.schedule.tables);
        require!(wanted.len() == found.len(), Structure, "there are {} tables, not {}", found.len(), wanted.len());
        for (number, tables) in wanted.iter().zip(found).enumerate() {
            let agree = match tables {
                (Table::Constant(wanted), Table::Constant(found)) => wanted == found,
                (Table::Blocks(blocks), Table::Blocks(labels)) => {
                    let starts = blocks.iter().map(|&block| self.layout.first[block].map(|first| self.resolved[first]));
                    starts.eq(labels.iter().map(|&label| self.resolved.get(label).copied()))
                }
                _ => false,
            };
            require!(agree, Control, "table {number} is not the function's");
        }
        Ok(())
    }
}
