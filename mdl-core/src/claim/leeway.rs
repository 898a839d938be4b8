//! Makes a claim about one machine, where that differs from [`crate::eval`].
//!
//! `i32(x / y) == 0x7fc00000` says something else on a machine with a NaN of its own. And
//! `y == 0 ? -1 : divu(x, y) => divu(x, y)` is false on one whose quotient by zero is unspecified. So each NaN whose
//! bits the rule can see becomes the machine's, and each unspecified result becomes a new variable. The prover then
//! needs to know of neither.

use super::{Claim, Fit, Graph, Term, TermId, float_terms};
use crate::partial::undefined_inputs;
use crate::{
    Description, Effect, Form, Nans, Op, Opcode, Relocation, RelocationId, Rule, Variable, VariableKind, Width,
};
use index_vec::IndexVec;
use std::collections::HashMap;

/// A variable's number is a byte. Past this many, unspecified results of one width share a variable.
const MAX_VARIABLES: usize = 250;

/// How the operations that a machine selects depart from the primitives.
pub struct Leeway {
    nans: Nans,
    /// The primitives whose result is unspecified for some of the inputs that C leaves undefined.
    partial: Vec<Opcode>,
}

impl Leeway {
    pub fn of(nans: Nans, forms: &[Form]) -> Leeway {
        let effects = forms.iter().flat_map(|form| &form.effects);
        let mut partial: Vec<Opcode> = effects.filter_map(Effect::partial_primitive).collect();
        partial.sort_unstable();
        partial.dedup();
        Leeway { nans, partial }
    }
}

impl Claim {
    /// The claim of one of the machine's rules. Those of the prelude hold with any leeway, as a test shows.
    pub fn on(machine: &Description, directions: &[Rule]) -> Claim {
        Claim::within(directions, &machine.relocations, &Leeway::of(machine.nans, &machine.forms.raw))
    }

    /// [`Claim::on`] for a description that is still being read.
    pub(crate) fn within(
        directions: &[Rule],
        relocations: &IndexVec<RelocationId, Relocation>,
        leeway: &Leeway,
    ) -> Claim {
        let claim = Claim::of(directions, relocations);
        if directions[0].from_prelude { claim } else { claim.with(leeway) }
    }

    /// What the rule claims on a machine with this leeway.
    pub fn with(self, leeway: &Leeway) -> Claim {
        if self.over_reals {
            return self;
        }
        // Variables come before all other terms, so the first pass only finds out which are needed.
        match rebuild(&self, leeway, self.variables.clone()) {
            Some(draft) => rebuild(&self, leeway, draft.variables).expect("both passes make the same changes"),
            None => self,
        }
    }
}

/// `None` if the machine makes no difference.
fn rebuild(old: &Claim, leeway: &Leeway, variables: Vec<Variable>) -> Option<Claim> {
    let relocations = IndexVec::new();
    let mut graph = Graph { relocations: &relocations, terms: IndexVec::new(), ids: HashMap::new(), fits: Vec::new() };
    for index in 0..variables.len() {
        graph.add(Term::Variable(index as u8));
    }
    let mut rebuilder = Rebuilder {
        old,
        leeway,
        graph,
        variables,
        used_variables: old.variables.len(),
        excluded: None,
        computed: HashMap::new(),
        seen: HashMap::new(),
        is_changed: false,
    };
    let guard = rebuilder.guard();
    let sides = rebuilder.sides();
    let fits = old.fits.iter().map(|fit| Fit {
        relocation: fit.relocation.clone(),
        result: rebuilder.seen(fit.result),
        encoded: rebuilder.seen(fit.encoded),
    });
    let fits = fits.collect();
    let Rebuilder { graph: Graph { terms, .. }, variables, is_changed, .. } = rebuilder;
    let floats = float_terms(&terms, sides);
    is_changed.then(|| Claim { variables, terms, guard, sides, fits, floats, ..old.clone() })
}

struct Rebuilder<'a> {
    old: &'a Claim,
    leeway: &'a Leeway,
    graph: Graph<'a>,
    variables: Vec<Variable>,
    used_variables: usize,
    /// The condition under which the left side is undefined, which the new guard rules out.
    excluded: Option<TermId>,
    /// The new term for each old one, with the canonical NaN.
    computed: HashMap<TermId, TermId>,
    /// The same with the machine's NaN.
    seen: HashMap<TermId, TermId>,
    is_changed: bool,
}

impl Rebuilder<'_> {
    fn apply(&mut self, opcode: Opcode, inputs: &[TermId]) -> TermId {
        self.graph.add(Term::Apply(opcode, inputs.to_vec()))
    }

    /// The compiler evaluates a guard, so that stays as it is. No program runs a left side where it is undefined.
    fn guard(&mut self) -> TermId {
        let mut copies: HashMap<TermId, TermId> = HashMap::new();
        for id in self.old.cone(&[self.old.guard]) {
            let copy = match &self.old.terms[id] {
                Term::Apply(opcode, inputs) => Term::Apply(*opcode, inputs.iter().map(|input| copies[input]).collect()),
                leaf => leaf.clone(),
            };
            copies.insert(id, self.graph.add(copy));
        }
        let guard = copies[&self.old.guard];
        let Term::Apply(opcode, inputs) = &self.old.terms[self.old.sides[0]] else { return guard };
        if !self.leeway.partial.contains(opcode) {
            return guard;
        }
        let inputs = self.inputs(*opcode, inputs);
        let undefined = self.graph.expression(&undefined_inputs(*opcode), Width::W32, &inputs);
        self.excluded = Some(undefined);
        self.is_changed = true;
        let zero = self.graph.add(Term::Const(0, Width::W32));
        self.apply(Op::Select.w32(), &[undefined, zero, guard])
    }

    fn sides(&mut self) -> [TermId; 2] {
        let [left, right] = self.old.sides;
        // An integer converts to no NaN, so a NaN on the other side fails whatever its bits.
        let converts_integer = |side: TermId| {
            matches!(self.old.terms[side], Term::Apply(Opcode { op: Op::SignedToFloat | Op::UnsignedToFloat, .. }, _))
        };
        if [left, right].into_iter().all(|side| self.makes_nans(side) || converts_integer(side)) {
            return [left, right].map(|side| self.computed(side));
        }
        if !self.makes_nans(left) || !self.leeway.nans.propagate {
            return [left, right].map(|side| self.seen(side));
        }
        // Where the left side is some NaN, any will do on the right.
        self.is_changed = true;
        let width = self.old.width(right);
        let canonical = self.graph.add(Term::Const(Nans::CANONICAL.of(width), width));
        let right = self.seen(right);
        [self.computed(left), self.number_or(right, canonical, width)]
    }

    /// Whether each NaN that the old term can be comes straight from arithmetic.
    fn makes_nans(&self, id: TermId) -> bool {
        match &self.old.terms[id] {
            Term::Apply(Opcode { op: Op::Select, .. }, inputs) => inputs[1..].iter().all(|&arm| self.makes_nans(arm)),
            Term::Apply(opcode, _) => opcode.op.makes_nans(),
            Term::Variable(_) | Term::Const(..) => false,
        }
    }

    fn inputs(&mut self, opcode: Opcode, inputs: &[TermId]) -> Vec<TermId> {
        let is_blind = opcode.op.treats_nans_alike();
        inputs.iter().map(|&input| if is_blind { self.computed(input) } else { self.seen(input) }).collect()
    }

    fn computed(&mut self, id: TermId) -> TermId {
        if let Some(&known) = self.computed.get(&id) {
            return known;
        }
        let new = match &self.old.terms[id] {
            Term::Apply(opcode @ Opcode { op: Op::Select, .. }, inputs) if self.makes_nans(id) => {
                let inputs = [self.seen(inputs[0]), self.computed(inputs[1]), self.computed(inputs[2])];
                self.apply(*opcode, &inputs)
            }
            Term::Apply(opcode, inputs) => {
                let inputs = self.inputs(*opcode, inputs);
                self.primitive(*opcode, &inputs)
            }
            leaf => self.graph.add(leaf.clone()),
        };
        self.computed.insert(id, new);
        new
    }

    fn primitive(&mut self, opcode: Opcode, inputs: &[TermId]) -> TermId {
        let result = self.apply(opcode, inputs);
        if !self.leeway.partial.contains(&opcode) {
            return result;
        }
        let undefined = self.graph.expression(&undefined_inputs(opcode), Width::W32, inputs);
        if Some(undefined) == self.excluded {
            return result;
        }
        let unspecified = self.new_variable(opcode.result_width());
        self.apply(Op::Select.at(opcode.result_width()), &[undefined, unspecified, result])
    }

    /// The term for a reader that can tell one NaN from another.
    fn seen(&mut self, id: TermId) -> TermId {
        if let Some(&known) = self.seen.get(&id) {
            return known;
        }
        let computed = self.computed(id);
        let nans = self.leeway.nans;
        let width = self.old.width(id);
        let is_canonical = !nans.propagate && nans.of(width) == Nans::CANONICAL.of(width);
        if is_canonical || !self.makes_nans(id) {
            return computed;
        }
        self.is_changed = true;
        let mut nan = self.graph.add(Term::Const(nans.of(width), width));
        if nans.propagate {
            let any = self.new_variable(width);
            let is_number = self.apply(Op::FEq.at(width), &[any, any]);
            nan = self.apply(Op::Select.at(width), &[is_number, nan, any]);
        }
        let new = self.number_or(computed, nan, width);
        self.seen.insert(id, new);
        new
    }

    /// `value`, unless it is a NaN.
    fn number_or(&mut self, value: TermId, nan: TermId, width: Width) -> TermId {
        let is_number = self.apply(Op::FEq.at(width), &[value, value]);
        self.apply(Op::Select.at(width), &[is_number, value, nan])
    }

    fn new_variable(&mut self, width: Width) -> TermId {
        self.is_changed = true;
        let own_variables = self.old.variables.len();
        let earlier = (own_variables..self.used_variables).rfind(|&index| self.variables[index].width == width);
        let index = earlier.filter(|_| self.used_variables >= MAX_VARIABLES).unwrap_or(self.used_variables);
        if index == self.variables.len() {
            let name = format!("unspecified result {}", index + 1 - own_variables);
            self.variables.push(Variable { name, kind: VariableKind::Value, width });
        }
        self.used_variables = self.used_variables.max(index + 1);
        self.graph.add(Term::Variable(index as u8))
    }
}
