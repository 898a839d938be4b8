//! Calls, and the passing of arguments and results.

use super::Meaning;
use super::builder::Parts;
use super::function::{Lowered, Lowering};
use crate::fault::{self, Result, malformed, refuse};
use crate::llvm::Linkage;
use crate::llvm::syntax::{Body, Call, Passing, Typed, Value};
use crate::llvm::types::{Scalar, Shape, TypeId};
use mdl_ir::{Function, Kind, Operand, Param, Role, Signature, Type};
use smallvec::{SmallVec, smallvec};

impl Lowering<'_, '_> {
    pub fn receive_parameters(&mut self, body: &Body) -> Result<()> {
        let mut params = Vec::new();
        for param in &body.params {
            let own = self.params(param.ty, param.attributes.passing)?;
            let parts: Parts = own.iter().map(|part| self.code.add_param(Function::ENTRY, part.ty)).collect();
            params.extend(own);
            let parts = self.receive(param.ty, &parts, param.attributes.passing)?;
            self.bind(Some(param.local), (param.ty, parts))?;
        }
        let results = self.params(body.result, Passing::Plain)?.into_vec();
        self.code.function.signature = Signature { fixed: body.variadic.then_some(params.len()), params, results };
        Ok(())
    }

    /// What stands for one argument or result in a signature.
    fn params(&self, ty: TypeId, passing: Passing) -> Result<SmallVec<[Param; 2]>> {
        if self.types().lanes(ty).is_some() {
            return refuse("a vector as an argument or a result");
        }
        let role = match passing {
            Passing::Copied { ty, align } if self.unit.target.passes_structs => {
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

    /// Clears the unused bits of integers that come from another function.
    fn receive(&mut self, ty: TypeId, mut parts: &[Operand], passing: Passing) -> Result<Parts> {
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
        match passing {
            Passing::Plain | Passing::ZeroExtended | Passing::ResultAddress => self.parts(value),
            Passing::Copied { .. } if self.unit.target.passes_structs => self.parts(value),
            Passing::SignExtended => {
                let int = self.integer(value)?;
                Ok(self.code.filled(&int).limbs)
            }
            Passing::Copied { ty, align } => {
                let (original, ty) = (self.pointer(value)?, self.types().sized(ty)?);
                let (bytes, align) = (ty.size, align.unwrap_or(ty.align));
                let (_, copy) = self.code.add_slot(bytes, align);
                let kind = Kind::CopyMemory { align, may_overlap: false };
                self.code.emit(kind, &[copy, original, Operand::Const(bytes.into())], &[]);
                Ok(smallvec![copy])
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
        if let Value::Global(id) = call.callee
            && self.unit.meanings[id] == Meaning::Intrinsic
        {
            let name = &self.unit.header(id).name["llvm.".len()..];
            return Ok((result, self.intrinsic(name, call, result)?));
        }
        if let Some(callee) = call.callee.base_global().map(|id| self.unit.header(id))
            && matches!(callee.linkage, Linkage::Declared(_))
            && let Some(feature) = refused_routine(&callee.name)
        {
            return refuse(feature);
        }

        let mut args = self.value(TypeId::POINTER, &call.callee)?;
        let mut signature = Signature { fixed: fixed.map(|_| 0), ..Signature::default() };
        for (index, (arg, attributes)) in call.args.iter().enumerate() {
            args.extend(self.pass(arg, attributes.passing)?);
            signature.params.extend(self.params(arg.ty, attributes.passing)?);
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

    fn emit_call(&mut self, signature: Signature, args: &[Operand]) -> Parts {
        let results: SmallVec<[_; 2]> =
            signature.results.iter().map(|result| self.code.function.values.push(result.ty)).collect();
        self.code.emit(Kind::Call(Box::new(signature)), args, &results);
        results.into_iter().map(Operand::Value).collect()
    }

    /// Calls a function of the library that the source does not name.
    pub fn call_routine(&mut self, name: &str, args: &[(Operand, Type)], result: Type) -> Operand {
        let callee = Operand::symbol(self.unit.module.declare_external(name));
        let params = args.iter().map(|&(_, ty)| ty.into()).collect();
        let args: Parts = std::iter::once(callee).chain(args.iter().map(|&(arg, _)| arg)).collect();
        self.emit_call(Signature { params, results: vec![result.into()], fixed: None }, &args)[0]
    }

    pub fn call_trap(&mut self) {
        let callee = Operand::symbol(self.unit.module.declare_external(mdl_ir::image::Service::Trap.symbol()));
        self.emit_call(Signature::default(), &[callee]);
    }
}

/// The feature that clang has turned into a call of `name`, if mdlc lacks it.
fn refused_routine(name: &str) -> Option<&'static str> {
    let prefixes = [
        ("__atomic_", fault::ATOMIC),
        ("__sync_", fault::ATOMIC),
        ("__cxa_throw", fault::EXCEPTIONS),
        ("_Unwind_", fault::EXCEPTIONS),
    ];
    prefixes.into_iter().find(|(prefix, _)| name.starts_with(prefix)).map(|(_, feature)| feature)
}
