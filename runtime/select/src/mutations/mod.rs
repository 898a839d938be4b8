//! The mutation-set generator: other ways to compute what one selected operation does.
//!
//! Selection keeps only the cheapest cover. An engine that finds an operation blocked wants the others: the paper's
//! `Mutations(Val)`, from section 4.2 of Mutation Scheduling. They are made on demand, from the operations that feed
//! the value at that time, since earlier mutations and moves have changed those.
//!
//! The operation and a few of its feeders form a *neighbourhood*. That is read back into mutation sets, which the rules
//! grow ([`grow`]) and the forms cover in every short way ([`enumerate`]). Each mutation comes with the uses of rules
//! that prove it to the checker ([`explain`]). For example:
//!
//! ```text
//! neighbourhood             a mutation of v4
//! v3 = addi v0, 4           v4 = addi v0, 12      by the rule (x + y) + z => x + (y + z)
//! v4 = addi v3, 8
//! ```
//!
//! The mutation no longer depends on `v3`. Only the neighbourhood is read, so a long chain costs the same for each
//! link. Its values are numbered from 0, so all operations with the same surroundings share one cached answer.

mod enumerate;
mod explain;
mod grow;

use crate::Selector;
use crate::tuning::{MAX_FEEDER_DISTANCE, MAX_OPENED};
use grow::GrownNeighbourhood;
use index_vec::IndexSlice;
use mdl_core::plan::BankId;
use mdl_core::{Action, Form, FormId};
use mdl_ir::witness::{Rewrite, Term};
use mdl_ir::{Inst, Kind, Operand, Value, narrate};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::rc::Rc;

/// An operation over the values of one neighbourhood, which are numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub form: FormId,
    pub args: SmallVec<[Operand; 3]>,
    pub result: Option<Value>,
}

/// An operation to mutate, with some of those that feed it.
#[derive(PartialEq, Eq, Hash)]
struct Neighbourhood {
    /// The last is the one to mutate, and each comes after those whose results it reads.
    pieces: SmallVec<[Piece; 4]>,
    /// The bank of each of its values.
    banks: SmallVec<[BankId; 12]>,
}

impl Neighbourhood {
    fn mutated(&self) -> &Piece {
        self.pieces.last().expect("a neighbourhood has the operation to mutate")
    }

    fn feeders(&self) -> &[Piece] {
        &self.pieces[..self.pieces.len() - 1]
    }
}

/// One way to compute a value. The last piece gives it, and the others have results that are new.
pub struct Mutation {
    pub pieces: Vec<Piece>,
    /// The banks of the new results, which are numbered after the neighbourhood's values.
    pub banks: SmallVec<[BankId; 3]>,
    rewrites: Vec<Rewrite>,
}

/// The mutations of one operation, the shortest first.
pub struct Mutations {
    pub members: Rc<[Mutation]>,
    /// The function's value for each of the neighbourhood's.
    pub values: SmallVec<[Value; 12]>,
    /// The values whose definitions were read.
    pub opened: SmallVec<[Value; MAX_OPENED]>,
}

/// Finds mutations, and remembers those of each neighbourhood.
pub struct Generator<'a> {
    selector: Selector<'a>,
    may_reassociate: bool,
    cache: FxHashMap<Neighbourhood, Rc<[Mutation]>>,
}

/// Whether the form has one unguarded write or store, which one expression describes.
fn is_simple(form: &Form) -> bool {
    let [effect] = &form.effects[..] else { return false };
    let jumps = matches!(effect.action, Action::Jump { .. });
    effect.guard.is_none() && !jumps && form.pairs.is_empty() && !form.is_barrier() && !form.updates_memory()
}

/// Collects a neighbourhood from a function.
struct NeighbourhoodReader<'a, 'b> {
    selector: Selector<'a>,
    definition: &'b dyn Fn(Value) -> Option<&'b Inst>,
    pieces: SmallVec<[Piece; 4]>,
    values: SmallVec<[Value; 12]>,
    opened: SmallVec<[Value; MAX_OPENED]>,
}

impl NeighbourhoodReader<'_, '_> {
    /// The form of `inst`, if that can be a piece.
    fn simple_form(&self, inst: &Inst) -> Option<FormId> {
        let Kind::Form(id) = inst.kind else { return None };
        let form = &self.selector.machine.forms[id];
        // An operation that the program calls by name, and that must stay, has an access though it touches no memory.
        let must_stay = inst.access.is_some() && !form.loads() && form.store().is_none();
        if is_simple(form) && !must_stay { Some(id) } else { None }
    }

    /// The neighbourhood's number for a value of the function.
    fn local_number(&mut self, value: Value) -> Value {
        if let Some(position) = self.values.iter().position(|&known| known == value) {
            return Value::new(position);
        }
        self.values.push(value);
        Value::new(self.values.len() - 1)
    }

    /// Adds the feeders of `inst`, and then `inst`, which lies `distance` steps behind the mutated operation.
    fn read(&mut self, inst: &Inst, form: FormId, distance: usize) {
        if distance < MAX_FEEDER_DISTANCE {
            for value in inst.uses() {
                self.open(value, distance + 1);
            }
        }
        let mut args = inst.args.clone();
        for arg in &mut args {
            if let Operand::Value(value) = arg {
                *value = self.local_number(*value);
            }
        }
        let result = inst.results.first().map(|&result| self.local_number(result));
        self.pieces.push(Piece { form, args, result });
    }

    /// Adds the definition of `value`, if there is room and it can be a piece.
    fn open(&mut self, value: Value, distance: usize) {
        if self.opened.len() < MAX_OPENED
            && !self.values.contains(&value)
            && let Some(feeder) = (self.definition)(value)
            && let Some(form) = self.simple_form(feeder)
        {
            self.opened.push(value);
            self.read(feeder, form, distance);
        }
    }
}

impl<'a> Generator<'a> {
    /// With `may_reassociate`, it also uses the rules that take float arithmetic as associative.
    pub fn new(selector: Selector<'a>, may_reassociate: bool) -> Self {
        Generator { selector, may_reassociate, cache: FxHashMap::default() }
    }

    /// The mutations of `inst`, unless it has none. `definition` gives the pure instruction behind a value, if a
    /// mutation may look into it.
    pub fn mutations<'b>(
        &mut self,
        inst: &Inst,
        banks: &IndexSlice<Value, [BankId]>,
        definition: &'b dyn Fn(Value) -> Option<&'b Inst>,
    ) -> Option<Mutations> {
        let mut reader = NeighbourhoodReader {
            selector: self.selector,
            definition,
            pieces: SmallVec::new(),
            values: SmallVec::new(),
            opened: SmallVec::new(),
        };
        let form = reader.simple_form(inst)?;
        reader.read(inst, form, 0);
        let NeighbourhoodReader { pieces, values, opened, .. } = reader;

        let neighbourhood = Neighbourhood { pieces, banks: values.iter().map(|&value| banks[value]).collect() };
        let members = self
            .cache
            .entry(neighbourhood)
            .or_insert_with_key(|neighbourhood| generate(neighbourhood, self.selector, self.may_reassociate).into());
        if members.is_empty() {
            return None;
        }
        Some(Mutations { members: members.clone(), values, opened })
    }
}

fn generate(neighbourhood: &Neighbourhood, selector: Selector, may_reassociate: bool) -> Vec<Mutation> {
    let Some(mut grown) = GrownNeighbourhood::read(neighbourhood, selector) else { return Vec::new() };
    let stop = grown.apply_rules(may_reassociate);
    let mutations = enumerate::mutations(&grown, neighbourhood);
    narrate!(
        Mutation,
        "`{}` with {} feeders has {} mutations; growth stopped because {}",
        selector.machine.forms[neighbourhood.mutated().form].name,
        neighbourhood.feeders().len(),
        mutations.len(),
        stop.description()
    );
    mutations
}

impl Mutations {
    /// The uses of rules from which a member follows, over the function's values.
    pub fn rewrites(&self, member: &Mutation) -> Vec<Rewrite> {
        let translate = |rewrite: &Rewrite| Rewrite {
            rule: rewrite.rule,
            bound: rewrite.bound.iter().map(|term| self.translate(term)).collect(),
        };
        member.rewrites.iter().map(translate).collect()
    }

    /// `term` with the function's values in place of the neighbourhood's.
    fn translate(&self, term: &Term) -> Term {
        match term {
            &Term::Leaf(Operand::Value(value), width) => Term::Leaf(self.values[value.index()].into(), width),
            Term::Leaf(..) => term.clone(),
            Term::Apply(opcode, inputs) => {
                Term::Apply(*opcode, inputs.iter().map(|input| self.translate(input)).collect())
            }
        }
    }
}
