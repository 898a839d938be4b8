//! `mdlc new`, which starts a project.

use crate::files::print;
use crate::status::{Failure, SUCCESS};
use clap::{ArgGroup, Args};
use mdl_starter::Crates;
use std::fmt::Write;
use std::path::PathBuf;

#[derive(Args)]
#[command(
    group = ArgGroup::new("crates").requires("is_crate"),
    after_help = "Examples:\n  mdlc new kite\n  mdlc new kite --crate --path ../mdlc"
)]
pub struct New {
    /// The folder to create, which also names the machine
    #[arg(value_name = "NAME")]
    folder: PathBuf,
    /// Make it a Rust project too, which generates its back end and tests its rules
    #[arg(long = "crate", requires = "crates")]
    is_crate: bool,
    /// Take mdlc's crates from this checkout
    #[arg(long, value_name = "DIR", group = "crates")]
    path: Option<PathBuf>,
    /// Take mdlc's crates from this repository
    #[arg(long, value_name = "URL", group = "crates")]
    git: Option<String>,
}

pub fn new(New { folder, is_crate, path, git }: New) -> Result<u8, Failure> {
    let crates = path.map(Crates::Path).or(git.map(Crates::Git));
    // The folder is drafted under another name, which a signal would leave behind.
    let project = mdl_frontend::temporary::uninterrupted(|| mdl_starter::create(&folder, crates.as_ref()))?;
    let shown = folder.to_string_lossy();
    let machine = &project.description;
    let mut text = format!("Created {shown}, with {}. Try:\n", project.files.join(", "));
    // `cd` would take a leading `-` for an option.
    let dot = if shown.starts_with('-') { "./" } else { "" };
    writeln!(text, "  cd {dot}{}", shlex::try_quote(&shown)?)?;
    writeln!(text, "  mdlc run main.c -m {machine}")?;
    writeln!(text, "  mdlc compare main.c -m {machine} --set WIDTH=4")?;
    writeln!(text, "  mdlc compile main.c -m {machine}")?;
    writeln!(text, "  mdlc verify {machine}")?;
    if is_crate {
        text += "  cargo run\n  cargo test\n";
    }
    print(&text)?;
    Ok(SUCCESS)
}
