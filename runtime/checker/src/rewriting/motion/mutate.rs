//! Proves that a mutation does what the instruction that it replaces does.

use super::facts::Facts;
use crate::rewriting::change::{Change, Role};
use crate::rewriting::meaning::{Meaning, Reader};
use crate::rewriting::shape::check_operand;
use crate::rewriting::terms::{TermId, Terms};
use crate::violation::{Checked, reject, require};
use mdl_core::{Expr, Rule, VariableKind, Width};
use mdl_ir::witness::{Rewrite, Term};
use mdl_ir::{Inst, Value};
use smallvec::SmallVec;

type Bound = SmallVec<[TermId; 4]>;

/// Gives the argument of `new` that its first result turns out to equal, if there is one.
pub fn prove(
    change: Change,
    facts: &Facts,
    [old, new]: [&Inst; 2],
    opened: &[Inst],
    rewrites: &[Rewrite],
    may_reassociate: bool,
) -> Checked<Option<Value>> {
    let leaf = |value| facts.leaf(value);
    let mut reader = Reader::new(change, &leaf);
    for fact in opened.iter().chain((change.role(old) == Role::Pure).then_some(old)) {
        for (term, &value) in reader.inst(fact).results.into_iter().zip(&fact.results) {
            let name = reader.value(value);
            reader.terms.equate(name, term);
        }
    }
    let (before, after) = (reader.inst(old), reader.inst(new));
    let mut uses = Vec::with_capacity(rewrites.len());
    for rewrite in rewrites {
        let Some(rule) = change.machine.rules.get(rewrite.rule) else { reject!(Derivation, "there is no such rule") };
        let bound = bind(change, facts, &mut reader, rule, rewrite, may_reassociate);
        uses.push((rule, bound.map_err(|fault| fault.within(format!("rule `{}`", rule.name)))?));
    }
    apply_all(&mut reader, uses)?;
    compare(&reader.terms, &before, &after)?;
    Ok(after.results.first().and_then(|&result| reader.argument_equal_to(new, result)))
}

fn bind(
    change: Change,
    facts: &Facts,
    reader: &mut Reader,
    rule: &Rule,
    rewrite: &Rewrite,
    may_reassociate: bool,
) -> Checked<Bound> {
    require!(may_reassociate || !rule.reassociates, Derivation, "it reassociates floats, which is not allowed");
    require!(rewrite.bound.len() == rule.variables.len(), Derivation, "it has {} variables", rule.variables.len());
    let terms = rewrite.bound.iter().zip(&rule.variables);
    terms.map(|(term, variable)| read(change, facts, reader, term, variable.width)).collect()
}

fn read(change: Change, facts: &Facts, reader: &mut Reader, term: &Term, width: Width) -> Checked<TermId> {
    match term {
        &Term::Leaf(operand, found) => {
            require!(found == width, Derivation, "a term has {} bits, but needs {}", found.bits(), width.bits());
            check_operand(change, operand, width)?;
            operand.value().map_or(Ok(()), |value| facts.require_known(value))?;
            Ok(reader.operand(operand, width))
        }
        Term::Apply(opcode, inputs) => {
            let is_term = opcode.exists() && (opcode.op.is_pure() || opcode.op.is_load());
            let fits = is_term && inputs.len() == opcode.op.arity() && opcode.result_width() == width;
            require!(fits, Derivation, "`{opcode}` of {} inputs is no term of {} bits", inputs.len(), width.bits());
            let read_input = |(at, input)| read(change, facts, reader, input, opcode.input_width(at));
            let inputs = inputs.iter().enumerate().map(read_input).collect::<Checked<Bound>>()?;
            Ok(reader.terms.apply(*opcode, &inputs))
        }
    }
}

/// One rewrite may show that a term of another is a constant, so those that do not apply yet are tried again.
fn apply_all(reader: &mut Reader, mut uses: Vec<(&Rule, Bound)>) -> Checked {
    reader.terms.settle();
    while !uses.is_empty() {
        let waiting = uses.len();
        let mut objection = Ok(());
        uses.retain(|(rule, bound)| {
            if let Err(fault) = check_conditions(&reader.terms, rule, bound) {
                objection = Err(fault);
                return true;
            }
            let width = match &rule.left {
                Expr::Apply(opcode, _) => opcode.result_width(),
                _ => rule.variables.first().map_or(Width::W32, |variable| variable.width),
            };
            let [left, right] = [&rule.left, &rule.right].map(|side| reader.expression(side, width, bound));
            reader.terms.equate(left, right);
            false
        });
        if uses.len() == waiting {
            return objection;
        }
        reader.terms.settle();
    }
    Ok(())
}

fn check_conditions(terms: &Terms, rule: &Rule, bound: &[TermId]) -> Checked {
    for (variable, &term) in rule.variables.iter().zip(bound) {
        let (fits, wanted) = match variable.kind {
            VariableKind::Value => continue,
            VariableKind::Boolean => (terms.is_boolean(term), "0 or 1"),
            VariableKind::Constant => (terms.is_constant(term), "a constant"),
        };
        require!(fits, Derivation, "`{}` of rule `{}` is not known to be {wanted}", variable.name, rule.name);
    }
    let holds = |guard: &Expr| guard.evaluate(&|at| terms.number(bound[at as usize])).is_some_and(|bits| bits != 0);
    require!(rule.guard.as_ref().is_none_or(holds), Derivation, "the guard of rule `{}` does not hold", rule.name);
    Ok(())
}

fn compare(terms: &Terms, old: &Meaning, new: &Meaning) -> Checked {
    let do_alike = old.aspects.iter().map(|part| part.0).eq(new.aspects.iter().map(|part| part.0));
    require!(do_alike, Derivation, "they do not load, store and jump alike");
    let results = old.results.iter().zip(&new.results).map(|(&a, &b)| ("result", a, b));
    let aspects = old.aspects.iter().zip(&new.aspects).map(|(a, b)| (a.0.name(), a.1, b.1));
    for (what, a, b) in aspects.chain(results) {
        require!(
            terms.are_equal(a, b),
            Derivation,
            "the opened facts and the rules do not show that the {what} is kept"
        );
    }
    Ok(())
}
