//! The short sequences that are needed after allocation: copies, spills, reloads and stack arithmetic.

use crate::cover::{Admitted, Cover, Role, Sink, copy_arguments};
use crate::{Node, Selector, SetId};
use mdl_core::plan::{BankId, Catalog, Pattern, Root, Source};
use mdl_core::{FormId, Op, Register, Width};
use mdl_ir::bits::Bits;
use mdl_ir::{Operand, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Request {
    Copy { from: BankId, to: BankId },
    Load { bank: BankId, base: Register, offset: i32 },
    Store { bank: BankId, base: Register, offset: i32 },
    Offset { base: Register, offset: i32 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GlueField {
    /// The register that is copied or stored.
    Source,
    /// The result of the operation at this position in the sequence. Each is read once.
    Result(usize),
    Register(Register),
    Word(u32),
}

#[derive(Clone, Debug)]
pub struct GlueOperation {
    pub form: FormId,
    /// One for each input of the form.
    pub inputs: SmallVec<[GlueField; 3]>,
    /// The bank of its only output, if it has one.
    pub result: Option<BankId>,
}

pub struct Glue<'a> {
    selector: Selector<'a>,
    cover: Cover<'a>,
    known: FxHashMap<Request, Option<Rc<[GlueOperation]>>>,
    /// The same with forms that take only some registers, once a request has needed those.
    restricted: Option<Box<Glue<'a>>>,
}

/// The source is value 0, and the operation at position `n` gives value `n + 1`.
struct Sequence(Vec<GlueOperation>);

const SOURCE: Value = Value::from_raw_unchecked(0);

impl Sink for Sequence {
    fn known(&self, _: SetId, _: BankId) -> Option<Value> {
        None
    }

    fn emit(&mut self, _: Option<SetId>, pattern: &Pattern, args: SmallVec<[Operand; 3]>) -> Value {
        let field = |arg: Operand| match arg {
            Operand::Value(value) => value.index().checked_sub(1).map_or(GlueField::Source, GlueField::Result),
            Operand::Register(register) => GlueField::Register(register),
            Operand::Const(word) => GlueField::Word(word as u32),
            Operand::Address(_) => unreachable!("no request names a symbol"),
        };
        let result = if let Root::Value(bank) = pattern.root { Some(bank) } else { None };
        self.0.push(GlueOperation { form: pattern.form, inputs: args.into_iter().map(field).collect(), result });
        Value::new(self.0.len())
    }
}

impl<'a> Glue<'a> {
    pub fn new(selector: Selector<'a>) -> Self {
        Glue::admitting(Admitted::General, selector)
    }

    fn admitting(admitted: Admitted, selector: Selector<'a>) -> Self {
        let mut cover = Cover::new(selector);
        cover.admitted = admitted;
        Glue { selector, cover, known: FxHashMap::default(), restricted: None }
    }

    /// Like [`Glue::sequence`], but where the machine leaves no choice, some operands take only a class of registers.
    pub fn any_sequence(&mut self, request: Request) -> Option<Rc<[GlueOperation]>> {
        if let Some(general) = self.sequence(request) {
            return Some(general);
        }
        let selector = self.selector;
        self.restricted.get_or_insert_with(|| Box::new(Glue::admitting(Admitted::Single, selector))).sequence(request)
    }

    /// Operations that take any register of their banks. The last gives the result, or is the load or the store.
    pub fn sequence(&mut self, request: Request) -> Option<Rc<[GlueOperation]>> {
        if let Some(known) = self.known.get(&request) {
            return known.clone();
        }
        let found = self.search(request).map(Rc::from);
        self.known.insert(request, found.clone());
        found
    }

    /// The one operation that loads or stores a pair, with its fields. Those of the pair are [`GlueField::Source`].
    pub fn pair_access(&mut self, op: Op, base: Register, offset: i32) -> Option<GlueOperation> {
        let address = self.address(base, offset);
        let halves = [(); 2].map(|()| self.cover.given(SOURCE, Catalog::INTEGERS, Bits::unknown(Width::W32)));
        let inputs = [address, self.cover.sets.apply(Op::Pair.w64(), &halves)];
        let root = if op.is_load() { Root::Pair } else { Root::Effect };
        self.cover.admitted = Admitted::All;
        let best = self.cover.best_at(Node::new(op.w64(), &inputs[..op.arity()]), &[], root);
        self.cover.admitted = Admitted::General;
        let (found, selector) = (best?.1, self.selector);
        let pattern = self.cover.pattern(&found);
        let form = &selector.machine.forms[pattern.form];
        let field = |(&operand, source): (&u8, &Source)| match (*source, found.1[operand as usize]) {
            (Source::ZeroImmediate, _) => Some(GlueField::Word(0)),
            (Source::Immediate, set) => Some(GlueField::Word(self.cover.sets.number(set)? as u32)),
            (Source::Value(_), set) if halves.contains(&set) => Some(GlueField::Source),
            (Source::Value(_), set) => {
                selector.stand_in(&self.cover.sets, pattern.form, operand, set).map(GlueField::Register)
            }
            _ => None,
        };
        let inputs = form.inputs.iter().zip(&pattern.sources).map(field).collect::<Option<_>>()?;
        let is_plain = form.pairs.len() == 1 && form.outputs.len() == if op.is_load() { 2 } else { 0 };
        is_plain.then_some(GlueOperation { form: pattern.form, inputs, result: None })
    }

    /// Puts `word` in an integer register.
    pub fn constant(&mut self, word: u32) -> Option<Vec<GlueOperation>> {
        let constant = self.cover.sets.constant(word.into(), Width::W32);
        self.compute(constant, Catalog::INTEGERS)
    }

    /// Ends in a jump that is taken if the two registers are equal. A word stands for its label.
    pub fn branch_if_equal(&mut self, registers: [Register; 2]) -> Option<Vec<GlueOperation>> {
        let sets = &mut self.cover.sets;
        let inputs = registers.map(|register| sets.shared_leaf(Operand::Register(register), Width::W32));
        let differ = [sets.apply(Op::Ne.w32(), &inputs), sets.constant(0, Width::W32)];
        let tests = [inputs, differ].map(|inputs| Node::new(Op::BranchIf.w32(), &[sets.apply(Op::Eq.w32(), &inputs)]));
        self.cover.admitted = Admitted::All;
        let best =
            tests.into_iter().filter_map(|test| self.cover.best_at(test, &[], Root::Effect)).min_by_key(|it| it.0);
        self.cover.admitted = Admitted::General;
        let (found, mut sequence) = (best?.1, Sequence(Vec::new()));
        let args = self.cover.arguments(&found, &mut sequence)?;
        sequence.emit(None, self.cover.pattern(&found), args);
        Some(sequence.0)
    }

    fn address(&mut self, base: Register, offset: i32) -> SetId {
        let sets = &mut self.cover.sets;
        let inputs = [Operand::Register(base), Operand::word(offset)].map(|leaf| sets.shared_leaf(leaf, Width::W32));
        sets.apply(Op::Add.w32(), &inputs)
    }

    fn search(&mut self, request: Request) -> Option<Vec<GlueOperation>> {
        let catalog = &self.selector.abilities.catalog;
        let width = |bank: BankId| catalog.banks[bank].width;
        let mut sequence = Sequence(Vec::new());
        let (node, root) = match request {
            Request::Copy { from, to } if from == to => {
                let pattern = &catalog.patterns[catalog.banks[from].copy?];
                sequence.emit(None, pattern, copy_arguments(pattern, SOURCE.into()));
                return Some(sequence.0);
            }
            Request::Copy { from, to } => {
                let is_flag = catalog.banks[from].is_flag || catalog.banks[to].is_flag;
                let bits = if is_flag { Bits::of_const(1, Width::W32) } else { Bits::unknown(width(from)) };
                let source = self.cover.given(SOURCE, from, bits);
                return self.compute(source, to);
            }
            Request::Offset { base, offset } => {
                let address = self.address(base, offset);
                return self.compute(address, Catalog::INTEGERS);
            }
            Request::Load { bank, base, offset } => {
                (Node::new(Op::Load.at(width(bank)), &[self.address(base, offset)]), Root::Value(bank))
            }
            Request::Store { bank, base, offset } => {
                let source = self.cover.given(SOURCE, bank, Bits::unknown(width(bank)));
                (Node::new(Op::Store.at(width(bank)), &[self.address(base, offset), source]), Root::Effect)
            }
        };
        let (_, found) = self.cover.best_at(node, &[], root)?;
        let args = self.cover.arguments(&found, &mut sequence)?;
        sequence.emit(None, self.cover.pattern(&found), args);
        Some(sequence.0)
    }

    fn compute(&mut self, set: SetId, bank: BankId) -> Option<Vec<GlueOperation>> {
        let mut sequence = Sequence(Vec::new());
        self.cover.settle(set, &[], Role::Helper);
        self.cover.realize(set, bank, &mut sequence)?;
        Some(sequence.0)
    }
}
