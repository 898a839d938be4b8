//! Verifies that a mutation does what the instruction that it replaces does.
//!
//! Both instructions are turned into terms, in a fresh congruence closure. The witness supplies the equations. It
//! *opens* some pure facts, each of which equates a value with its definition. It also lists uses of the machine's
//! rules, with a term for each variable, and each of those equates the rule's two sides once its conditions are seen
//! to hold. The two instructions must then have equal results, and load, store and jump alike.
//!
//! ```text
//! old       v3 = mul v0, v2        mul(v0, v2)
//! new       v3 = shli v0, 3        shl(v0, 3)
//! opened    v2 = li 8              v2 = 8
//! rule      x * c => x << log2(c) if c is a power of 2, with x = v0 and c = v2
//! ```
//!
//! The opened fact makes `c` a constant and the guard true. The rule and constant folding then merge the two terms.
//! With `shli v0, 2` they stay apart: "the opened facts and the rules do not show that the result is kept".

use super::facts::FactBase;
use crate::rewriting::congruence::{CongruenceClosure, TermId};
use crate::rewriting::functions::FunctionPair;
use crate::rewriting::meaning::{InstMeaning, TermBuilder};
use crate::rewriting::shape::check_operand;
use crate::violation::{Checked, reject, require};
use mdl_core::{Expr, Rule, VariableKind, Width};
use mdl_ir::witness::{Rewrite, Term};
use mdl_ir::{Inst, Value};
use smallvec::SmallVec;

/// The claim that `new` does what `old` does. All of its instructions have passed `shape`, and `old` and the opened
/// ones are facts. The rewrites are not trusted.
pub struct MutationClaim<'a> {
    pub old: &'a Inst,
    pub new: &'a Inst,
    pub opened: &'a [Inst],
    pub rewrites: &'a [Rewrite],
    pub may_reassociate: bool,
}

/// A rule, with a term for each of its variables.
struct RuleInstance<'a> {
    rule: &'a Rule,
    variables: SmallVec<[TermId; 4]>,
}

struct MutationProof<'a, 'f> {
    pair: FunctionPair<'a>,
    facts: &'a FactBase<'f>,
    builder: TermBuilder<'a>,
}

impl MutationClaim<'_> {
    /// Proves the claim. Gives the argument of `new` that its first result turns out to equal, if there is one.
    pub fn prove(&self, pair: FunctionPair, facts: &FactBase) -> Checked<Option<Value>> {
        let knowledge = |value| facts.knowledge_of(value);
        let mut proof = MutationProof { pair, facts, builder: TermBuilder::new(pair, &knowledge) };
        for fact in self.opened {
            proof.open(fact);
        }
        if pair.is_pure(self.old) {
            proof.open(self.old);
        }
        let old_meaning = proof.builder.inst(self.old);
        let new_meaning = proof.builder.inst(self.new);

        let mut instances = Vec::with_capacity(self.rewrites.len());
        for rewrite in self.rewrites {
            let Some(rule) = pair.machine.rules.get(rewrite.rule) else { reject!(Derivation, "there is no such rule") };
            let instance = proof
                .instantiate(rule, &rewrite.bound, self.may_reassociate)
                .map_err(|fault| fault.within(format!("rule `{}`", rule.name)))?;
            instances.push(instance);
        }
        proof.apply_all(instances)?;
        require_same_meaning(&proof.builder.terms, &old_meaning, &new_meaning)?;

        let Some(&first_result) = new_meaning.results.first() else { return Ok(None) };
        Ok(proof.builder.argument_equal_to(self.new, first_result))
    }
}

impl<'a> MutationProof<'a, '_> {
    /// Equates each result of a pure fact with its definition.
    fn open(&mut self, fact: &Inst) {
        let definitions = self.builder.inst(fact).results;
        for (definition, &result) in definitions.into_iter().zip(&fact.results) {
            let value = self.builder.value(result);
            self.builder.terms.equate(value, definition);
        }
    }

    fn instantiate(&mut self, rule: &'a Rule, bound: &[Term], may_reassociate: bool) -> Checked<RuleInstance<'a>> {
        require!(may_reassociate || !rule.reassociates, Derivation, "it reassociates floats, which is not allowed");
        require!(bound.len() == rule.variables.len(), Derivation, "it has {} variables", rule.variables.len());
        let mut variables = SmallVec::new();
        for (term, variable) in bound.iter().zip(&rule.variables) {
            variables.push(self.add_witness_term(term, variable.width)?);
        }
        Ok(RuleInstance { rule, variables })
    }

    /// Checks that an untrusted term is well formed and has `width`, and adds it to the closure.
    fn add_witness_term(&mut self, term: &Term, width: Width) -> Checked<TermId> {
        let needed = width.bits();
        match term {
            &Term::Leaf(operand, leaf_width) => {
                require!(leaf_width == width, Derivation, "a term has {} bits, but needs {needed}", leaf_width.bits());
                check_operand(self.pair, operand, width)?;
                if let Some(value) = operand.value() {
                    self.facts.require_known(value)?;
                }
                Ok(self.builder.operand(operand, width))
            }
            Term::Apply(opcode, parts) => {
                let gives_value = opcode.exists() && (opcode.op.is_pure() || opcode.op.is_load());
                let fits = gives_value && parts.len() == opcode.op.arity() && opcode.result_width() == width;
                require!(fits, Derivation, "`{opcode}` of {} inputs is no term of {needed} bits", parts.len());
                let mut inputs: SmallVec<[TermId; 3]> = SmallVec::new();
                for (position, part) in parts.iter().enumerate() {
                    inputs.push(self.add_witness_term(part, opcode.input_width(position))?);
                }
                Ok(self.builder.terms.apply(*opcode, &inputs))
            }
        }
    }

    /// Applies each instance. One may show that a term of another is a constant, so those whose conditions do not hold
    /// yet are tried again, until a whole round applies none.
    fn apply_all(&mut self, mut waiting: Vec<RuleInstance>) -> Checked {
        self.builder.terms.settle();
        while !waiting.is_empty() {
            let count_before = waiting.len();
            let mut last_objection = Ok(());
            waiting.retain(|instance| match check_conditions(&self.builder.terms, instance) {
                Ok(()) => {
                    self.equate_sides(instance);
                    false
                }
                Err(objection) => {
                    last_objection = Err(objection);
                    true
                }
            });
            if waiting.len() == count_before {
                return last_objection;
            }
            self.builder.terms.settle();
        }
        Ok(())
    }

    fn equate_sides(&mut self, instance: &RuleInstance) {
        let rule = instance.rule;
        let width = match &rule.left {
            Expr::Apply(opcode, _) => opcode.result_width(),
            _ => rule.variables.first().expect("a left side that is no primitive is a lone variable").width,
        };
        let left = self.builder.expression(&rule.left, width, &instance.variables);
        let right = self.builder.expression(&rule.right, width, &instance.variables);
        self.builder.terms.equate(left, right);
    }
}

/// Checks that each variable's term is of the kind that the rule asks for, and that the rule's guard holds.
fn check_conditions(terms: &CongruenceClosure, instance: &RuleInstance) -> Checked {
    let rule = instance.rule;
    for (variable, &term) in rule.variables.iter().zip(&instance.variables) {
        let missing = match variable.kind {
            VariableKind::Boolean if !terms.is_boolean(term) => "0 or 1",
            VariableKind::Constant if !terms.is_constant(term) => "a constant",
            _ => continue,
        };
        reject!(Derivation, "`{}` of rule `{}` is not known to be {missing}", variable.name, rule.name);
    }
    if let Some(guard) = &rule.guard {
        let outcome = guard.evaluate(&|variable| terms.number(instance.variables[variable as usize]));
        require!(outcome.is_some_and(|bits| bits != 0), Derivation, "the guard of rule `{}` does not hold", rule.name);
    }
    Ok(())
}

fn require_same_meaning(terms: &CongruenceClosure, old: &InstMeaning, new: &InstMeaning) -> Checked {
    let old_aspects = old.aspects.iter().map(|&(aspect, _)| aspect);
    let new_aspects = new.aspects.iter().map(|&(aspect, _)| aspect);
    require!(old_aspects.eq(new_aspects), Derivation, "they do not load, store and jump alike");

    let require_equal = |what: &str, old_term, new_term| {
        let is_kept = terms.are_equal(old_term, new_term);
        require!(is_kept, Derivation, "the opened facts and the rules do not show that the {what} is kept");
        Ok(())
    };
    for (&(aspect, old_term), &(_, new_term)) in old.aspects.iter().zip(&new.aspects) {
        require_equal(aspect.name(), old_term, new_term)?;
    }
    for (&old_term, &new_term) in old.results.iter().zip(&new.results) {
        require_equal("result", old_term, new_term)?;
    }
    Ok(())
}
