//! Writing the text form. It also takes functions that do not verify, since those most need to be seen.

use super::{LateStage, PLAIN_VERSION, VERSION, type_name};
use crate::shape::Shape;
use crate::{
    Access, Address, Block, Data, Definition, Edge, Function, Inst, Kind, Linkage, Location, Manner, Module, Object,
    Operand, Param, Retention, Role, Symbol, SymbolId, Table, Target, Type, Value, Visibility,
};
use mdl_core::{Description, FormId, Register, Width};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

const BYTES_PER_LINE: usize = 24;

/// The text that a late stage adds to a function. Spaces between the parts are the printer's to add.
#[derive(Default)]
pub struct Annotations {
    /// Lines that go before the first block.
    pub declarations: Vec<String>,
    /// What follows a value's name and type where it is defined.
    pub values: FxHashMap<Value, String>,
    /// What follows a block's label.
    pub blocks: FxHashMap<Block, String>,
    /// What goes before an instruction, by its block and its position there.
    pub insts: FxHashMap<(Block, usize), String>,
    /// Lines that go after the last block.
    pub runs: Vec<String>,
}

pub fn print(module: &Module, machine: Option<&Description>) -> String {
    print_module(module, machine, None, &BTreeMap::new())
}

/// Writes a file from which a compile for `machine` can resume.
pub fn print_staged(
    module: &Module,
    machine: &Description,
    stage: LateStage,
    annotations: &BTreeMap<SymbolId, Annotations>,
) -> String {
    let stage_line = format!("stage {} for {}", stage.name(), quoted(machine.name.as_bytes()));
    print_module(module, Some(machine), Some(stage_line), annotations)
}

fn print_module(
    module: &Module,
    machine: Option<&Description>,
    stage_line: Option<String>,
    annotations: &BTreeMap<SymbolId, Annotations>,
) -> String {
    let layout = module.layout;
    let has_layout = layout != mdl_core::DataLayout::default();
    let is_plain = !has_layout && module.inlined.all().is_empty() && !module.symbols.iter().any(needs_latest_version);
    let mut lines = vec![format!("mdl-ir {}", if is_plain { PLAIN_VERSION } else { VERSION })];
    if has_layout {
        lines.push(format!("layout {} pointer {}", layout.byte_order.name(), layout.pointer.bits()));
    }
    lines.extend(stage_line);
    lines.extend(module.sources.iter().map(|path| format!("source {}", quoted(path.as_bytes()))));
    for (id, call) in module.inlined.all().iter_enumerated() {
        let site = source_line(module, call.site) + &enclosing_call(module, call.site);
        lines.push(format!("inlined call{} {}{site}", id.index(), quoted(call.callee.as_bytes())));
    }
    for (tag, (name, parent)) in module.tags.0.iter_enumerated() {
        let parent = optional(*parent, |parent| format!(" parent tag{}", parent.index()));
        lines.push(format!("tag tag{} {}{parent}", tag.index(), quoted(name.as_bytes())));
    }
    let mut text = lines.join("\n") + "\n";
    for (id, symbol) in module.symbols.iter_enumerated() {
        let name = word(&symbol.name);
        text += "\n";
        text += &qualifiers(symbol);
        text += &match &symbol.definition {
            // Assembly has no form here.
            Definition::Undefined | Definition::Code(_) => format!("declare @{name}\n"),
            Definition::Data(data) => print_data(module, &symbol.name, data),
            Definition::Function(function) => {
                FunctionPrinter { module, function, machine, annotations: annotations.get(&id) }.print(&symbol.name)
            }
            Definition::Refused { is_code, error } => {
                let kind = if *is_code { "function" } else { "data" };
                let place = optional(error.place.as_ref(), |place| format!(" at {}", quoted(place.as_bytes())));
                format!("refused {kind} @{name} {}{place}\n", quoted(error.cause.as_bytes()))
            }
            Definition::Absolute(number) => format!("alias @{name} = {number:#x}\n"),
            Definition::Alias { target, offset } => {
                format!("alias @{name} = {}{}\n", self::symbol(module, *target), signed_offset(*offset))
            }
        };
    }
    for section in module.sections() {
        // A late stage has dropped the definitions that nothing reaches.
        let members = section.members.iter().filter(|&&member| module.symbols[member].is_defined());
        let members = list(members.map(|&member| symbol(module, member)));
        if members.is_empty() {
            continue;
        }
        text += &format!("\nsection {} = {members}\n", quoted(section.name.as_bytes()));
    }
    text
}

fn needs_latest_version(symbol: &Symbol) -> bool {
    let is_new = |inst: &Inst| {
        matches!(inst.kind, Kind::Assembly(_) | Kind::Barrier | Kind::FrameAddress | Kind::ReturnAddress)
            || inst.is(mdl_core::Op::FMulAdd)
    };
    match &symbol.definition {
        Definition::Refused { .. } => true,
        Definition::Function(function) => function.insts().any(is_new) || function.values.iter().any(|ty| ty.is_held()),
        _ => false,
    }
}

/// Starts with a space, unless it is empty.
fn source_line(module: &Module, location: Location) -> String {
    let path = module.sources.get(location.source).filter(|_| location.line != 0);
    optional(path, |path| format!(" at {}:{}", quoted(path.as_bytes()), location.line))
}

/// Starts with a space, unless it is empty.
fn enclosing_call(module: &Module, location: Location) -> String {
    let call = location.inlined.filter(|&id| module.inlined.all().get(id).is_some());
    optional(call, |id| format!(" within call{}", id.index()))
}

fn qualifiers(symbol: &Symbol) -> String {
    let linkage = match symbol.linkage {
        Linkage::External => "",
        Linkage::Local => "local ",
        Linkage::Weak => "weak ",
        Linkage::Common => "common ",
    };
    let visibility = match symbol.visibility {
        Visibility::Default => "",
        Visibility::Protected => "protected ",
        Visibility::Hidden => "hidden ",
    };
    let retention = match symbol.retention {
        Retention::IfReached => "",
        Retention::Used => "used ",
        Retention::Retained => "retained ",
    };
    [linkage, visibility, retention].concat()
}

/// One function, which need not be in `module` but uses its symbols, sources and tags.
pub fn print_function(module: &Module, name: &str, function: &Function, machine: Option<&Description>) -> String {
    FunctionPrinter::new(module, function, machine).print(name)
}

fn print_data(module: &Module, name: &str, data: &Data) -> String {
    let bytes = data.bytes.chunks(BYTES_PER_LINE).map(|chunk| format!("    bytes {}\n", quoted(chunk)));
    let addresses = data.addresses.iter().map(|&(offset, target, addend)| {
        format!("    address {offset}: {}{}\n", symbol(module, target), signed_offset(addend))
    });
    let contents: String = bytes.chain(addresses).collect();
    let body = if contents.is_empty() { contents } else { format!(" {{\n{contents}}}") };
    let read_only = if data.read_only { " read_only" } else { "" };
    format!("data @{} size {} align {}{read_only}{body}\n", word(name), data.size, data.align.max(1))
}

fn quoted(bytes: &[u8]) -> String {
    let mut text = String::from('"');
    for &byte in bytes {
        match byte {
            b'"' | b'\\' => text.extend(['\\', byte.into()]),
            b'\n' => text += "\\n",
            0 => text += "\\0",
            b' '..=b'~' => text.push(byte.into()),
            _ => text += &format!("\\x{byte:02x}"),
        }
    }
    text + "\""
}

/// A name, quoted if it has to be.
fn word(name: &str) -> String {
    let is_plain = name.starts_with(|first: char| !first.is_ascii_digit())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.".contains(&byte));
    if is_plain { name.to_owned() } else { quoted(name.as_bytes()) }
}

fn symbol(module: &Module, id: SymbolId) -> String {
    format!("@{}", module.symbols.get(id).map_or_else(|| id.index().to_string(), |symbol| word(&symbol.name)))
}

fn signed_offset(offset: i32) -> String {
    if offset == 0 { String::new() } else { format!("{offset:+}") }
}

fn optional<T>(item: Option<T>, show: impl FnOnce(T) -> String) -> String {
    item.map(show).unwrap_or_default()
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(", ")
}

/// The list between `before` and `after`, or nothing if it is empty.
fn enclosed(before: &str, items: impl IntoIterator<Item = String>, after: &str) -> String {
    let items = list(items);
    if items.is_empty() { items } else { format!("{before}{items}{after}") }
}

fn parenthesised(items: impl IntoIterator<Item = String>) -> String {
    enclosed("(", items, ")")
}

fn role(role: Role) -> String {
    match role {
        Role::Plain => String::new(),
        Role::ByValue { bytes, align } => format!(" by_value size {bytes} align {align}"),
        Role::ResultAddress => " result_address".to_owned(),
        Role::UnknownAlignment => " unknown_alignment".to_owned(),
    }
}

fn with_variadic_mark(mut items: Vec<String>, fixed: Option<usize>) -> String {
    match fixed {
        Some(fixed) if fixed <= items.len() => items.insert(fixed, "...".to_owned()),
        Some(fixed) => items.push(format!("... {fixed}")),
        None => {}
    }
    list(items)
}

/// Spells the parts of one function.
pub struct FunctionPrinter<'a> {
    module: &'a Module,
    function: &'a Function,
    machine: Option<&'a Description>,
    annotations: Option<&'a Annotations>,
}

impl<'a> FunctionPrinter<'a> {
    pub fn new(module: &'a Module, function: &'a Function, machine: Option<&'a Description>) -> Self {
        FunctionPrinter { module, function, machine, annotations: None }
    }

    fn print(&self, name: &str) -> String {
        let none = Annotations::default();
        let annotations = self.annotations.unwrap_or(&none);
        let mut lines = vec![self.header(name)];
        lines.extend(self.declarations());
        lines.extend(annotations.declarations.iter().map(|line| format!("    {line}")));
        for (block, data) in self.function.blocks.iter_enumerated() {
            let params = if block == Function::ENTRY { &[][..] } else { &data.params };
            let params = parenthesised(params.iter().map(|&value| self.binding(value, None)));
            let after = optional(annotations.blocks.get(&block), |text| format!(" {text}"));
            lines.push(format!("b{}{params}:{after}", block.index()));
            for (index, inst) in data.insts.iter().enumerate() {
                let before = optional(annotations.insts.get(&(block, index)), |text| format!("{text} "));
                let edges = if index + 1 == data.insts.len() { &data.edges[..] } else { &[] };
                lines.push(format!("    {before}{}", self.inst(inst, edges)));
            }
        }
        lines.extend(annotations.runs.iter().cloned());
        lines.join("\n") + "\n}\n"
    }

    fn header(&self, name: &str) -> String {
        let signature = &self.function.signature;
        let params = self.function.blocks.iter().take(1).flat_map(|entry| &entry.params).enumerate();
        let params = params.map(|(index, &value)| {
            self.binding(value, None) + &self.passing(signature.params.get(index), self.type_of(value))
        });
        let results = signature.results.iter().map(|r| type_name(r.ty).to_owned() + &self.passing(Some(r), r.ty));
        let align = self.module.find(name).map(|id| self.module.symbols[id].code_align).filter(|&align| align > 1);
        format!(
            "function @{}({}){}{}{}{} {{",
            word(name),
            with_variadic_mark(params.collect(), signature.fixed),
            enclosed(" -> ", results, ""),
            optional(align, |align| format!(" align {align}")),
            if self.function.is_inlinable { " inlinable" } else { "" },
            self.location(self.function.location)
        )
    }

    fn declarations(&self) -> impl Iterator<Item = String> {
        let slots = self.function.slots.iter().enumerate();
        let slots = slots.map(|(id, slot)| format!("    slot s{id} size {} align {}", slot.bytes, slot.align));
        let tables = self.function.tables.iter().enumerate().map(|(id, table)| match table {
            Table::Constant(bits) => format!("    table t{id} = {bits:#x}"),
            Table::Blocks(to) => format!("    table t{id} = [{}]", list(to.iter().map(|b| format!("b{}", b.index())))),
        });
        let frame = self.function.frame.map(|frame| {
            let base = self.register(frame.base);
            format!("    frame outgoing {} near {} far {} base {base}", frame.outgoing, frame.near, frame.far)
        });
        slots.chain(tables).chain(frame)
    }

    fn type_of(&self, value: Value) -> Type {
        self.function.values.get(value).copied().unwrap_or(Type::I32)
    }

    fn binding(&self, value: Value, natural: Option<Type>) -> String {
        let ty = Some(self.type_of(value)).filter(|&ty| Some(ty) != natural);
        let ty = optional(ty, |ty| format!(": {}", type_name(ty)));
        let annotation = self.annotations.and_then(|annotations| annotations.values.get(&value));
        format!("v{}{ty}{}", value.index(), optional(annotation, |text| format!(" {text}")))
    }

    fn passing(&self, param: Option<&Param>, natural: Type) -> String {
        optional(param.filter(|param| param.ty != natural), |param| format!(" as {}", type_name(param.ty)))
            + &optional(param, |param| role(param.role))
            + &optional(param.and_then(|param| param.register), |register| format!(" in {}", self.register(register)))
    }

    fn register(&self, register: Register) -> String {
        let info = self.machine.and_then(|machine| machine.registers.get(register));
        format!("${}", info.map_or_else(|| register.index().to_string(), |info| word(&info.name)))
    }

    /// Starts with a space, unless it is empty.
    pub fn location(&self, location: Location) -> String {
        let line = source_line(self.module, location);
        if line.is_empty() { line } else { line + &enclosing_call(self.module, location) }
    }

    fn inst(&self, inst: &Inst, edges: &[Edge]) -> String {
        let shape = Shape::of(&inst.kind, self.function, self.machine);
        let shape = shape.as_ref();
        let results = inst.results.iter().enumerate().map(|(index, &value)| match &inst.kind {
            Kind::Call(signature) => {
                self.binding(value, Some(Type::I32)) + &self.passing(signature.results.get(index), self.type_of(value))
            }
            _ => self.binding(value, shape.and_then(|shape| shape.results.get(index).copied())),
        });
        let args = inst.args.iter().enumerate();
        let args = args.map(|(index, &arg)| self.operand(arg, shape.and_then(|shape| shape.args.get(index).copied())));
        format!(
            "{}{}{}{}",
            enclosed("", results, " = "),
            self.body(inst, args, edges),
            optional(inst.access.as_deref(), |access| self.access(access, &inst.kind)),
            self.location(inst.location)
        )
    }

    fn body(&self, inst: &Inst, mut args: impl Iterator<Item = String>, edges: &[Edge]) -> String {
        let edges = edges.iter().enumerate().map(|(index, edge)| match &inst.kind {
            Kind::Switch(cases) if (1..=cases.len()).contains(&index) => {
                format!("{}: {}", cases[index - 1] as i32, self.edge(edge))
            }
            _ => self.edge(edge),
        });
        let plain = |name: &str| (name.to_owned(), String::new());
        let (head, options) = match &inst.kind {
            Kind::Call(signature) | Kind::TailCall(signature) => {
                let target = args.next().unwrap_or_default();
                let passed = args.zip(inst.args.iter().skip(1)).enumerate().map(|(index, (text, arg))| {
                    let natural = arg.value().map_or(Type::I32, |value| self.type_of(value));
                    text + &self.passing(signature.params.get(index), natural)
                });
                let keyword = if inst.kind.leaves_function() { "tail_call" } else { "call" };
                let passed = with_variadic_mark(passed.collect(), signature.fixed);
                let manner = match signature.manner {
                    Manner::Ordinary => "",
                    Manner::ReturnsTwice => " returns_twice",
                    Manner::Tail => " tail",
                };
                let spares = if signature.spared.is_some() { " spares" } else { "" };
                return format!("{keyword} {target}({passed}){manner}{spares}");
            }
            Kind::Assembly(assembly) => {
                let typed = |(text, &ty): (String, &Type)| text + &self.passing(Some(&ty.into()), Type::I32);
                let operands = list(args.zip(&assembly.operands).map(typed));
                return format!("assembly {}({operands})", quoted(assembly.template.as_bytes()));
            }
            Kind::Jump => return format!("jump {}", list(edges)),
            Kind::Op(opcode) => plain(&opcode.to_string()),
            Kind::Guarded(opcode) => plain(&format!("guarded {opcode}")),
            Kind::Form(form) => plain(&format!("form {}", self.form(*form))),
            Kind::Intrinsic(form) => plain(&format!("intrinsic {}", self.form(*form))),
            Kind::LoopStart(number) => plain(&format!("loop_start#{number}")),
            Kind::LoopEnd(number) => plain(&format!("loop_end#{number}")),
            Kind::SlotAddress(slot) => plain(&format!("slot_address s{}", slot.index())),
            Kind::EntryAddress(offset) => plain(&format!("entry_address {offset}")),
            Kind::Alloca(align) => ("alloca".to_owned(), format!(" align {align}")),
            Kind::CopyMemory { align, may_overlap } => {
                ("copy_memory".to_owned(), format!(" align {align}{}", if *may_overlap { " overlap" } else { "" }))
            }
            Kind::FillMemory { align } => ("fill_memory".to_owned(), format!(" align {align}")),
            Kind::StackSave => plain("stack_save"),
            Kind::StackRestore => plain("stack_restore"),
            Kind::VariadicAddress => plain("variadic_address"),
            Kind::FrameAddress => plain("frame_address"),
            Kind::ReturnAddress => plain("return_address"),
            Kind::Barrier => plain("barrier"),
            Kind::Branch => plain("branch"),
            Kind::Switch(_) => plain("switch"),
            Kind::JumpTo => plain("jump_to"),
            Kind::Return => plain("return"),
            Kind::Unreachable => plain("unreachable"),
        };
        format!("{head}{}{options}{}", enclosed(" ", args, ""), enclosed(" -> ", edges, ""))
    }

    pub fn form(&self, id: FormId) -> String {
        let Some(forms) = self.machine.map(|machine| &machine.forms).filter(|forms| id < forms.len()) else {
            return format!("#{}", id.index());
        };
        let name = &forms[id].name;
        format!("{}#{}", word(name), forms[..id].iter().filter(|form| form.name == *name).count())
    }

    fn edge(&self, edge: &Edge) -> String {
        let params = self.function.blocks.get(edge.to).map_or(&[][..], |block| &block.params);
        let width = |index: usize| params.get(index).map(|&param| self.type_of(param).width());
        let args = parenthesised(edge.args.iter().enumerate().map(|(index, &arg)| self.operand(arg, width(index))));
        format!("b{}{args}{}", edge.to.index(), optional(edge.weight, |weight| format!(" weight {weight}")))
    }

    pub fn operand(&self, operand: Operand, width: Option<Width>) -> String {
        match operand {
            Operand::Value(value) => format!("v{}", value.index()),
            Operand::Register(register) => self.register(register),
            Operand::Address(address) => self.address(address),
            Operand::Const(bits) => match width.filter(|width| bits <= width.mask()).unwrap_or(Width::W64).signed(bits)
            {
                small @ -0xffff..=0xffff => small.to_string(),
                _ => format!("{bits:#x}"),
            },
        }
    }

    fn address(&self, address: Address) -> String {
        let target = match address.target {
            Target::Symbol(id) => symbol(self.module, id),
            Target::Table(id) => format!("&t{}", id.index()),
            Target::Return => "^return".to_owned(),
        };
        let sum = target + &signed_offset(address.offset);
        let Some(part) = address.part else { return sum };
        let relocation = self.machine.and_then(|machine| machine.relocations.get(part));
        format!("%{}({sum})", relocation.map_or_else(|| part.index().to_string(), |known| word(&known.name)))
    }

    /// The access of an instruction of this kind. Starts with a space, unless it is empty.
    pub fn access(&self, access: &Access, kind: &Kind) -> String {
        // The alignment that the instruction has when none is written.
        let natural = Shape::of(kind, self.function, self.machine).and_then(|shape| shape.access_bytes);
        let pass = access.independence.map(|independence| independence.pipelined).filter(|&pass| pass != (0, 0));
        let object = match access.object {
            Object::Unknown => None,
            Object::ReadOnly => Some("read_only".to_owned()),
            Object::Global(id) => Some(format!("global {}", symbol(self.module, id))),
            Object::Local(slot) => Some(format!("local s{}", slot.index())),
            Object::Parameter(number) => Some(format!("parameter {number}")),
            Object::Restricted(number) => Some(format!("restricted {number}")),
            Object::Outgoing => Some("outgoing".to_owned()),
            Object::Spill(offset) => Some(format!("spill {offset}")),
        };
        let attributes = [
            (Some(access.align) != natural).then(|| format!("align {}", access.align)),
            access.volatile.then(|| "volatile".to_owned()),
            object,
            access.tag.map(|tag| format!("tag tag{}", tag.index())),
            (access.scopes != 0).then(|| format!("scopes {:#x}", access.scopes)),
            (access.avoided_scopes != 0).then(|| format!("avoids {:#x}", access.avoided_scopes)),
            access.extent.map(|(base, offset, bytes)| format!("extent {base} {offset} {bytes}")),
            access.stride.map(|stride| format!("stride {stride}")),
            access.cannot_fault.then(|| "cannot_fault".to_owned()),
            access.independence.map(
                |crate::Independence { group, member, always, across, pending_depth, unrolled, .. }| {
                    format!("independent {group} {member} {always:#x} {across:#x} {pending_depth} {unrolled}")
                },
            ),
            pass.map(|(part, iteration)| format!("pass {part} {iteration}")),
            (access.copy != (0, 0)).then(|| format!("copy {} {}", access.copy.0, access.copy.1)),
        ];
        enclosed(" [", attributes.into_iter().flatten(), "]")
    }
}
