//! Verifies the steps of the witness, each of which adds facts or equalities to those of the source.
//!
//! This is a proof checker with five rules of inference. It searches for nothing: each step names its premises, and
//! those must be in the [`FactBase`] already.
//!
//! | Step | Needs | Gives |
//! | --- | --- | --- |
//! | `Define` | a pure instruction with known arguments and new results | that instruction as a fact |
//! | `Rename` | a known value and a new one | that they are equal |
//! | `Unify` | two pure facts with one form and equal arguments | that their results are equal |
//! | `Mutate` | a fact, and a proof that an instruction does the same | that instruction as a fact |
//! | `Isolate` | a fact, and a copy of it for edges into a block | the copies as facts, and a new parameter |
//!
//! `Isolate` moves an instruction up through a join. For `v5 = addi v4, 8` in a block with the parameter `v4`, where
//! one edge passes `v3` for that:
//!
//! ```text
//! v10 = addi v3, 8      accepted: v5 becomes a parameter, for which this edge passes v10
//! v10 = addi v1, 8      argument 0 of the copy is not what the edge passes
//! ```

use super::facts::{FactBase, Route};
use super::mutate::MutationClaim;
use super::sections::{SectionGraph, SourceEdge};
use crate::forms::is_guarded_output;
use crate::rewriting::functions::{FunctionPair, Mobility};
use crate::rewriting::shape::{check_inst, width_of};
use crate::violation::{Checked, reject, require};
use mdl_ir::schedule::InstRef;
use mdl_ir::witness::{Derivation, EdgeCopy, Fact, Rewrite};
use mdl_ir::{Block, Inst, Operand, Value};

/// Gives all that is known after `steps`. `source_order` has the source's reachable blocks.
pub fn follow_steps<'a>(
    pair: FunctionPair<'a>,
    graph: &SectionGraph,
    source_order: &[Block],
    steps: &'a [Derivation],
    may_reassociate: bool,
) -> Checked<FactBase<'a>> {
    let mut check = StepCheck { pair, graph, facts: FactBase::of_source(pair, source_order), may_reassociate };
    for (number, step) in steps.iter().enumerate() {
        check.follow(step).map_err(|fault| fault.within(format!("step {number}, {}", describe(pair, step))))?;
    }
    Ok(check.facts)
}

#[cold]
fn describe(pair: FunctionPair, step: &Derivation) -> String {
    let describe_inst = |inst: &Inst| match inst.results.first() {
        Some(value) => format!("v{} = `{}`", value.index(), pair.name(inst)),
        None => format!("`{}`", pair.name(inst)),
    };
    let describe_fact = |fact: &Fact| match fact.origin {
        Some(origin) => pair.describe(origin),
        None => describe_inst(&fact.inst),
    };
    match step {
        Derivation::Define(inst) => format!("defining {}", describe_inst(inst)),
        Derivation::Rename { new, old } => format!("renaming v{} as v{}", old.index(), new.index()),
        Derivation::Unify([first, second]) => {
            format!("unifying {} with {}", describe_inst(first), describe_inst(second))
        }
        Derivation::Mutate { old, new, .. } => format!("mutating {} into `{}`", describe_fact(old), pair.name(new)),
        Derivation::Isolate { fact, block, .. } => {
            format!("isolating {} at block {}", describe_fact(fact), block.index())
        }
    }
}

/// Why an instruction is a fact. What is derived from it is a fact of the same kind.
#[derive(Clone)]
enum FactKind {
    Pure,
    /// It carries out the source's instruction `origin`, if control then takes `route`.
    Variant {
        origin: InstRef,
        route: Route,
    },
}

struct StepCheck<'a, 'g> {
    pair: FunctionPair<'a>,
    graph: &'g SectionGraph<'g>,
    facts: FactBase<'a>,
    may_reassociate: bool,
}

impl<'a> StepCheck<'a, '_> {
    fn follow(&mut self, step: &'a Derivation) -> Checked {
        match step {
            Derivation::Define(inst) => self.define(inst),
            Derivation::Rename { new, old } => self.rename(*old, *new),
            Derivation::Unify([first, second]) => self.unify(first, second),
            Derivation::Mutate { old, new, opened, rewrites } => self.mutate(old, new, opened, rewrites),
            Derivation::Isolate { fact, block, copies } => self.isolate(fact, *block, copies),
        }
    }

    fn define(&mut self, inst: &'a Inst) -> Checked {
        self.require_known_arguments(inst)?;
        require!(self.pair.is_pure(inst), Derivation, "it is not pure");
        for &result in &inst.results {
            self.facts.introduce(result)?;
        }
        self.facts.add_pure_fact(inst);
        Ok(())
    }

    fn rename(&mut self, old: Value, new: Value) -> Checked {
        self.facts.require_known(old)?;
        self.facts.introduce(new)?;
        require!(width_of(self.pair, new)? == width_of(self.pair, old)?, Derivation, "their widths differ");
        self.facts.equate(old, new);
        Ok(())
    }

    fn unify(&mut self, first: &Inst, second: &Inst) -> Checked {
        self.require_pure_fact(first)?;
        self.require_pure_fact(second)?;
        let compute_same = self.pair.are_like(first, second) && self.facts.have_same_arguments(first, second);
        require!(compute_same, Derivation, "they differ in their forms or their arguments");
        for (&first_result, &second_result) in first.results.iter().zip(&second.results) {
            self.facts.equate(first_result, second_result);
        }
        Ok(())
    }

    fn mutate(&mut self, old_fact: &Fact, new: &'a Inst, opened: &[Inst], rewrites: &[Rewrite]) -> Checked {
        let pair = self.pair;
        let kind = self.require_fact(old_fact)?;
        self.require_known_arguments(new)?;
        for inst in opened {
            self.require_pure_fact(inst)?;
        }

        let old = &old_fact.inst;
        // A call or a return has no semantics to compare.
        let have_semantics = pair.is_pure(old) || (pair.form(old).is_some() && pair.form(new).is_some());
        let move_alike = pair.mobility(old) == pair.mobility(new);
        require!(have_semantics && move_alike, Derivation, "one cannot stand for the other");
        require!(self.facts.have_same_results(old, new), Derivation, "their results differ");
        require!(old.access == new.access, Derivation, "their accesses differ");
        // A dismissible load of the source may be there only because an earlier rewriting speculated it.
        if let FactKind::Variant { origin, .. } = kind {
            let original = pair.source_inst(origin).expect("a fact's origin exists");
            require!(pair.can_fault(original) || !pair.can_fault(new), Derivation, "only the new load can fault");
        }

        let claim = MutationClaim { old, new, opened, rewrites, may_reassociate: self.may_reassociate };
        let copied_argument = claim.prove(pair, &self.facts)?;
        // A pure instruction that turns out to be a copy shows that two values are equal.
        if let FactKind::Pure = kind
            && let Some(argument) = copied_argument
            && let [result] = new.results[..]
        {
            self.facts.equate(result, argument);
        }
        self.add_fact(new, kind);
        Ok(())
    }

    /// Makes the result of `fact` a parameter of the source's `block`, for which each copy's edge passes the copy's.
    ///
    /// A copy may keep an argument that depends on the block's parameters, or on what follows them. That needs no
    /// check here. Such a value has a meaning, but nothing with that meaning can be defined above the block, so SSA
    /// form rejects a result that computes the copy from it. A back edge would void this argument, so the block may
    /// have none.
    fn isolate(&mut self, fact: &Fact, block: Block, copies: &'a [EdgeCopy]) -> Checked {
        let kind = self.require_fact(fact)?;
        let inst = &fact.inst;
        let is_pure_or_load =
            matches!(self.pair.mobility(inst), Mobility::Pure | Mobility::Access) && !self.pair.stores(inst);
        require!(
            is_pure_or_load && inst.results.len() == 1,
            Derivation,
            "it must be pure or a load, and have one result"
        );
        let result = inst.results[0];
        let Some(section) = self.graph.first_section_of_source(block) else {
            reject!(Derivation, "there is no such block")
        };
        require!(!self.graph.is_loop_header(section), Derivation, "a back edge leads to that block");

        for EdgeCopy { edge: (from, number), inst: copy } in copies {
            let edge = SourceEdge { from: *from, number: *number };
            self.check_copy(inst, block, edge, copy)
                .map_err(|fault| fault.within(format!("on edge {number} of block {}", from.index())))?;
            let copy_result = copy.results[0];
            self.facts.introduce(copy_result)?;
            let mut copy_kind = kind.clone();
            if self.facts.have_same_arguments(inst, copy) {
                // It reads no parameter, so it means the same on every edge.
                self.facts.equate(result, copy_result);
            } else if let FactKind::Variant { route, .. } = &mut copy_kind {
                route.insert(0, edge);
            }
            self.add_fact(copy, copy_kind);
            self.facts.add_edge_argument(edge, result, copy_result.into());
        }
        self.facts.add_parameter(block, result);
        Ok(())
    }

    /// Checks that `copy` is `inst` as it reads on an untrusted `edge` into `block`.
    fn check_copy(&self, inst: &Inst, block: Block, edge: SourceEdge, copy: &Inst) -> Checked {
        let pair = self.pair;
        let edge_data = pair.source.blocks.get(edge.from).and_then(|from| from.edges.get(edge.number as usize));
        require!(edge_data.is_some_and(|data| data.to == block), Derivation, "no such edge leads to the block");
        self.require_known_arguments(copy)?;
        require!(pair.are_like(inst, copy) && inst.access == copy.access, Derivation, "the copy does something else");

        for (position, (&old, &new)) in inst.args.iter().zip(&copy.args).enumerate() {
            if self.facts.are_equal(old, new) {
                continue;
            }
            let is_passed = old.value().is_some_and(|parameter| self.facts.edge_passes(edge, parameter, new));
            require!(is_passed, Derivation, "argument {position} of the copy is not what the edge passes");
            let keeps_meaning = !self.means_any_value(copy, position) && pair.is_steady(new);
            require!(keeps_meaning, Derivation, "argument {position} means something else in the copy");
        }
        Ok(())
    }

    /// Whether an argument is a constant as the old value of a guarded write, which means that any value will do.
    fn means_any_value(&self, inst: &Inst, position: usize) -> bool {
        let Some(form) = self.pair.form(inst) else { return false };
        let Some(&input) = form.inputs.get(position) else { return false };
        matches!(inst.args[position], Operand::Const(_)) && is_guarded_output(form, input)
    }

    /// Requires an untrusted instruction to be well formed, and to read only values that have meanings.
    fn require_known_arguments(&self, inst: &Inst) -> Checked {
        check_inst(self.pair, inst)?;
        for value in inst.uses() {
            self.facts.require_known(value)?;
        }
        Ok(())
    }

    fn require_pure_fact(&self, inst: &Inst) -> Checked {
        check_inst(self.pair, inst)?;
        let is_fact = self.pair.is_pure(inst) && self.facts.is_pure_fact(inst);
        require!(is_fact, Derivation, "`{}` with these arguments and results is no pure fact", self.pair.name(inst));
        Ok(())
    }

    fn require_fact(&self, fact: &Fact) -> Checked<FactKind> {
        check_inst(self.pair, &fact.inst)?;
        if self.pair.is_pure(&fact.inst) {
            self.require_pure_fact(&fact.inst)?;
            return Ok(FactKind::Pure);
        }
        if let Some(origin) = fact.origin
            && self.graph.moment(origin).is_some()
            && let Some(route) = self.facts.route(&fact.inst, origin)
        {
            return Ok(FactKind::Variant { origin, route: route.to_vec() });
        }
        reject!(Derivation, "`{}` is no fact with that origin", self.pair.name(&fact.inst))
    }

    fn add_fact(&mut self, inst: &'a Inst, kind: FactKind) {
        match kind {
            FactKind::Pure => self.facts.add_pure_fact(inst),
            FactKind::Variant { origin, route } => self.facts.add_variant(inst, origin, route),
        }
    }
}
