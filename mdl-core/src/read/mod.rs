//! Reads `.mdl` text into a checked [`Description`]. `docs/reference/language.md` defines the language.
//!
//! Each phase reports its errors and leaves out what was wrong, so that one run finds all that is independent.

mod abi;
mod admission;
mod attributes;
mod builtins;
mod canonical;
mod clusters;
mod constants;
mod control;
mod devices;
mod effects;
mod encoding;
mod expressions;
mod forms;
mod forwarding;
mod guards;
mod integer_file;
mod interactions;
mod labels;
mod lanes;
mod nans;
mod operands;
mod operators;
mod pairs;
mod platform;
mod reader;
mod regions;
mod registers;
mod rules;
mod shifts;
mod syntax;
mod units;
mod unspecified;
mod value;
mod vectors;

pub use admission::RuleCheck;
pub use mdl_parser::Diagnostics;

use crate::claim::Leeway;
use crate::{Description, RegisterSet};
use mdl_parser::{Library, Program};
use reader::Reader;
use std::mem::take;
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

/// Loads a file, whose stem names the machine. Each setting overrides a parameter. Rules are only sampled.
pub fn from_path(path: &Path, settings: &[(String, i64)]) -> Result<Loaded, Diagnostics> {
    from_source(path, None, settings, RuleCheck::Samples)
}

/// Loads `text` as if it were the file `file_name`: quoted includes are relative to its folder. Rules are
/// only sampled.
pub fn from_text(file_name: &str, text: &str, settings: &[(String, i64)]) -> Result<Loaded, Diagnostics> {
    from_source(Path::new(file_name), Some(text), settings, RuleCheck::Samples)
}

/// The file at `path` and its includes, as far as they can be read. No parameter changes which those are.
pub fn files_of(path: &Path) -> Vec<PathBuf> {
    Program::from_path(path, LIBRARY).paths
}

/// Loads the file at `path`, or `text` in its place.
pub fn from_source(
    path: &Path,
    text: Option<&str>,
    settings: &[(String, i64)],
    rule_check: RuleCheck,
) -> Result<Loaded, Diagnostics> {
    let mut program = match text {
        Some(text) => Program::from_text(&path.to_string_lossy(), text, LIBRARY),
        None => Program::from_path(path, LIBRARY),
    };
    if program.incomplete {
        return Err(Diagnostics::new(program.errors, &program.sources));
    }
    let prelude = program.append("<prelude>", PRELUDE);
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let description = describe(Reader::new(&program, prelude), name, settings, rule_check)?;
    Ok(Loaded { description, files: program.paths })
}

fn describe(
    mut reader: Reader,
    name: String,
    settings: &[(String, i64)],
    rule_check: RuleCheck,
) -> Result<Description, Diagnostics> {
    let parameters = reader.declare_parameters(settings);
    reader.declare_nans();
    reader.declare_units();
    reader.declare_register_files();
    reader.find_link();
    reader.declare_operand_types();
    reader.declare_functions();
    reader.declare_relocations();
    reader.declare_guards();
    let expansion = reader.expand_forms();
    let interactions = reader.interactions(&expansion.forms);
    let leeway = Leeway::of(reader.nans, &expansion.forms.raw);
    let mut admission = reader.admit_rules(&reader.rules(), &leeway, rule_check);
    admission.admit_derived(shifts::masking_rules(&expansion), &leeway, rule_check);
    let layout = reader.data_layout();
    let abi = reader.abi(layout);
    let memory = reader.memory();
    let assembly = reader.assembly();
    let integers = abi.as_ref().ok().map(|abi| reader.registers.all[abi.arguments[0]].file);
    let (pairs, clusters) = (reader.pairs(integers), reader.clusters(integers));
    let bundle_stall = reader.bundle_stall();
    let cost = reader.cost();
    let (Ok(abi), Ok(memory), false) = (abi, memory, reader.has_errors()) else {
        return Err(reader.into_diagnostics());
    };
    let mut description = Description {
        name,
        parameters,
        files: reader.registers.files.iter().map(|file| file.described.clone()).collect(),
        registers: take(&mut reader.registers.all),
        classes: expansion.classes,
        pairs,
        clusters,
        control: RegisterSet::default(),
        nans: reader.nans,
        units: take(&mut reader.units.all),
        forms: expansion.forms,
        bypasses: interactions.bypasses,
        hot_spots: interactions.hot_spots,
        exclusions: interactions.exclusions,
        jump_exclusions: interactions.jump_exclusions,
        bundle_stall,
        relocations: take(&mut reader.relocations),
        rules: admission.rules,
        left_out: admission.left_out,
        abi,
        layout,
        memory,
        assembly,
        encoding: None,
        unencoded: Vec::new(),
        cost,
    };
    integer_file::join(&mut description);
    control::mark_control_registers(&mut description);
    regions::add_short_addresses(&mut description);
    let encoded = reader
        .finish_vectors(&mut description, &expansion.origins)
        .and(reader.encode(&mut description, &expansion.origins));
    let encoded = encoded.and_then(|()| reader.settle_reach(&mut description, &expansion.origins));
    let afforded = reader.spend_on_likeness(&description, &expansion.origins);
    match afforded.and_then(|()| reader.check_forwarding(&description, &expansion.origins)).and(encoded) {
        Ok(()) => Ok(description),
        Err(_) => Err(reader.into_diagnostics()),
    }
}
