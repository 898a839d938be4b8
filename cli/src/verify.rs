//! `mdlc verify`.

use crate::Failure;
use crate::arguments::{Verify, VerifyEmit};
use crate::commands::shipped;
use crate::files::Output;
use mdl_runtime::{RuleReport, Rules, Verdict};

pub fn verify(Verify { machine, settings, output, emit }: Verify) -> Result<u8, Failure> {
    let rules = match shipped(&machine)? {
        Some(shipped) => Rules::load_text(&format!("{}.mdl", shipped.name()), shipped.description(), &settings.set)?,
        None => Rules::load(&machine, &settings.set)?,
    };
    let output = Output::claim_or_print(output.as_deref())?;
    if let VerifyEmit::Smt = emit {
        return output.write(rules.smt()).map(|()| 0);
    }
    let reports = rules.verify();
    output.write(listing(&reports))?;
    let refuted: Vec<String> = reports.iter().filter(is_refuted).map(|report| format!("`{}`", report.name)).collect();
    match &refuted[..] {
        [] => Ok(0),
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
    let (proved, refuted) = (reports.iter().filter(is_proved).count(), reports.iter().filter(is_refuted).count());
    let (total, tested) = (reports.len(), reports.len() - proved - refuted);
    format!("{lines}{total} rules: {proved} proved, {tested} tested only, {refuted} refuted\n")
}
