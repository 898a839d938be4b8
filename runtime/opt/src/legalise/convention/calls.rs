//! The caller's side of the convention: puts the arguments in their places, and takes the results from theirs.

use super::places::{ArgumentPlace, PlaceAssigner, result_places};
use super::structs::PassedStruct;
use super::{ConventionLowering, RESULT_STRIDE, join, part_type, parts, result_offset, word_count};
use crate::builder::IrBuilder;
use crate::tuning::legalise::MAX_STRUCT_BYTES_WITHOUT_CALL;
use mdl_core::{Op, Width};
use mdl_ir::{Access, Inst, Kind, Manner, Object, Operand, Param, Role, Signature, SlotData, Type};

/// The arguments of one call, sorted by where they go.
#[derive(Default)]
struct PlacedArguments {
    in_registers: Vec<(Operand, Param)>,
    on_stack: Vec<StackArgument>,
    /// Each struct that is passed by value, with its offset on the stack.
    structs: Vec<(PassedStruct, u32)>,
    stack_bytes: u32,
}

struct StackArgument {
    value: Operand,
    width: Width,
    offset: u32,
}

impl ConventionLowering<'_> {
    pub(super) fn call(&mut self, builder: &mut IrBuilder, inst: &Inst, declared: &Signature) {
        let Some(result_places) = result_places(declared, self.target) else {
            return self.call_with_results_in_memory(builder, inst, declared);
        };
        let (mut signature, args) = self.pass_arguments(builder, inst, declared, None);
        let mut results = Vec::new();
        for (result, places) in declared.results.iter().zip(&result_places) {
            let ty = part_type(result.ty, places);
            for &place in places {
                let ArgumentPlace::Register(register) = place else {
                    unreachable!("results that have places are in registers")
                };
                results.push(builder.value(ty));
                signature.results.push(Param::in_register(ty, register));
            }
        }
        builder.push(Kind::Call(Box::new(signature)), &args, &results);
        let mut received = results.into_iter().map(Operand::Value);
        for (&whole, places) in inst.results.iter().zip(&result_places) {
            let parts: Vec<Operand> = received.by_ref().take(places.len()).collect();
            join(builder, whole, &parts, self.target.byte_order());
        }
    }

    /// The callee writes the results to a new local, whose address is a first, hidden argument.
    fn call_with_results_in_memory(&mut self, builder: &mut IrBuilder, inst: &Inst, declared: &Signature) {
        let slot =
            builder.function.slots.push(SlotData { bytes: RESULT_STRIDE * declared.results.len() as u32, align: 8 });
        let base = builder.make(Kind::SlotAddress(slot), &[], Type::I32);
        let (signature, args) = self.pass_arguments(builder, inst, declared, Some(base));
        builder.push(Kind::Call(Box::new(signature)), &args, &[]);
        let access = Access::to(Object::Unknown, 4);
        for (index, (&whole, result)) in inst.results.iter().zip(&declared.results).enumerate() {
            let load =
                |word: usize| builder.load(Op::Load.w32(), Type::I32, (base, result_offset(index, word)), access);
            let words: Vec<Operand> = (0..word_count(result.ty)).map(load).collect();
            join(builder, whole, &words, self.target.byte_order());
        }
    }

    pub(super) fn tail_call(&mut self, builder: &mut IrBuilder, inst: &Inst, declared: &Signature) {
        let returns_in_memory = result_places(declared, self.target).is_none();
        if returns_in_memory && self.result_address.is_none() {
            self.refuse(builder, "a tail call must return what its caller does");
        }
        let result_address = if returns_in_memory { self.result_address } else { None };
        let (signature, args) = self.pass_arguments(builder, inst, declared, result_address);
        builder.push(Kind::TailCall(Box::new(signature)), &args, &[]);
    }

    fn refuse(&mut self, builder: &IrBuilder, cause: &str) {
        self.refusal.get_or_insert_with(|| self.target.module.error(builder.location, cause));
    }

    /// Stores the stack arguments of a call. Returns the signature and the operands of the call that remains, which
    /// has only the callee and the arguments in registers.
    fn pass_arguments(
        &mut self,
        builder: &mut IrBuilder,
        call: &Inst,
        declared: &Signature,
        result_address: Option<Operand>,
    ) -> (Signature, Vec<Operand>) {
        let mut placed = self.place_arguments(builder, &call.args[1..], declared, result_address);
        let is_tail = declared.manner == Manner::Tail;
        if !is_tail {
            self.frame.outgoing = self.frame.outgoing.max(placed.stack_bytes.next_multiple_of(8));
        } else if placed.stack_bytes > self.incoming_bytes {
            self.refuse(builder, "a tail call cannot have more arguments on the stack than its caller has");
        }
        let area = if is_tail { self.incoming } else { Object::Outgoing };

        // Calls of `memcpy` come first, so that no store to the outgoing area has a call before its own.
        placed.structs.sort_by_key(|(passed, _)| !passed.needs_call(self.target));
        for (passed, offset) in placed.structs {
            let base = self.argument_base(builder, is_tail);
            self.copy_struct(builder, passed, (base, offset), area);
        }
        if !placed.on_stack.is_empty() {
            let base = self.argument_base(builder, is_tail);
            for StackArgument { value, width, offset } in placed.on_stack {
                builder.store(Op::Store.at(width), (base, offset), value, Access::to(area, width.bytes()));
            }
        }

        let mut signature = Signature::default();
        let mut args = vec![call.args[0]];
        for (arg, param) in placed.in_registers {
            args.push(arg);
            signature.params.push(param);
        }
        (signature, args)
    }

    fn place_arguments(
        &mut self,
        builder: &mut IrBuilder,
        args: &[Operand],
        declared: &Signature,
        result_address: Option<Operand>,
    ) -> PlacedArguments {
        let mut assigner = PlaceAssigner::arguments(self.target, declared);
        let mut placed = PlacedArguments::default();
        if let Some(address) = result_address {
            placed.add_scalar(builder, &mut assigner, address, Type::I32, false);
        }
        for (index, (&arg, param)) in args.iter().zip(&declared.params).enumerate() {
            let is_variadic = declared.fixed.is_some_and(|fixed| index >= fixed);
            if let Role::ByValue { bytes, align } = param.role {
                let (registers, offset) = assigner.by_value(bytes, align, is_variadic);
                let passed = PassedStruct { address: arg, bytes, align };
                for (index, &register) in (0..).zip(registers) {
                    let word = passed.word(builder, self.target, index);
                    placed.in_registers.push((word, Param::in_register(Type::I32, register)));
                }
                placed.structs.push((passed.after(builder, registers.len() as u32), offset));
                continue;
            }
            if param.role == Role::UnknownAlignment && assigner.would_pad_variadic_pair() {
                let cause = "a variadic struct of 5 to 8 bytes after an odd number of words is not supported, since clang \
                    does not say where `va_arg` will look for it; pass its address";
                self.refuse(builder, cause);
            }
            placed.add_scalar(builder, &mut assigner, arg, param.ty, is_variadic);
        }
        placed.stack_bytes = assigner.stack();
        placed
    }

    fn copy_struct(
        &mut self,
        builder: &mut IrBuilder,
        passed: PassedStruct,
        (base, offset): (Operand, u32),
        area: Object,
    ) {
        if passed.needs_call(self.target) {
            let to = builder.with_word(Op::Add, base, offset as i32);
            let args = [self.target.routine("memcpy"), to, passed.address, Operand::Const(passed.bytes.into())];
            let signature = Signature { params: vec![Type::I32.into(); 3], ..Signature::default() };
            let call = Inst::new(Kind::Call(Box::new(signature.clone())), &args, &[], builder.location);
            self.call(builder, &call, &signature);
        } else if passed.bytes > MAX_STRUCT_BYTES_WITHOUT_CALL {
            let cause = format!(
                "a struct argument of more than {MAX_STRUCT_BYTES_WITHOUT_CALL} bytes needs three argument registers"
            );
            self.refuse(builder, &cause);
        } else {
            passed.store(builder, self.target, (base, offset), area);
        }
    }

    /// Where a call's stack arguments start. Those of a tail call replace this function's own.
    fn argument_base(&self, builder: &mut IrBuilder, is_tail: bool) -> Operand {
        if is_tail {
            builder.make(Kind::EntryAddress(0), &[], Type::I32)
        } else if self.frame.base == self.target.machine.abi.stack_pointer {
            Operand::Register(self.frame.base)
        } else {
            builder.make(Kind::StackSave, &[], Type::I32)
        }
    }
}

impl PlacedArguments {
    fn add_scalar(
        &mut self,
        builder: &mut IrBuilder,
        assigner: &mut PlaceAssigner,
        arg: Operand,
        ty: Type,
        is_variadic: bool,
    ) {
        let mut places = assigner.next(ty, is_variadic);
        // A wide constant is cheaper to make as two words.
        if let [ArgumentPlace::Stack(offset)] = places[..]
            && ty.width() == Width::W64
            && arg.value().is_none()
        {
            places.push(ArgumentPlace::Stack(offset + 4));
        }
        let parts = parts(builder, arg, ty, places.len(), assigner.target.byte_order());
        for ((value, ty), place) in parts.into_iter().zip(places) {
            match place {
                ArgumentPlace::Register(register) => self.in_registers.push((value, Param::in_register(ty, register))),
                ArgumentPlace::Stack(offset) => self.on_stack.push(StackArgument { value, width: ty.width(), offset }),
            }
        }
    }
}
