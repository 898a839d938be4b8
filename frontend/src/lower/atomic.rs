//! Atomics, as on one core that nothing interrupts: volatile accesses, between the barriers that their ordering needs.

use super::builder::{Builder, Parts};
use super::function::{Lowered, Lowering};
use super::integer::Int;
use crate::fault::Result;
use crate::llvm::syntax::{MemoryFlags, Typed, Update, Value};
use crate::llvm::types::{Shape, TypeId};
use mdl_core::Op;
use mdl_ir::{Access, Edge, Kind};

impl Builder {
    pub fn barrier(&mut self) {
        self.emit(Kind::Barrier, &[], &[]);
    }
}

impl Lowering<'_, '_> {
    /// Lowers an access, with any barrier that goes before or after it.
    pub fn in_order<T>(&mut self, flags: MemoryFlags, access: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if flags.releases {
            self.code.barrier();
        }
        let result = access(self)?;
        if flags.acquires {
            self.code.barrier();
        }
        Ok(result)
    }

    /// Gives the old value.
    pub fn update(&mut self, update: Update, pointer: &Typed, value: &Typed, access: Access) -> Result<Parts> {
        let address = self.pointer(pointer)?;
        let loaded = self.load(value.ty, address, access)?;
        let old = Typed { ty: value.ty, value: Value::Lane(loaded[..].into()) };
        let new = match update {
            Update::Exchange => self.parts(value)?,
            Update::Binary(op) => self.binary(op, &old, value)?.1,
            Update::Intrinsic(name) => self.scalar_intrinsic(name, &[&old, value], value.ty)?,
            Update::Nand => {
                let (a, b) = (self.integer(&old)?, self.integer(value)?);
                let both = self.code.arithmetic(Op::And, &a, &b);
                self.code.arithmetic(Op::Xor, &both, &Int::constant(a.bits, -1)).limbs
            }
        };
        self.store(value.ty, &new, address, access)?;
        Ok(loaded)
    }

    /// Gives the old value, and whether it was the expected one. If it was not, nothing is stored.
    pub fn compare_exchange(&mut self, [pointer, expected, new]: &[Typed; 3], access: Access) -> Result<Lowered> {
        let ty = expected.ty;
        self.types().expect(ty, new.ty)?;
        let address = self.pointer(pointer)?;
        let expected = self.integer_or_pointer(expected)?;
        let new = self.parts(new)?;
        let old = Int { bits: expected.bits, limbs: self.load(ty, address, access)? };
        let is_expected = self.code.compare(Op::Eq, &old, &expected);

        let [storing, done] = [(); 2].map(|()| self.code.function.add_block());
        self.code.end_block(Kind::Branch, &[is_expected], vec![Edge::new(storing, &[]), Edge::new(done, &[])]);
        self.code.block = storing;
        self.store(ty, &new, address, access)?;
        self.code.end_block(Kind::Jump, &[], vec![Edge::new(done, &[])]);
        self.code.block = done;

        let pair = Shape::Struct { fields: [ty, TypeId::BOOLEAN].into(), packed: false };
        Ok((self.unit.reader.types.intern(pair)?, old.limbs.into_iter().chain([is_expected]).collect()))
    }
}
