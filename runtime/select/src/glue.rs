//! The short sequences that are needed after allocation: copies, spills, reloads and stack arithmetic.
//!
//! A description does not say how a machine spills. Each [`Request`] is written as primitives and covered like any
//! other expression, and the answer is cached. On a machine with offsets of 12 bits, a reload from far away might be:
//!
//! ```text
//! Load { base: sp, offset: 8196 }      lui   Word(8192)
//!                                      add   Register(sp), Result(0)
//!                                      lw    Result(1), Word(4)
//! ```
//!
//! The caller gives each result a register. Since those are already allocated, a sequence normally has only forms that
//! take any register of their banks.

use crate::cover::{AdmittedPatterns, Cover, OperationSink, SetRole, copy_arguments};
use crate::sets::arbitrary_bits;
use crate::{Match, Node, Selector, SetId};
use mdl_core::plan::{BankId, Catalog, Pattern, Root, Source};
use mdl_core::{Action, Description, Effect, Expr, Form, FormId, Op, Register, Width};
use mdl_ir::bits::Bits;
use mdl_ir::schedule::Field;
use mdl_ir::{Address, Operand, Target, Value};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use std::rc::Rc;

/// What a sequence is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Request {
    Copy {
        from: BankId,
        to: BankId,
    },
    Load {
        bank: BankId,
        base: Register,
        offset: i32,
    },
    Store {
        bank: BankId,
        base: Register,
        offset: i32,
    },
    /// Computes `base + offset` into an integer register.
    Offset {
        base: Register,
        offset: i32,
    },
    /// Puts the return address of the next call in an integer register.
    ReturnAddress,
}

/// One input of an operation of a sequence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GlueField {
    /// The register that is copied or stored.
    Source,
    /// The result of the operation at this position in the sequence. Each is read once.
    Result(usize),
    Register(Register),
    Word(u32),
    Address(Address),
}

#[derive(Clone, Debug)]
pub struct GlueOperation {
    pub form: FormId,
    /// One for each input of the form.
    pub inputs: SmallVec<[GlueField; 3]>,
    /// The bank of its only output, if it has one.
    pub result: Option<BankId>,
}

/// Finds and remembers the sequences of one machine.
pub struct Glue<'a> {
    selector: Selector<'a>,
    cover: Cover<'a>,
    answers: FxHashMap<Request, Option<Rc<[GlueOperation]>>>,
    /// The same with forms that take only some registers, once a request has needed those.
    restricted: Option<Box<Glue<'a>>>,
}

/// Collects a cover's operations. It numbers values itself: [`SOURCE`] is 0, and the operation at position `n` gives
/// `n + 1`.
#[derive(Default)]
struct GlueSequence {
    operations: Vec<GlueOperation>,
}

const SOURCE: Value = Value::from_raw_unchecked(0);

impl OperationSink for GlueSequence {
    /// Nothing is reused, so that each result is read once and its register is then free.
    fn available(&self, _: SetId, _: BankId) -> Option<Value> {
        None
    }

    fn emit(&mut self, _: Option<SetId>, pattern: &Pattern, args: SmallVec<[Operand; 3]>) -> Value {
        let field = |arg: Operand| match arg {
            Operand::Value(value) if value == SOURCE => GlueField::Source,
            Operand::Value(value) => GlueField::Result(value.index() - 1),
            Operand::Register(register) => GlueField::Register(register),
            Operand::Const(word) => GlueField::Word(word as u32),
            Operand::Address(address) => GlueField::Address(address),
        };
        let result = match pattern.root {
            Root::Value(bank) => Some(bank),
            Root::Pair | Root::Effect => None,
        };
        let inputs = args.into_iter().map(field).collect();
        self.operations.push(GlueOperation { form: pattern.form, inputs, result });
        Value::new(self.operations.len())
    }
}

impl<'a> Glue<'a> {
    pub fn new(selector: Selector<'a>) -> Self {
        Glue::admitting(AdmittedPatterns::General, selector)
    }

    /// Its sequences may have forms that take only a class of registers.
    pub fn with_narrow_classes(selector: Selector<'a>) -> Self {
        Glue::admitting(AdmittedPatterns::SingleResult, selector)
    }

    fn admitting(admitted: AdmittedPatterns, selector: Selector<'a>) -> Self {
        let mut cover = Cover::new(selector);
        cover.admitted = admitted;
        Glue { selector, cover, answers: FxHashMap::default(), restricted: None }
    }

    /// Like [`Glue::sequence`], but where the machine leaves no choice, some operands take only a class of registers.
    pub fn any_sequence(&mut self, request: Request) -> Option<Rc<[GlueOperation]>> {
        if let Some(general) = self.sequence(request) {
            return Some(general);
        }
        let selector = self.selector;
        let restricted = self.restricted.get_or_insert_with(|| Box::new(Glue::with_narrow_classes(selector)));
        restricted.sequence(request)
    }

    /// Operations that take any register of their banks. The last gives the result, or is the load or the store.
    pub fn sequence(&mut self, request: Request) -> Option<Rc<[GlueOperation]>> {
        if let Some(answer) = self.answers.get(&request) {
            return answer.clone();
        }
        let answer = self.search(request).map(Rc::from);
        self.answers.insert(request, answer.clone());
        answer
    }

    /// The one operation that loads or stores a pair, with its fields. Those of the pair are [`GlueField::Source`].
    pub fn pair_access(&mut self, op: Op, base: Register, offset: i32) -> Option<GlueOperation> {
        let address = self.address(base, offset);
        let low = self.cover.given(SOURCE, Catalog::INTEGERS, Bits::unknown(Width::W32));
        let high = self.cover.given(SOURCE, Catalog::INTEGERS, Bits::unknown(Width::W32));
        let pair = self.cover.sets.apply(Op::Pair.w64(), &[low, high]);
        let matched = if op.is_load() {
            self.best_of_all_forms(&[Node::new(op.w64(), &[address])], Root::Pair)?
        } else {
            self.best_of_all_forms(&[Node::new(op.w64(), &[address, pair])], Root::Effect)?
        };

        let pattern = self.cover.pattern(&matched);
        let form = &self.selector.machine.forms[pattern.form];
        let output_count = if op.is_load() { 2 } else { 0 };
        if form.pairs.len() != 1 || form.outputs.len() != output_count {
            return None;
        }
        let mut inputs = SmallVec::new();
        for (&operand, source) in form.inputs.iter().zip(&pattern.sources) {
            let set = matched.set_of(operand);
            inputs.push(match source {
                &Source::Number(number) => GlueField::Word(number),
                Source::Immediate => GlueField::Word(self.cover.sets.number(set)? as u32),
                Source::Value(_) if set == low || set == high => GlueField::Source,
                // Any other value would need an operation of its own.
                Source::Value(_) => GlueField::Register(self.cover.stand_in(pattern.form, operand, set)?),
                _ => return None,
            });
        }
        Some(GlueOperation { form: pattern.form, inputs, result: None })
    }

    /// Puts `word` in an integer register.
    pub fn constant(&mut self, word: u32) -> Option<Vec<GlueOperation>> {
        let constant = self.cover.sets.constant(word.into(), Width::W32);
        self.compute(constant, Catalog::INTEGERS)
    }

    /// Puts `address` in an integer register.
    pub fn constant_address(&mut self, address: Address) -> Option<Vec<GlueOperation>> {
        let address = self.cover.sets.shared_leaf(Operand::Address(address), Width::W32);
        self.compute(address, Catalog::INTEGERS)
    }

    /// Stores an integer register at `base`, with a store of any size.
    pub fn store(&mut self, op: Op, base: Register) -> Option<Vec<GlueOperation>> {
        let source = self.cover.given(SOURCE, Catalog::INTEGERS, Bits::unknown(Width::W32));
        let address = self.address(base, 0);
        self.access(Node::new(op.w32(), &[address, source]), Root::Effect)
    }

    /// Ends in a jump that is taken if the two registers are equal. A word stands for its label.
    pub fn branch_if_equal(&mut self, registers: [Register; 2]) -> Option<Vec<GlueOperation>> {
        let sets = &mut self.cover.sets;
        let inputs = registers.map(|register| sets.shared_leaf(Operand::Register(register), Width::W32));
        let differ = sets.apply(Op::Ne.w32(), &inputs);
        let zero = sets.constant(0, Width::W32);
        let are_equal = sets.apply(Op::Eq.w32(), &inputs);
        let do_not_differ = sets.apply(Op::Eq.w32(), &[differ, zero]);
        let branches = [are_equal, do_not_differ].map(|condition| Node::new(Op::BranchIf.w32(), &[condition]));
        let matched = self.best_of_all_forms(&branches, Root::Effect)?;
        self.sequence_ending_with(&matched)
    }

    /// The cheapest match at any of `nodes`, whatever registers its forms take.
    fn best_of_all_forms(&mut self, nodes: &[Node], root: Root) -> Option<Match> {
        let usual = std::mem::replace(&mut self.cover.admitted, AdmittedPatterns::All);
        let best = nodes.iter().filter_map(|&node| self.cover.best_at(node, &[], root)).min_by_key(|best| best.cost);
        self.cover.admitted = usual;
        Some(best?.matched)
    }

    fn address(&mut self, base: Register, offset: i32) -> SetId {
        let sets = &mut self.cover.sets;
        let base = sets.shared_leaf(Operand::Register(base), Width::W32);
        let offset = sets.shared_leaf(Operand::word(offset), Width::W32);
        sets.apply(Op::Add.w32(), &[base, offset])
    }

    fn search(&mut self, request: Request) -> Option<Vec<GlueOperation>> {
        let catalog = &self.selector.abilities.catalog;
        let banks = &catalog.banks;
        match request {
            Request::Copy { from, to } if from == to => {
                let pattern = &catalog.patterns[banks[from].copy?];
                let mut sequence = GlueSequence::default();
                sequence.emit(None, pattern, copy_arguments(pattern, SOURCE.into()));
                Some(sequence.operations)
            }
            Request::Copy { from, to } => {
                // Only a value that is 0 or 1 is ever copied to or from a flag.
                let is_flag = banks[from].is_flag || banks[to].is_flag;
                let width = if is_flag { Width::W32 } else { banks[from].width };
                let source = self.cover.given(SOURCE, from, arbitrary_bits(width, is_flag));
                self.compute(source, to)
            }
            Request::Offset { base, offset } => {
                let address = self.address(base, offset);
                self.compute(address, Catalog::INTEGERS)
            }
            Request::ReturnAddress => self.constant_address(Address { target: Target::Return, offset: 0, part: None }),
            Request::Load { bank, base, offset } => {
                let address = self.address(base, offset);
                self.access(Node::new(Op::Load.at(banks[bank].width), &[address]), Root::Value(bank))
            }
            Request::Store { bank, base, offset } => {
                let width = banks[bank].width;
                let source = self.cover.given(SOURCE, bank, Bits::unknown(width));
                let address = self.address(base, offset);
                self.access(Node::new(Op::Store.at(width), &[address, source]), Root::Effect)
            }
        }
    }

    fn access(&mut self, node: Node, root: Root) -> Option<Vec<GlueOperation>> {
        let best = self.cover.best_at(node, &[], root)?;
        self.sequence_ending_with(&best.matched)
    }

    fn sequence_ending_with(&self, matched: &Match) -> Option<Vec<GlueOperation>> {
        let mut sequence = GlueSequence::default();
        let args = self.cover.realize_arguments(matched, &mut sequence)?;
        sequence.emit(None, self.cover.pattern(matched), args);
        Some(sequence.operations)
    }

    fn compute(&mut self, set: SetId, bank: BankId) -> Option<Vec<GlueOperation>> {
        let mut sequence = GlueSequence::default();
        self.cover.settle(set, &[], SetRole::Helper);
        self.cover.realize(set, bank, &mut sequence)?;
        Some(sequence.operations)
    }
}

/// The fields with which a form does nothing but copy a word from `source` to `dest`, whatever its classes. Its effect
/// must be `d = a`, `d = a + b` or `d = a | b`, where `b` is an immediate or can be a register that is always zero.
pub fn fields_as_copy(
    form: &Form,
    source: Register,
    dest: Register,
    machine: &Description,
) -> Option<SmallVec<[Field; 4]>> {
    let [Effect { guard: None, action: Action::Write { operand: written, value }, .. }] = &form.effects[..] else {
        return None;
    };
    let mut fields = smallvec![Field::Word(0); form.operands.len()];
    let read = match value {
        Expr::Operand(read) => read,
        Expr::Apply(opcode, terms) if matches!(opcode.op, Op::Add | Op::Or) => {
            let [Expr::Operand(read), Expr::Operand(zero)] = &terms[..] else { return None };
            if let Some(class) = form.class_of(*zero) {
                let is_zero = |&register: &Register| machine.registers[register].constant == Some(0);
                fields[usize::from(*zero)] = Field::Register(machine.classes[class].registers.iter().find(is_zero)?);
            }
            read
        }
        _ => return None,
    };
    let holds_word =
        |operand: u8| form.class_of(operand).is_some_and(|class| machine.files[machine.classes[class].file].bits == 32);
    let is_tied = form.inputs.contains(written);
    let is_forwarding = form.operands.iter().any(|operand| operand.forwarded.is_some());
    let is_special = is_tied || is_forwarding || form.marker.is_some() || form.is_barrier();
    if is_special || !holds_word(*read) || !holds_word(*written) {
        return None;
    }
    fields[usize::from(*read)] = Field::Register(source);
    fields[usize::from(*written)] = Field::Register(dest);
    Some(fields)
}
