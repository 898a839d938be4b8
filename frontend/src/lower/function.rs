//! Lowers one function: walks its blocks with definitions before uses, and keeps what each value has become.

use super::alias::Aliasing;
use super::builder::{Builder, Parts, ZERO};
use super::integer::Int;
use super::{Meaning, Unit};
use crate::fault::{Result, malformed};
use crate::llvm::syntax::{Body, LocalId, Notes, Placed, Typed, Value};
use crate::llvm::types::{Shape, TypeId, Types};
use index_vec::{IndexVec, index_vec};
use mdl_core::Width;
use mdl_ir::flow::Flow;
use mdl_ir::{Address, Block, Edge, Function, Location, Operand, Target, Type};
use smallvec::{SmallVec, smallvec};

/// A lowered value, and its LLVM type.
pub type Lowered = (TypeId, Parts);

pub struct Lowering<'u, 'a> {
    pub(super) unit: &'u mut Unit<'a>,
    pub code: Builder,
    pub aliasing: Aliasing,
    /// The function and its control flow. An initialiser has neither.
    source: Option<(&'u Body, &'u Flow)>,
    /// The source block that is being lowered. It keeps its number, and `code` may add blocks after it.
    pub block: Block,
    locals: IndexVec<LocalId, Option<(Block, Lowered)>>,
    /// Whether locations name C lines.
    has_lines: bool,
}

pub(super) fn lower(unit: &mut Unit, body: &Body) -> Result<Function, Placed> {
    let mut function = Function::default();
    for block in &body.blocks {
        let added = function.add_block();
        function.blocks[added].edges = block.successors.iter().map(|&to| Edge::new(to, &[])).collect();
        function.blocks[added].insts.reserve(block.operations.len() * 3 / 2 + 1);
    }
    let flow = Flow::of(&function);
    let mut lowering = Lowering {
        locals: index_vec![None; unit.reader.local_names().len()],
        has_lines: unit.source_location(&body.notes).is_some(),
        aliasing: Aliasing::of(unit, body, &flow, &mut function)?,
        code: Builder {
            function,
            block: Function::ENTRY,
            location: Location::default(),
            byte_order: unit.module.layout.byte_order,
        },
        source: Some((body, &flow)),
        block: Function::ENTRY,
        unit,
    };
    lowering.at(&body.notes, |lowering| lowering.receive_parameters(body))?;
    lowering.code.function.location = lowering.code.location;
    for &block in &flow.order {
        for phi in &body.blocks[block].phis {
            lowering.block = block;
            lowering.add_phi(phi, &body.blocks).map_err(|fault| (fault, phi.notes))?;
        }
    }
    let mut layout = Vec::with_capacity(flow.order.len());
    for &block in &flow.order {
        let first_added = lowering.code.function.blocks.len();
        lowering.lower_block(body, block)?;
        layout.push((block, first_added..lowering.code.function.blocks.len()));
    }
    layout.sort_unstable_by_key(|&(block, _)| block);
    let order = layout.into_iter().flat_map(|(block, added)| std::iter::once(block).chain(added.map(Block::new)));
    let mut function = lowering.code.function;
    function.reorder(&order.collect::<Vec<_>>());
    Ok(function)
}

impl<'u, 'a> Lowering<'u, 'a> {
    /// For constants outside functions. What does not fold goes to a function that is thrown away.
    pub(super) fn for_constants(unit: &'u mut Unit<'a>) -> Self {
        let mut function = Function::default();
        let block = function.add_block();
        let code =
            Builder { function, block, location: Location::default(), byte_order: unit.module.layout.byte_order };
        let (aliasing, locals) = (Aliasing::default(), IndexVec::new());
        Lowering { unit, code, aliasing, source: None, block, locals, has_lines: false }
    }

    fn lower_block(&mut self, body: &Body, block: Block) -> Result<(), Placed> {
        (self.block, self.code.block) = (block, block);
        let source = &body.blocks[block];
        // An instruction without a line takes that of the one before it, or at first of the next that has one.
        let notes = source.operations.iter().map(|operation| &operation.notes).chain([&source.exit.notes]);
        if let Some(location) = notes.into_iter().find_map(|notes| self.unit.source_location(notes)) {
            self.code.location = location;
        }
        for (position, instruction) in source.operations.iter().enumerate() {
            self.aliasing.move_to(block, position);
            self.at(&instruction.notes, |lowering| {
                let result = lowering.operation(&instruction.action, instruction.result, &instruction.notes)?;
                lowering.bind(instruction.result, result)
            })?;
        }
        let edges = self.edges(body)?;
        self.at(&source.exit.notes, |lowering| lowering.exit(body, &source.exit, edges))
    }

    /// Does `work` at the place of a statement.
    fn at(&mut self, notes: &Notes, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<(), Placed> {
        if let Some(location) = self.unit.source_location(notes) {
            self.code.location = location;
        } else if !self.has_lines {
            self.code.location = Location::new(self.unit.module.source(self.unit.file_name), notes.line);
        }
        work(self).map_err(|fault| (fault, *notes))
    }

    pub fn types(&self) -> &Types<'a> {
        &self.unit.reader.types
    }

    pub fn is_variadic(&self) -> bool {
        self.source.is_some_and(|(body, _)| body.variadic)
    }

    pub fn bind(&mut self, local: Option<LocalId>, value: Lowered) -> Result<()> {
        match local {
            Some(_) if value.0 == TypeId::VOID => return malformed("an instruction without a result has a name"),
            Some(local) => self.locals[local] = Some((self.block, value)),
            None => {}
        }
        Ok(())
    }

    /// The type of each part of a value.
    pub fn part_types(&self, ty: TypeId) -> Result<SmallVec<[Type; 2]>> {
        let members = self.types().members(ty)?;
        Ok(members
            .iter()
            .map(|(_, scalar)| scalar.parts())
            .flat_map(|(ty, count)| std::iter::repeat_n(ty, count))
            .collect())
    }

    pub fn parts(&mut self, typed: &Typed) -> Result<Parts> {
        self.value(typed.ty, &typed.value)
    }

    pub fn value(&mut self, ty: TypeId, value: &Value) -> Result<Parts> {
        Ok(match value {
            Value::Local(local) => self.local(ty, *local)?,
            Value::Bits(bits) => smallvec![Operand::Const(*bits)],
            Value::Limbs(limbs) => limbs.iter().map(|&limb| Operand::Const(limb)).collect(),
            Value::Zero => smallvec![ZERO; self.part_types(ty)?.len()],
            Value::Bytes(bytes) => bytes.iter().map(|&byte| Operand::Const(byte.into())).collect(),
            Value::Global(id) => match self.unit.meanings[*id] {
                Meaning::Address(symbol, offset) => {
                    smallvec![Operand::Address(Address { target: Target::Symbol(symbol), offset, part: None })]
                }
                _ => return malformed(format!("`@{}` has no address", self.unit.header(*id).name)),
            },
            Value::Aggregate(elements) => {
                let mut parts = Parts::with_capacity(self.part_types(ty)?.len());
                for element in elements {
                    parts.extend(self.parts(element)?);
                }
                parts
            }
            Value::Splat(lane) => self.parts(lane)?.repeat(self.types().members(ty)?.len()).into(),
            Value::Lane(parts) => parts[..].into(),
            Value::Expression(operation) => {
                let (found, parts) = self.operation(operation, None, &Notes::default())?;
                self.types().expect(ty, found)?;
                parts
            }
            Value::Metadata(_) => return malformed("metadata is not a value"),
            Value::Assembly(_) => return malformed("inline assembly is not a value"),
        })
    }

    fn local(&self, ty: TypeId, local: LocalId) -> Result<Parts> {
        let (body, flow) = self.source.expect("the reader allows locals only in functions");
        let name = &self.unit.reader.local_names()[local];
        match &self.locals[local] {
            Some((block, (found, parts))) if flow.dominates(*block, self.block) => {
                self.types().expect(ty, *found)?;
                Ok(parts.clone())
            }
            _ if body.definitions().any(|(defined, _)| defined == local) => {
                malformed(format!("the definition of `%{name}` does not dominate this use"))
            }
            _ => malformed(format!("`%{name}` is not defined")),
        }
    }

    pub fn integer_bits(&self, ty: TypeId) -> Result<u32> {
        match self.types()[ty].shape {
            Shape::Integer(bits) => Ok(bits),
            _ => self.types().mismatch("an integer", ty),
        }
    }

    pub fn float_width(&self, ty: TypeId) -> Result<Width> {
        match self.types()[ty].shape {
            Shape::Float(width) => Ok(width),
            _ => self.types().mismatch("a float", ty),
        }
    }

    pub fn integer(&mut self, typed: &Typed) -> Result<Int> {
        Ok(Int { bits: self.integer_bits(typed.ty)?, limbs: self.parts(typed)? })
    }

    pub fn integer_or_pointer(&mut self, typed: &Typed) -> Result<Int> {
        if typed.ty == TypeId::POINTER { Ok(Int::narrow(32, self.pointer(typed)?)) } else { self.integer(typed) }
    }

    /// An integer of any width, made into a word.
    pub fn word(&mut self, typed: &Typed, signed: bool) -> Result<Operand> {
        let int = self.integer(typed)?;
        Ok(self.code.resize(&int, 32, signed).top())
    }

    pub fn float(&mut self, typed: &Typed) -> Result<(Operand, Width)> {
        let width = self.float_width(typed.ty)?;
        Ok((self.parts(typed)?[0], width))
    }

    pub fn pointer(&mut self, typed: &Typed) -> Result<Operand> {
        self.scalar_of(TypeId::POINTER, typed)
    }

    /// The one part of a value that must have the type `ty`.
    pub fn scalar_of(&mut self, ty: TypeId, typed: &Typed) -> Result<Operand> {
        self.types().expect(ty, typed.ty)?;
        Ok(self.parts(typed)?[0])
    }
}
