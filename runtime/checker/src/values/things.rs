//! The things that a location can hold. To hold one is to equal it in as many low bits as it has.

use super::evaluate::{Inputs, evaluate};
use super::narrow;
use crate::subject::Subject;
use index_vec::IndexVec;
use mdl_core::{Action, OperandKind, Register, Width};
use mdl_ir::schedule::Label;
use mdl_ir::{Address, Block, Edge, Inst, Kind, Operand, Value};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use std::cell::OnceCell;

mdl_core::index!(pub ThingId: u32);

/// What one location holds, or one expression equals.
pub type Held = SmallVec<[ThingId; 4]>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Thing {
    Value(Value),
    /// A register's value at entry.
    Entry(Register),
    Const(u64, Width),
    Address(Address),
    /// The address of a segment that has bundles.
    Label(Label),
    /// The stack pointer at entry, plus this.
    Stack(i32),
    /// The stack pointer as the function's instructions see it: this offset, until they move it. It changes, so
    /// copies do not inherit it.
    Top(i32),
    /// The return address of the call under way.
    Next,
}

pub struct Things<'a> {
    subject: Subject<'a>,
    blocks: &'a [Block],
    /// It starts with the function's values, under their own numbers.
    all: IndexVec<ThingId, Thing>,
    ids: FxHashMap<Thing, ThingId>,
    /// A constant or an entry address stands for its value, so that it does not matter what computed it.
    of_value: IndexVec<Value, ThingId>,
    bits: OnceCell<narrow::Bits>,
}

impl<'a> Things<'a> {
    pub fn new(subject: Subject<'a>, blocks: &'a [Block]) -> Self {
        let all: IndexVec<ThingId, Thing> = subject.function.values.indices().map(Thing::Value).collect();
        let of_value = all.indices().collect();
        let mut things = Things { subject, blocks, all, ids: FxHashMap::default(), of_value, bits: OnceCell::new() };
        for inst in blocks.iter().flat_map(|&block| &subject.function.blocks[block].insts) {
            if let [result] = inst.results[..]
                && let Some(constant) = things.constant_result(inst, subject.function.values[result].width())
            {
                things.of_value[result] = constant;
            }
        }
        things
    }

    fn constant_result(&mut self, inst: &Inst, width: Width) -> Option<ThingId> {
        let machine = self.subject.machine;
        let form = match inst.kind {
            Kind::EntryAddress(offset) => return Some(self.id(Thing::Stack(offset))),
            Kind::Form(form) if inst.uses().all(|value| self.of_value[value] != value.index()) => &machine.forms[form],
            _ => return None,
        };
        let effect = form.write_of(*form.outputs.first()?).filter(|effect| effect.guard.is_none())?;
        let Action::Write { value, .. } = &effect.action else { return None };
        let mut inputs = Inputs::default();
        for (&input, &arg) in form.inputs.iter().zip(&inst.args) {
            if let OperandKind::Label(_) = form.operands[input as usize].kind {
                return None;
            }
            let width = form.class_of(input).map_or(Width::W32, |class| machine.classes[class].width);
            inputs.operands[input as usize] = smallvec![self.of_operand(arg, width)?];
        }
        evaluate(self, &inputs, value, width).into_iter().find(|&id| self.width(id) == width)
    }

    pub fn id(&mut self, thing: Thing) -> ThingId {
        *self.ids.entry(thing).or_insert_with(|| self.all.push(thing))
    }

    pub fn of_value(&self, value: Value) -> ThingId {
        self.of_value[value]
    }

    pub fn of_label(&mut self, label: Label) -> ThingId {
        self.id(Thing::Label(self.subject.schedule.resolve(label)))
    }

    /// What an argument is, unless it is a register that changes.
    pub fn of_operand(&mut self, operand: Operand, width: Width) -> Option<ThingId> {
        let bits = match operand {
            Operand::Value(value) => return Some(self.of_value[value]),
            Operand::Address(address) => return Some(self.id(Thing::Address(address))),
            Operand::Register(register) => self.subject.machine.registers[register].constant?,
            Operand::Const(bits) => bits,
        };
        Some(self.id(Thing::Const(bits & width.mask(), width)))
    }

    /// Each argument of `edge` with its parameter, in ascending order.
    pub fn renames(&self, edge: &Edge) -> SmallVec<[(ThingId, ThingId); 8]> {
        let pairs = edge.args.iter().zip(&self.subject.function.blocks[edge.to].params);
        let pairs = pairs.filter_map(|(arg, &param)| Some((self.of_value[arg.value()?], self.of_value[param])));
        let mut pairs: SmallVec<[_; 8]> = pairs.collect();
        pairs.sort_unstable();
        pairs
    }

    fn file_bits(&self, register: Register) -> u8 {
        self.subject.machine.files[self.subject.machine.registers[register].file].bits
    }

    pub fn width(&self, id: ThingId) -> Width {
        match self.all[id] {
            Thing::Value(value) => self.subject.function.values[value].width(),
            Thing::Entry(register) if self.file_bits(register) > 32 => Width::W64,
            Thing::Const(_, width) => width,
            _ => Width::W32,
        }
    }

    /// What a copy of `width` takes from `held`.
    pub fn copied(&self, held: &[ThingId], width: Width) -> Held {
        held.iter().copied().filter(|&id| self.width(id) <= width).collect()
    }

    pub fn constant(&self, held: &[ThingId], width: Width) -> Option<u64> {
        held.iter().find_map(|&id| match self.all[id] {
            Thing::Const(bits, found) if found == width => Some(bits),
            _ => None,
        })
    }

    pub fn stack_offset(&self, held: &[ThingId]) -> Option<i32> {
        held.iter().find_map(|&id| if let Thing::Stack(offset) = self.all[id] { Some(offset) } else { None })
    }

    pub fn top_offset(&self, held: &[ThingId]) -> Option<i32> {
        held.iter().find_map(|&id| if let Thing::Top(offset) = self.all[id] { Some(offset) } else { None })
    }

    pub fn forget_top(&self, held: &mut Held) {
        held.retain(|id| !matches!(self.all[*id], Thing::Top(_)));
    }

    /// Whether a word that holds these has nothing above its low `bits` bits.
    pub fn fits(&self, held: &[ThingId], bits: u8) -> bool {
        let needed = |&id: &ThingId| match self.all[id] {
            Thing::Value(value) => self.bits.get_or_init(|| narrow::find(self.subject, self.blocks))[value],
            Thing::Entry(register) => self.file_bits(register),
            Thing::Const(constant, _) => narrow::of_constant(constant),
            _ => narrow::ALL,
        };
        held.iter().any(|id| needed(id) <= bits)
    }

    pub fn describe(&self, held: &[ThingId]) -> String {
        let names = held.iter().map(|&id| match self.all[id] {
            Thing::Value(value) => format!("v{}", value.index()),
            Thing::Entry(register) => format!("the entry value of {}", self.subject.name(register)),
            Thing::Const(bits, _) => format!("{bits:#x}"),
            Thing::Address(address) => format!("{address:?}"),
            Thing::Label(label) => format!("the address of segment {}", label.index()),
            Thing::Stack(offset) => format!("the entry stack pointer {offset:+}"),
            Thing::Top(_) => "the top of the stack".to_owned(),
            Thing::Next => "the call's return address".to_owned(),
        });
        if held.is_empty() { "nothing live".to_owned() } else { names.collect::<Vec<_>>().join(" = ") }
    }
}
