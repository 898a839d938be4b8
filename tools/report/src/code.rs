//! A function's final code, as a flow graph of bundles.

use crate::data::Role;
use crate::{CompiledFunction, CompiledProgram};
use index_vec::{IndexVec, index_vec};
use mdl_core::{Action, Description, Expr, Form, Register};
use mdl_ir::flow::Flow;
use mdl_ir::schedule::{Bundle, Field, Label, Operation, Origin};
use mdl_ir::{Block, BlockData, Edge, Function, Inst, Kind, Param, Signature};
use std::collections::BTreeMap;

/// A bundle's position in its function. Each is a block of [`Code::flow`].
pub type Row = Block;

/// Control leaves the function after a row, which is the last delay slot.
#[derive(Clone, Copy)]
pub enum Transfer<'a> {
    Call(&'a Signature),
    /// A return or a tail call, with what it hands on.
    Leave(&'a [Param]),
}

#[derive(Clone, Default)]
pub struct Node<'a> {
    /// Within the function. A call goes on to where it returns.
    pub successors: Vec<Row>,
    pub transfer: Option<Transfer<'a>>,
    pub is_delay_slot: bool,
    /// The block of the compiled function that it is a part of.
    pub source: Option<Block>,
}

pub struct Code<'a> {
    pub machine: &'a Description,
    pub compiled: &'a CompiledFunction<'a>,
    /// The position of its first bundle in the image.
    pub start: usize,
    pub nodes: IndexVec<Row, Node<'a>>,
    pub flow: Flow,
    bundles: &'a [(u32, Bundle)],
}

impl<'a> Code<'a> {
    /// One for each of the program's functions, in their order.
    pub fn of_all(program: &'a CompiledProgram<'a>) -> Vec<Code<'a>> {
        let &CompiledProgram { machine, image, .. } = program;
        let addresses: BTreeMap<&str, u32> = image.functions.iter().map(|(at, name)| (name.as_str(), *at)).collect();
        let codes = program.functions.iter().map(|compiled| {
            let start = image.code.partition_point(|(address, _)| *address < addresses[compiled.name]);
            let nodes = nodes(compiled, machine);
            let bundles = &image.code[start..][..nodes.len()];
            Code { machine, compiled, start, flow: flow(&nodes), nodes, bundles }
        });
        codes.collect()
    }

    pub fn bundle(&self, row: Row) -> &'a [Operation] {
        &self.bundles[row.index()].1
    }

    pub fn row_at(&self, address: u32) -> Option<Row> {
        self.bundles.binary_search_by_key(&address, |(own, _)| *own).ok().map(Row::new)
    }

    pub fn form(&self, operation: &Operation) -> &'a Form {
        &self.machine.forms[operation.form]
    }

    /// Its operations, without markers.
    pub fn width(&self, row: Row) -> usize {
        self.bundle(row).iter().filter(|operation| self.form(operation).marker.is_none()).count()
    }

    pub fn spills(&self, row: Row) -> usize {
        self.bundle(row).iter().filter(|operation| self.role(operation) == Role::Spill).count()
    }

    pub fn inst(&self, operation: &Operation) -> Option<&'a Inst> {
        inst(operation, self.compiled.function)
    }

    pub fn is_call(&self, operation: &Operation) -> bool {
        self.inst(operation).is_some_and(|inst| matches!(inst.kind, Kind::Call(_)))
    }

    pub fn role(&self, operation: &Operation) -> Role {
        let form = self.form(operation);
        match operation.origin {
            _ if form.jump().is_some() => Role::Jump,
            _ if operation.is_spill(self.compiled.function) => Role::Spill,
            Origin::Glue | Origin::Recomputed(_) => Role::Glue,
            _ if form.loads() || form.store().is_some() => Role::Memory,
            _ => Role::Compute,
        }
    }

    /// The operands whose values it computes with. The old value of a guarded write is not one.
    pub fn reads(&self, operation: &Operation) -> impl Iterator<Item = u8> + use<'a> {
        let form = self.form(operation);
        form.inputs.iter().copied().filter(|&operand| {
            let mut expressions = form.effects.iter().flat_map(|effect| effect.expressions());
            expressions.any(|expression| expression.any(|part| *part == Expr::Operand(operand)))
        })
    }

    pub fn writes(&self, operation: &'a Operation) -> impl Iterator<Item = Write> {
        self.form(operation).effects.iter().filter_map(move |effect| {
            let Action::Write { operand, .. } = effect.action else { return None };
            let register = register(operation, operand).filter(|&it| self.machine.registers[it].constant.is_none())?;
            Some(Write {
                register,
                latency: effect.latency,
                keeps_old_until_landed: effect.readiness == mdl_core::Readiness::Exact,
                is_partial: effect.guard.is_some() && self.needs_old_value(operation, operand),
            })
        })
    }

    fn needs_old_value(&self, operation: &Operation, operand: u8) -> bool {
        let Some(Inst { kind: Kind::Form(form), args, .. }) = self.inst(operation) else { return false };
        let mut inputs = self.machine.forms[*form].inputs.iter().zip(args);
        inputs.any(|(&input, arg)| input == operand && arg.value().is_some())
    }
}

#[derive(Clone, Copy)]
pub struct Write {
    pub register: Register,
    pub latency: u8,
    pub keeps_old_until_landed: bool,
    /// It is guarded, and the register's old value matters if the guard is false.
    pub is_partial: bool,
}

pub fn register(operation: &Operation, operand: u8) -> Option<Register> {
    if let Field::Register(register) = operation.fields[usize::from(operand)] { Some(register) } else { None }
}

fn inst<'f>(operation: &Operation, function: &'f Function) -> Option<&'f Inst> {
    let Origin::Inst(at) = operation.origin else { return None };
    Some(&function.blocks[at.block].insts[at.index as usize])
}

fn nodes<'a>(compiled: &CompiledFunction<'a>, machine: &Description) -> IndexVec<Row, Node<'a>> {
    let &CompiledFunction { schedule, function, unpacked, .. } = compiled;
    let (mut nodes, mut starts) = (IndexVec::<Row, Node>::new(), IndexVec::<Label, Row>::new());
    for segment in &schedule.segments {
        starts.push(nodes.next_idx());
        for _ in &segment.bundles {
            nodes.push(Node { successors: vec![nodes.next_idx() + 1], source: segment.source, ..Node::default() });
        }
    }
    let row_of = |label: Label| {
        let label = unpacked.resolve(label);
        (!schedule.segments[label].bundles.is_empty()).then_some(starts[label])
    };
    // The segments of a packed superblock all end at one row, and the last has the say.
    for (label, segment) in unpacked.segments.iter_enumerated().filter(|(_, segment)| !segment.bundles.is_empty()) {
        let end = starts[label] + schedule.segments[label].bundles.len() - 1;
        nodes[end].successors = segment.successors.iter().filter_map(|&next| row_of(next)).collect();
    }
    for (row, bundle) in nodes.indices().zip(schedule.bundles()) {
        for operation in bundle {
            let Some(jump) = machine.forms[operation.form].jump() else { continue };
            let exit = row + usize::from(jump.latency - 1);
            nodes[row + 1..exit + 1].iter_mut().for_each(|slot| slot.is_delay_slot = true);
            match inst(operation, function) {
                Some(Inst { kind: Kind::Call(signature), .. }) => {
                    nodes[exit].transfer = Some(Transfer::Call(signature))
                }
                Some(inst) if let Some(handed) = function.handed_on(inst) => {
                    nodes[exit].transfer = Some(Transfer::Leave(handed));
                }
                _ => nodes[exit].successors.extend(operation.fields.iter().filter_map(|field| match *field {
                    Field::Label(label) => row_of(label),
                    _ => None,
                })),
            }
        }
    }
    for node in &mut nodes {
        node.successors.sort_unstable();
        node.successors.dedup();
    }
    nodes
}

fn flow(nodes: &IndexVec<Row, Node>) -> Flow {
    let mut blocks = index_vec![BlockData::default(); nodes.len().max(1)];
    for (block, node) in blocks.iter_mut().zip(nodes) {
        block.edges = node.successors.iter().map(|&next| Edge::new(next, &[])).collect();
    }
    Flow::of(&Function { blocks, ..Function::default() })
}
