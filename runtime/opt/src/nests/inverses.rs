//! The inverses of four scalar optimisations, each of which can block a transformation of loops (section 4 of the
//! paper).
//!
//! | Optimisation | Its inverse | Enables |
//! | --- | --- | --- |
//! | Strength reduction | A closed form: `p += 4` becomes `p0 + 4 * i` | All dependence analysis |
//! | Common subexpression elimination | Forward substitution: each statement gets its own loads | Distribution |
//! | Invariant code motion | Sinking a load into the loop that reads it | Interchange, fusion |
//! | Unswitching | Sinking a condition into the loops that it chooses between | Interchange, fusion |
//!
//! Pure expressions have no place, so only loads and conditions have to move. An inverse copies a load and leaves the
//! original for [`Editor::prune`]. [`super::demotion`] does the same for scalars that a loop carries.

use super::editor::Editor;
use super::expr::{ExprId, Substitution, Variables};
use super::tree::{self, ExprRole, If, IndexRange, Nest, NestLoop, Reference, Stmt};
use super::trips::step_of;
use crate::tuning::nests::{MAX_SUBSTITUTED, SINKING_ROUNDS};
use mdl_core::Op;
use mdl_ir::Type;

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

/// Copies of some loads, and the substitution that makes code read them in place of the originals.
struct RepeatedLoads {
    loads: Vec<Reference>,
    substitution: Substitution,
}

/// The index of each loop, with inner loops before those around them.
pub(super) fn indices_from_inside(list: &[Stmt]) -> Vec<ExprId> {
    tree::loops(list).iter().rev().map(|nest_loop| nest_loop.index).collect()
}

impl Editor<'_> {
    /// Writes induction variables as functions of the indices.
    pub fn close_forms(&mut self, nest: &mut Nest) {
        if self.inverses.closed_forms {
            for index in indices_from_inside(&nest.body) {
                self.edit_loop(nest, index, |editor, list, at| {
                    editor.close_inductions(list[at].expect_loop_mut());
                    editor.close_last_values(list[at].expect_loop_mut());
                });
                self.edit(nest, |editor, body| tree::visit_mut(body, &mut |statement| editor.close_merges(statement)));
            }
        }
        self.prune(nest);
    }

    /// A scalar with an invariant step is `initial + step * index`.
    fn close_inductions(&mut self, nest_loop: &mut NestLoop) {
        let varying = nest_loop.varying();
        nest_loop.carried.retain(|carried| {
            let Some(step) = step_of(&mut self.exprs, carried, &varying) else { return true };
            for (variable, iterations) in [(carried.variable, nest_loop.index), (carried.result, nest_loop.range.trips)]
            {
                let moved = step.times(&self.exprs.polynomial(iterations));
                let value = self.exprs.polynomial(carried.initial).plus(&moved, 1);
                self.replaced.push((variable, self.exprs.sum(&value)));
            }
            false
        });
        nest_loop.substitute(&mut Substitution::of(self.replaced.iter().copied()), &mut self.exprs);
    }

    /// A last value that follows from the index alone needs no carrying.
    fn close_last_values(&mut self, nest_loop: &mut NestLoop) {
        let mut other_than_index = nest_loop.varying();
        other_than_index.remove(&nest_loop.index);
        let mut read = Variables::default();
        nest_loop.walk(&mut |&expr, role| {
            if role == ExprRole::Use {
                read.extend(self.exprs.variables(expr));
            }
        });
        let mut at_end = Substitution::of([(nest_loop.index, nest_loop.range.bound)]);
        nest_loop.carried.retain(|carried| {
            let is_needed = read.contains(&carried.variable) || self.exprs.mentions(carried.next, &other_than_index);
            if !is_needed {
                self.replaced.push((carried.result, self.exprs.substitute(carried.next, &mut at_end)));
            }
            is_needed
        });
    }

    /// A pointer that a guarded loop has moved is the pointer plus a choice, which an outer loop can step by.
    fn close_merges(&mut self, statement: &mut Stmt) {
        if !statement.has_loop() {
            return;
        }
        let Stmt::If(branch) = statement else { return };
        let inside: Variables = branch.arms.iter().flat_map(|arm| tree::definitions(arm)).collect();
        branch.merges.retain(|merge| {
            let needs_arms = merge.values.iter().any(|&value| self.exprs.mentions(value, &inside));
            if needs_arms || self.exprs.ty(merge.variable) != Type::I32 {
                return true;
            }
            let [yes, no] = merge.values;
            let difference = self.exprs.difference(yes, no);
            let zero = self.exprs.word(0);
            let difference = self.exprs.sum(&difference);
            let addend = if difference == zero { zero } else { self.exprs.select(branch.condition, difference, zero) };
            self.replaced.push((merge.variable, self.exprs.op(Op::Add, no, addend)));
            false
        });
    }

    /// Moves all that can go into the loops with these indices. A condition sinks if both its arms are loops over
    /// one range, or its only loop runs over `range`.
    pub fn sink_into(&mut self, nest: &mut Nest, indices: &[ExprId], range: Option<IndexRange>) {
        for _ in 0..SINKING_ROUNDS {
            for &index in indices {
                self.edit_loop(nest, index, |editor, list, at| {
                    let at = editor.demote_carried(list, at);
                    editor.sink_invariants(list, at);
                });
            }
            self.prune(nest);
            let has_sunk_condition = self.inverses.condition_sinking
                && self.edit(nest, |editor, body| editor.sink_conditions(body, indices, range));
            if !has_sunk_condition {
                break;
            }
        }
    }

    /// Copies those of the list's loads that define a variable in `needs` and would give the same at the list's end.
    fn repeat_loads(&mut self, list: &[Stmt], mut needs: Variables) -> RepeatedLoads {
        let mut loads = Vec::new();
        let mut substitution = Substitution::default();
        let mut later = Vec::new();
        for (at, sites) in self.sites_of_each(list).into_iter().enumerate().rev() {
            if let Some(load) = list[at].as_load()
                && needs.contains(&load.value)
                && self.commute(&sites, &later)
            {
                needs.extend(self.exprs.variables(load.address));
                let copy = Reference { value: self.exprs.variable_like(load.value), ..load.clone() };
                substitution.replacements.insert(load.value, copy.value);
                loads.push(copy);
            }
            later.extend(sites);
        }
        loads.reverse();
        for load in &mut loads {
            load.address = self.exprs.substitute(load.address, &mut substitution);
        }
        RepeatedLoads { loads, substitution }
    }

    /// Repeats, at the start of each iteration, the loads before the loop whose values it reads.
    fn sink_invariants(&mut self, list: &mut [Stmt], at: usize) {
        if !self.inverses.invariant_sinking {
            return;
        }
        let mut needs = Variables::default();
        list[at].expect_loop().walk(&mut |&expr, _| needs.extend(self.exprs.variables(expr)));
        let RepeatedLoads { loads, mut substitution } = self.repeat_loads(&list[..=at], needs);
        if loads.is_empty() {
            return;
        }
        let nest_loop = list[at].expect_loop_mut();
        nest_loop.substitute(&mut substitution, &mut self.exprs);
        nest_loop.body.splice(0..0, loads.into_iter().map(Stmt::Reference));
        self.note(nest_loop.location, "invariant code is sunk into the loop");
    }

    /// Gives each statement that stores its own copy of the loads that an earlier one shares.
    pub fn substitute_forward(&mut self, nest_loop: &mut NestLoop) {
        let body = &mut nest_loop.body;
        if !self.inverses.forward_substitution || body.len() > MAX_SUBSTITUTED {
            return;
        }
        for at in (0..body.len()).rev() {
            // A statement of the source is a run of loads, and then what is no load. This one starts at `first`.
            let Some(previous) = body[..at].iter().rposition(|earlier| earlier.as_load().is_none()) else { break };
            if body[at].as_load().is_some() {
                continue;
            }
            let first = previous + 1;
            let mut needs = Variables::default();
            for statement in &body[first..=at] {
                statement.walk(&mut |&expr, _| needs.extend(self.exprs.variables(expr)));
            }
            let RepeatedLoads { loads, mut substitution } = self.repeat_loads(&body[..first], needs);
            if loads.is_empty() {
                continue;
            }
            for statement in &mut body[first..=at] {
                statement.walk_mut(&mut |expr, _| *expr = self.exprs.substitute(*expr, &mut substitution));
            }
            body.splice(first..first, loads.into_iter().map(Stmt::Reference));
            self.note(nest_loop.location, "common subexpressions are substituted forward");
        }
    }

    /// Turns `if c { for i: A } else { for i: B }` into `for i: if c { A } else { B }`. Returns whether any has sunk.
    fn sink_conditions(&mut self, list: &mut [Stmt], indices: &[ExprId], range: Option<IndexRange>) -> bool {
        let mut has_sunk = false;
        for statement in list {
            for inner in statement.lists_mut() {
                has_sunk |= self.sink_conditions(inner, indices, range);
            }
            let Stmt::If(branch) = statement else { continue };
            let Some(model) = self.loop_to_sink_into(branch, indices, range) else { continue };
            let arms = branch.arms.each_ref().map(|arm| match arm.first().map(Stmt::expect_loop) {
                None => Vec::new(),
                Some(same) if same.index == model.index => same.body.clone(),
                Some(other) => other.renamed([(other.index, model.index)], &mut self.exprs).body,
            });
            self.note(model.location, "an unswitched condition is sunk into the loop");
            let body = vec![Stmt::If(If { arms, merges: Vec::new(), ..*branch })];
            *statement = Stmt::Loop(NestLoop { body, carried: Vec::new(), ..*model });
            has_sunk = true;
        }
        has_sunk
    }

    /// If the condition can sink, the loop whose index and range the new one takes.
    fn loop_to_sink_into<'b>(
        &mut self,
        branch: &'b If,
        indices: &[ExprId],
        range: Option<IndexRange>,
    ) -> Option<&'b NestLoop> {
        if !branch.merges.is_empty() {
            return None;
        }
        let is_plain = |nest_loop: &NestLoop| nest_loop.carried.is_empty() && indices.contains(&nest_loop.index);
        let (model, other_range) = match (&branch.arms[0][..], &branch.arms[1][..]) {
            ([Stmt::Loop(a)], [Stmt::Loop(b)]) if is_plain(a) && is_plain(b) => (a, b.range),
            ([Stmt::Loop(only)], []) | ([], [Stmt::Loop(only)]) if is_plain(only) => (only, range?),
            _ => return None,
        };
        self.are_same_range(&model.range, &other_range).then_some(model)
    }

    pub fn are_same_range(&mut self, a: &IndexRange, b: &IndexRange) -> bool {
        a.first == b.first
            && a.step == b.step
            && self.exprs.are_equal(a.trips, b.trips)
            && self.exprs.are_equal(a.bound, b.bound)
    }
}
