//! The JSON that `--stats` writes.

use crate::files::{Draft, Output};
use crate::status::Failure;
use mdl_runtime::{Prediction, Run, Statistics};

/// The fields of all three parts stand side by side in one object.
#[derive(serde::Serialize)]
struct Measured<'a> {
    #[serde(flatten)]
    run: Option<Run>,
    #[serde(flatten)]
    prediction: Option<Prediction>,
    #[serde(flatten)]
    compile: &'a Statistics,
}

/// There is no draft if `--stats` named no output.
pub fn draft_statistics(
    output: Option<Output>,
    compile: &Statistics,
    run: Option<Run>,
    prediction: Option<Prediction>,
) -> Result<Option<Draft>, Failure> {
    let Some(output) = output else { return Ok(None) };
    let json = serde_json::to_string_pretty(&Measured { run, prediction, compile })?;
    output.draft(json + "\n").map(Some)
}
