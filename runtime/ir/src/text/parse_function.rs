//! Reading a function. Every name and type is settled first, so that a use may come before its definition.

use super::parse_module::{Extension, ModuleReader, offset_of};
use super::stage::{LateStage, refuse_misplaced};
use super::syntax::{Mistake, Parsed, Rule, Scope, SyntaxNode};
use crate::shape::Shape;
use crate::verify::{self, Flaw, FlawSite};
use crate::{
    Access, Address, Assembly, Block, Edge, Frame, Function, Inst, Kind, Location, Manner, Object, Operand, Param,
    Role, Signature, Slot, SlotData, Table, TableId, Target, Type, Value,
};
use mdl_core::{FormId, Op, Opcode, RegisterSet, Width};
use rustc_hash::FxHashMap;

pub(super) fn read_function<'a>(
    module: &mut ModuleReader<'a>,
    item: &SyntaxNode<'a>,
    extension: Extension,
) -> Parsed<Function> {
    refuse_misplaced(item, module.stage)?;
    let id = module.symbol(&item.get(Rule::symbol))?;
    let is_inlinable = item.find(Rule::inlinable).is_some();
    let mut reader = FunctionReader {
        function: Function { location: module.location(item)?, is_inlinable, ..Function::default() },
        module,
        values: Scope::new("value"),
        blocks: Scope::new("block"),
        slots: Scope::new("slot"),
        tables: Scope::new("table"),
        kept_numbers: 0,
        nodes: FxHashMap::from_iter([(FlawSite::Function, item.clone())]),
    };
    reader.reserve_numbers(item)?;
    reader.signature(item)?;
    let insts = reader.outline(item)?;
    item.children().try_for_each(|child| reader.declaration(&child))?;
    for (block, index, node) in insts {
        reader.complete(block, index, &node)?;
    }
    let name = |value: Value| reader.values.name_of(value).map_or_else(|| format!("v{}", value.index()), str::to_owned);
    verify::check(&reader.function, reader.module.machine, &name).map_err(|flaw| reader.locate(flaw))?;
    extension(id, &mut reader)?;
    Ok(reader.function)
}

/// A name such as `v12` is the value with that number, so that a dump reads back unchanged.
fn number_in(name: &SyntaxNode) -> Option<usize> {
    let digits = name.text().strip_prefix('v').filter(|digits| *digits == "0" || !digits.starts_with('0'))?;
    digits.parse().ok()
}

/// A function that is being read, with the names and the syntax of its parts.
pub struct FunctionReader<'r, 'a> {
    module: &'r mut ModuleReader<'a>,
    pub function: Function,
    pub values: Scope<'a, Value>,
    pub blocks: Scope<'a, Block>,
    slots: Scope<'a, Slot>,
    tables: Scope<'a, TableId>,
    /// Names keep the numbers below this.
    kept_numbers: usize,
    /// Where to report what the verifier finds.
    nodes: FxHashMap<FlawSite, SyntaxNode<'a>>,
}

impl<'a> FunctionReader<'_, 'a> {
    pub fn stage(&self) -> Option<LateStage> {
        self.module.stage
    }

    /// The syntax of the whole function.
    pub fn item(&self) -> SyntaxNode<'a> {
        self.nodes[&FlawSite::Function].clone()
    }

    /// The syntax of an instruction or of a block's label. The entry block need have no label.
    pub fn node(&self, site: FlawSite) -> Option<&SyntaxNode<'a>> {
        self.nodes.get(&site)
    }

    /// The line of each part of the function.
    pub fn lines(&self) -> FxHashMap<FlawSite, usize> {
        self.nodes.iter().map(|(&site, node)| (site, node.line())).collect()
    }

    pub fn locate(&self, flaw: Flaw) -> Mistake {
        let node = self.node(flaw.site).cloned().unwrap_or_else(|| self.item());
        Mistake { line: node.line(), cause: flaw.cause }
    }

    /// The location among the children of `parent`.
    pub fn location(&mut self, parent: &SyntaxNode) -> Parsed<Location> {
        self.module.location(parent)
    }

    fn reserve_numbers(&mut self, item: &SyntaxNode) -> Parsed<()> {
        // Passes number new values from the count on, so a dump states it.
        let count = item.at_most_one(Rule::value_count)?.map(|line| line.first().integer::<usize>()).transpose()?;
        let last_counted = count.and_then(|count| count.checked_sub(1));
        let bindings = item.children().flat_map(|child| child.all(Rule::binding)).chain(item.all(Rule::binding));
        let numbers = bindings.filter_map(|binding| number_in(&binding.first())).chain(last_counted);
        let highest = numbers.filter(|&number| number < self.module.numbers_left).max();
        self.kept_numbers = highest.map_or(0, |highest| highest + 1);
        self.module.numbers_left -= self.kept_numbers;
        self.function.values.resize(self.kept_numbers, Type::I32);
        Ok(())
    }

    fn define(&mut self, binding: &SyntaxNode<'a>, natural: Type) -> Parsed<Value> {
        let name = binding.first();
        let kept = number_in(&name).filter(|&number| number < self.kept_numbers);
        let value = kept.map_or_else(|| self.function.values.push(natural), Value::new);
        self.function.values[value] = binding.ty().unwrap_or(natural);
        self.values.define(&name, value)?;
        Ok(value)
    }

    /// As `define`, for a value that crosses no call.
    fn define_plain(&mut self, binding: &SyntaxNode<'a>, natural: Type) -> Parsed<Value> {
        if binding.find(Rule::passed).or(binding.find(Rule::register)).is_some() {
            return binding.fail("`as` and `in` are only for what a call passes or returns");
        }
        if role(binding)? != Role::Plain {
            return binding.fail("a role is only for what a call passes");
        }
        self.define(binding, natural)
    }

    fn param(&self, node: &SyntaxNode, natural: Type) -> Parsed<Param> {
        Ok(Param {
            role: role(node)?,
            ty: node.find(Rule::passed).and_then(|passed| passed.ty()).or(node.ty()).unwrap_or(natural),
            register: node.find(Rule::register).map(|register| self.module.register(&register)).transpose()?,
        })
    }

    fn signature(&mut self, item: &SyntaxNode<'a>) -> Parsed<()> {
        let entry = self.function.add_block();
        for binding in item.all(Rule::binding) {
            let (value, param) = (self.define(&binding, Type::I32)?, self.param(&binding, Type::I32)?);
            self.function.blocks[entry].params.push(value);
            self.function.signature.params.push(param);
        }
        let results = item.all(Rule::returned).map(|result| self.param(&result, Type::I32));
        self.function.signature.results = results.collect::<Parsed<_>>()?;
        self.function.signature.fixed = fixed_count(item, Rule::binding)?;
        Ok(())
    }

    /// Adds the blocks, and the instructions with their results. Gives those for `complete`.
    fn outline(&mut self, item: &SyntaxNode<'a>) -> Parsed<Vec<(Block, usize, SyntaxNode<'a>)>> {
        let (mut insts, mut block) = (Vec::new(), Function::ENTRY);
        let lines = item.children().filter(|child| matches!(child.rule(), Rule::label | Rule::inst));
        for (position, line) in lines.enumerate() {
            if line.rule() == Rule::inst {
                let (inst, index) = (self.start(&line)?, self.function.blocks[block].insts.len());
                self.function.blocks[block].insts.push(inst);
                self.nodes.insert(FlawSite::Inst(block, index), line.clone());
                insts.push((block, index, line));
                continue;
            }
            if position > 0 {
                block = self.function.add_block();
            } else if line.find(Rule::binding).is_some() {
                return line.fail("the entry block's parameters are those of the function");
            }
            self.blocks.define(&line.first(), block)?;
            for binding in line.all(Rule::binding) {
                let value = self.define_plain(&binding, Type::I32)?;
                self.function.blocks[block].params.push(value);
            }
            self.nodes.insert(FlawSite::Block(block), line);
        }
        Ok(insts)
    }

    fn declaration(&mut self, node: &SyntaxNode<'a>) -> Parsed<()> {
        match node.rule() {
            Rule::slot => {
                let bytes = node.get(Rule::size).first().integer()?;
                let align = node.option(Rule::align)?.unwrap_or(8);
                verify::alignment(align).or_else(|cause| node.fail(cause))?;
                self.slots.define(&node.first(), self.function.slots.push(SlotData { bytes, align }))
            }
            Rule::table => {
                let blocks = node.all(Rule::name).skip(1).map(|name| self.blocks.look_up(&name));
                let table = match node.find(Rule::integer) {
                    Some(constant) => Table::Constant(constant.bits(64)?),
                    None => Table::Blocks(blocks.collect::<Parsed<_>>()?),
                };
                self.tables.define(&node.first(), self.function.tables.push(table))
            }
            Rule::frame => {
                let sizes = node.all(Rule::integer).map(|size| size.integer()).collect::<Parsed<Vec<u32>>>()?;
                let base = self.module.register(&node.get(Rule::register))?;
                let frame = Frame { outgoing: sizes[0], near: sizes[1], far: sizes[2], base };
                self.function.frame.replace(frame).map_or(Ok(()), |_| node.fail("the function has two frames"))
            }
            _ => Ok(()),
        }
    }

    fn start(&mut self, node: &SyntaxNode<'a>) -> Parsed<Inst> {
        let kind = match (node.find(Rule::call), node.find(Rule::general)) {
            (Some(call), _) => {
                let results = node.all(Rule::binding).map(|binding| self.param(&binding, Type::I32));
                let signature = Box::new(Signature {
                    params: Vec::new(),
                    results: results.collect::<Parsed<_>>()?,
                    fixed: fixed_count(&call, Rule::argument)?,
                    // Which ones is found out when the callee has been compiled again.
                    spared: call.find(Rule::spares).map(|_| RegisterSet::default()),
                    manner: match call.find(Rule::manner).map(|manner| manner.text()) {
                        None => Manner::Ordinary,
                        Some("tail") => Manner::Tail,
                        Some(_) => Manner::ReturnsTwice,
                    },
                });
                if call.first().text() == "call" { Kind::Call(signature) } else { Kind::TailCall(signature) }
            }
            (_, Some(general)) => self.kind(&general)?,
            (None, None) if let Some(assembly) = node.find(Rule::assembly) => self.assembly(node, &assembly)?,
            (None, None) => Kind::Jump,
        };
        let natural = self.shape(&kind).results;
        let mut inst = Inst::new(kind, &[], &[], self.module.location(node)?);
        for (index, binding) in node.all(Rule::binding).enumerate() {
            let define = if matches!(inst.kind, Kind::Call(_)) { Self::define } else { Self::define_plain };
            inst.results.push(define(self, &binding, natural.get(index).copied().unwrap_or(Type::I32))?);
        }
        Ok(inst)
    }

    /// An operand's type is `i32` unless `as` gives another.
    fn assembly(&self, line: &SyntaxNode, node: &SyntaxNode) -> Parsed<Kind> {
        let type_of = |argument: SyntaxNode| argument.find(Rule::passed).and_then(|passed| passed.ty());
        let operands = node.all(Rule::argument).map(|argument| type_of(argument).unwrap_or(Type::I32)).collect();
        let outputs = line.all(Rule::binding).count();
        Ok(Kind::Assembly(Box::new(Assembly { template: node.first().word()?, operands, outputs })))
    }

    fn shape(&self, kind: &Kind) -> Shape {
        Shape::of(kind, &self.function, self.module.machine).expect("a form was looked up in the machine")
    }

    /// The slot of `slot_address` and the offset of `entry_address` are written as operands: `complete` sets them.
    fn kind(&self, node: &SyntaxNode) -> Parsed<Kind> {
        let (head, align) = (node.first(), node.option(Rule::align)?);
        let may_overlap = node.find(Rule::overlap).is_some();
        let kind = match head.text() {
            _ if head.find(Rule::intrinsic_word).is_some() => Kind::Intrinsic(self.form(&head)?),
            _ if head.rule() == Rule::guarded => Kind::Guarded(primitive(&head.get(Rule::name))?),
            text if head.rule() == Rule::looping => {
                let kind = if text.starts_with("loop_start") { Kind::LoopStart } else { Kind::LoopEnd };
                kind(head.get(Rule::integer).integer()?)
            }
            _ if head.rule() == Rule::form => Kind::Form(self.form(&head)?),
            "slot_address" => Kind::SlotAddress(Slot::new(0)),
            "entry_address" => Kind::EntryAddress(0),
            "alloca" => Kind::Alloca(align.unwrap_or(8)),
            "stack_save" => Kind::StackSave,
            "stack_restore" => Kind::StackRestore,
            "variadic_address" => Kind::VariadicAddress,
            "frame_address" => Kind::FrameAddress,
            "return_address" => Kind::ReturnAddress,
            "barrier" => Kind::Barrier,
            "copy_memory" => Kind::CopyMemory { align: align.unwrap_or(1), may_overlap },
            "fill_memory" => Kind::FillMemory { align: align.unwrap_or(1) },
            "branch" => Kind::Branch,
            "switch" => {
                let cases = node.all(Rule::edge).filter_map(|edge| edge.find(Rule::integer));
                Kind::Switch(cases.map(|case| Ok(case.bits(32)? as u32)).collect::<Parsed<_>>()?)
            }
            "jump_to" => Kind::JumpTo,
            "return" => Kind::Return,
            "unreachable" => Kind::Unreachable,
            "jump" => return head.fail("a jump is written `jump block(arguments)`"),
            "call" => return head.fail("a call is written `call target(arguments)`"),
            "loop_start" | "loop_end" => return head.fail("a hardware loop has a number, as in `loop_start#0`"),
            _ => Kind::Op(primitive(&head)?),
        };
        match kind {
            Kind::CopyMemory { .. } => Ok(kind),
            _ if may_overlap => node.fail("`overlap` is only for `copy_memory`"),
            Kind::Alloca(_) | Kind::FillMemory { .. } => Ok(kind),
            _ if align.is_some() => node.fail("the alignment of a load or store is written in brackets: `[align 4]`"),
            _ => Ok(kind),
        }
    }

    /// Reads a form's name and number, as in `add#1`.
    pub fn form(&self, node: &SyntaxNode) -> Parsed<FormId> {
        let machine = self.module.machine_for(node, "a form")?;
        let name = node.find(Rule::name).or(node.find(Rule::string)).map(|name| name.word()).transpose()?;
        let number: usize = node.get(Rule::integer).integer()?;
        let mut named =
            machine.forms.indices().filter(|&id| name.as_ref().is_none_or(|n| *n == machine.forms[id].name));
        let missing = || node.fail(format!("the machine has no form `{}#{number}`", name.as_deref().unwrap_or("")));
        named.nth(number).map_or_else(missing, Ok)
    }

    /// Adds an instruction's arguments, access and edges.
    fn complete(&mut self, block: Block, index: usize, node: &SyntaxNode<'a>) -> Parsed<()> {
        let mut inst = self.function.blocks[block].insts[index].clone();
        let is_body =
            |child: &SyntaxNode| matches!(child.rule(), Rule::call | Rule::assembly | Rule::jump | Rule::general);
        let body = node.children().find(is_body).expect("an instruction has a body");
        let mut operands: Vec<SyntaxNode> = body.all(Rule::operand).collect();
        match (&mut inst.kind, &operands[..]) {
            (Kind::SlotAddress(slot), [_, ..]) => *slot = self.slots.look_up(&operands.remove(0))?,
            (Kind::EntryAddress(offset), [_, ..]) => *offset = operands.remove(0).integer()?,
            (Kind::SlotAddress(_) | Kind::EntryAddress(_), []) => return node.fail("expected 1 argument, found 0"),
            (Kind::Assembly(_), _) => operands.extend(body.all(Rule::argument).map(|argument| argument.first())),
            (Kind::Call(signature) | Kind::TailCall(signature), _) => {
                for argument in body.all(Rule::argument) {
                    let natural = match argument.first().first() {
                        leaf if leaf.rule() == Rule::name => self.function.values[self.values.look_up(&leaf)?],
                        leaf if leaf.rule() == Rule::float => Type::F64,
                        _ => Type::I32,
                    };
                    signature.params.push(self.param(&argument, natural)?);
                    operands.push(argument.first());
                }
            }
            _ => {}
        }
        let shape = self.shape(&inst.kind);
        for (position, operand) in operands.iter().enumerate() {
            inst.args.push(self.operand(operand, shape.args.get(position).copied())?);
        }
        inst.access = self.access(node, &inst.kind)?.map(Box::new);
        for (position, edge) in body.all(Rule::edge).enumerate() {
            if edge.find(Rule::integer).is_some() != (position > 0 && matches!(inst.kind, Kind::Switch(_))) {
                return edge.fail("the edges of a switch, after its default, have a case each; no others do");
            }
            let edge = self.edge(&edge)?;
            self.function.blocks[block].edges.push(edge);
        }
        self.function.blocks[block].insts[index] = inst;
        Ok(())
    }

    /// The access of a line that holds an instruction of this kind. A load or store has one even if none is written.
    pub fn access(&mut self, line: &SyntaxNode, kind: &Kind) -> Parsed<Option<Access>> {
        let bytes = self.shape(kind).access_bytes;
        if bytes.is_none() && line.find(Rule::access).is_none() {
            return Ok(None);
        }
        let mut access = Access::to(Object::Unknown, bytes.unwrap_or(1));
        for attribute in line.all(Rule::access).flat_map(|list| list.all(Rule::attribute)) {
            self.attribute(&attribute, &mut access)?;
        }
        Ok(Some(access))
    }

    fn edge(&mut self, node: &SyntaxNode) -> Parsed<Edge> {
        let to = self.blocks.look_up(&node.get(Rule::name))?;
        let mut edge = Edge { weight: node.option(Rule::weight)?, ..Edge::new(to, &[]) };
        for (position, operand) in node.all(Rule::operand).enumerate() {
            let width = self.function.blocks[to].params.get(position).map(|&param| self.function.values[param].width());
            edge.args.push(self.operand(&operand, width)?);
        }
        Ok(edge)
    }

    /// There is no `width` for a surplus operand, which the verifier will report.
    pub fn operand(&mut self, node: &SyntaxNode, width: Option<Width>) -> Parsed<Operand> {
        let leaf = node.first();
        Ok(match leaf.rule() {
            Rule::name => Operand::Value(self.values.look_up(&leaf)?),
            Rule::register => Operand::Register(self.module.register(&leaf)?),
            Rule::address => Operand::Address(self.address(&leaf)?),
            Rule::relocated => {
                let (name, machine) = (leaf.first().word()?, self.module.machine_for(&leaf, "a relocation")?);
                let numbered = || machine.relocations.indices().nth(name.parse().ok()?);
                let Some(part) = machine.relocations.position(|known| known.name == name).or_else(numbered) else {
                    return leaf.fail(format!("the machine has no relocation `{name}`"));
                };
                Operand::Address(Address { part: Some(part), ..self.address(&leaf.get(Rule::address))? })
            }
            _ => Operand::Const(leaf.bits(width.unwrap_or(Width::W64).bits().min(64))?),
        })
    }

    fn address(&mut self, node: &SyntaxNode) -> Parsed<Address> {
        let target = match node.find(Rule::symbol) {
            Some(symbol) => Target::Symbol(self.module.symbol(&symbol)?),
            None if node.find(Rule::returning).is_some() => Target::Return,
            None => Target::Table(self.tables.look_up(&node.first())?),
        };
        Ok(Address { target, offset: offset_of(node)?, part: None })
    }

    fn attribute(&mut self, node: &SyntaxNode, access: &mut Access) -> Parsed<()> {
        let values: Vec<SyntaxNode> = node.children().skip(1).collect();
        match (node.first().text(), &values[..]) {
            ("align", [align]) => access.align = align.integer()?,
            ("volatile", []) => access.volatile = true,
            ("cannot_fault", []) => access.cannot_fault = true,
            ("stride", [stride]) => access.stride = Some(stride.integer()?),
            ("read_only", []) => access.object = Object::ReadOnly,
            ("global", [id]) if id.rule() == Rule::symbol => access.object = Object::Global(self.module.symbol(id)?),
            ("local", [slot]) => access.object = Object::Local(self.slots.look_up(slot)?),
            ("parameter", [number]) => access.object = Object::Parameter(number.integer()?),
            ("restricted", [number]) => access.object = Object::Restricted(number.integer()?),
            ("outgoing", []) => access.object = Object::Outgoing,
            ("spill", [offset]) => access.object = Object::Spill(offset.integer()?),
            ("tag", [tag]) => access.tag = Some(self.module.tags.look_up(tag)?),
            ("scopes", [scopes]) => access.scopes = scopes.integer()?,
            ("avoids", [scopes]) => access.avoided_scopes = scopes.integer()?,
            ("independent", [group, member, always, across, pending_depth, unrolled]) => {
                access.independence = Some(crate::Independence {
                    group: group.integer()?,
                    member: member.integer()?,
                    always: always.integer()?,
                    across: across.integer()?,
                    pending_depth: pending_depth.integer()?,
                    unrolled: unrolled.integer()?,
                    pipelined: (0, 0),
                });
            }
            ("pass", [part, iteration]) => match &mut access.independence {
                Some(independence) => independence.pipelined = (part.integer()?, iteration.integer()?),
                None => return node.fail("`pass` must follow `independent`"),
            },
            ("copy", [part, iteration]) => access.copy = (part.integer()?, iteration.integer()?),
            ("extent", [base, offset, bytes]) => {
                access.extent = Some((base.integer()?, offset.integer()?, bytes.integer()?));
            }
            _ => return node.fail(format!("`{}` is not an attribute of an access", node.text().trim_end())),
        }
        Ok(())
    }
}

/// How many `items` come before the `...` in a list, unless a number after it says otherwise.
fn fixed_count(list: &SyntaxNode, items: Rule) -> Parsed<Option<usize>> {
    let mut marks = list.all(Rule::variadic);
    let Some(mark) = marks.next() else { return Ok(None) };
    if marks.next().is_some() {
        return mark.fail("`...` appears twice");
    }
    let before = list.children().take_while(|child| child.rule() != Rule::variadic).filter(|c| c.rule() == items);
    mark.find(Rule::integer).map_or(Ok(before.count()), |count| count.integer()).map(Some)
}

fn role(node: &SyntaxNode) -> Parsed<Role> {
    Ok(match node.find(Rule::by_value) {
        Some(by_value) => {
            let number = |rule| by_value.get(rule).first().integer();
            Role::ByValue { bytes: number(Rule::size)?, align: number(Rule::align)? }
        }
        None if node.find(Rule::result_address).is_some() => Role::ResultAddress,
        None if node.find(Rule::unknown_alignment).is_some() => Role::UnknownAlignment,
        None => Role::Plain,
    })
}

fn primitive(name: &SyntaxNode) -> Parsed<Opcode> {
    opcode(name.text()).map_or_else(|| name.fail(format!("there is no instruction `{}`", name.text())), Ok)
}

fn opcode(text: &str) -> Option<Opcode> {
    let (name, bits) = text.split_once('.')?;
    let width = Width::ALL.into_iter().find(|width| width.bits().to_string() == bits)?;
    Op::ALL.iter().find(|op| op.name() == name).map(|op| op.at(width))
}
