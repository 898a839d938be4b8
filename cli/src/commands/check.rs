//! `mdlc check`, which says what C needs and a machine lacks.

use crate::arguments::Settings;
use crate::files::print;
use crate::inputs::backend;
use crate::status::{BAD_INPUT, Failure, SUCCESS};
use clap::Args;
use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(Args)]
pub struct Check {
    /// A shipped machine's name, or the path of an .mdl file
    machine: PathBuf,
    #[command(flatten)]
    settings: Settings,
}

pub fn check(Check { machine, settings }: Check) -> Result<u8, Failure> {
    let backend = backend(&machine, &settings)?;
    let name = backend.name();
    let coverage = backend.coverage();
    for gap in &coverage.gaps {
        _ = writeln!(io::stderr(), "error: `{name}` cannot do {gap}");
    }
    if !coverage.gaps.is_empty() {
        return Ok(BAD_INPUT);
    }
    let mut text = format!("`{name}` can compile all supported C.\n");
    if !coverage.in_software.is_empty() {
        text += "It calls support routines for:\n";
        for operation in &coverage.in_software {
            writeln!(text, "  {operation}")?;
        }
    }
    if !coverage.unencoded.is_empty() {
        writeln!(text, "It has no memory images until `encode` lists: {}", coverage.unencoded.join(", "))?;
    }
    if !coverage.unreachable.is_empty() {
        writeln!(text, "Neither selection nor the header reaches: {}", coverage.unreachable.join(", "))?;
    }
    print(&text)?;
    Ok(SUCCESS)
}
