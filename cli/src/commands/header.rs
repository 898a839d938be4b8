//! `mdlc header`, which declares a machine's operations for C.

use crate::arguments::Settings;
use crate::files::deliver;
use crate::inputs::backend;
use crate::status::{Failure, SUCCESS};
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub struct Header {
    /// A shipped machine's name, or the path of an .mdl file
    machine: PathBuf,
    #[command(flatten)]
    settings: Settings,
    /// Where to write, in place of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn header(Header { machine, settings, output }: Header) -> Result<u8, Failure> {
    deliver(backend(&machine, &settings)?.header(), output.as_deref())?;
    Ok(SUCCESS)
}
