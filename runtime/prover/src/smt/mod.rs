//! A claim as an SMT-LIB 2.6 script, to which the answer is `unsat` if the claim holds.
//!
//! Term `N` is `tN` as bits, `fN` as an IEEE float and `rN` as a real number, which exists if `eN`
//! holds. The variables are the first terms.

mod floats;
mod words;

use crate::rounds;
use floats::{Commands, Theory};
use mdl_core::claim::{Claim, Term, TermId};
use mdl_core::{Op, Opcode, VariableKind};
use rustc_hash::FxHashSet;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum View {
    Bits,
    Number(Theory),
}

const REAL: View = View::Number(Theory::Reals);
const IEEE: View = View::Number(Theory::Ieee);

pub fn script(claim: &Claim) -> String {
    let mut writer =
        Writer { claim, commands: Commands::default(), defined: FxHashSet::default(), partial: FxHashSet::default() };
    claim.terms.indices().for_each(|id| writer.define(id));
    let goals: Vec<String> = claim.goals().map(|goal| writer.equation(goal)).collect();
    let goal = if let [only] = &goals[..] { only.clone() } else { format!("(and {})", goals.join(" ")) };
    if !matches!(claim.terms[claim.guard], Term::Const(1, _)) {
        let guard = words::is_set(&writer.name(claim.guard, View::Bits));
        writer.commands.0.push(format!("(assert {guard})"));
    }
    let commands = writer.commands.0.join("\n");
    let logic = match claim.over_reals {
        true if commands.contains("BitVec") => "ALL",
        true => "QF_NRA",
        false if claim.applies(|op| op.takes_float() || op.gives_float()) => "QF_BVFP",
        false => "QF_BV",
    };
    format!("(set-logic {logic})\n{commands}\n(assert (not {goal}))\n(check-sat)\n")
}

struct Writer<'a> {
    claim: &'a Claim,
    commands: Commands,
    defined: FxHashSet<(TermId, View)>,
    /// The terms that may not exist over the reals.
    partial: FxHashSet<TermId>,
}

fn symbol(id: TermId, view: View) -> String {
    let letter = match view {
        View::Bits => 't',
        IEEE => 'f',
        REAL => 'r',
    };
    format!("{letter}{}", id.index())
}

impl Writer<'_> {
    fn sort(&self, id: TermId, view: View) -> String {
        match view {
            View::Bits => words::sort(self.claim.width(id)),
            View::Number(theory) => theory.sort(self.claim.width(id)),
        }
    }

    fn bind(&mut self, id: TermId, view: View, value: &str) {
        let (name, sort) = (symbol(id, view), self.sort(id, view));
        // z3 4.8 takes minutes to read a large graph of definitions, but it simplifies floats only through them.
        self.commands.0.push(match view {
            View::Bits => format!("(declare-const {name} {sort}) (assert (= {name} {value}))"),
            View::Number(_) => format!("(define-fun {name} () {sort} {value})"),
        });
        self.defined.insert((id, view));
    }

    /// Defines a term in the view that is natural to it. Other views follow when they are needed.
    fn define(&mut self, id: TermId) {
        match &self.claim.terms[id] {
            Term::Const(..) => {}
            Term::Variable(index) => {
                let variable = &self.claim.variables[usize::from(*index)];
                let is_real = self.claim.over_reals && self.claim.is_float(id) && variable.kind == VariableKind::Value;
                let view = if is_real { REAL } else { View::Bits };
                let name = symbol(id, view);
                self.commands.0.push(format!("(declare-const {name} {}) ; {}", self.sort(id, view), variable.name));
                if variable.kind == VariableKind::Boolean {
                    self.commands.0.push(format!("(assert (bvule {name} #x00000001))"));
                }
                self.defined.insert((id, view));
            }
            Term::Apply(opcode, inputs) => self.apply(id, *opcode, inputs),
        }
    }

    fn apply(&mut self, id: TermId, opcode: Opcode, inputs: &[TermId]) {
        // A guard rounds even in a claim over the reals, since the selector evaluates it.
        let theory = if self.claim.over_reals && id > self.claim.guard { Theory::Reals } else { Theory::Ieee };
        let (op, number) = (opcode.op, View::Number(theory));
        let view_if = |is_float: bool| if is_float { number } else { View::Bits };
        let is_float = op.takes_float() || op.gives_float();
        if is_float {
            let inputs = self.names(inputs, view_if(op.takes_float()));
            let value = theory.apply(opcode, &inputs, &mut self.commands);
            self.bind(id, view_if(op.gives_float()), &value);
        }
        if op == Op::Select && number == REAL && self.claim.is_float(id) {
            let inputs = [self.names(&inputs[..1], View::Bits), self.names(&inputs[1..], REAL)].concat();
            self.bind(id, REAL, &words::apply(opcode, &inputs));
        } else if !is_float || number == IEEE && matches!(op, Op::FNeg | Op::FAbs) {
            let inputs = self.names(inputs, View::Bits);
            self.bind(id, View::Bits, &words::apply(opcode, &inputs));
        }
        if number == REAL && (matches!(op, Op::FDiv | Op::FSqrt) || inputs.iter().any(|it| self.partial.contains(it))) {
            self.define_existence(id, op, inputs);
        }
    }

    fn define_existence(&mut self, id: TermId, op: Op, inputs: &[TermId]) {
        let mut conditions: Vec<String> = inputs.iter().map(|&input| self.exists(input)).collect();
        let own = match op {
            Op::FDiv => format!("(distinct {} 0.0)", self.name(inputs[1], REAL)),
            Op::FSqrt => format!("(>= {} 0.0)", self.name(inputs[0], REAL)),
            Op::Select => {
                let test = words::is_set(&self.name(inputs[0], View::Bits));
                format!("(ite {test} {})", conditions.split_off(1).join(" "))
            }
            _ => "true".to_owned(),
        };
        self.commands.0.push(format!("(define-fun e{} () Bool (and {} {own}))", id.index(), conditions.join(" ")));
        self.partial.insert(id);
    }

    fn exists(&self, id: TermId) -> String {
        if self.partial.contains(&id) { format!("e{}", id.index()) } else { "true".to_owned() }
    }

    fn names(&mut self, terms: &[TermId], view: View) -> Vec<String> {
        terms.iter().map(|&id| self.name(id, view)).collect()
    }

    fn name(&mut self, id: TermId, view: View) -> String {
        let width = self.claim.width(id);
        match (&self.claim.terms[id], view) {
            (Term::Const(bits, _), View::Bits) => return words::literal(*bits, width),
            (Term::Const(bits, _), View::Number(theory)) => return theory.constant(*bits, width, &mut self.commands),
            _ if self.defined.contains(&(id, view)) => {}
            (_, View::Number(theory)) => {
                let bits = self.name(id, View::Bits);
                let value = theory.number_of(&bits, width, &mut self.commands);
                self.bind(id, view, &value);
            }
            (_, View::Bits) => {
                let theory = if self.defined.contains(&(id, IEEE)) { Theory::Ieee } else { Theory::Reals };
                theory.define_bits(&symbol(id, view), &symbol(id, View::Number(theory)), width, &mut self.commands);
                self.defined.insert((id, view));
            }
        }
        symbol(id, view)
    }

    fn equation(&mut self, goal: [TermId; 2]) -> String {
        // Such a result has only one NaN, so it is equal as bits just where SMT-LIB's `=` holds.
        let is_arithmetic =
            |id| matches!(self.claim.terms[id], Term::Apply(opcode, _) if opcode.op.gives_float() && rounds(opcode.op));
        let view = match self.claim.over_reals {
            true if goal == self.claim.sides && self.claim.is_float(goal[0]) => REAL,
            false if goal.into_iter().all(is_arithmetic) => IEEE,
            _ => View::Bits,
        };
        let equal = format!("(= {})", self.names(&goal, view).join(" "));
        if !goal.iter().any(|id| self.partial.contains(id)) {
            return equal;
        }
        let [left, right] = goal.map(|id| self.exists(id));
        let premise = if self.claim.both_ways { format!("(or {left} {right})") } else { left.clone() };
        format!("(=> {premise} (and {left} {right} {equal}))")
    }
}
