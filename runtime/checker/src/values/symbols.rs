//! The symbols that a register or a spill slot can be known to hold.
//!
//! A place *holds* a symbol if it equals that symbol in as many low bits as the symbol has. It can hold several at
//! once: after `v2 = mov v1`, the destination holds both `v1` and `v2`. Each symbol is interned, so two are the same
//! exactly when their ids are.
//!
//! A value that is a constant has no symbol of its own, and goes by the constant's. It then does not matter which
//! operations computed it. For `v0 = li 4097`, the first of these is accepted, and the second is rejected where `v0`
//! is read, with "should hold 0x1001":
//!
//! ```text
//! r3 = lui 4096          r3 = lui 4096
//! r3 = addi r3, 1        r3 = addi r3, 2
//! ```

use super::evaluate::{LeafSymbols, evaluate};
use super::narrow::{self, SignificantBits};
use crate::forms::{is_label, operand_width, unguarded_value};
use crate::subject::CheckSubject;
use index_vec::IndexVec;
use mdl_core::{Register, Width};
use mdl_ir::schedule::Label;
use mdl_ir::{Address, Block, Edge, Inst, Kind, Operand, Target, Value};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use std::cell::OnceCell;

mdl_core::index!(
    /// An interned [`Symbolic`]. The function's values come first, under their own numbers.
    pub SymbolicId: u32
);

/// All that one place is known to hold, or one expression to equal. It is empty if nothing is known.
pub type SymbolSet = SmallVec<[SymbolicId; 4]>;

/// A symbol: a name for some bits, which the checker can compare without knowing them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Symbolic {
    Value(Value),
    /// What a register held when the function was entered.
    AtEntry(Register),
    Const(u64, Width),
    Address(Address),
    /// The address of a segment that has bundles.
    Label(Label),
    /// The stack pointer at entry, plus this offset.
    StackAddress(i32),
    /// The stack pointer as the function's instructions see it. It is at this offset from the one at entry, until
    /// they move it. Because they can, a copy of the stack pointer does not inherit this symbol.
    StackTop(i32),
    /// A function of the return address of the next call, given by its values at the [`RETURN_SAMPLES`].
    OfReturnAddress(Samples),
}

/// A machine without a linking call builds the return address from parts, such as its two halves. Each step is
/// followed on these addresses, which differ in every carry and sign that a relocation could get wrong.
pub const RETURN_SAMPLES: Samples = [0x1234_5640, 0xedcb_a980, 0x7fff_ffc0, 0x8000_0000];
pub type Samples = [u32; 4];

impl Symbolic {
    pub const RETURN_ADDRESS: Symbolic = Symbolic::OfReturnAddress(RETURN_SAMPLES);
}

/// An edge's argument, and the parameter that it is passed to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ParameterBinding {
    pub argument: SymbolicId,
    pub parameter: SymbolicId,
}

/// The symbols of one function.
pub struct SymbolicTable<'a> {
    subject: CheckSubject<'a>,
    /// The reachable blocks, in reverse post-order.
    blocks: &'a [Block],
    symbols: IndexVec<SymbolicId, Symbolic>,
    /// The ids of all symbols but the values.
    ids: FxHashMap<Symbolic, SymbolicId>,
    /// The symbol that each value goes by: its own, or that of the constant or the address that it always is.
    value_ids: IndexVec<Value, SymbolicId>,
    /// Found on first use, since few functions need it.
    significant_bits: OnceCell<SignificantBits>,
}

impl<'a> SymbolicTable<'a> {
    pub fn new(subject: CheckSubject<'a>, blocks: &'a [Block]) -> Self {
        let function = subject.function;
        let symbols: IndexVec<SymbolicId, Symbolic> = function.values.indices().map(Symbolic::Value).collect();
        let mut table = SymbolicTable {
            subject,
            blocks,
            value_ids: symbols.indices().collect(),
            symbols,
            ids: FxHashMap::default(),
            significant_bits: OnceCell::new(),
        };
        // In reverse post-order a definition comes before its uses, so one pass folds whole chains of constants.
        for &block in blocks {
            for inst in &function.blocks[block].insts {
                if let [result] = inst.results[..]
                    && let Some(constant) = table.constant_result(inst, function.values[result].width())
                {
                    table.value_ids[result] = constant;
                }
            }
        }
        table
    }

    /// The constant or the address that the only result of `inst` always is.
    fn constant_result(&mut self, inst: &Inst, width: Width) -> Option<SymbolicId> {
        let machine = self.subject.machine;
        let form = match inst.kind {
            Kind::EntryAddress(offset) => return Some(self.intern(Symbolic::StackAddress(offset))),
            Kind::Form(form) if inst.uses().all(|value| self.is_constant(value)) => &machine.forms[form],
            _ => return None,
        };
        let expression = unguarded_value(form, *form.outputs.first()?)?;
        let mut leaves = LeafSymbols::default();
        for (&input, &arg) in form.inputs.iter().zip(&inst.args) {
            // The constant that an instruction has for a label is only a placeholder.
            if is_label(form, input) {
                return None;
            }
            let symbol = self.of_operand(arg, operand_width(machine, form, input))?;
            leaves.operands[input as usize] = smallvec![symbol];
        }
        let result = evaluate(self, &leaves, expression, width);
        result.into_iter().find(|&symbol| self.width(symbol) == width)
    }

    fn is_constant(&self, value: Value) -> bool {
        self.value_ids[value].index() != value.index()
    }

    pub fn intern(&mut self, symbol: Symbolic) -> SymbolicId {
        debug_assert!(!matches!(symbol, Symbolic::Value(_)), "a value's symbol comes from `of_value`");
        *self.ids.entry(symbol).or_insert_with(|| self.symbols.push(symbol))
    }

    pub fn of_value(&self, value: Value) -> SymbolicId {
        self.value_ids[value]
    }

    pub fn of_label(&mut self, label: Label) -> SymbolicId {
        self.intern(Symbolic::Label(self.subject.schedule.resolve(label)))
    }

    /// The symbol of an instruction's argument, unless that is a register that changes.
    pub fn of_operand(&mut self, operand: Operand, width: Width) -> Option<SymbolicId> {
        let bits = match operand {
            Operand::Value(value) => return Some(self.of_value(value)),
            Operand::Address(Address { target: Target::Return, offset, part }) => {
                let relocation = part.map(|part| &self.subject.machine.relocations[part].value);
                let mut samples = RETURN_SAMPLES.map(|sample| sample.wrapping_add_signed(offset));
                for (sample, value) in samples.iter_mut().zip(relocation.into_iter().cycle()) {
                    *sample = value.evaluate(&|_| Some((*sample).into()))? as u32;
                }
                return Some(self.intern(Symbolic::OfReturnAddress(samples)));
            }
            Operand::Address(address) => return Some(self.intern(Symbolic::Address(address))),
            Operand::Register(register) => self.subject.machine.registers[register].constant?,
            Operand::Const(bits) => bits,
        };
        Some(self.intern(Symbolic::Const(bits & width.mask(), width)))
    }

    /// Each value that `edge` passes, with its parameter, in ascending order.
    pub fn parameter_bindings(&self, edge: &Edge) -> SmallVec<[ParameterBinding; 8]> {
        let mut bindings: SmallVec<[ParameterBinding; 8]> = SmallVec::new();
        for (arg, &param) in edge.args.iter().zip(&self.subject.function.blocks[edge.to].params) {
            if let Some(value) = arg.value() {
                bindings.push(ParameterBinding { argument: self.of_value(value), parameter: self.of_value(param) });
            }
        }
        bindings.sort_unstable();
        bindings
    }

    pub fn width(&self, symbol: SymbolicId) -> Width {
        match self.symbols[symbol] {
            Symbolic::Value(value) => self.subject.function.values[value].width(),
            Symbolic::AtEntry(register) if self.register_bits(register) > 32 => Width::W64,
            Symbolic::Const(_, width) => width,
            _ => Width::W32,
        }
    }

    fn register_bits(&self, register: Register) -> u8 {
        let machine = self.subject.machine;
        machine.files[machine.registers[register].file].bits.min(narrow::ALL_BITS.into()) as u8
    }

    /// Those of `held` that survive a copy of `width` bits.
    pub fn truncated(&self, held: &[SymbolicId], width: Width) -> SymbolSet {
        held.iter().copied().filter(|&symbol| self.width(symbol) <= width).collect()
    }

    /// The number of this width among `held`.
    pub fn constant(&self, held: &[SymbolicId], width: Width) -> Option<u64> {
        held.iter().find_map(|&symbol| match self.symbols[symbol] {
            Symbolic::Const(bits, constant_width) if constant_width == width => Some(bits),
            _ => None,
        })
    }

    /// The values of the [`Symbolic::OfReturnAddress`] among `held`.
    pub fn return_samples(&self, held: &[SymbolicId]) -> Option<Samples> {
        held.iter().find_map(|&symbol| match self.symbols[symbol] {
            Symbolic::OfReturnAddress(samples) => Some(samples),
            _ => None,
        })
    }

    pub fn is_of_return_address(&self, symbol: SymbolicId) -> bool {
        matches!(self.symbols[symbol], Symbolic::OfReturnAddress(_))
    }

    /// The offset of the [`Symbolic::StackAddress`] among `held`.
    pub fn stack_offset(&self, held: &[SymbolicId]) -> Option<i32> {
        held.iter().find_map(|&symbol| match self.symbols[symbol] {
            Symbolic::StackAddress(offset) => Some(offset),
            _ => None,
        })
    }

    /// The offset of the [`Symbolic::StackTop`] among `held`.
    pub fn stack_top_offset(&self, held: &[SymbolicId]) -> Option<i32> {
        held.iter().find_map(|&symbol| match self.symbols[symbol] {
            Symbolic::StackTop(offset) => Some(offset),
            _ => None,
        })
    }

    /// An offset that is at or above a stack pointer which holds `held`. Memory from there up is safe to use.
    pub fn stack_floor(&self, held: &[SymbolicId]) -> Option<i32> {
        self.stack_offset(held).or_else(|| self.stack_top_offset(held))
    }

    pub fn forget_stack_top(&self, held: &mut SymbolSet) {
        held.retain(|symbol| !matches!(self.symbols[*symbol], Symbolic::StackTop(_)));
    }

    /// Whether a word that holds `held` is known to be zero above its low `bits` bits.
    pub fn fits_in_bits(&self, held: &[SymbolicId], bits: u8) -> bool {
        held.iter().any(|&symbol| self.significant_bits(symbol) <= bits)
    }

    fn significant_bits(&self, symbol: SymbolicId) -> u8 {
        match self.symbols[symbol] {
            Symbolic::Value(value) => {
                let of_values = self.significant_bits.get_or_init(|| narrow::analyse(self.subject, self.blocks));
                of_values[value]
            }
            Symbolic::AtEntry(register) => self.register_bits(register),
            Symbolic::Const(constant, _) => narrow::of_constant(constant),
            _ => narrow::ALL_BITS,
        }
    }

    #[cold]
    pub fn describe(&self, held: &[SymbolicId]) -> String {
        if held.is_empty() {
            return "nothing live".to_owned();
        }
        let names: Vec<String> = held.iter().map(|&symbol| self.name(symbol)).collect();
        names.join(" = ")
    }

    fn name(&self, symbol: SymbolicId) -> String {
        match self.symbols[symbol] {
            Symbolic::Value(value) => format!("v{}", value.index()),
            Symbolic::AtEntry(register) => format!("the entry value of {}", self.subject.register_name(register)),
            Symbolic::Const(bits, _) => format!("{bits:#x}"),
            Symbolic::Address(address) => format!("{address:?}"),
            Symbolic::Label(label) => format!("the address of segment {}", label.index()),
            Symbolic::StackAddress(offset) => format!("the entry stack pointer {offset:+}"),
            Symbolic::StackTop(_) => "the top of the stack".to_owned(),
            Symbolic::RETURN_ADDRESS => "the call's return address".to_owned(),
            Symbolic::OfReturnAddress(_) => "a part of a return address".to_owned(),
        }
    }
}
