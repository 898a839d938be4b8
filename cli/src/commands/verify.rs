//! `mdlc verify`, which proves or refutes a machine's rules.

use crate::arguments::Settings;
use crate::files::Output;
use crate::inputs::shipped;
use crate::status::{Failure, SUCCESS};
use clap::{Args, ValueEnum};
use mdl_runtime::{RuleReport, Rules, Verdict};
use std::path::PathBuf;

#[derive(Args)]
pub struct Verify {
    /// A shipped machine's name, or the path of an .mdl file
    machine: PathBuf,
    #[command(flatten)]
    settings: Settings,
    /// Where to write, in place of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// What to write
    #[arg(long, value_enum, default_value_t = VerifyEmit::Verdicts)]
    emit: VerifyEmit,
}

#[derive(Clone, Copy, ValueEnum)]
enum VerifyEmit {
    /// Whether each rule is proved, refuted or only tested
    Verdicts,
    /// Each rule's claim as SMT-LIB, without deciding it
    Smt,
}

pub fn verify(Verify { machine, settings, output, emit }: Verify) -> Result<u8, Failure> {
    let rules = match shipped(&machine)? {
        Some(shipped) => Rules::load_text(&format!("{}.mdl", shipped.name()), shipped.description(), &settings.set)?,
        None => Rules::load(&machine, &settings.set)?,
    };
    let output = Output::claim_or_print(output.as_deref())?;
    if let VerifyEmit::Smt = emit {
        output.write(rules.smt())?;
        return Ok(SUCCESS);
    }
    let reports = rules.verify();
    output.write(listing(&reports))?;
    let refuted: Vec<String> = reports.iter().filter(is_refuted).map(|report| format!("`{}`", report.name)).collect();
    match &refuted[..] {
        [] => Ok(SUCCESS),
        [only] => Err(format!("the rule {only} is false").into()),
        several => Err(format!("the rules {} are false", several.join(", ")).into()),
    }
}

fn is_refuted(report: &&RuleReport) -> bool {
    matches!(report.verdict, Verdict::Refuted { .. })
}

/// What needs attention comes last, where a terminal still shows it.
fn listing(reports: &[RuleReport]) -> String {
    let is_proved = |report: &&RuleReport| matches!(report.verdict, Verdict::Proved { .. });
    let mut ordered: Vec<&RuleReport> = reports.iter().collect();
    ordered.sort_by_key(|report| (is_refuted(report), !is_proved(report), report.never_matches.is_some()));
    let lines: String = ordered.iter().map(|report| format!("{report}\n")).collect();
    let total = reports.len();
    let proved = reports.iter().filter(is_proved).count();
    let refuted = reports.iter().filter(is_refuted).count();
    let tested = total - proved - refuted;
    format!("{lines}{total} rules: {proved} proved, {tested} tested only, {refuted} refuted\n")
}
