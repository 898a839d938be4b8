//! Reads `.mdl` text into a checked [`Description`]. `docs/language.md` defines the language.
//!
//! Each phase reports its errors and leaves out what was wrong, so that one run finds all that is independent.

mod abi;
mod builtins;
mod canonical;
mod constants;
mod effects;
mod expressions;
mod forms;
mod interactions;
mod operands;
mod operators;
mod platform;
mod reader;
mod registers;
mod rules;
mod syntax;
mod units;
mod value;

pub use mdl_parser::Diagnostics;

use crate::Description;
use mdl_parser::{Library, Program};
use reader::Reader;
use std::path::{Path, PathBuf};

const LIBRARY: Library = &[
    ("integer", include_str!("../../std/integer.mdl")),
    ("divide", include_str!("../../std/divide.mdl")),
    ("float", include_str!("../../std/float.mdl")),
];
const PRELUDE: &str = include_str!("../../std/prelude.mdl");

#[derive(Clone, Debug)]
pub struct Loaded {
    pub description: Description,
    /// Every file that was read from disk, includes too.
    pub files: Vec<PathBuf>,
}

/// Loads a file, whose stem names the machine. Each setting overrides a parameter.
pub fn from_path(path: &Path, settings: &[(String, i64)]) -> Result<Loaded, Diagnostics> {
    check(Program::from_path(path, LIBRARY), path, settings)
}

/// Loads `text` as if it were the file `file_name`: quoted includes are relative to its folder.
pub fn from_text(file_name: &str, text: &str, settings: &[(String, i64)]) -> Result<Loaded, Diagnostics> {
    check(Program::from_text(file_name, text, LIBRARY), Path::new(file_name), settings)
}

fn check(mut program: Program, path: &Path, settings: &[(String, i64)]) -> Result<Loaded, Diagnostics> {
    if program.incomplete {
        return Err(Diagnostics::new(program.errors, &program.sources));
    }
    let prelude = program.append("<prelude>", PRELUDE);
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    match describe(Reader::new(&program, prelude), name, settings) {
        Ok(description) => Ok(Loaded { description, files: program.paths }),
        Err(errors) => Err(errors),
    }
}

fn describe(mut reader: Reader, name: String, settings: &[(String, i64)]) -> Result<Description, Diagnostics> {
    let parameters = reader.declare_parameters(settings);
    reader.declare_units();
    reader.declare_register_files();
    reader.declare_operand_types();
    reader.declare_functions();
    reader.declare_relocations();
    let (forms, classes) = reader.expand_forms();
    let interactions = reader.interactions(&forms);
    let rules = reader.rules();
    let (abi, memory, assembly) = (reader.abi(), reader.memory(), reader.assembly());
    reader.check_platform();
    match (abi, memory, reader.has_errors()) {
        (Ok(abi), Ok(memory), false) => Ok(Description { clusters: Vec::new(), pairs: Vec::new(),
            name,
            parameters,
            files: reader.registers.files.into_iter().map(|file| file.described).collect(),
            registers: reader.registers.all,
            classes,
            units: reader.units.all,
            forms,
            bypasses: interactions.bypasses,
            hot_spots: interactions.hot_spots,
            exclusions: interactions.exclusions,
            relocations: reader.relocations,
            rules,
            abi,
            memory,
            assembly,
        }),
        _ => Err(reader.into_diagnostics()),
    }
}
