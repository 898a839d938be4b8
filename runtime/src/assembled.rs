//! What files of assembly add to a link: their symbols, and a check that no engine has made for them.

use crate::{Error, Program};
use mdl_core::Description;
use mdl_emit::object::Object;
use mdl_ir::image::Image;
use mdl_ir::{Definition, Linkage, Location, Module, SymbolId};
use std::collections::{BTreeMap, BTreeSet};

const MAX_HAZARDS_SHOWN: usize = 50;

pub(crate) struct Assembled {
    pub exported: BTreeSet<SymbolId>,
    /// What the files need from elsewhere, and where each first names it.
    pub references: Vec<(SymbolId, Location)>,
}

impl Assembled {
    pub fn declare(objects: &[Object], module: &mut Module) -> Result<Assembled, Error> {
        let mut assembled = Assembled { exported: BTreeSet::new(), references: Vec::new() };
        let mut owners = BTreeMap::new();
        for object in objects {
            let source = module.source(&object.file);
            for symbol in object.symbols.iter().filter(|symbol| symbol.linkage != Linkage::Local) {
                let (id, location) = (module.declare_external(&symbol.name), Location { source, line: symbol.line });
                let shared = &module.symbols[id];
                let is_defined = shared.definition != Definition::Undefined;
                if symbol.value.is_some() && symbol.linkage == Linkage::External {
                    let compiled = (is_defined && shared.linkage == Linkage::External).then_some("the compiled code");
                    if let Some(other) = owners.insert(id, &*object.file).or(compiled) {
                        let cause = format!("`{}` is already defined in {other}", symbol.name);
                        return Err(Error::program(module.error(location, cause)));
                    }
                }
                assembled.exported.extend(symbol.value.map(|_| id));
                if is_defined || symbol.linkage == Linkage::External {
                    assembled.references.push((id, location));
                }
            }
        }
        Ok(assembled)
    }
}

pub(crate) fn no_main(program: &Program) -> Error {
    let has_own =
        |object: &&Object| object.symbols.iter().any(|symbol| symbol.name == "main" && symbol.value.is_some());
    match program.objects.iter().find(has_own) {
        Some(object) => Error::program(format!("{}: `main` needs `.globl main`", object.file)),
        None => Error::program("the program has no `main`"),
    }
}

pub(crate) fn check_hazards(machine: &Description, image: &Image, entries: &[u32]) -> Result<(), Error> {
    let hazards = mdl_sim::hazards(machine, image, entries);
    let line = |hazard: &mdl_sim::Hazard| match image.sources.get(hazard.location.source) {
        Some(file) if hazard.location.line != 0 => format!("{file}:{}: {hazard}", hazard.location.line),
        _ => hazard.to_string(),
    };
    let mut lines: Vec<String> = hazards.iter().take(MAX_HAZARDS_SHOWN).map(line).collect();
    if hazards.len() > MAX_HAZARDS_SHOWN {
        lines.push(format!("{} more hazards are not shown", hazards.len() - MAX_HAZARDS_SHOWN));
    }
    if lines.is_empty() { Ok(()) } else { Err(Error::program(lines.join("\nerror: "))) }
}
