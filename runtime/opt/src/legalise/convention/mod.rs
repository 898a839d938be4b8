//! Applies the calling convention: afterwards every parameter and result is one register, and the rest is
//! ordinary loads and stores.
//!
//! [`places`] says where each value goes. This file has the callee's side: it receives the parameters and returns the
//! results. [`calls`] has the caller's side, and [`structs`] copies what is passed by value.
//!
//! Afterwards the function has a [`Frame`], with room for the arguments of its calls but not yet for its locals.

mod calls;
mod places;
mod structs;
pub(crate) mod tail_calls;

use crate::Target;
use crate::builder::{IrBuilder, rewrite};
use mdl_core::{ByteOrder, Op, Register};
use mdl_ir::flow::reverse_post_order;
use mdl_ir::{
    Access, Error, Frame, Function, Inst, Kind, Manner, Object, Operand, Param, Role, Signature, Type, Value,
};
use places::{ArgumentPlace, ArgumentPlaces, PlaceAssigner, result_places};
use smallvec::{SmallVec, smallvec};

/// The stride of results that go through memory.
const RESULT_STRIDE: u32 = 8;

pub(crate) fn apply(function: &mut Function, target: &Target) -> Result<(), Error> {
    let base = frame_base(function, target)?;
    let has_tail_calls = function.blocks.iter().flat_map(|block| &block.insts).any(is_tail_call);
    let mut convention = ConventionLowering {
        target,
        frame: Frame { outgoing: 0, near: 0, far: 0, base },
        variadic: 0,
        result_address: None,
        incoming_bytes: 0,
        incoming: if has_tail_calls { Object::Unknown } else { Object::ReadOnly },
        refusal: None,
    };
    structs::realign_parameters(function, target);
    if has_tail_calls {
        structs::stage_for_tail_calls(function, target);
    }
    let results = result_places(&function.signature, target);
    let declared = std::mem::take(&mut function.signature);
    convention.enter(function, &declared, results.is_none());
    read_link_first(function);
    rewrite(function, |builder, inst| {
        match &inst.kind {
            Kind::Call(signature) if is_tail_call(inst) => convention.tail_call(builder, inst, signature),
            Kind::Call(signature) => convention.call(builder, inst, signature),
            Kind::Return => convention.leave(builder, inst, &declared, results.as_deref()),
            Kind::VariadicAddress => builder.push(Kind::EntryAddress(convention.variadic), &[], &inst.results),
            Kind::FrameAddress => builder.push(Kind::EntryAddress(0), &[], &inst.results),
            _ => return false,
        }
        true
    });
    if has_tail_calls {
        end_blocks_at_tail_calls(function);
    }
    function.frame = Some(convention.frame);
    convention.refusal.map_or(Ok(()), Err)
}

/// The register from which locals are addressed: the stack pointer, unless that moves.
fn frame_base(function: &Function, target: &Target) -> Result<Register, Error> {
    // Only the code at reset sets it to a constant, and that has no locals.
    let moves_stack = |inst: &Inst| match inst.kind {
        Kind::Alloca(_) => true,
        Kind::StackRestore => !matches!(inst.args[0], Operand::Address(_)),
        _ => false,
    };
    if !function.insts().any(moves_stack) {
        return Ok(target.machine.abi.stack_pointer);
    }
    let cause = "a variable-length array or `alloca` needs a preserved register, and the machine has none";
    target.abilities.frame_pointer(target.machine).ok_or_else(|| target.module.error(function.location, cause))
}

/// Only until the first call does the link hold the return address.
fn read_link_first(function: &mut Function) {
    if !function.insts().any(|inst| inst.kind == Kind::ReturnAddress) {
        return;
    }
    let address = function.values.push(Type::I32);
    rewrite(function, |builder, inst| {
        let is_read = inst.kind == Kind::ReturnAddress;
        if is_read {
            builder.define(inst.results[0], address.into());
        }
        is_read
    });
    let read = Inst::new(Kind::ReturnAddress, &[], &[address], function.location);
    function.blocks[Function::ENTRY].insts.insert(0, read);
}

fn is_tail_call(inst: &Inst) -> bool {
    matches!(&inst.kind, Kind::Call(signature) if signature.manner == Manner::Tail)
}

/// What follows a tail call only returned its results.
fn end_blocks_at_tail_calls(function: &mut Function) {
    for block in &mut function.blocks {
        if let Some(position) = block.insts.iter().position(|inst| matches!(inst.kind, Kind::TailCall(_))) {
            block.insts.truncate(position + 1);
            block.edges.clear();
        }
    }
    function.reorder(&reverse_post_order(function));
}

struct ConventionLowering<'a> {
    target: &'a Target<'a>,
    frame: Frame,
    /// Where the variadic arguments start, from the stack pointer at entry.
    variadic: i32,
    /// Where this function's result goes, if that is in memory.
    result_address: Option<Operand>,
    /// The size of this function's stack arguments, and what they are to alias analysis. Only a tail call writes them.
    incoming_bytes: u32,
    incoming: Object,
    /// The first call that cannot be made.
    refusal: Option<Error>,
}

/// The parts in which a value travels, each with its type. Two words go in the order of memory, in registers too.
fn parts(
    builder: &mut IrBuilder,
    value: Operand,
    ty: Type,
    count: usize,
    order: ByteOrder,
) -> SmallVec<[(Operand, Type); 2]> {
    if count == 1 {
        return smallvec![(value, ty)];
    }
    let mut words = builder.halves(value);
    order.arrange(&mut words);
    words.map(|word| (word, Type::I32)).into()
}

fn part_type(ty: Type, places: &ArgumentPlaces) -> Type {
    if places.len() == 1 { ty } else { Type::I32 }
}

/// Defines a value from the parts in which it has arrived.
fn join(builder: &mut IrBuilder, whole: Value, parts: &[Operand], order: ByteOrder) {
    match *parts {
        [first, second] => {
            let mut halves = [first, second];
            order.arrange(&mut halves);
            builder.define_pair(whole, halves);
        }
        _ => builder.define(whole, parts[0]),
    }
}

/// Where a word of a result lies, among results that go through memory.
fn result_offset(result: usize, word: usize) -> u32 {
    RESULT_STRIDE * result as u32 + 4 * word as u32
}

fn word_count(ty: Type) -> usize {
    ty.width().bytes() as usize / 4
}

impl ConventionLowering<'_> {
    /// Gives the entry block the parameters that arrive in registers, and code that defines the declared ones.
    fn enter(&mut self, function: &mut Function, declared: &Signature, returns_in_memory: bool) {
        let mut assigner = PlaceAssigner::arguments(self.target, declared);
        let mut params = std::mem::take(&mut function.blocks[Function::ENTRY].params);
        let mut builder = IrBuilder::new(function, function.location);
        let mut roles: Vec<Role> = declared.params.iter().map(|param| param.role).collect();
        if returns_in_memory {
            params.insert(0, builder.value(Type::I32));
            roles.insert(0, Role::ResultAddress);
        }
        for (param, role) in params.into_iter().zip(roles) {
            if let Role::ByValue { bytes, align } = role {
                let (_, offset) = assigner.by_value(bytes, align, false);
                builder.push(Kind::EntryAddress(offset as i32), &[], &[param]);
                continue;
            }
            if role == Role::ResultAddress {
                self.result_address.get_or_insert(param.into());
            }
            let ty = builder.types()[param];
            let places = assigner.next(ty, false);
            let parts: Vec<Operand> =
                places.iter().map(|&place| self.receive(&mut builder, place, part_type(ty, &places))).collect();
            join(&mut builder, param, &parts, self.target.byte_order());
        }
        self.incoming_bytes = assigner.stack();
        if declared.fixed.is_some() {
            self.save_variadic_registers(&mut builder, assigner.variadic_registers());
        }
        builder.prepend_to(Function::ENTRY);
    }

    fn receive(&self, builder: &mut IrBuilder, place: ArgumentPlace, ty: Type) -> Operand {
        match place {
            ArgumentPlace::Register(register) => {
                let value = builder.value(ty);
                builder.function.blocks[Function::ENTRY].params.push(value);
                builder.function.signature.params.push(Param::in_register(ty, register));
                value.into()
            }
            ArgumentPlace::Stack(offset) => {
                let base = builder.make(Kind::EntryAddress(0), &[], Type::I32);
                let access = Access::to(self.incoming, ty.width().bytes());
                builder.load(Op::Load.at(ty.width()), ty, (base, offset), access)
            }
        }
    }

    /// Stores the registers just below the stack arguments, so that `va_arg` can walk over both.
    fn save_variadic_registers(&mut self, builder: &mut IrBuilder, registers: &[Register]) {
        self.variadic = self.incoming_bytes as i32 - 4 * registers.len() as i32;
        // What the caller's home area does not hold goes at the top of this frame.
        self.frame.far = self.variadic.min(0).unsigned_abs().next_multiple_of(8);
        let base = builder.make(Kind::EntryAddress(self.variadic), &[], Type::I32);
        for (offset, &register) in (0..).step_by(4).zip(registers) {
            let word = self.receive(builder, ArgumentPlace::Register(register), Type::I32);
            builder.store(Op::Store.w32(), (base, offset), word, Access::to(Object::Unknown, 4));
        }
    }

    /// Replaces a return. `places` is `None` if the results go through memory.
    fn leave(&mut self, builder: &mut IrBuilder, inst: &Inst, declared: &Signature, places: Option<&[ArgumentPlaces]>) {
        let mut args = Vec::new();
        let mut results = Vec::new();
        for (index, (&value, result)) in inst.args.iter().zip(&declared.results).enumerate() {
            let count = places.map_or(word_count(result.ty), |places| places[index].len());
            let parts = parts(builder, value, result.ty, count, self.target.byte_order());
            for (word, (part, ty)) in parts.into_iter().enumerate() {
                if let Some(ArgumentPlace::Register(register)) = places.map(|places| places[index][word]) {
                    args.push(part);
                    results.push(Param::in_register(ty, register));
                } else {
                    let base = self.result_address.expect("results in memory have a hidden address");
                    builder.store(
                        Op::Store.w32(),
                        (base, result_offset(index, word)),
                        part,
                        Access::to(Object::Unknown, 4),
                    );
                }
            }
        }
        let abi = &self.target.machine.abi;
        if abi.convention.returns_result_address
            && args.is_empty()
            && let Some(address) = self.result_address
        {
            args.push(address);
            results.push(Param::in_register(Type::I32, abi.results[0]));
        }
        builder.function.signature.results = results;
        builder.push(Kind::Return, &args, &[]);
    }
}
