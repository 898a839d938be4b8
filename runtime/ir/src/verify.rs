//! The invariants of a function.

use crate::flow::Flow;
use crate::shape::{Edges, Shape};
use crate::{Block, Edge, Function, Inst, Kind, Object, Operand, Role, Signature, Table, Target, Value};
use index_vec::{IndexVec, index_vec};
use mdl_core::{Description, Opcode, OperandKind, Register, Width};

/// Checks the structure, widths and SSA form of `function`. Forms need their `machine`.
pub fn verify(function: &Function, machine: Option<&Description>) -> Result<(), String> {
    let numbered = |value: Value| format!("v{}", value.index());
    check(function, machine, &numbered).map_err(|Flaw { site, cause }| match site {
        FlawSite::Function => cause,
        FlawSite::Block(block) => format!("b{}: {cause}", block.index()),
        FlawSite::Inst(block, index) => format!("b{}, instruction {index}: {cause}", block.index()),
    })
}

/// A part of a function at which something can be wrong.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum FlawSite {
    Function,
    Block(Block),
    Inst(Block, usize),
}

/// A broken invariant.
pub struct Flaw {
    pub site: FlawSite,
    pub cause: String,
}

pub(crate) fn check(
    function: &Function,
    machine: Option<&Description>,
    name: &dyn Fn(Value) -> String,
) -> Result<(), Flaw> {
    let verifier = Verifier { function, machine, name };
    let at = |site| move |cause| Flaw { site, cause };
    let definitions = verifier.definitions()?;
    verifier.header().map_err(at(FlawSite::Function))?;
    for (block, data) in function.blocks.iter_enumerated() {
        require(!data.insts.is_empty(), || "the block is empty".into()).map_err(at(FlawSite::Block(block)))?;
        for (index, inst) in data.insts.iter().enumerate() {
            let edges = (index + 1 == data.insts.len()).then_some(&data.edges[..]);
            verifier.inst(inst, edges).map_err(at(FlawSite::Inst(block, index)))?;
        }
    }
    verifier.dominance(&definitions)
}

fn require(holds: bool, cause: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(cause()) }
}

fn count(what: &str, expected: usize, found: usize) -> Result<(), String> {
    let plural = if expected == 1 { "" } else { "s" };
    require(expected == found, || format!("expected {expected} {what}{plural}, found {found}"))
}

pub(crate) fn alignment(align: u32) -> Result<(), String> {
    require(align.is_power_of_two(), || format!("the alignment {align} is not a power of two"))
}

fn exists(opcode: Opcode) -> Result<(), String> {
    require(opcode.exists(), || format!("`{}` has no {}-bit form", opcode.op.name(), opcode.width.bits()))
}

fn in_range(what: &str, index: usize, count: usize) -> Result<(), String> {
    require(index < count, || format!("there is no {what} {index}"))
}

/// Each value's block, and the first instruction there that may use it.
type Definitions = IndexVec<Value, Option<(Block, usize)>>;

struct Verifier<'a> {
    function: &'a Function,
    machine: Option<&'a Description>,
    name: &'a dyn Fn(Value) -> String,
}

impl Verifier<'_> {
    fn definitions(&self) -> Result<Definitions, Flaw> {
        let mut definitions: Definitions = index_vec![None; self.function.values.len()];
        for (block, data) in self.function.blocks.iter_enumerated() {
            let params = data.params.iter().map(|&value| (value, FlawSite::Block(block), 0));
            let results = data.insts.iter().enumerate().flat_map(|(index, inst)| {
                inst.results.iter().map(move |&value| (value, FlawSite::Inst(block, index), index + 1))
            });
            for (value, site, first_user) in params.chain(results) {
                in_range("value", value.index(), definitions.len()).map_err(|cause| Flaw { site, cause })?;
                if definitions[value].replace((block, first_user)).is_some() {
                    return Err(Flaw { site, cause: format!("`{}` is defined twice", (self.name)(value)) });
                }
            }
        }
        Ok(definitions)
    }

    fn header(&self) -> Result<(), String> {
        let function = self.function;
        let entry = function.blocks.first().ok_or("the function has no blocks")?;
        self.signature(&function.signature)?;
        count("entry parameter", function.signature.params.len(), entry.params.len())?;
        for (&value, param) in entry.params.iter().zip(&function.signature.params) {
            self.operand(value.into(), param.ty.width())?;
        }
        function.slots.iter().try_for_each(|slot| alignment(slot.align))?;
        for table in &function.tables {
            if let Table::Blocks(blocks) = table {
                blocks.iter().try_for_each(|block| in_range("block", block.index(), function.blocks.len()))?;
            }
        }
        function.frame.map_or(Ok(()), |frame| {
            let aligned = (frame.outgoing | frame.near | frame.far) % 8 == 0;
            require(aligned, || "the parts of a frame must be multiples of 8 bytes".into())?;
            require(frame.outgoing <= frame.near, || "the frame's near part must include its outgoing part".into())?;
            self.register(frame.base)
        })
    }

    fn signature(&self, signature: &Signature) -> Result<(), String> {
        // Once the convention is applied, the fixed parameters that lie on the stack are no longer listed.
        let fits = self.function.frame.is_some() || signature.fixed.is_none_or(|fixed| fixed <= signature.params.len());
        require(fits, || "the signature has more fixed parameters than parameters".into())?;
        let mut passed = signature.params.iter().chain(&signature.results);
        require(passed.all(|param| !param.ty.is_held()), || "no call can pass a vector".into())?;
        for param in &signature.params {
            match (param.role, param.ty.width()) {
                (Role::UnknownAlignment, Width::W32) => return Err("only 64 bits can have an unknown alignment".into()),
                (Role::ByValue { .. } | Role::ResultAddress, Width::W64) => {
                    return Err("only an address has a role".into());
                }
                _ => {}
            }
            if let Role::ByValue { align, .. } = param.role {
                alignment(align)?;
            }
        }
        require(signature.results.iter().all(|result| result.role == Role::Plain), || "a result has no role".into())?;
        let mut registers = signature.params.iter().chain(&signature.results).filter_map(|param| param.register);
        registers.try_for_each(|register| self.register(register))
    }

    fn register(&self, register: Register) -> Result<(), String> {
        self.machine.map_or(Ok(()), |machine| in_range("register", register.index(), machine.registers.len()))
    }

    /// `edges` are given for the last instruction of a block.
    fn inst(&self, inst: &Inst, edges: Option<&[Edge]>) -> Result<(), String> {
        let shape = Shape::of(&inst.kind, self.function, self.machine).ok_or(match self.machine {
            Some(_) => "the machine has no such form",
            None => "a form needs a machine",
        })?;
        let left_out = usize::from(shape.last_is_optional && inst.args.len() < shape.args.len());
        count("argument", shape.args.len() - left_out, inst.args.len())?;
        count("result", shape.results.len(), inst.results.len())?;
        inst.args.iter().zip(shape.args).try_for_each(|(&arg, width)| self.operand(arg, width))?;
        inst.results.iter().zip(shape.results).try_for_each(|(&value, ty)| self.operand(value.into(), ty.width()))?;
        self.details(inst)?;
        match inst.access.as_deref() {
            None => require(shape.access_bytes.is_none(), || "a load or store needs an access".into())?,
            Some(access) => {
                alignment(access.align.max(1))?;
                if let Object::Local(slot) = access.object {
                    in_range("slot", slot.index(), self.function.slots.len())?;
                }
            }
        }
        match (shape.edges, edges) {
            (Edges::Continues, None) => {}
            (Edges::Continues, Some(_)) => return Err("the block does not end with a terminator".into()),
            (_, None) => return Err("a terminator must be the last instruction of its block".into()),
            (Edges::Exactly(expected), Some(edges)) => count("edge", expected, edges.len())?,
            (Edges::AtLeastOne, Some(edges)) => require(!edges.is_empty(), || "expected an edge".into())?,
        }
        edges.into_iter().flatten().try_for_each(|edge| self.edge(edge))
    }

    /// What only one kind must satisfy.
    fn details(&self, inst: &Inst) -> Result<(), String> {
        match (&inst.kind, self.machine) {
            (Kind::Op(opcode), _) => {
                require(!opcode.op.is_pattern_root(), || format!("`{opcode}` is only for patterns"))?;
                exists(*opcode)
            }
            (Kind::Guarded(opcode), _) => {
                require(opcode.access_bytes().is_some(), || {
                    format!("only a load or store is guarded, not `{opcode}`")
                })?;
                exists(*opcode)
            }
            (Kind::Intrinsic(form), Some(machine)) => {
                let form = &machine.forms[*form];
                require(form.jump().is_none(), || format!("`{}` jumps, so it cannot be called by name", form.name))
            }
            (Kind::Call(signature) | Kind::TailCall(signature), _) => self.signature(signature),
            (Kind::SlotAddress(slot), _) => in_range("slot", slot.index(), self.function.slots.len()),
            (Kind::Alloca(align) | Kind::CopyMemory { align, .. } | Kind::FillMemory { align }, _) => alignment(*align),
            (Kind::Switch(cases), _) => {
                let mut sorted = cases.to_vec();
                sorted.sort_unstable();
                let repeated = sorted.windows(2).find(|pair| pair[0] == pair[1]);
                repeated.map_or(Ok(()), |pair| Err(format!("case {} appears twice", pair[0])))
            }
            (Kind::Form(form), Some(machine)) => {
                let form = &machine.forms[*form];
                form.inputs.iter().zip(&inst.args).try_for_each(|(&input, arg)| {
                    let operand = &form.operands[usize::from(input)];
                    let fits = match (operand.kind, *arg) {
                        (OperandKind::Immediate(range), Operand::Const(bits)) => range.contains(bits as u32),
                        (OperandKind::Register(_), _) | (_, Operand::Const(_) | Operand::Address(_)) => true,
                        (_, Operand::Value(_) | Operand::Register(_)) => false,
                    };
                    require(fits, || format!("`{}` of `{}` must be a constant in its range", operand.name, form.name))
                })
            }
            _ => Ok(()),
        }
    }

    fn edge(&self, edge: &Edge) -> Result<(), String> {
        in_range("block", edge.to.index(), self.function.blocks.len())?;
        require(edge.to != Function::ENTRY, || "an edge leads to the entry block".into())?;
        let params = &self.function.blocks[edge.to].params;
        count("edge argument", params.len(), edge.args.len())?;
        edge.args.iter().zip(params).try_for_each(|(&arg, &to)| self.operand(arg, self.function.values[to].width()))
    }

    fn operand(&self, operand: Operand, width: Width) -> Result<(), String> {
        match operand {
            Operand::Value(value) => {
                in_range("value", value.index(), self.function.values.len())?;
                let (found, needed) = (self.function.values[value].width().bits(), width.bits());
                require(found == needed, || format!("`{}` has {found} bits, but needs {needed}", (self.name)(value)))
            }
            _ if width.is_vector() => Err("a vector must be a value".to_owned()),
            Operand::Const(bits) => require(bits <= width.mask(), || format!("{bits:#x} does not fit in 32 bits")),
            Operand::Register(register) => self.register(register),
            Operand::Address(address) => {
                match address.target {
                    Target::Symbol(_) => {}
                    Target::Table(table) => in_range("table", table.index(), self.function.tables.len())?,
                    Target::Return => return Err("only allocated code can name a return address".to_owned()),
                }
                if let Some(part) = address.part {
                    let machine = self.machine.ok_or("a relocation needs a machine")?;
                    in_range("relocation", part.index(), machine.relocations.len())?;
                }
                require(width == Width::W32, || "an address has 32 bits, but needs 64".into())
            }
        }
    }

    fn dominance(&self, definitions: &Definitions) -> Result<(), Flaw> {
        let flow = Flow::of(self.function);
        for &block in &flow.order {
            let data = &self.function.blocks[block];
            let of_insts = data.insts.iter().map(|inst| &inst.args[..]).enumerate();
            let of_edges = data.edges.iter().map(|edge| (data.insts.len(), &edge.args[..]));
            for (position, args) in of_insts.chain(of_edges) {
                for value in args.iter().filter_map(|arg| arg.value()) {
                    let problem = match definitions[value] {
                        None => "is never defined",
                        Some((home, first_user)) if home == block && first_user <= position => continue,
                        Some((home, _)) if home != block && flow.dominates(home, block) => continue,
                        Some(_) => "is not defined on every path to this use",
                    };
                    let site = FlawSite::Inst(block, position.min(data.insts.len() - 1));
                    return Err(Flaw { site, cause: format!("`{}` {problem}", (self.name)(value)) });
                }
            }
        }
        Ok(())
    }
}
