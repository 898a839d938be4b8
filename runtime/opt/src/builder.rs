//! Writes new instructions. Nothing is folded here: the next simplification does that.

use index_vec::IndexVec;
use mdl_core::{Op, Opcode};
use mdl_ir::{Access, Block, Function, Inst, Kind, Location, Operand, Signature, Type, Value};

pub(crate) struct Builder<'a> {
    pub function: &'a mut Function,
    pub insts: Vec<Inst>,
    pub location: Location,
}

/// Offers each instruction to `replace`, which either writes its replacement and returns true, or leaves it.
/// Returns whether any was replaced.
pub(crate) fn rewrite(function: &mut Function, mut replace: impl FnMut(&mut Builder, &Inst) -> bool) -> bool {
    let mut changed = false;
    for block in function.blocks.indices() {
        let old = std::mem::take(&mut function.blocks[block].insts);
        let mut builder = Builder { function, insts: Vec::with_capacity(old.len()), location: Location::default() };
        for inst in old {
            builder.location = inst.location;
            if replace(&mut builder, &inst) {
                changed = true;
            } else {
                builder.insts.push(inst);
            }
        }
        function.blocks[block].insts = builder.insts;
    }
    changed
}

impl<'a> Builder<'a> {
    pub fn new(function: &'a mut Function, location: Location) -> Self {
        Builder { function, insts: Vec::new(), location }
    }

    /// Moves what was written to just before the block's terminator.
    pub fn append_to(&mut self, block: Block) {
        let insts = &mut self.function.blocks[block].insts;
        let end = insts.len().saturating_sub(1);
        insts.splice(end..end, self.insts.drain(..));
    }

    pub fn prepend_to(&mut self, block: Block) {
        self.function.blocks[block].insts.splice(0..0, self.insts.drain(..));
    }

    pub fn types(&self) -> &IndexVec<Value, Type> {
        &self.function.values
    }

    pub fn value(&mut self, ty: Type) -> Value {
        self.function.values.push(ty)
    }

    pub fn push(&mut self, kind: Kind, args: &[Operand], results: &[Value]) {
        self.insts.push(Inst::new(kind, args, results, self.location));
    }

    pub fn make(&mut self, kind: Kind, args: &[Operand], ty: Type) -> Operand {
        let result = self.value(ty);
        self.push(kind, args, &[result]);
        result.into()
    }

    pub fn apply(&mut self, opcode: Opcode, args: &[Operand]) -> Operand {
        self.make(Kind::Op(opcode), args, Type::of(opcode))
    }

    /// A primitive of two 32-bit inputs.
    pub fn op(&mut self, op: Op, a: Operand, b: Operand) -> Operand {
        self.apply(op.w32(), &[a, b])
    }

    pub fn with_word(&mut self, op: Op, a: Operand, word: i32) -> Operand {
        self.op(op, a, Operand::word(word))
    }

    pub fn select(&mut self, condition: Operand, yes: Operand, no: Operand) -> Operand {
        self.apply(Op::Select.w32(), &[condition, yes, no])
    }

    /// The low and high words of a 64-bit value.
    pub fn halves(&mut self, whole: Operand) -> [Operand; 2] {
        [Op::Low, Op::High].map(|half| self.apply(half.w64(), &[whole]))
    }

    pub fn define(&mut self, result: Value, as_operand: Operand) {
        self.push(Kind::Op(Op::Copy.at(self.types()[result].width())), &[as_operand], &[result]);
    }

    pub fn define_pair(&mut self, result: Value, halves: [Operand; 2]) {
        self.push(Kind::Op(Op::Pair.w64()), &halves, &[result]);
    }

    pub fn load(&mut self, opcode: Opcode, ty: Type, (base, offset): (Operand, u32), access: Access) -> Operand {
        let address = self.offset(base, offset);
        let result = self.make(Kind::Op(opcode), &[address], ty);
        self.describe_access(access);
        result
    }

    pub fn store(&mut self, opcode: Opcode, (base, offset): (Operand, u32), value: Operand, access: Access) {
        let address = self.offset(base, offset);
        self.push(Kind::Op(opcode), &[address, value], &[]);
        self.describe_access(access);
    }

    fn describe_access(&mut self, access: Access) {
        if let Some(inst) = self.insts.last_mut() {
            inst.access = Some(Box::new(access));
        }
    }

    fn offset(&mut self, base: Operand, offset: u32) -> Operand {
        if offset == 0 { base } else { self.with_word(Op::Add, base, offset as i32) }
    }

    pub fn call(&mut self, callee: Operand, args: &[(Operand, Type)], result: Option<Type>) -> Option<Operand> {
        let signature = Signature {
            params: args.iter().map(|&(_, ty)| ty.into()).collect(),
            results: result.map(Into::into).into_iter().collect(),
            ..Signature::default()
        };
        let args: Vec<Operand> = [callee].into_iter().chain(args.iter().map(|&(arg, _)| arg)).collect();
        let result = result.map(|ty| self.value(ty));
        self.push(Kind::Call(Box::new(signature)), &args, result.as_slice());
        result.map(Into::into)
    }
}
