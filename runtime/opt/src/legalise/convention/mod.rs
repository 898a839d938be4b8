//! Applies the calling convention: afterwards every parameter and result is one register, and the rest is
//! ordinary loads and stores.

mod places;
mod structs;

use crate::Target;
use crate::builder::{Builder, rewrite};
use mdl_core::{Op, Width};
use mdl_ir::flow::reverse_post_order;
use mdl_ir::{
    Access, Error, Frame, Function, Inst, Kind, Manner, Object, Operand, Param, Role, Signature, SlotData, Type, Value,
};
use places::{Assigner, Place, Places, result_places};
use smallvec::{SmallVec, smallvec};
use structs::{MAX_BYTES_WITHOUT_CALL, Source};

/// The stride of results that go through memory.
const RESULT_STRIDE: u32 = 8;

pub(crate) fn apply(function: &mut Function, target: &Target) -> Result<(), Error> {
    let abi = &target.machine.abi;
    let moves_stack = function
        .blocks
        .iter()
        .flat_map(|block| &block.insts)
        .any(|inst| matches!(inst.kind, Kind::Alloca(_) | Kind::StackRestore));
    let frame_pointer = target.abilities.frame_pointer(target.machine);
    let no_frame_pointer = || {
        target.module.error(
            function.location,
            "a variable-length array or `alloca` needs a preserved register, and the machine has none",
        )
    };
    let base = if moves_stack { frame_pointer.ok_or_else(no_frame_pointer)? } else { abi.stack_pointer };
    let has_tail_calls = function.blocks.iter().flat_map(|block| &block.insts).any(is_tail_call);
    let mut convention = Convention {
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
    rewrite(function, |builder, inst| {
        match &inst.kind {
            Kind::Call(signature) if is_tail_call(inst) => convention.tail_call(builder, inst, signature),
            Kind::Call(signature) => convention.call(builder, inst, signature),
            Kind::Return => convention.leave(builder, inst, &declared, results.as_deref()),
            Kind::VariadicAddress => builder.push(Kind::EntryAddress(convention.variadic), &[], &inst.results),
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

struct Convention<'a> {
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
        let mut assigner = Assigner::arguments(self.target, declared);
        let mut params = std::mem::take(&mut function.blocks[Function::ENTRY].params);
        let mut builder = Builder::new(function, function.location);
        let mut roles: Vec<Role> = declared.params.iter().map(|param| param.role).collect();
        if returns_in_memory {
            params.insert(0, builder.value(Type::I32));
            roles.insert(0, Role::ResultAddress);
        }
        let incoming = self.incoming;
        let receive = |builder: &mut Builder, place: Place, ty: Type| match place {
            Place::Register(register) => {
                let value = builder.value(ty);
                builder.function.blocks[Function::ENTRY].params.push(value);
                builder.function.signature.params.push(Param::in_register(ty, register));
                value.into()
            }
            Place::Stack(offset) => {
                let base = builder.make(Kind::EntryAddress(0), &[], Type::I32);
                let access = Access::to(incoming, ty.width().bytes());
                builder.load(Op::Load.at(ty.width()), ty, (base, offset), access)
            }
        };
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
                places.iter().map(|&place| receive(&mut builder, place, part_type(ty, &places))).collect();
            join(&mut builder, param, &parts);
        }
        self.incoming_bytes = assigner.stack();
        if declared.fixed.is_some() {
            let registers = assigner.variadic_registers();
            self.variadic = assigner.stack() as i32 - 4 * registers.len() as i32;
            // What the caller's home area does not hold goes at the top of this frame.
            self.frame.far = self.variadic.min(0).unsigned_abs().next_multiple_of(8);
            let base = builder.make(Kind::EntryAddress(self.variadic), &[], Type::I32);
            for (offset, &register) in (0..).step_by(4).zip(registers) {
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
        let abi = &self.target.machine.abi;
        if let Some(address) = self.result_address.filter(|_| abi.convention.returns_result_address && args.is_empty())
        {
            args.push(address);
            results.push(Param::in_register(Type::I32, abi.results[0]));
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
        let (mut signature, mut args) = (Signature::default(), vec![inst.args[0]]);
        for (arg, param) in self.pass(builder, declared, result_address, &inst.args[1..]) {
            args.push(arg);
            signature.params.push(param);
        }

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

    fn tail_call(&mut self, builder: &mut Builder, inst: &Inst, declared: &Signature) {
        let returns_in_memory = result_places(declared, self.target).is_none();
        if returns_in_memory && self.result_address.is_none() {
            self.refuse(builder, "a tail call must return what its caller does");
        }
        let result_address = self.result_address.filter(|_| returns_in_memory);
        let mut signature = Signature::default();
        let mut args = vec![inst.args[0]];
        for (arg, param) in self.pass(builder, declared, result_address, &inst.args[1..]) {
            args.push(arg);
            signature.params.push(param);
        }
        builder.push(Kind::TailCall(Box::new(signature)), &args, &[]);
    }

    fn refuse(&mut self, builder: &Builder, cause: &str) {
        self.refusal.get_or_insert_with(|| self.target.module.error(builder.location, cause));
    }

    /// Stores the stack arguments of a call, and returns those that go in registers.
    fn pass(
        &mut self,
        builder: &mut Builder,
        declared: &Signature,
        result_address: Option<Operand>,
        args: &[Operand],
    ) -> Vec<(Operand, Param)> {
        let fixed = declared.fixed.unwrap_or(usize::MAX);
        let hidden = result_address.map(|address| (address, Param::from(Type::I32), false));
        let written =
            args.iter().zip(&declared.params).enumerate().map(|(index, (&arg, &param))| (arg, param, index >= fixed));
        let mut assigner = Assigner::arguments(self.target, declared);
        let (mut in_registers, mut on_stack, mut structs) = (Vec::new(), Vec::new(), Vec::new());
        for (arg, param, is_variadic) in hidden.into_iter().chain(written) {
            if let Role::ByValue { bytes, align } = param.role {
                let (registers, offset) = assigner.by_value(bytes, align, is_variadic);
                let source = Source { address: arg, bytes, align };
                for (index, &register) in (0..).zip(registers) {
                    in_registers
                        .push((source.word(builder, self.target, index), Param::in_register(Type::I32, register)));
                }
                structs.push((source.after(builder, registers.len() as u32), offset));
                continue;
            }
            if param.role == Role::UnknownAlignment && assigner.would_pad_variadic_pair() {
                let cause = "a variadic struct of 5 to 8 bytes after an odd number of words is not supported, since clang \
                    does not say where `va_arg` will look for it; pass its address";
                self.refuse(builder, cause);
            }
            let mut places = assigner.next(param.ty, is_variadic);
            // A wide constant is cheaper to make as two words.
            if let ([Place::Stack(offset)], Width::W64, None) = (&places[..], param.ty.width(), arg.value()) {
                places.push(Place::Stack(offset + 4));
            }
            for ((part, ty), place) in parts(builder, arg, param.ty, places.len()).into_iter().zip(places) {
                match place {
                    Place::Register(register) => in_registers.push((part, Param::in_register(ty, register))),
                    Place::Stack(offset) => on_stack.push((part, ty.width(), offset)),
                }
            }
        }
        let is_tail = declared.manner == Manner::Tail;
        if !is_tail {
            self.frame.outgoing = self.frame.outgoing.max(assigner.stack().next_multiple_of(8));
        } else if assigner.stack() > self.incoming_bytes {
            self.refuse(builder, "a tail call cannot have more arguments on the stack than its caller has");
        }
        let area = if is_tail { self.incoming } else { Object::Outgoing };

        // Calls of `memcpy` come first, so that no store to the outgoing area has a call before its own.
        structs.sort_by_key(|(source, _)| !source.needs_call(self.target));
        for (source, offset) in structs {
            let base = self.argument_base(builder, is_tail);
            if source.needs_call(self.target) {
                let to = builder.with_word(Op::Add, base, offset as i32);
                let args = [self.target.routine("memcpy"), to, source.address, Operand::Const(source.bytes.into())];
                let signature = Signature { params: vec![Type::I32.into(); 3], ..Signature::default() };
                let call = Inst::new(Kind::Call(Box::new(signature.clone())), &args, &[], builder.location);
                self.call(builder, &call, &signature);
            } else if source.bytes > MAX_BYTES_WITHOUT_CALL {
                let cause = format!(
                    "a struct argument of more than {MAX_BYTES_WITHOUT_CALL} bytes needs three argument registers"
                );
                self.refuse(builder, &cause);
            } else {
                source.store(builder, self.target, (base, offset), area);
            }
        }
        let mut known_base = None;
        for (part, width, offset) in on_stack {
            let base = *known_base.get_or_insert_with(|| self.argument_base(builder, is_tail));
            builder.store(Op::Store.at(width), (base, offset), part, Access::to(area, width.bytes()));
        }
        in_registers
    }

    /// Where a call's stack arguments start. Those of a tail call replace this function's own.
    fn argument_base(&self, builder: &mut Builder, is_tail: bool) -> Operand {
        if is_tail {
            builder.make(Kind::EntryAddress(0), &[], Type::I32)
        } else if self.frame.base == self.target.machine.abi.stack_pointer {
            Operand::Register(self.frame.base)
        } else {
            builder.make(Kind::StackSave, &[], Type::I32)
        }
    }
}
