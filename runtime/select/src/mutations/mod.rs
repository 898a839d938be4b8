//! The mutation-set generator: other ways to compute what one selected operation does.
//!
//! The operation and the few that feed it are read back into mutation sets, which the rules grow and the forms
//! cover. Only that neighbourhood is read, so a long chain costs the same for each link.

mod enumerate;
mod grow;

use crate::Selector;
use grow::Grown;
use index_vec::IndexSlice;
use mdl_core::plan::BankId;
use mdl_core::{Action, Form, FormId};
use mdl_ir::witness::{Rewrite, Term};
use mdl_ir::{Inst, Kind, Operand, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::rc::Rc;

/// How many operations behind the mutated one are read, and how far behind.
const MAX_OPENED: usize = 5;
const MAX_DISTANCE: usize = 2;

/// An operation over the values of one neighbourhood, which are numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub form: FormId,
    pub args: SmallVec<[Operand; 3]>,
    pub result: Option<Value>,
}

/// The last piece is the one to mutate, and each reads only those before it.
#[derive(PartialEq, Eq, Hash)]
struct Neighbourhood {
    pieces: SmallVec<[Piece; 4]>,
    banks: SmallVec<[BankId; 12]>,
}

/// One way to compute a value. The last piece gives it, and the others have results that are new.
pub struct Mutation {
    pub pieces: Vec<Piece>,
    /// The banks of the new results.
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

pub struct Generator<'a> {
    selector: Selector<'a>,
    may_reassociate: bool,
    known: FxHashMap<Neighbourhood, Rc<[Mutation]>>,
}

/// Whether it has one unguarded write or store, which one expression describes.
fn is_simple(form: &Form) -> bool {
    matches!(&form.effects[..], [effect] if effect.guard.is_none() && !matches!(effect.action, Action::Jump { .. }))
        && form.pairs.is_empty()
        && !form.is_barrier()
}

struct Reader<'a, 'b> {
    selector: Selector<'a>,
    definition: &'b dyn Fn(Value) -> Option<&'b Inst>,
    pieces: SmallVec<[Piece; 4]>,
    values: SmallVec<[Value; 12]>,
    opened: SmallVec<[Value; MAX_OPENED]>,
}

impl Reader<'_, '_> {
    fn simple_form(&self, inst: &Inst) -> Option<FormId> {
        let Kind::Form(form) = inst.kind else { return None };
        let described = &self.selector.machine.forms[form];
        // An operation that a call by name keeps has an access, though it does not touch memory.
        let is_kept = inst.access.is_some() && !described.loads() && described.store().is_none();
        (is_simple(described) && !is_kept).then_some(form)
    }

    fn number(&mut self, value: Value) -> Value {
        Value::new(self.values.iter().position(|&known| known == value).unwrap_or_else(|| {
            self.values.push(value);
            self.values.len() - 1
        }))
    }

    fn read(&mut self, inst: &Inst, form: FormId, distance: usize) {
        for value in inst.uses().filter(|_| distance < MAX_DISTANCE) {
            if self.opened.len() < MAX_OPENED
                && !self.values.contains(&value)
                && let Some(feeder) = (self.definition)(value)
                && let Some(form) = self.simple_form(feeder)
            {
                self.opened.push(value);
                self.read(feeder, form, distance + 1);
            }
        }
        let args = inst.args.iter().map(|&arg| arg.value().map_or(arg, |value| self.number(value).into())).collect();
        let result = inst.results.first().map(|&result| self.number(result));
        self.pieces.push(Piece { form, args, result });
    }
}

impl<'a> Generator<'a> {
    pub fn new(selector: Selector<'a>, may_reassociate: bool) -> Self {
        Generator { selector, may_reassociate, known: FxHashMap::default() }
    }

    /// `definition` gives the pure instruction behind a value, if a mutation may look into it.
    pub fn mutations<'b>(
        &mut self,
        inst: &Inst,
        banks: &IndexSlice<Value, [BankId]>,
        definition: &'b dyn Fn(Value) -> Option<&'b Inst>,
    ) -> Option<Mutations> {
        let (selector, may_reassociate) = (self.selector, self.may_reassociate);
        let mut reader =
            Reader { selector, definition, pieces: SmallVec::new(), values: SmallVec::new(), opened: SmallVec::new() };
        reader.read(inst, reader.simple_form(inst)?, 0);
        let Reader { pieces, values, opened, .. } = reader;
        let neighbourhood = Neighbourhood { pieces, banks: values.iter().map(|&value| banks[value]).collect() };
        let members = self.known.entry(neighbourhood).or_insert_with_key(|neighbourhood| {
            let grown = Grown::of(neighbourhood, selector, may_reassociate);
            grown.map(|grown| enumerate::mutations(&grown, neighbourhood)).unwrap_or_default().into()
        });
        (!members.is_empty()).then(|| Mutations { members: members.clone(), values, opened })
    }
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
