//! Makes a module of a file that has been read.
//!
//! Each section becomes a local symbol that holds all its code or data, and each label an alias into that. So a weak
//! label can lose its name to another file, and the code round it stays whole.

use super::Assembler;
use super::labels::{Label, Value};
use super::sections::{Contents, Section, SectionId};
use super::vocabulary::{Point, Survey, number_named};
use index_vec::IndexVec;
use mdl_ir::schedule::Field;
use mdl_ir::{Address, Data, Definition, Linkage, Location, Module, Retention, SourceId, SymbolId, Target};

/// Starts the name of a label that only its own file sees, even in an image's symbols.
const PRIVATE: &str = ".L";
/// The module's only source.
const FILE: SourceId = SourceId::from_raw_unchecked(0);

struct PlacedSection {
    /// The symbol at its start.
    start: SymbolId,
    /// For code, the offset of each position.
    offsets: Option<Vec<u32>>,
}

impl Assembler<'_> {
    /// An error comes with its line.
    pub(super) fn make_module(&mut self, file: &str) -> Result<(Module, Survey), (u32, String)> {
        self.follow_aliases()?;
        let mut module = Module::new(self.machine.layout);
        module.source(file);
        let mut placed = IndexVec::new();
        for (id, section) in std::mem::take(&mut self.sections).into_iter_enumerated() {
            placed.push(self.add_section(id, section, &mut module)?);
        }
        let mut meanings = IndexVec::new();
        for label in &self.labels {
            meanings.push(self.add_label(label, &placed, &mut module)?);
        }
        let address_of = |mut label: SymbolId, mut addend: i32| {
            if let Some(Value::Alias { target, offset }) = self.labels[label].value {
                label = target;
                addend = addend.wrapping_add(offset);
            }
            let meaning: Option<(SymbolId, i32)> = meanings[label];
            let (symbol, offset) = meaning.expect("aliases have been followed to their ends");
            (symbol, offset.wrapping_add(addend))
        };
        for symbol in &mut module.symbols {
            replace_labels(&mut symbol.definition, address_of);
        }
        Ok((module, self.survey(placed)))
    }

    fn survey(&self, placed: IndexVec<SectionId, PlacedSection>) -> Survey {
        if !self.vocabulary.has_differences.get() {
            return Survey::default();
        }
        let labels = self.labels.iter().filter_map(|label| match label.value? {
            Value::Place { section, position, offset } => {
                Some((label.name.clone(), (Point { section, position }, offset)))
            }
            _ => None,
        });
        Survey { labels: labels.collect(), offsets: placed.into_iter().map(|section| section.offsets).collect() }
    }

    fn add_section(
        &mut self,
        id: SectionId,
        mut section: Section,
        module: &mut Module,
    ) -> Result<PlacedSection, (u32, String)> {
        let mut offsets = None;
        let definitions = match section.contents {
            Contents::Code(mut items) => {
                let laid = self.relax(id, &mut items)?;
                offsets = Some(laid.offsets);
                // Its padding at boundaries is right only if it starts at one.
                let boundary = self.machine.encoding.as_ref().and_then(|encoding| encoding.boundary);
                section.align = section.align.max(boundary.filter(|_| laid.code.size > 0).unwrap_or(1));
                vec![Definition::Code(laid.code)]
            }
            Contents::Data(mut data) => {
                data.add_zeros(0);
                data.pieces[0].align = section.align;
                data.pieces.into_iter().map(Definition::Data).collect()
            }
        };
        let start = module.symbols.next_idx();
        for (number, definition) in definitions.into_iter().enumerate() {
            let id = module.declare_local(&format!("{PRIVATE}{}+{number}", section.name));
            let symbol = &mut module.symbols[id];
            symbol.definition = definition;
            symbol.retention = Retention::Used;
            symbol.code_align = section.align;
            symbol.location = Location::new(FILE, section.line);
            module.add_to_section(&section.name, id);
        }
        Ok(PlacedSection { start, offsets })
    }

    /// Returns the symbol and the offset that stand for the label, unless it is only a name for another.
    fn add_label(
        &self,
        label: &Label,
        sections: &IndexVec<SectionId, PlacedSection>,
        module: &mut Module,
    ) -> Result<Option<(SymbolId, i32)>, (u32, String)> {
        let linkage = label.linkage();
        let definition = match label.value {
            None if let Some((number, is_backward)) = number_named(&label.name) => {
                let side = if is_backward { "before" } else { "after" };
                return Err((label.line, format!("no label `{number}:` comes {side} this")));
            }
            None => Definition::Undefined,
            Some(Value::Alias { .. }) => return Ok(None),
            Some(Value::Number(number)) => Definition::Absolute(number),
            Some(Value::Common { size, align }) => Definition::Data(Data { size, align, ..Data::default() }),
            Some(Value::Place { section, position, offset }) => {
                let PlacedSection { start, offsets } = &sections[section];
                let within = offsets.as_ref().map_or(position, |offsets| offsets[position as usize]);
                let offset = offset.wrapping_add_unsigned(within);
                if linkage == Linkage::Local && label.name.starts_with(PRIVATE) {
                    return Ok(Some((*start, offset)));
                }
                Definition::Alias { target: *start, offset }
            }
        };
        let name = self.name_in_module(label);
        let id = if linkage == Linkage::Local { module.declare_local(name) } else { module.declare_external(name) };
        let symbol = &mut module.symbols[id];
        // Two spellings can name one symbol.
        match (symbol.is_defined(), label.value) {
            (true, Some(_)) => {
                return Err((label.line, format!("`{name}` is already defined at line {}", symbol.location.line)));
            }
            (true, None) => return Ok(Some((id, 0))),
            (false, Some(_)) => symbol.retention = Retention::Used,
            (false, None) => {}
        }
        symbol.definition = definition;
        symbol.linkage = linkage;
        symbol.visibility = label.visibility;
        symbol.location = Location::new(FILE, label.line);
        Ok(Some((id, 0)))
    }

    fn name_in_module<'n>(&'n self, label: &'n Label) -> &'n str {
        let name = self.syntax.spelling.without_escape(&label.name).unwrap_or(&label.name);
        // Compiled code calls a routine that the platform supplies by the platform's name.
        let supplied = self.machine.abi.supplied.iter().find(|(_, platform)| platform == name);
        supplied.filter(|_| label.value.is_none()).map_or(name, |(ours, _)| ours)
    }
}

fn replace_labels(definition: &mut Definition, address_of: impl Fn(SymbolId, i32) -> (SymbolId, i32)) {
    match definition {
        Definition::Data(data) => {
            for (_, symbol, addend) in &mut data.addresses {
                (*symbol, *addend) = address_of(*symbol, *addend);
            }
        }
        Definition::Code(code) => {
            for field in code.operations_mut().flat_map(|operation| &mut operation.fields) {
                if let Field::Address(Address { target: Target::Symbol(symbol), offset, .. }) = field {
                    (*symbol, *offset) = address_of(*symbol, *offset);
                }
            }
        }
        _ => {}
    }
}
