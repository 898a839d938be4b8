//! Decides in which register, or where on the stack, each argument and result goes. It writes no code.
//!
//! A caller and its callee both ask a [`PlaceAssigner`] for one argument after another, and so agree. A float takes a
//! float register while there is one. Anything else takes one or two integer registers, and then the stack.

use crate::Target;
use mdl_core::{Convention, Register, Width};
use mdl_ir::{Signature, Type};
use smallvec::{SmallVec, smallvec};

/// Where a word, or a whole value, is passed.
#[derive(Clone, Copy)]
pub enum ArgumentPlace {
    Register(Register),
    Stack(u32),
}

/// One place for a value that goes whole, or two for its words.
pub type ArgumentPlaces = SmallVec<[ArgumentPlace; 2]>;

/// Hands out places in order: as RISC-V does, but for what the description's convention changes.
pub struct PlaceAssigner<'a> {
    pub target: &'a Target<'a>,
    rules: Convention,
    /// Whether the callee stores the registers that are left just below the stack arguments, to walk over both.
    saves_registers: bool,
    /// The registers that are still free.
    integers: &'a [Register],
    floats: &'a [Register],
    /// The bytes of stack that are taken.
    stack: u32,
}

impl<'a> PlaceAssigner<'a> {
    pub fn arguments(target: &'a Target<'a>, signature: &Signature) -> Self {
        let abi = &target.machine.abi;
        let is_variadic = signature.fixed.is_some();
        let rules = abi.convention;
        PlaceAssigner {
            target,
            rules,
            saves_registers: is_variadic && !rules.variadic_on_stack,
            integers: &abi.arguments,
            floats: if is_variadic && rules.leading_floats { &[] } else { &abi.float_arguments },
            stack: if rules.home_area { (4 * abi.arguments.len() as u32).next_multiple_of(8) } else { 0 },
        }
    }

    /// The bytes of stack that are taken so far, in whole words.
    pub fn stack(&self) -> u32 {
        self.stack.next_multiple_of(4)
    }

    /// The registers that variadic arguments may be in, after the fixed ones have their places.
    pub fn variadic_registers(&self) -> &'a [Register] {
        if self.saves_registers { self.integers } else { &[] }
    }

    /// The places of the next argument. `is_variadic` says that it comes after the fixed ones.
    pub fn next(&mut self, ty: Type, is_variadic: bool) -> ArgumentPlaces {
        if is_variadic && self.rules.variadic_on_stack {
            self.integers = &[];
        }
        if !is_variadic && let Some(register) = self.float_register(ty) {
            if self.rules.leading_floats {
                // The integer places that it would have had stay empty.
                self.words(ty, false);
            }
            return smallvec![ArgumentPlace::Register(register)];
        }
        if self.rules.leading_floats {
            self.floats = &[];
        }
        self.words(ty, is_variadic)
    }

    /// Whether a variadic argument of 64 bits would now follow a gap, which one that is aligned to 4 would not have.
    pub fn would_pad_variadic_pair(&self) -> bool {
        if self.variadic_registers().is_empty() {
            !self.stack().is_multiple_of(8)
        } else {
            self.integers.len() % 2 == 1
        }
    }

    /// The registers for the first words of a struct that is passed itself, and the offset on the stack of the rest.
    /// Only a variadic one takes registers, as `va_arg` expects the arguments in order.
    pub fn by_value(&mut self, bytes: u32, align: u32, is_variadic: bool) -> (&'a [Register], u32) {
        let mut registers: &[Register] = &[];
        if self.saves_registers && is_variadic {
            // It must be aligned where the callee saves it, which is counted from the last register.
            let skipped = self.integers.len() % (align as usize / 4).max(1);
            let aligned = &self.integers[skipped..];
            let words = aligned.len().min(bytes.div_ceil(4) as usize);
            registers = &aligned[..words];
            self.integers = &aligned[words..];
        } else if self.saves_registers {
            // Saved registers would land on it.
            self.integers = &[];
        }
        if self.rules.leading_floats {
            self.floats = &[];
        }
        if !is_variadic {
            // Fixed ones are packed as tightly as their types allow, but take two words at least.
            return (registers, self.reserve(bytes.max(8), align));
        }
        let rest = bytes.next_multiple_of(4) - 4 * registers.len() as u32;
        (registers, self.reserve(rest, if registers.is_empty() { align.max(4) } else { 4 }))
    }

    fn float_register(&mut self, ty: Type) -> Option<Register> {
        if !ty.is_float() || self.target.splits(ty) {
            return None;
        }
        let (&first, rest) = self.floats.split_first()?;
        let abilities = self.target.abilities;
        let bank = abilities.catalog.bank(self.target.machine.registers[first].file, ty.width())?;
        if !abilities.is_usable(bank) {
            return None;
        }
        self.floats = rest;
        Some(first)
    }

    fn words(&mut self, ty: Type, is_variadic: bool) -> ArgumentPlaces {
        if ty.width() == Width::W32 {
            return smallvec![self.word()];
        }
        let left = self.integers.len();
        let skips = if is_variadic {
            // It must be aligned where the callee saves it.
            left % 2 == 1
        } else {
            self.rules.aligned_pairs && (self.target.machine.abi.arguments.len() - left) % 2 == 1
        };
        if skips || self.rules.aligned_pairs && left == 1 {
            self.integers.split_off_first();
        }
        if !self.integers.is_empty() {
            return smallvec![self.word(), self.word()];
        }
        let offset = self.reserve(8, 8);
        if self.target.splits(ty) {
            smallvec![ArgumentPlace::Stack(offset), ArgumentPlace::Stack(offset + 4)]
        } else {
            smallvec![ArgumentPlace::Stack(offset)]
        }
    }

    fn word(&mut self) -> ArgumentPlace {
        match self.integers.split_off_first() {
            Some(&register) => ArgumentPlace::Register(register),
            None => ArgumentPlace::Stack(self.reserve(4, 4)),
        }
    }

    /// Saturates, so that too many bytes end in the frame's own error.
    fn reserve(&mut self, bytes: u32, align: u32) -> u32 {
        const LIMIT: u32 = 1 << 31;
        let offset = self.stack.next_multiple_of(align);
        self.stack = offset.saturating_add(bytes).min(LIMIT);
        offset
    }
}

/// The places of the results, or `None` if they go through memory whose address is a first, hidden argument.
pub fn result_places(signature: &Signature, target: &Target) -> Option<Vec<ArgumentPlaces>> {
    let abi = &target.machine.abi;
    let mut assigner = PlaceAssigner {
        target,
        rules: Convention::default(),
        saves_registers: false,
        integers: &abi.results,
        floats: &abi.float_results,
        stack: 0,
    };
    let places = signature.results.iter().map(|result| assigner.next(result.ty, false)).collect();
    (assigner.stack == 0).then_some(places)
}
