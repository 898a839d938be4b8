//! What a rule claims, as a graph of terms that can be tried on values here and proved elsewhere.

mod exact;
mod leeway;
mod samples;
mod trial;
mod verdict;

pub use leeway::Leeway;
pub use samples::Samples;
pub use trial::Counterexample;
pub use verdict::{Method, Verdict};

use crate::{Description, Expr, Op, Opcode, Range, Relocation, RelocationId, Rule, RuleId, Variable, Width};
use index_vec::IndexVec;
use std::collections::HashMap;

/// The code that gives a claim its meaning. A recorded verdict counts only while this is unchanged.
pub const SOURCES: &str = concat!(
    include_str!("../eval.rs"),
    include_str!("../op.rs"),
    include_str!("exact.rs"),
    include_str!("leeway.rs"),
    include_str!("mod.rs"),
    include_str!("samples.rs"),
    include_str!("trial.rs"),
    include_str!("verdict.rs"),
);

crate::index!(pub TermId: u32);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    Variable(u8),
    Const(u64, Width),
    /// A pure primitive, over earlier terms.
    Apply(Opcode, Vec<TermId>),
}

/// The selector trusts a relocation's type, so each use claims that its result is of that type.
#[derive(Clone, Debug, PartialEq)]
pub struct Fit {
    pub relocation: String,
    pub result: TermId,
    /// The result cut down to the type, which must change nothing.
    pub encoded: TermId,
}

/// For all values of the variables where `guard` is not zero, the two terms of each goal are equal.
#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    pub variables: Vec<Variable>,
    /// Each distinct term once. The guard's come first.
    pub terms: IndexVec<TermId, Term>,
    pub guard: TermId,
    pub sides: [TermId; 2],
    pub fits: Vec<Fit>,
    /// Floats stand for real numbers, so a quotient or a root may not exist. The claim is then that wherever the
    /// left side exists, the right side does too and is equal.
    pub over_reals: bool,
    /// It is also claimed that the left side exists wherever the right side does.
    pub both_ways: bool,
    floats: IndexVec<TermId, bool>,
}

/// The one or two directions of each rule.
pub fn as_written(rules: &IndexVec<RuleId, Rule>) -> impl Iterator<Item = &[Rule]> {
    rules.raw.chunk_by(|a, b| (&a.name, &a.place) == (&b.name, &b.place))
}

/// The directions of every rule that a machine declares, starting with those that are left out.
pub fn all_rules(machine: &Description) -> impl Iterator<Item = &[Rule]> {
    machine.left_out.iter().map(|rule| &rule.directions[..]).chain(as_written(&machine.rules))
}

impl Claim {
    /// The claim of one item of [`as_written`].
    pub fn of(directions: &[Rule], relocations: &IndexVec<RelocationId, Relocation>) -> Claim {
        let (rule, both_ways) = (&directions[0], directions.len() > 1);
        let mut graph = Graph { relocations, terms: IndexVec::new(), ids: HashMap::new(), fits: Vec::new() };
        let variables: Vec<_> = (0..rule.variables.len() as u8).map(|index| graph.add(Term::Variable(index))).collect();
        let guard = graph.expression(rule.guard.as_ref().unwrap_or(&Expr::Const(1)), Width::W32, &variables);
        let width = if let Expr::Apply(opcode, _) = rule.left { opcode.result_width() } else { Width::W32 };
        let sides = [&rule.left, &rule.right].map(|side| graph.expression(side, width, &variables));
        let Graph { terms, fits, .. } = graph;
        let floats = float_terms(&terms, sides);
        let over_reals = rule.reassociates && floats.iter().any(|&is_float| is_float);
        Claim { variables: rule.variables.clone(), terms, guard, sides, fits, over_reals, both_ways, floats }
    }

    pub fn goals(&self) -> impl Iterator<Item = [TermId; 2]> {
        [self.sides].into_iter().chain(self.fits.iter().map(|fit| [fit.result, fit.encoded]))
    }

    pub fn width(&self, term: TermId) -> Width {
        match self.terms[term] {
            Term::Variable(index) => self.variables[usize::from(index)].width,
            Term::Const(_, width) => width,
            Term::Apply(opcode, _) => opcode.result_width(),
        }
    }

    /// Whether the term is computed or read as a float somewhere.
    pub fn is_float(&self, term: TermId) -> bool {
        self.floats[term]
    }

    pub fn applies(&self, test: impl Fn(Op) -> bool) -> bool {
        self.terms.iter().any(|term| matches!(term, Term::Apply(opcode, _) if test(opcode.op)))
    }

    /// `roots` and all that they are computed from, inputs first.
    pub fn cone(&self, roots: &[TermId]) -> Vec<TermId> {
        let mut needed = index_vec::index_vec![false; self.terms.len()];
        roots.iter().for_each(|&root| needed[root] = true);
        for (id, term) in self.terms.iter_enumerated().rev() {
            if let (true, Term::Apply(_, inputs)) = (needed[id], term) {
                inputs.iter().for_each(|&input| needed[input] = true);
            }
        }
        needed.iter_enumerated().filter(|(_, needed)| **needed).map(|(id, _)| id).collect()
    }
}

fn float_terms(terms: &IndexVec<TermId, Term>, [left, right]: [TermId; 2]) -> IndexVec<TermId, bool> {
    let mut floats: IndexVec<TermId, bool> = IndexVec::new();
    for term in terms {
        floats.push(match term {
            Term::Apply(Opcode { op: Op::Select, .. }, inputs) => floats[inputs[1]] || floats[inputs[2]],
            Term::Apply(opcode, _) => opcode.op.gives_float(),
            _ => false,
        });
    }
    let either = floats[left] || floats[right];
    (floats[left], floats[right]) = (either, either);
    for (id, term) in terms.iter_enumerated().rev() {
        let read_as_floats = match term {
            Term::Apply(Opcode { op: Op::Select, .. }, inputs) if floats[id] => &inputs[1..],
            Term::Apply(opcode, inputs) if opcode.op.takes_float() => inputs,
            _ => continue,
        };
        read_as_floats.iter().for_each(|&input| floats[input] = true);
    }
    floats
}

struct Graph<'a> {
    relocations: &'a IndexVec<RelocationId, Relocation>,
    terms: IndexVec<TermId, Term>,
    ids: HashMap<Term, TermId>,
    fits: Vec<Fit>,
}

impl Graph<'_> {
    fn add(&mut self, term: Term) -> TermId {
        *self.ids.entry(term).or_insert_with_key(|term| self.terms.push(term.clone()))
    }

    fn expression(&mut self, expression: &Expr, width: Width, operands: &[TermId]) -> TermId {
        match expression {
            Expr::Operand(index) => operands[usize::from(*index)],
            Expr::Const(bits) => self.add(Term::Const(*bits, width)),
            Expr::Apply(opcode, inputs) => {
                let input = |(index, input)| self.expression(input, opcode.input_width(index), operands);
                let inputs = inputs.iter().enumerate().map(input).collect();
                self.add(Term::Apply(*opcode, inputs))
            }
            Expr::Relocate(id, address) => {
                let (relocation, address) = (&self.relocations[*id], self.expression(address, Width::W32, operands));
                let result = self.expression(&relocation.value, Width::W32, &[address]);
                let encoded = self.cut_down(result, relocation.range);
                self.fits.push(Fit { relocation: relocation.name.clone(), result, encoded });
                result
            }
            Expr::Next | Expr::Pc => unreachable!("a checked rule does not name the next address"),
        }
    }

    fn cut_down(&mut self, word: TermId, range: Range) -> TermId {
        let unused = 32_u64.saturating_sub(u64::from(range.bits) + u64::from(range.shift));
        let back = if range.signed { Op::ShrS } else { Op::ShrU };
        let steps = [(Op::Shl, unused), (back, unused), (Op::And, u64::MAX << range.shift & Width::W32.mask())];
        steps.into_iter().fold(word, |word, (op, constant)| {
            let constant = self.add(Term::Const(constant, Width::W32));
            self.add(Term::Apply(op.w32(), vec![word, constant]))
        })
    }
}
