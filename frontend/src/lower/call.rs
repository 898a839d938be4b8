//! Calls, and the passing of arguments and results.

use super::Meaning;
use super::builder::Parts;
use super::function::{Lowered, Lowering};
use crate::fault::{self, Fault, Result, malformed, refuse};
use crate::llvm::Linkage;
use crate::llvm::syntax::{Attributes, Body, Call, Passing, Typed, Value};
use crate::llvm::types::{Scalar, Shape, TypeId};
use crate::target::ByValue;
use mdl_core::{ByteOrder, Op};
use mdl_ir::{Access, Function, Kind, Manner, Object, Operand, Param, Role, Signature, Type};
use smallvec::{SmallVec, smallvec};

/// The largest object that is passed word by word.
const MAX_BYTES_IN_WORDS: u32 = 4096;

/// An object that is passed word by word.
struct InWords {
    bytes: u32,
    align: u32,
}

impl InWords {
    /// The offset and the type of each argument. A first one of 64 bits gives all the alignment that the rest need.
    fn parts(&self) -> impl Iterator<Item = (u32, Type)> + use<> {
        let first = (self.align >= 8 && self.bytes >= 8).then_some((0, Type::I64));
        let rest = (if first.is_some() { 8 } else { 0 }..self.bytes).step_by(4);
        first.into_iter().chain(rest.map(|offset| (offset, Type::I32)))
    }
}

impl Lowering<'_, '_> {
    pub fn receive_parameters(&mut self, body: &Body) -> Result<()> {
        let mut params = Vec::new();
        for param in &body.params {
            let own = self.argument_params(param.ty, param.attributes.passing)?;
            let mut parts: Parts = own.iter().map(|part| self.code.add_param(Function::ENTRY, part.ty)).collect();
            if let Some(padding) = self.padding_below(param.ty, &param.attributes) {
                parts[0] = self.code.word(Op::ShrU, &[parts[0], padding]);
            }
            params.extend(own);
            let parts = match self.is_quad(param.ty) {
                true => self.load(param.ty, parts[0], Access::to(Object::Unknown, 8))?,
                false => self.receive(param.ty, &parts, param.attributes.passing)?,
            };
            self.bind(Some(param.local), (param.ty, parts))?;
        }
        let results = self.params(body.result, Passing::Plain)?.into_vec();
        let fixed = body.variadic.then_some(params.len());
        self.code.function.signature = Signature { params, results, fixed, ..Signature::default() };
        Ok(())
    }

    /// A 128-bit float is passed by the address of a copy.
    fn argument_params(&self, ty: TypeId, passing: Passing) -> Result<SmallVec<[Param; 2]>> {
        if self.is_quad(ty) { Ok(smallvec![Type::I32.into()]) } else { self.params(ty, passing) }
    }

    fn pass_argument(&mut self, value: &Typed, passing: Passing) -> Result<Parts> {
        if self.is_quad(value.ty) { Ok(smallvec![self.quad_argument(value)?.0]) } else { self.pass(value, passing) }
    }

    /// The last bytes of a struct are passed as a word of it would be loaded. On a big-endian machine that leaves some
    /// bits below them.
    fn padding_below(&self, ty: TypeId, attributes: &Attributes) -> Option<Operand> {
        let Shape::Integer(bits @ ..32) = self.types()[ty].shape else { return None };
        let is_padded = attributes.is_part_of_struct && self.code.byte_order == ByteOrder::Big;
        is_padded.then_some(Operand::Const((32 - bits).into()))
    }

    /// What stands for one argument or result in a signature.
    fn params(&self, ty: TypeId, passing: Passing) -> Result<SmallVec<[Param; 2]>> {
        if let Some((count, piece)) = self.packed_pieces(ty) {
            return Ok(smallvec![piece.into(); count as usize]);
        }
        if let Some(object) = self.in_words(ty, passing)? {
            return Ok(object.parts().map(|(_, ty)| ty.into()).collect());
        }
        let role = match passing {
            Passing::Copied { ty, align } if self.unit.target.by_value == ByValue::OnStack => {
                let ty = self.types().sized(ty)?;
                Role::ByValue { bytes: ty.size, align: align.unwrap_or(ty.align) }
            }
            Passing::ResultAddress => Role::ResultAddress,
            _ => Role::Plain,
        };
        if role != Role::Plain {
            self.types().expect(TypeId::POINTER, ty)?;
        }
        Ok(self.part_types(ty)?.into_iter().map(|ty| Param { role, ..ty.into() }).collect())
    }

    /// The words or the pairs in which a vector of small integers is passed, as on Hexagon. Any other goes lane by lane.
    fn packed_pieces(&self, ty: TypeId) -> Option<(u32, Type)> {
        let (length, lane) = self.types().lanes(ty)?;
        let Shape::Integer(bits @ (8 | 16 | 32)) = self.types()[lane].shape else { return None };
        match length * bits {
            32 => Some((1, Type::I32)),
            all => all.is_multiple_of(64).then_some((all / 64, Type::I64)),
        }
    }

    /// The same as a vector type.
    fn packed_type(&mut self, ty: TypeId) -> Result<Option<TypeId>> {
        let Some((count, piece)) = self.packed_pieces(ty) else { return Ok(None) };
        let element = self.unit.reader.types.intern(Shape::Integer(piece.width().bits()))?;
        self.vector_of(count, element).map(Some)
    }

    /// The object that an argument of type `pointer` points to, if that is passed word by word.
    fn in_words(&self, pointer: TypeId, passing: Passing) -> Result<Option<InWords>> {
        let (Passing::Copied { ty, align }, ByValue::Words) = (passing, self.unit.target.by_value) else {
            return Ok(None);
        };
        self.types().expect(TypeId::POINTER, pointer)?;
        let ty = self.types().sized(ty)?;
        if ty.size > MAX_BYTES_IN_WORDS {
            return refuse(format_args!("a `byval` argument of more than {MAX_BYTES_IN_WORDS} bytes"));
        }
        Ok(Some(InWords { bytes: ty.size, align: align.unwrap_or(ty.align) }))
    }

    /// A new local that holds a copy of the object, padded to whole words.
    fn copy_to_slot(&mut self, original: Operand, bytes: u32, align: u32) -> Operand {
        let (_, copy) = self.code.add_slot(bytes.next_multiple_of(4), align.max(4));
        let kind = Kind::CopyMemory { align, may_overlap: false };
        self.code.emit(kind, &[copy, original, Operand::Const(bytes.into())], &[]);
        copy
    }

    /// Clears the unused bits of integers that come from another function.
    pub fn receive(&mut self, ty: TypeId, mut parts: &[Operand], passing: Passing) -> Result<Parts> {
        if let Some(object) = self.in_words(ty, passing)? {
            let (_, copy) = self.code.add_slot(object.bytes.next_multiple_of(4), object.align.max(4));
            for ((offset, ty), &part) in object.parts().zip(parts) {
                let address = self.code.offset(copy, offset);
                self.code.store(
                    Op::Store.at(ty.width()),
                    address,
                    part,
                    Access::to(Object::Unknown, ty.width().bytes()),
                );
            }
            return Ok(smallvec![copy]);
        }
        if let Some(packed) = self.packed_type(ty)? {
            return self.cast_bits(&Typed { ty: packed, value: Value::Lane(parts.into()) }, ty);
        }
        let mut received = Parts::new();
        for (_, scalar) in self.types().members(ty)? {
            let own;
            (own, parts) = parts.split_at(scalar.parts().1);
            match scalar {
                Scalar::Integer(bits) if passing != Passing::ZeroExtended => {
                    received.extend(self.code.masked(bits, own.into()).limbs);
                }
                _ => received.extend_from_slice(own),
            }
        }
        Ok(received)
    }

    /// An argument or a result as the other function expects it.
    pub fn pass(&mut self, value: &Typed, passing: Passing) -> Result<Parts> {
        if let Some(object) = self.in_words(value.ty, passing)? {
            let original = self.pointer(value)?;
            let copy = self.copy_to_slot(original, object.bytes, object.align);
            let load = |(offset, ty): (u32, Type)| {
                let address = self.code.offset(copy, offset);
                self.code.load(Op::Load.at(ty.width()), address, ty, Access::to(Object::Unknown, ty.width().bytes()))
            };
            return Ok(object.parts().map(load).collect());
        }
        if let Some(packed) = self.packed_type(value.ty)? {
            return self.cast_bits(value, packed);
        }
        match passing {
            Passing::Plain | Passing::ZeroExtended | Passing::ResultAddress => self.parts(value),
            Passing::Copied { .. } if self.unit.target.by_value == ByValue::OnStack => self.parts(value),
            Passing::SignExtended => {
                let int = self.integer(value)?;
                Ok(self.code.filled(&int).limbs)
            }
            Passing::Copied { ty, align } => {
                let original = self.pointer(value)?;
                let ty = self.types().sized(ty)?;
                Ok(smallvec![self.copy_to_slot(original, ty.size, align.unwrap_or(ty.align))])
            }
        }
    }

    pub fn call(&mut self, call: &Call) -> Result<Lowered> {
        let (result, fixed) = match &self.types()[call.ty].shape {
            Shape::Function { result, params, variadic } => {
                if call.args.len() < params.len() || call.args.len() > params.len() && !variadic {
                    return malformed(format!(
                        "the call has {} arguments for {} parameters",
                        call.args.len(),
                        params.len()
                    ));
                }
                params.iter().zip(&call.args).try_for_each(|(&ty, (arg, _))| self.types().expect(ty, arg.ty))?;
                (*result, variadic.then_some(params.len()))
            }
            _ => (call.ty, None),
        };
        if let Value::Assembly(assembly) = &call.callee {
            return Ok((result, self.assembly(assembly, call, result)?));
        }
        if let Value::Global(id) = call.callee
            && self.unit.meanings[id] == Meaning::Intrinsic
        {
            let name = &self.unit.header(id).name["llvm.".len()..];
            return Ok((result, self.intrinsic(name, call, result)?));
        }
        self.check_callee(call)?;

        let mut args = self.value(TypeId::POINTER, &call.callee)?;
        let manner = self.manner(call, fixed.is_some())?;
        let mut signature = Signature { fixed: fixed.map(|_| 0), manner, ..Signature::default() };
        for (index, (arg, attributes)) in call.args.iter().enumerate() {
            let mut parts = self.pass_argument(arg, attributes.passing)?;
            if let Some(padding) = self.padding_below(arg.ty, attributes) {
                parts[0] = self.code.word(Op::Shl, &[parts[0], padding]);
            }
            args.extend(parts);
            signature.params.extend(self.argument_params(arg.ty, attributes.passing)?);
            if fixed.is_some_and(|fixed| index >= fixed) && self.is_small_struct(arg, attributes) {
                signature.params.last_mut().expect("it has just been added").role = Role::UnknownAlignment;
            }
            if fixed == Some(index + 1) {
                signature.fixed = Some(signature.params.len());
            }
        }
        // `va_arg` rounds up the address itself, which needs more than the stack's alignment.
        let is_overaligned = |param: &Param| matches!(param.role, Role::ByValue { align, .. } if align > 8);
        if signature.fixed.is_some_and(|fixed| signature.params[fixed..].iter().any(is_overaligned)) {
            return refuse("a variadic struct that is aligned to more than 8 bytes");
        }
        signature.results = self.params(result, Passing::Plain)?.into_vec();
        let parts = self.emit_call(signature, &args);
        Ok((result, self.receive(result, &parts, call.result.passing)?))
    }

    fn check_callee(&self, call: &Call) -> Result<()> {
        let Some(callee) = call.callee.base_global().map(|id| self.unit.header(id)) else { return Ok(()) };
        if let Some(text) = &callee.properties.call_error {
            return Err(Fault::Refused(format!("`{}` is declared with the attribute `error`: {text}", callee.name)));
        }
        let throws = ["__cxa_throw", "_Unwind_"].iter().any(|prefix| callee.name.starts_with(prefix));
        if throws && matches!(callee.linkage, Linkage::Declared(_)) { refuse(fault::EXCEPTIONS) } else { Ok(()) }
    }

    fn manner(&self, call: &Call, is_variadic: bool) -> Result<Manner> {
        if call.manner != Manner::Tail {
            return Ok(if self.unit.may_return_twice(call) { Manner::ReturnsTwice } else { Manner::Ordinary });
        }
        if is_variadic || self.is_variadic() {
            return refuse("`musttail` with variadic arguments");
        }
        // The frame is gone when the callee starts. clang itself passes a large struct so on some targets.
        let points_into_frame = |(arg, attributes): &(Typed, Attributes)| match attributes.passing {
            Passing::Copied { .. } => self.unit.target.by_value == ByValue::AddressOfCopy,
            _ if self.is_quad(arg.ty) => true,
            _ => arg.value.local().and_then(|local| self.aliasing.slot_of(local)).is_some(),
        };
        if call.args.iter().any(points_into_frame) {
            return refuse("`musttail` with the address of a local, or with a struct that is passed by its address,");
        }
        Ok(Manner::Tail)
    }

    /// Whether clang has made 64 bits of a struct that `va_arg` reads at the struct's own alignment. Only the lack of
    /// `noundef` tells it from a `long long`, so IR that is not clang's is taken at its word.
    fn is_small_struct(&self, arg: &Typed, attributes: &Attributes) -> bool {
        self.unit.target.by_value == ByValue::OnStack
            && self.unit.reader.has_triple
            && self.types()[arg.ty].shape == Shape::Integer(64)
            && !attributes.is_never_undefined
    }

    fn emit_call(&mut self, signature: Signature, args: &[Operand]) -> Parts {
        let results: SmallVec<[_; 2]> =
            signature.results.iter().map(|result| self.code.function.values.push(result.ty)).collect();
        self.code.emit(Kind::Call(Box::new(signature)), args, &results);
        results.into_iter().map(Operand::Value).collect()
    }

    /// Calls a function of the library that the source does not name.
    pub fn call_routine(&mut self, name: &str, args: &[(Operand, Type)], result: Type) -> Operand {
        self.call_routine_for_parts(name, args, &[result])[0]
    }

    pub fn call_routine_for_parts(&mut self, name: &str, args: &[(Operand, Type)], results: &[Type]) -> Parts {
        let results = results.iter().map(|&ty| ty.into()).collect();
        let callee = Operand::symbol(self.unit.module.declare_external(name));
        let params = args.iter().map(|&(_, ty)| ty.into()).collect();
        let args: Parts = std::iter::once(callee).chain(args.iter().map(|&(arg, _)| arg)).collect();
        self.emit_call(Signature { params, results, ..Signature::default() }, &args)
    }

    pub fn call_trap(&mut self) {
        let callee = Operand::symbol(self.unit.module.declare_external(mdl_ir::image::Service::Trap.symbol()));
        self.emit_call(Signature::default(), &[callee]);
    }
}
