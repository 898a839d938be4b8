//! Compares what a run gave with what its file expects.

use crate::pattern::{Bounds, Pattern};
use crate::runs::Observed;

pub struct Expectation {
    pub line: usize,
    pub expected: Expected,
}

pub enum Expected {
    /// Consecutive lines, after those that the channel's last such expectation matched.
    Lines(Channel, Vec<Pattern>),
    /// Between the lines that the channel's expectations before and after it match.
    NoLine(Channel, Pattern),
    /// Of all the output's lines.
    Count(Bounds, Pattern),
    Result(u32),
    Within(Measure, Bounds),
    Error(Pattern),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Channel {
    Output,
    Remarks,
    Narration,
}

#[derive(Clone, Copy)]
pub enum Measure {
    Cycles,
    Spills,
}

/// The line of the expectation that is not met, if it is one of them that fails, and the cause.
type Unmet = (Option<usize>, String);

/// Whether `main` must be run.
pub fn need_a_run(expectations: &[Expectation]) -> bool {
    let needs = |expectation: &Expectation| {
        matches!(expectation.expected, Expected::Result(_) | Expected::Within(Measure::Cycles, _))
    };
    expectations.iter().any(needs)
}

pub fn verify(expectations: &[Expectation], outcome: &Result<Observed, String>) -> Result<(), Unmet> {
    let observed = match outcome {
        Ok(observed) => observed,
        Err(error) => return verify_error(expectations, error),
    };
    for Expectation { line, expected } in expectations {
        verify_whole(expected, observed).map_err(|cause| (Some(*line), cause))?;
    }
    verify_order(expectations, Channel::Output, &observed.output)?;
    verify_order(expectations, Channel::Remarks, &observed.remarks)?;
    verify_order(expectations, Channel::Narration, &observed.narration)
}

fn verify_error(expectations: &[Expectation], error: &str) -> Result<(), Unmet> {
    for Expectation { line, expected } in expectations {
        match expected {
            Expected::Error(pattern) if pattern.matches(error) => {}
            Expected::Error(pattern) => return Err((Some(*line), format!("the error has no {pattern}: {error}"))),
            _ => return Err((None, format!("the run failed: {error}"))),
        }
    }
    Ok(())
}

/// An expectation that has no place among the lines.
fn verify_whole(expected: &Expected, observed: &Observed) -> Result<(), String> {
    let output = &observed.output;
    match expected {
        Expected::Error(_) => return Err(format!("there is no error, but this output:\n{output}")),
        Expected::Count(bounds, pattern) => {
            let count = output.lines().filter(|line| pattern.matches(line)).count();
            if !bounds.contain(count as f64) {
                return Err(format!("{count} lines match {pattern} in:\n{output}"));
            }
        }
        Expected::Result(wanted) => {
            assert!(!observed.results.is_empty(), "a run was asked for");
            if let Some((runner, result)) = observed.results.iter().find(|(_, result)| result != wanted) {
                return Err(format!("the {runner} gives {result} ({result:#x}) for:\n{output}"));
            }
        }
        Expected::Within(measure, bounds) => {
            let (name, number) = match measure {
                Measure::Cycles => ("cycles", observed.cycles),
                Measure::Spills => ("spills", observed.spills),
            };
            let number = number.ok_or_else(|| format!("this kind of run counts no {name}"))?;
            if !bounds.contain(number as f64) {
                return Err(format!("there are {number} {name} in:\n{output}"));
            }
        }
        Expected::Lines(..) | Expected::NoLine(..) => {}
    }
    Ok(())
}

fn verify_order(expectations: &[Expectation], channel: Channel, text: &str) -> Result<(), Unmet> {
    let lines: Vec<&str> = text.lines().collect();
    let mut rest = &lines[..];
    let mut forbidden: Vec<(usize, &Pattern)> = Vec::new();
    let refuse = |forbidden: &[(usize, &Pattern)], skipped: &[&str]| {
        for &(line, pattern) in forbidden {
            if let Some(offender) = skipped.iter().find(|skipped| pattern.matches(skipped)) {
                return Err((Some(line), format!("`{}` matches {pattern} in:\n{text}", offender.trim())));
            }
        }
        Ok(())
    };
    for Expectation { line, expected } in expectations {
        match expected {
            Expected::NoLine(named, pattern) if *named == channel => forbidden.push((*line, pattern)),
            Expected::Lines(named, patterns) if *named == channel => {
                let all_match =
                    |window: &[&str]| patterns.iter().zip(window).all(|(pattern, line)| pattern.matches(line));
                let Some(start) = rest.windows(patterns.len()).position(all_match) else {
                    let wanted: Vec<String> = patterns.iter().map(Pattern::to_string).collect();
                    return Err((
                        Some(*line),
                        format!("no further line matches {} in:\n{text}", wanted.join(", then ")),
                    ));
                };
                refuse(&std::mem::take(&mut forbidden), &rest[..start])?;
                rest = &rest[start + patterns.len()..];
            }
            _ => {}
        }
    }
    refuse(&forbidden, rest)
}
