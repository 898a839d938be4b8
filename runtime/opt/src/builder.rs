//! Writes new instructions. Nothing is folded here: the next simplification does that.
//!
//! An [`IrBuilder`] collects instructions in a list of its own, which the caller then puts in a block. Most passes
//! only replace one instruction by several, and use [`rewrite`] for that.

use index_vec::IndexVec;
use mdl_core::{Op, Opcode, Width};
use mdl_ir::{Access, Address, Block, Edge, Function, Inst, Kind, Location, Operand, Signature, TableId, Type, Value};

pub(crate) struct IrBuilder<'a> {
    pub function: &'a mut Function,
    /// What has been written, and is not yet in a block.
    pub insts: Vec<Inst>,
    /// The source line that new instructions are credited to.
    pub location: Location,
}

/// The address of one of the function's tables.
pub(crate) fn table_address(table: TableId) -> Operand {
    Operand::Address(Address { target: mdl_ir::Target::Table(table), offset: 0, part: None })
}

/// Adds a block that has parameters like those of `to`, and only passes them on to it.
pub(crate) fn add_forwarding_block(function: &mut Function, to: Block, location: Location) -> Block {
    let values = &mut function.values;
    let params: Vec<Value> = function.blocks[to].params.iter().map(|&param| values.push(values[param])).collect();
    let args: Vec<Operand> = params.iter().map(|&param| param.into()).collect();
    let forwarder = function.add_jump_block(Edge::new(to, &args), location);
    function.blocks[forwarder].params = params;
    forwarder
}

/// Offers each instruction to `replace`, which either writes its replacement and returns true, or leaves it.
/// Returns whether any was replaced.
pub(crate) fn rewrite(function: &mut Function, mut replace: impl FnMut(&mut IrBuilder, &Inst) -> bool) -> bool {
    let mut changed = false;
    for block in function.blocks.indices() {
        let old = std::mem::take(&mut function.blocks[block].insts);
        let mut builder = IrBuilder { function, insts: Vec::with_capacity(old.len()), location: Location::default() };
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

impl<'a> IrBuilder<'a> {
    pub fn new(function: &'a mut Function, location: Location) -> Self {
        IrBuilder { function, insts: Vec::new(), location }
    }

    /// A builder whose instructions are credited to the line of the block's terminator.
    pub fn for_end_of(function: &'a mut Function, block: Block) -> Self {
        let location = function.blocks[block].terminator().location;
        IrBuilder::new(function, location)
    }

    /// Moves what was written to just before the block's terminator.
    pub fn append_to(&mut self, block: Block) {
        let insts = &mut self.function.blocks[block].insts;
        let end = insts.len().checked_sub(1).expect("a block ends with a terminator");
        insts.splice(end..end, self.insts.drain(..));
    }

    /// Moves what was written to the end of a block that has no terminator, and gives it this one.
    pub fn terminate(&mut self, block: Block, kind: Kind, args: &[Operand], edges: Vec<Edge>) {
        self.push(kind, args, &[]);
        let data = &mut self.function.blocks[block];
        data.insts.append(&mut self.insts);
        data.edges = edges;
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

    /// Writes an instruction with one new result, and returns that.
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

    /// A 32-bit primitive whose second input is a constant.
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

    /// One word of a value of any width, counted from the lowest. A constant counts as a word.
    pub fn word_of(&mut self, whole: Operand, index: usize) -> Operand {
        let width = whole.value().map_or(Width::W32, |value| self.types()[value].width());
        let levels = Width::ALL.into_iter().rev().filter(|&level| level <= width && level > Width::W32);
        levels.fold(whole, |part, level| {
            self.apply(if index & level.half().words() == 0 { Op::Low } else { Op::High }.at(level), &[part])
        })
    }

    /// The value that has these words, the lowest first.
    pub fn join(&mut self, words: &[Operand]) -> Operand {
        if let [only] = *words {
            return only;
        }
        let (low, high) = words.split_at(words.len() / 2);
        let halves = [low, high].map(|half| self.join(half));
        self.apply(Op::Pair.at(Width::holding(32 * words.len() as u32)), &halves)
    }

    /// Defines a value that already has readers, as a copy.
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

    /// Describes the memory that the last instruction touches.
    pub fn describe_access(&mut self, access: Access) {
        let inst = self.insts.last_mut().expect("the access has just been written");
        inst.access = Some(Box::new(access));
    }

    pub fn offset(&mut self, base: Operand, offset: u32) -> Operand {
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
