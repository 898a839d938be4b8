//! Applies the calling convention: afterwards every parameter and result is one register, and the rest is
//! ordinary loads and stores.

use crate::Target;
use crate::builder::{Builder, rewrite};
use mdl_core::{Op, Register, Width};
use mdl_ir::{Access, Error, Frame, Function, Inst, Kind, Object, Operand, Param, Signature, SlotData, Type, Value};
use smallvec::{SmallVec, smallvec};

/// Where a word, or a whole float, is passed.
#[derive(Clone, Copy)]
enum Place {
    Register(Register),
    Stack(u32),
}

/// One place for a value that goes whole, or two for its words.
type Places = SmallVec<[Place; 2]>;

/// Hands out places in order, as RISC-V does.
struct Assigner<'a> {
    target: &'a Target<'a>,
    integers: &'a [Register],
    floats: &'a [Register],
    stack: u32,
}

impl<'a> Assigner<'a> {
    fn arguments(target: &'a Target<'a>) -> Self {
        let abi = &target.machine.abi;
        Assigner { target, integers: &abi.arguments, floats: &abi.float_arguments, stack: 0 }
    }

    fn word(&mut self) -> Place {
        self.integers.split_off_first().map(|&register| Place::Register(register)).unwrap_or_else(|| {
            self.stack += 4;
            Place::Stack(self.stack - 4)
        })
    }

    fn next(&mut self, ty: Type, is_variadic: bool) -> Places {
        let abilities = self.target.abilities;
        let holds = |register: Register| {
            let bank = abilities.catalog.bank(self.target.machine.registers[register].file, ty.width());
            bank.is_some_and(|bank| abilities.is_usable(bank)) && !self.target.splits(ty)
        };
        if let [first, rest @ ..] = self.floats
            && ty.is_float()
            && !is_variadic
            && holds(*first)
        {
            self.floats = rest;
            return smallvec![Place::Register(*first)];
        }
        if ty.width() == Width::W32 {
            return smallvec![self.word()];
        }
        // The callee stores its last registers just below the stack arguments, where this must be aligned.
        if is_variadic && self.integers.len() % 2 == 1 {
            self.word();
        }
        if self.integers.is_empty() {
            self.stack = self.stack.next_multiple_of(8);
        }
        smallvec![self.word(), self.word()]
    }
}

/// The places of the results, or `None` if they go through memory whose address is a first, hidden argument.
fn result_places(signature: &Signature, target: &Target) -> Option<Vec<Places>> {
    let abi = &target.machine.abi;
    let mut assigner = Assigner { target, integers: &abi.results, floats: &abi.float_results, stack: 0 };
    let places = signature.results.iter().map(|result| assigner.next(result.ty, false)).collect();
    (assigner.stack == 0).then_some(places)
}

/// The stride of results that go through memory.
const RESULT_STRIDE: u32 = 8;

pub(crate) fn apply(function: &mut Function, target: &Target) -> Result<(), Error> {
    let abi = &target.machine.abi;
    let moves_stack = function
        .blocks
        .iter()
        .flat_map(|block| &block.insts)
        .any(|inst| matches!(inst.kind, Kind::Alloca(_) | Kind::StackRestore));
    let frame_pointer =
        (abi.preserved & target.abilities.catalog.banks[mdl_core::plan::Catalog::INTEGERS].allocatable).first();
    let no_frame_pointer = || {
        target.module.error(
            function.location,
            "a variable-length array or `alloca` needs a preserved register, and the machine has none",
        )
    };
    let base = if moves_stack { frame_pointer.ok_or_else(no_frame_pointer)? } else { abi.stack_pointer };
    let mut convention =
        Convention { target, frame: Frame { outgoing: 0, near: 0, far: 0, base }, variadic: 0, result_address: None };
    let results = result_places(&function.signature, target);
    let declared = std::mem::take(&mut function.signature);
    convention.enter(function, &declared, results.is_none());
    rewrite(function, |builder, inst| {
        match &inst.kind {
            Kind::Call(signature) => convention.call(builder, inst, signature),
            Kind::Return => convention.leave(builder, inst, &declared, results.as_deref()),
            Kind::VariadicAddress => builder.push(Kind::EntryAddress(convention.variadic), &[], &inst.results),
            _ => return false,
        }
        true
    });
    function.frame = Some(convention.frame);
    Ok(())
}

struct Convention<'a> {
    target: &'a Target<'a>,
    frame: Frame,
    /// Where the variadic arguments start, from the stack pointer at entry.
    variadic: i32,
    result_address: Option<Operand>,
}

/// The parts in which a value travels, each with its type.
fn parts(builder: &mut Builder, value: Operand, ty: Type, count: usize) -> SmallVec<[(Operand, Type); 2]> {
    if count == 1 { smallvec![(value, ty)] } else { builder.halves(value).map(|half| (half, Type::I32)).into() }
}

fn part_type(ty: Type, places: &Places) -> Type {
    if places.len() == 1 { ty } else { Type::I32 }
}

fn join(builder: &mut Builder, whole: Value, parts: &[Operand]) {
    match *parts {
        [low, high] => builder.define_pair(whole, [low, high]),
        _ => builder.define(whole, parts[0]),
    }
}

fn word_count(ty: Type) -> usize {
    ty.width().bytes() as usize / 4
}

impl Convention<'_> {
    fn enter(&mut self, function: &mut Function, declared: &Signature, returns_in_memory: bool) {
        let mut assigner = Assigner::arguments(self.target);
        let mut params = std::mem::take(&mut function.blocks[Function::ENTRY].params);
        let mut builder = Builder::new(function, function.location);
        if returns_in_memory {
            params.insert(0, builder.value(Type::I32));
            self.result_address = Some(params[0].into());
        }
        let receive = |builder: &mut Builder, place: Place, ty: Type| match place {
            Place::Register(register) => {
                let value = builder.value(ty);
                builder.function.blocks[Function::ENTRY].params.push(value);
                builder.function.signature.params.push(Param::in_register(ty, register));
                value.into()
            }
            Place::Stack(offset) => {
                let base = builder.make(Kind::EntryAddress(0), &[], Type::I32);
                builder.load(Op::Load.w32(), ty, (base, offset), Access::to(Object::ReadOnly, 4))
            }
        };
        for param in params {
            let ty = builder.types()[param];
            let places = assigner.next(ty, false);
            let parts: Vec<Operand> =
                places.iter().map(|&place| receive(&mut builder, place, part_type(ty, &places))).collect();
            join(&mut builder, param, &parts);
        }
        if declared.fixed.is_some() {
            let saved = 4 * assigner.integers.len() as u32;
            self.variadic = assigner.stack as i32 - saved as i32;
            self.frame.far = saved.next_multiple_of(8);
            let base = builder.make(Kind::EntryAddress(self.variadic), &[], Type::I32);
            for (offset, &register) in (0..).step_by(4).zip(assigner.integers) {
                let word = receive(&mut builder, Place::Register(register), Type::I32);
                builder.store(Op::Store.w32(), (base, offset), word, Access::to(Object::Unknown, 4));
            }
        }
        builder.prepend_to(Function::ENTRY);
    }

    fn leave(&mut self, builder: &mut Builder, inst: &Inst, declared: &Signature, places: Option<&[Places]>) {
        let (mut args, mut results) = (Vec::new(), Vec::new());
        for (index, (&value, result)) in inst.args.iter().zip(&declared.results).enumerate() {
            let count = places.map_or(word_count(result.ty), |places| places[index].len());
            for (half, (part, ty)) in parts(builder, value, result.ty, count).into_iter().enumerate() {
                if let Some(Place::Register(register)) = places.map(|places| places[index][half]) {
                    args.push(part);
                    results.push(Param::in_register(ty, register));
                } else if let Some(base) = self.result_address {
                    let offset = RESULT_STRIDE * index as u32 + 4 * half as u32;
                    builder.store(Op::Store.w32(), (base, offset), part, Access::to(Object::Unknown, 4));
                }
            }
        }
        builder.function.signature.results = results;
        builder.push(Kind::Return, &args, &[]);
    }

    fn call(&mut self, builder: &mut Builder, inst: &Inst, declared: &Signature) {
        let result_places = result_places(declared, self.target);
        let result_address = result_places.is_none().then(|| {
            let slot = builder
                .function
                .slots
                .push(SlotData { bytes: RESULT_STRIDE * declared.results.len() as u32, align: 8 });
            builder.make(Kind::SlotAddress(slot), &[], Type::I32)
        });
        let fixed = declared.fixed.unwrap_or(usize::MAX);
        let written = inst.args[1..]
            .iter()
            .zip(&declared.params)
            .enumerate()
            .map(|(index, (&arg, param))| (arg, param.ty, index >= fixed));
        let (mut assigner, mut signature, mut args) =
            (Assigner::arguments(self.target), Signature::default(), vec![inst.args[0]]);
        let mut stack_pointer = None;
        for (arg, ty, is_variadic) in
            result_address.map(|address| (address, Type::I32, false)).into_iter().chain(written)
        {
            let places = assigner.next(ty, is_variadic);
            for ((part, ty), place) in parts(builder, arg, ty, places.len()).into_iter().zip(places) {
                match place {
                    Place::Register(register) => {
                        args.push(part);
                        signature.params.push(Param::in_register(ty, register));
                    }
                    Place::Stack(offset) => {
                        let base = *stack_pointer.get_or_insert_with(|| self.stack_pointer(builder));
                        builder.store(Op::Store.w32(), (base, offset), part, Access::to(Object::Outgoing, 4));
                    }
                }
            }
        }
        self.frame.outgoing = self.frame.outgoing.max(assigner.stack.next_multiple_of(8));

        let mut results = Vec::new();
        for (result, places) in declared.results.iter().zip(result_places.iter().flatten()) {
            for &place in places {
                let (ty, Place::Register(register)) = (part_type(result.ty, places), place) else { continue };
                results.push(builder.value(ty));
                signature.results.push(Param::in_register(ty, register));
            }
        }
        builder.push(Kind::Call(Box::new(signature)), &args, &results);
        let mut received = results.into_iter().map(Operand::Value);
        for (index, (&whole, result)) in inst.results.iter().zip(&declared.results).enumerate() {
            let parts: Vec<Operand> = match (&result_places, result_address) {
                (Some(places), _) => received.by_ref().take(places[index].len()).collect(),
                (None, base) => {
                    let words = (0..word_count(result.ty) as u32)
                        .filter_map(|half| Some((base?, RESULT_STRIDE * index as u32 + 4 * half)));
                    words
                        .map(|at| builder.load(Op::Load.w32(), Type::I32, at, Access::to(Object::Unknown, 4)))
                        .collect()
                }
            };
            join(builder, whole, &parts);
        }
    }

    fn stack_pointer(&self, builder: &mut Builder) -> Operand {
        match self.frame.base == self.target.machine.abi.stack_pointer {
            true => Operand::Register(self.frame.base),
            false => builder.make(Kind::StackSave, &[], Type::I32),
        }
    }
}
