//! `--narrate PASS`, which shows what passes decide.
//!
//! A pass writes its lines with `mdl_ir::narrate!`, which hands them to the `log` crate with the pass's name as their
//! target. The logger here writes those of the chosen passes to standard error, each as `PASS: line`.

use crate::status::Failure;
use clap::Args;
use clap::builder::PossibleValuesParser;
use log::{LevelFilter, Log, Metadata, Record};
use mdl_ir::narration::Pass;
use std::io::{self, Write};

const ALL_PASSES: &str = "all";

#[derive(Args)]
pub struct Narration {
    /// Say on standard error what a pass decides, and why; may be repeated
    #[arg(long = "narrate", value_name = "PASS", value_parser = pass_names())]
    passes: Vec<String>,
}

fn pass_names() -> PossibleValuesParser {
    PossibleValuesParser::new(Pass::ALL.iter().map(|pass| pass.name()).chain([ALL_PASSES]))
}

impl Narration {
    /// `None` if no pass is to narrate.
    pub fn narrator(&self) -> Option<Narrator> {
        if self.passes.is_empty() {
            return None;
        }
        let is_named = |pass: Pass| self.passes.iter().any(|name| name == pass.name() || name == ALL_PASSES);
        // `recipes` gives the heading of each function, without which the other lines could not be placed.
        let passes = Pass::ALL.iter().copied().filter(|&pass| pass == Pass::Recipes || is_named(pass)).collect();
        Some(Narrator { passes })
    }
}

pub struct Narrator {
    passes: Vec<Pass>,
}

impl Narrator {
    /// Makes it the process's logger.
    pub fn install(self) -> Result<(), Failure> {
        log::set_logger(Box::leak(Box::new(self))).map_err(|cause| cause.to_string())?;
        log::set_max_level(LevelFilter::Debug);
        Ok(())
    }
}

pub fn is_on() -> bool {
    log::max_level() != LevelFilter::Off
}

impl Log for Narrator {
    fn enabled(&self, metadata: &Metadata) -> bool {
        self.passes.iter().any(|pass| pass.name() == metadata.target())
    }

    fn log(&self, record: &Record) {
        if !self.enabled(record.metadata()) {
            return;
        }
        // Every line gets the prefix, even if a name from the program holds a line break.
        for line in record.args().to_string().lines() {
            _ = io::stderr().write_all(format!("{}: {line}\n", record.target()).as_bytes());
        }
    }

    fn flush(&self) {}
}
