//! `mdlc merge`, which adds up profiles or joins the shards of a sweep.

use super::explore::merge_shards;
use crate::files::deliver;
use crate::inputs;
use crate::status::{Failure, SUCCESS};
use clap::Args;
use mdl_runtime::explore::Results;
use std::path::PathBuf;

#[derive(Args)]
pub struct Merge {
    /// Profiles from `run --profile-out`, or shards from `explore --shard`
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Where to write, in place of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Where to write a sweep's SVG plot; by default, beside the CSV
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
}

pub fn merge(Merge { files, output, plot }: Merge) -> Result<u8, Failure> {
    if plot.is_some() || files.iter().any(Results::is_shard) {
        return merge_shards(&files, output.as_deref(), plot.as_deref());
    }
    deliver(inputs::profile(&files)?.to_string(), output.as_deref())?;
    Ok(SUCCESS)
}
