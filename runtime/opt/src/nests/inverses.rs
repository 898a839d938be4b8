//! The inverses of four scalar optimisations, each of which can block a transformation of loops.

use super::editor::Editor;
use super::expr::{Expr, Substitution, Variables};
use super::tree::{self, If, Loop, Nest, Range, Reference, Statement};
use super::trips::step_of;
use mdl_core::Op;

/// In a longer body, loads stay shared.
const MAX_SUBSTITUTED: usize = 32;

/// Which inverses may be applied.
#[derive(Clone, Copy)]
pub(super) struct Inverses {
    /// Of common subexpression elimination, within an iteration and across two.
    pub forward_substitution: bool,
    /// Of invariant code motion, and of keeping an invariant location in a register.
    pub invariant_sinking: bool,
    /// Of unswitching.
    pub condition_sinking: bool,
    /// Of strength reduction.
    pub closed_forms: bool,
}

impl Inverses {
    pub const ALL: Inverses =
        Inverses { forward_substitution: true, invariant_sinking: true, condition_sinking: true, closed_forms: true };
}

pub(super) fn indices_from_inside(list: &[Statement]) -> Vec<Expr> {
    tree::loops(list).iter().rev().map(|found| found.index).collect()
}

impl Editor<'_> {
    /// Writes induction variables as functions of the indices.
    pub fn close_forms(&mut self, nest: &mut Nest) {
        let indices = if self.inverses.closed_forms { indices_from_inside(&nest.body) } else { Vec::new() };
        for index in indices {
            self.edit_loop(nest, index, |editor, list, at| {
                if let Statement::Loop(found) = &mut list[at] {
                    editor.close_inductions(found);
                }
            });
            self.edit(nest, |editor, body| tree::visit_mut(body, &mut |statement| editor.close_merges(statement)));
        }
        self.prune(nest);
    }

    fn close_inductions(&mut self, found: &mut Loop) {
        let varying = found.varying();
        found.carried.retain(|carried| {
            let Some(step) = step_of(&mut self.exprs, carried, &varying) else { return true };
            for (variable, iterations) in [(carried.variable, found.index), (carried.result, found.range.trips)] {
                let moved = step.times(&self.exprs.polynomial(iterations));
                let value = self.exprs.polynomial(carried.initial).plus(&moved, 1);
                self.replaced.push((variable, self.exprs.sum(&value)));
            }
            false
        });
        found.substitute(&mut Substitution::of(self.replaced.iter().copied()), &mut self.exprs);
        // A last value that follows from the index alone needs no carrying.
        let (mut opaque, mut read) = (found.varying(), Variables::default());
        opaque.remove(&found.index);
        found.walk(&mut |&expr, role| {
            read.extend(self.exprs.variables(expr).iter().filter(|_| role == tree::Role::Use))
        });
        let mut at_end = Substitution::of([(found.index, found.range.bound)]);
        found.carried.retain(|carried| {
            let is_needed = read.contains(&carried.variable) || self.exprs.mentions(carried.next, &opaque);
            if !is_needed {
                self.replaced.push((carried.result, self.exprs.substitute(carried.next, &mut at_end)));
            }
            is_needed
        });
    }

    /// A pointer that a guarded loop has moved is the pointer plus a choice, which an outer loop can step by.
    fn close_merges(&mut self, statement: &mut Statement) {
        let (true, Statement::If(branch)) = (statement.has_loop(), statement) else { return };
        let inside: Variables = branch.arms.iter().flat_map(|arm| tree::definitions(arm)).collect();
        branch.merges.retain(|merge| {
            let [yes, no] = merge.values;
            if self.exprs.ty(merge.variable) != mdl_ir::Type::I32
                || merge.values.iter().any(|&own| self.exprs.mentions(own, &inside))
            {
                return true;
            }
            let (gain, zero) = (self.exprs.difference(yes, no), self.exprs.word(0));
            let gain = self.exprs.sum(&gain);
            let gain = if gain == zero { zero } else { self.exprs.select(branch.condition, gain, zero) };
            self.replaced.push((merge.variable, self.exprs.op(Op::Add, no, gain)));
            false
        });
    }

    /// Moves all that can go into the loops with these indices. A condition sinks if both its arms are loops over
    /// one range, or its only loop runs over `range`.
    pub fn sink_into(&mut self, nest: &mut Nest, indices: &[Expr], range: Option<Range>) {
        for _ in 0..2 {
            for &index in indices {
                self.edit_loop(nest, index, |editor, list, at| {
                    let at = editor.demote_carried(list, at);
                    editor.sink_invariants(list, at);
                });
            }
            self.prune(nest);
            if !self.inverses.condition_sinking
                || !self.edit(nest, |editor, body| editor.sink_conditions(body, indices, range))
            {
                break;
            }
        }
    }

    /// Copies of the list's needed loads that would give the same at its end, each with the original's variable.
    fn repeat_loads(&mut self, list: &[Statement], needs: &mut Variables) -> Vec<(Expr, Reference)> {
        let (mut repeated, mut later) = (Vec::new(), Vec::new());
        for (at, sites) in self.sites_of_each(list).into_iter().enumerate().rev() {
            if let Statement::Reference(load) = &list[at]
                && !load.is_store()
                && needs.contains(&load.value)
                && self.commute(&sites, &later)
            {
                needs.extend(self.exprs.variables(load.address));
                repeated.push((load.value, Reference { value: self.exprs.variable_like(load.value), ..load.clone() }));
            }
            later.extend(sites);
        }
        repeated.reverse();
        let mut substitution = Substitution::of(repeated.iter().map(|(old, load)| (*old, load.value)));
        repeated.iter_mut().for_each(|(_, load)| load.address = self.exprs.substitute(load.address, &mut substitution));
        repeated
    }

    fn sink_invariants(&mut self, list: &mut [Statement], at: usize) {
        let (true, Statement::Loop(found)) = (self.inverses.invariant_sinking, &list[at]) else { return };
        let mut needs = Variables::default();
        found.walk(&mut |&expr, _| needs.extend(self.exprs.variables(expr)));
        let loads = self.repeat_loads(&list[..=at], &mut needs);
        let (false, Statement::Loop(found)) = (loads.is_empty(), &mut list[at]) else { return };
        found.substitute(&mut Substitution::of(loads.iter().map(|(old, load)| (*old, load.value))), &mut self.exprs);
        found.body.splice(0..0, loads.into_iter().map(|(_, load)| Statement::Reference(load)));
        self.note(found.location, "invariant code is sunk into the loop");
    }

    /// Gives each statement that stores its own copy of the loads that an earlier one shares.
    pub fn substitute_forward(&mut self, found: &mut Loop) {
        if !self.inverses.forward_substitution || found.body.len() > MAX_SUBSTITUTED {
            return;
        }
        let is_load = |statement: &Statement| statement.as_reference().is_some_and(|own| !own.is_store());
        for at in (0..found.body.len()).rev() {
            let Some(previous) = found.body[..at].iter().rposition(|own| !is_load(own)) else { break };
            if is_load(&found.body[at]) {
                continue;
            }
            let mut needs = Variables::default();
            found.body[previous + 1..=at]
                .iter()
                .for_each(|own| own.walk(&mut |&expr, _| needs.extend(self.exprs.variables(expr))));
            let loads = self.repeat_loads(&found.body[..=previous], &mut needs);
            let mut substitution = Substitution::of(loads.iter().map(|(old, load)| (*old, load.value)));
            for statement in &mut found.body[previous + 1..=at] {
                statement.walk_mut(&mut |expr, _| *expr = self.exprs.substitute(*expr, &mut substitution));
            }
            if !loads.is_empty() {
                self.note(found.location, "common subexpressions are substituted forward");
            }
            found
                .body
                .splice(previous + 1..previous + 1, loads.into_iter().map(|(_, load)| Statement::Reference(load)));
        }
    }

    fn sink_conditions(&mut self, list: &mut [Statement], indices: &[Expr], range: Option<Range>) -> bool {
        let mut has_sunk = false;
        for statement in list {
            statement.lists_mut().iter_mut().for_each(|inner| has_sunk |= self.sink_conditions(inner, indices, range));
            let Statement::If(branch) = statement else { continue };
            let is_plain = |found: &Loop| found.carried.is_empty() && indices.contains(&found.index);
            let model = match (&branch.arms[0][..], &branch.arms[1][..]) {
                _ if !branch.merges.is_empty() => continue,
                ([Statement::Loop(a)], [Statement::Loop(b)]) if is_plain(a) && is_plain(b) => {
                    Some(a).filter(|a| self.are_same_range(&a.range, &b.range))
                }
                ([Statement::Loop(only)], []) | ([], [Statement::Loop(only)]) if is_plain(only) => {
                    Some(only).filter(|only| range.is_some_and(|range| self.are_same_range(&only.range, &range)))
                }
                _ => None,
            };
            let Some(model) = model else { continue };
            let arms = branch.arms.each_ref().map(|arm| match arm.first().and_then(Statement::as_loop) {
                Some(found) if found.index != model.index => {
                    found.renamed([(found.index, model.index)], &mut self.exprs).body
                }
                found => found.map_or(Vec::new(), |found| found.body.clone()),
            });
            self.note(model.location, "an unswitched condition is sunk into the loop");
            let body = vec![Statement::If(If { arms, merges: Vec::new(), ..*branch })];
            *statement = Statement::Loop(Loop { body, carried: Vec::new(), ..*model });
            has_sunk = true;
        }
        has_sunk
    }

    pub fn are_same_range(&mut self, a: &Range, b: &Range) -> bool {
        (a.first, a.step) == (b.first, b.step)
            && self.exprs.are_equal(a.trips, b.trips)
            && self.exprs.are_equal(a.bound, b.bound)
    }
}
