//! Follows the witness's steps, each of which adds facts or equalities.

use super::facts::{Facts, Route};
use super::mutate;
use super::sections::Sections;
use crate::guards::is_guarded_output;
use crate::rewriting::change::{Change, Role};
use crate::rewriting::shape::{check_inst, width_of};
use crate::violation::{Checked, reject, require};
use mdl_ir::schedule::InstRef;
use mdl_ir::witness::{Derivation, EdgeCopy, Fact, Rewrite};
use mdl_ir::{Block, Inst, Operand};

pub fn all<'a>(
    change: Change<'a>,
    sections: &Sections,
    order: &[Block],
    steps: &'a [Derivation],
    may_reassociate: bool,
) -> Checked<Facts<'a>> {
    let mut deriver = Deriver { change, sections, facts: Facts::of_source(change, order), may_reassociate };
    for (number, step) in steps.iter().enumerate() {
        deriver.step(step).map_err(|fault| fault.within(format!("step {number}, {}", describe(change, step))))?;
    }
    Ok(deriver.facts)
}

#[cold]
fn describe(change: Change, step: &Derivation) -> String {
    let name = |inst: &Inst| match inst.results.first() {
        Some(value) => format!("v{} = `{}`", value.index(), change.name(inst)),
        None => format!("`{}`", change.name(inst)),
    };
    let fact = |fact: &Fact| fact.origin.map_or_else(|| name(&fact.inst), |origin| change.describe(origin));
    match step {
        Derivation::Define(inst) => format!("defining {}", name(inst)),
        Derivation::Rename { new, old } => format!("renaming v{} as v{}", old.index(), new.index()),
        Derivation::Unify([a, b]) => format!("unifying {} with {}", name(a), name(b)),
        Derivation::Mutate { old, new, .. } => format!("mutating {} into `{}`", fact(old), change.name(new)),
        Derivation::Isolate { fact: old, block, .. } => format!("isolating {} at block {}", fact(old), block.index()),
    }
}

struct Deriver<'a, 'b> {
    change: Change<'a>,
    sections: &'b Sections<'b>,
    facts: Facts<'a>,
    may_reassociate: bool,
}

/// For a fact that is not pure, what it carries out and on which edges.
type Provenance = Option<(InstRef, Route)>;

impl<'a> Deriver<'a, '_> {
    fn step(&mut self, step: &'a Derivation) -> Checked {
        match step {
            Derivation::Define(inst) => {
                self.check_readable(inst)?;
                require!(self.change.role(inst) == Role::Pure, Derivation, "it is not pure");
                inst.results.iter().try_for_each(|&value| self.facts.introduce(value))?;
                self.facts.add_pure(inst);
            }
            &Derivation::Rename { new, old } => {
                self.facts.require_known(old)?;
                self.facts.introduce(new)?;
                require!(width_of(self.change, new)? == width_of(self.change, old)?, Derivation, "their widths differ");
                self.facts.equate(old, new);
            }
            Derivation::Unify([a, b]) => {
                self.require_pure_fact(a)?;
                self.require_pure_fact(b)?;
                let agree = self.change.are_like(a, b) && self.facts.have_same_arguments(a, b);
                require!(agree, Derivation, "they differ in their forms or their arguments");
                a.results.iter().zip(&b.results).for_each(|(&a, &b)| self.facts.equate(a, b));
            }
            Derivation::Mutate { old, new, opened, rewrites } => self.mutate(old, new, opened, rewrites)?,
            Derivation::Isolate { fact, block, copies } => self.isolate(fact, *block, copies)?,
        }
        Ok(())
    }

    fn check_readable(&self, inst: &Inst) -> Checked {
        check_inst(self.change, inst)?;
        inst.uses().try_for_each(|value| self.facts.require_known(value))
    }

    fn require_pure_fact(&self, inst: &Inst) -> Checked {
        check_inst(self.change, inst)?;
        let is_fact = self.change.role(inst) == Role::Pure && self.facts.is_pure_fact(inst);
        require!(is_fact, Derivation, "`{}` with these arguments and results is no pure fact", self.change.name(inst));
        Ok(())
    }

    fn require_fact(&self, fact: &Fact) -> Checked<Provenance> {
        check_inst(self.change, &fact.inst)?;
        if self.change.role(&fact.inst) == Role::Pure {
            return self.require_pure_fact(&fact.inst).map(|()| None);
        }
        let origin = fact.origin.filter(|&origin| self.sections.moment(origin).is_some());
        let Some((origin, route)) = origin.and_then(|origin| Some((origin, self.facts.route(&fact.inst, origin)?)))
        else {
            reject!(Derivation, "`{}` is no fact with that origin", self.change.name(&fact.inst))
        };
        Ok(Some((origin, route.to_vec())))
    }

    fn add(&mut self, inst: &'a Inst, provenance: Provenance) {
        match provenance {
            Some((origin, route)) => self.facts.add_variant(inst, origin, route),
            None => self.facts.add_pure(inst),
        }
    }

    fn mutate(&mut self, old: &Fact, new: &'a Inst, opened: &[Inst], rewrites: &[Rewrite]) -> Checked {
        let provenance = self.require_fact(old)?;
        self.check_readable(new)?;
        opened.iter().try_for_each(|inst| self.require_pure_fact(inst))?;
        let (change, old) = (self.change, &old.inst);
        let is_mutable = change.role(old) == Role::Pure || change.form(old).is_some() && change.form(new).is_some();
        require!(is_mutable && change.role(old) == change.role(new), Derivation, "one cannot stand for the other");
        require!(self.facts.have_same_results(old, new), Derivation, "their results differ");
        require!(old.access == new.access, Derivation, "their accesses differ");
        // A dismissible load of the source may be there only because an earlier rewriting speculated it.
        if let Some(original) = provenance.as_ref().and_then(|(origin, _)| change.source_inst(*origin)) {
            require!(change.can_fault(original) || !change.can_fault(new), Derivation, "only the new load can fault");
        }
        let copied = mutate::prove(change, &self.facts, [old, new], opened, rewrites, self.may_reassociate)?;
        if let (Some(value), None, &[result]) = (copied, &provenance, &new.results[..]) {
            self.facts.equate(result, value);
        }
        self.add(new, provenance);
        Ok(())
    }

    /// An argument that a copy keeps may depend on the block's parameters or on what follows them. That needs no
    /// check here: such a value has a meaning, but nothing with that meaning can be defined above the block, so SSA
    /// form rejects a result that computes the copy from it. A back edge would void this argument.
    fn isolate(&mut self, fact: &Fact, block: Block, copies: &'a [EdgeCopy]) -> Checked {
        let provenance = self.require_fact(fact)?;
        let (change, inst) = (self.change, &fact.inst);
        let is_movable = matches!(change.role(inst), Role::Pure | Role::Access) && !change.stores(inst);
        let (&[result], true) = (&inst.results[..], is_movable) else {
            reject!(Derivation, "it must be pure or a load, and have one result")
        };
        let Some(section) = self.sections.of_source_block(block) else { reject!(Derivation, "there is no such block") };
        require!(!self.sections.has_back_edge(section), Derivation, "a back edge leads to that block");
        for copy in copies {
            self.check_copy(inst, block, copy)
                .map_err(|fault| fault.within(format!("on edge {} of block {}", copy.edge.1, copy.edge.0.index())))?;
            let value = copy.inst.results[0];
            self.facts.introduce(value)?;
            let mut provenance = provenance.clone();
            if self.facts.have_same_arguments(inst, &copy.inst) {
                self.facts.equate(result, value);
            } else if let Some((_, route)) = &mut provenance {
                route.insert(0, copy.edge);
            }
            self.add(&copy.inst, provenance);
            self.facts.pass(result, copy.edge, value.into());
        }
        self.facts.add_parameter(block, result);
        Ok(())
    }

    fn check_copy(&self, inst: &Inst, block: Block, EdgeCopy { edge, inst: copy }: &EdgeCopy) -> Checked {
        let change = self.change;
        let old_edge = change.source.blocks.get(edge.0).and_then(|from| from.edges.get(edge.1 as usize));
        require!(old_edge.is_some_and(|edge| edge.to == block), Derivation, "no such edge leads to the block");
        self.check_readable(copy)?;
        require!(change.are_like(inst, copy) && inst.access == copy.access, Derivation, "the copy does something else");
        for (at, (&old, &new)) in inst.args.iter().zip(&copy.args).enumerate() {
            if self.facts.are_equal(old, new) {
                continue;
            }
            let is_passed = old.value().is_some_and(|value| self.facts.passes(*edge, value, new));
            require!(is_passed, Derivation, "argument {at} of the copy is not what the edge passes");
            let means_any = matches!(new, Operand::Const(_))
                && change
                    .form(copy)
                    .is_some_and(|form| form.inputs.get(at).is_some_and(|&input| is_guarded_output(form, input)));
            require!(!means_any && change.is_steady(new), Derivation, "argument {at} means something else in the copy");
        }
        Ok(())
    }
}
