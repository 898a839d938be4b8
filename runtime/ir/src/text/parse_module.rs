//! Reading a module: its symbols, tags and data.

use super::parse_function::{FunctionReader, read_function};
use super::stage::LateStage;
use super::syntax::{Parsed, Rule, Scope, SyntaxNode, tree};
use crate::{
    AccessTag, Data, Definition, Error, InlinedId, Linkage, Location, Module, Retention, SourceId, SymbolId,
    Visibility, verify,
};
use mdl_core::{ByteOrder, DataLayout};
use mdl_core::{Description, Register};
use rustc_hash::FxHashSet;

/// Each pass pays for the numbers that a function skips. A file may keep this many, and one more for each byte.
const FREE_NUMBERS: usize = 1 << 16;
/// Tags and source files are found by searching, so a file may have only this many of each.
const MAX_LISTED: usize = 1 << 12;

/// Reads and verifies a module. Forms, relocations and the names of registers need their `machine`.
///
/// Of a file from a late stage, it gives the functions on values and passes over the annotations.
pub fn parse(file_name: &str, text: &str, machine: Option<&Description>) -> Result<Module, Error> {
    let (module, _) = parse_extended(file_name, text, machine, &mut |_, _| Ok(()))?;
    Ok(module)
}

/// Reads more of a function, once its instructions have been read and verified.
pub type Extension<'e> = &'e mut dyn FnMut(SymbolId, &mut FunctionReader) -> Parsed<()>;

/// As [`parse`], but shows each function to `extension`. Also gives the stage that the file names.
pub fn parse_extended(
    file_name: &str,
    text: &str,
    machine: Option<&Description>,
    extension: Extension,
) -> Result<(Module, Option<LateStage>), Error> {
    let numbers_left = FREE_NUMBERS + text.len();
    let module = Module::new(machine.map(|machine| machine.layout).unwrap_or_default());
    let inlined = Scope::new("inlined call");
    let mut reader = ModuleReader { module, machine, stage: None, tags: Scope::new("tag"), inlined, numbers_left };
    let read = tree(text.strip_prefix('\u{feff}').unwrap_or(text)).and_then(|items| reader.read(&items, extension));
    read.map_err(|mistake| mistake.in_file(file_name))?;
    Ok((reader.module, reader.stage))
}

pub(super) struct ModuleReader<'a> {
    module: Module,
    pub machine: Option<&'a Description>,
    pub stage: Option<LateStage>,
    pub tags: Scope<'a, AccessTag>,
    inlined: Scope<'a, InlinedId>,
    /// How many numbers of values the remaining functions may keep.
    pub numbers_left: usize,
}

impl<'a> ModuleReader<'a> {
    fn read(&mut self, items: &[SyntaxNode<'a>], extension: Extension) -> Parsed<()> {
        self.read_layout(items)?;
        // Declaring everything first numbers the symbols in the order of the text.
        items.iter().try_for_each(|item| self.declare(item))?;
        for item in items {
            let definition = match item.rule() {
                Rule::data => Definition::Data(self.data(item)?),
                Rule::function => Definition::Function(Box::new(read_function(self, item, extension)?)),
                Rule::alias => self.alias(item)?,
                Rule::refusal => refusal(item)?,
                _ => continue,
            };
            let id = self.symbol(&item.get(Rule::symbol))?;
            self.module.symbols[id].definition = definition;
        }
        let mut placed = FxHashSet::default();
        for item in items {
            match item.rule() {
                Rule::section => self.section(item, &mut placed)?,
                Rule::declaration | Rule::refusal | Rule::alias | Rule::data | Rule::function => {
                    self.check_symbol(item)?
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// A file that names no layout takes its machine's, unless it has bytes whose meaning could depend on that.
    fn read_layout(&mut self, items: &[SyntaxNode]) -> Parsed<()> {
        let stated = items.iter().find(|item| item.rule() == Rule::layout);
        let is_big = stated.is_some_and(|line| line.get(Rule::byte_order).text() == "big");
        let layout = DataLayout::of(if is_big { ByteOrder::Big } else { ByteOrder::Little });
        if let Some(line) = stated
            && line.get(Rule::integer).integer::<u32>()? != layout.pointer.bits()
        {
            return line.fail(format!("only pointers of {} bits are supported", layout.pointer.bits()));
        }
        let has_bytes = |item: &&SyntaxNode| item.rule() == Rule::data && item.find(Rule::string).is_some();
        match (self.machine, stated.or(items.iter().find(has_bytes))) {
            (Some(machine), Some(item)) if machine.layout != layout => item.fail(format!(
                "this file is {}-endian, but `{}` is {}-endian",
                layout.byte_order.name(),
                machine.name,
                machine.layout.byte_order.name()
            )),
            (Some(_), _) => Ok(()),
            (None, _) => {
                self.module.layout = layout;
                Ok(())
            }
        }
    }

    fn alias(&mut self, item: &SyntaxNode) -> Parsed<Definition> {
        let Some(address) = item.find(Rule::address) else {
            return Ok(Definition::Absolute(item.get(Rule::integer).bits(32)? as u32));
        };
        let Some(target) = address.find(Rule::symbol) else { return address.fail("expected a symbol") };
        Ok(Definition::Alias { target: self.symbol(&target)?, offset: offset_of(&address)? })
    }

    /// Whether it is a function or data that has a place of its own.
    fn has_own_place(&self, id: SymbolId) -> bool {
        let symbol = &self.module.symbols[id];
        matches!(symbol.definition, Definition::Function(_) | Definition::Data(_) | Definition::Refused { .. })
            && symbol.linkage != Linkage::Common
    }

    fn section(&mut self, item: &SyntaxNode, placed: &mut FxHashSet<SymbolId>) -> Parsed<()> {
        let name = item.first().word()?;
        for member in item.all(Rule::symbol) {
            let id = self.symbol(&member)?;
            if !self.has_own_place(id) {
                return member.fail("a section holds only functions and data of its file, and none that is common");
            }
            if !placed.insert(id) {
                return member.fail(format!("`{}` is already in a section", member.text()));
            }
            self.module.add_to_section(&name, id);
        }
        Ok(())
    }

    /// What can be checked only once every definition has been read.
    fn check_symbol(&mut self, item: &SyntaxNode) -> Parsed<()> {
        let id = self.symbol(&item.get(Rule::symbol))?;
        let symbol = &self.module.symbols[id];
        let is_zeroed = matches!(&symbol.definition,
            Definition::Data(data) if data.bytes.is_empty() && data.addresses.is_empty() && !data.read_only);
        if symbol.linkage == Linkage::Common && !is_zeroed {
            return item.fail("only writable data without contents can be common");
        }
        match symbol.definition {
            Definition::Alias { target, .. } if !self.has_own_place(target) => {
                item.fail("an alias names a function or data of its file, and none that is common")
            }
            _ => Ok(()),
        }
    }

    fn declare(&mut self, item: &SyntaxNode<'a>) -> Parsed<()> {
        match item.rule() {
            Rule::stage => self.stage = Some(LateStage::read(item, self.machine)?),
            Rule::source => {
                self.source(&item.first())?;
            }
            Rule::inlined => {
                // A call that has no line stands directly before the name of the one that it lies in.
                let mut site = self.location(item)?;
                site.inlined = site.inlined.or(self.enclosing_call(item)?);
                let call = self.module.inlined.intern(&item.get(Rule::string).word()?, site);
                self.inlined.define(&item.first(), call)?;
            }
            Rule::tag => {
                let parent = item.find(Rule::parent).map(|parent| self.tags.look_up(&parent.first())).transpose()?;
                let tag = self.module.tags.intern(&item.get(Rule::string).word()?, parent);
                if tag.index() >= MAX_LISTED {
                    return item.fail(format!("there are more than {MAX_LISTED} tags"));
                }
                self.tags.define(&item.first(), tag)?;
            }
            Rule::declaration | Rule::refusal | Rule::alias | Rule::data | Rule::function => {
                let (name, expected) = (item.get(Rule::symbol), self.module.symbols.next_idx());
                if self.symbol(&name)? != expected {
                    return name.fail(format!("`{}` is declared twice", name.text()));
                }
                self.qualify(expected, item)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn qualify(&mut self, id: SymbolId, item: &SyntaxNode) -> Parsed<()> {
        let symbol = &mut self.module.symbols[id];
        for child in item.children() {
            match (child.rule(), child.text()) {
                (Rule::linkage, "local") => symbol.linkage = Linkage::Local,
                (Rule::linkage, "weak") => symbol.linkage = Linkage::Weak,
                (Rule::linkage, _) => symbol.linkage = Linkage::Common,
                (Rule::visibility, "hidden") => symbol.visibility = Visibility::Hidden,
                (Rule::visibility, _) => symbol.visibility = Visibility::Protected,
                (Rule::retention, "used") => symbol.retention = Retention::Used,
                (Rule::retention, _) => symbol.retention = Retention::Retained,
                (Rule::align, _) if item.rule() == Rule::function => {
                    symbol.code_align = child.first().integer()?;
                    verify::alignment(symbol.code_align).or_else(|cause| child.fail(cause))?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn data(&mut self, item: &SyntaxNode) -> Parsed<Data> {
        let align = item.option(Rule::align)?.unwrap_or(8);
        verify::alignment(align).or_else(|cause| item.fail(cause))?;
        let mut data = Data { align, read_only: item.find(Rule::read_only).is_some(), ..Data::default() };
        let mut addresses_end = 0;
        for content in item.children() {
            match content.rule() {
                Rule::string => data.bytes.extend(content.bytes()?),
                Rule::numbers => append_numbers(&content, self.module.layout.byte_order, &mut data.bytes)?,
                Rule::pointer => {
                    let (offset, address) = (content.first().integer::<u32>()?, content.get(Rule::address));
                    if u64::from(offset) < addresses_end {
                        return content.fail("addresses must ascend, and not overlap");
                    }
                    let Some(symbol) = address.find(Rule::symbol) else { return address.fail("expected a symbol") };
                    data.addresses.push((offset, self.symbol(&symbol)?, offset_of(&address)?));
                    addresses_end = u64::from(offset) + 4;
                }
                _ => {}
            }
        }
        let needed = addresses_end.max(data.bytes.len() as u64);
        let Ok(needed) = u32::try_from(needed) else { return item.fail("the contents take 4 GiB or more") };
        data.size = item.option(Rule::size)?.unwrap_or(needed);
        if data.size < needed {
            return item.fail(format!("the contents take {needed} bytes, but the size is {}", data.size));
        }
        Ok(data)
    }

    pub fn symbol(&mut self, symbol: &SyntaxNode) -> Parsed<SymbolId> {
        Ok(self.module.declare(&symbol.first().word()?))
    }

    fn source(&mut self, path: &SyntaxNode) -> Parsed<SourceId> {
        match self.module.source(&path.word()?) {
            source if source.index() < MAX_LISTED => Ok(source),
            _ => path.fail(format!("there are more than {MAX_LISTED} source files")),
        }
    }

    /// The location among the children of `parent`.
    pub fn location(&mut self, parent: &SyntaxNode) -> Parsed<Location> {
        let Some(location) = parent.find(Rule::location) else { return Ok(Location::default()) };
        let source = self.source(&location.first())?;
        Ok(Location { source, line: location.get(Rule::integer).integer()?, inlined: self.enclosing_call(&location)? })
    }

    fn enclosing_call(&self, parent: &SyntaxNode) -> Parsed<Option<InlinedId>> {
        parent.find(Rule::within).map(|within| self.inlined.look_up(&within.first())).transpose()
    }

    pub fn machine_for(&self, node: &SyntaxNode, what: &str) -> Parsed<&'a Description> {
        self.machine.map_or_else(|| node.fail(format!("{what} needs a machine")), Ok)
    }

    pub fn register(&self, register: &SyntaxNode) -> Parsed<Register> {
        if let Some(number) = register.find(Rule::integer) {
            return Ok(Register::from_raw(number.integer()?));
        }
        let name = register.first().word()?;
        let found = self.machine_for(register, "a register's name")?.registers.position(|info| info.name == name);
        found.map_or_else(|| register.fail(format!("the machine has no register `{name}`")), Ok)
    }
}

fn refusal(item: &SyntaxNode) -> Parsed<Definition> {
    let place = item.find(Rule::place).map(|place| place.first().word()).transpose()?;
    let error = Error { place, cause: item.get(Rule::string).word()? };
    Ok(Definition::Refused { is_code: item.get(Rule::refused).text() == "function", error })
}

pub(super) fn offset_of(address: &SyntaxNode) -> Parsed<i32> {
    address.find(Rule::integer).map_or(Ok(0), |offset| offset.integer())
}

fn append_numbers(numbers: &SyntaxNode, order: ByteOrder, bytes: &mut Vec<u8>) -> Parsed<()> {
    let element = numbers.first().text();
    let bits: u32 = element[1..].parse().expect("an element's name ends with its width");
    for number in numbers.children().skip(1) {
        if (number.rule() == Rule::float) != element.starts_with('f') {
            return number.fail(format!("`{}` is not an {element}", number.text()));
        }
        bytes.extend(order.bytes(number.bits(bits)?, bits as usize / 8));
    }
    Ok(())
}
