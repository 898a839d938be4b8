//! Finds the first difference between two traces.
//!
//! Both are read in step, one bundle at a time. A bundle is compared in its address, then its cycle, and then its writes
//! and accesses. Cycles count from each trace's first bundle, since hardware spends some in reset. Loads count only if
//! both traces are of a version that has them.

use super::bits::HexField;
use super::read::{Access, Commit, CommitTarget, Ignored, RunEnding, TraceReader, TracedBundle};
use mdl_ir::Error;
use std::path::Path;

/// Whether the cycles of two traces must agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TraceTiming {
    /// They must, counted from each trace's first bundle.
    Compared,
    /// Only the order of bundles counts, as for hardware with stalls that the description does not model.
    Ignored,
}

/// The result of [`compare_traces`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TraceComparison {
    /// How many bundles agree before any difference.
    pub bundles: u64,
    /// What differs first, and a line for each trace with its place, cycle and address.
    pub difference: Option<String>,
}

/// Compares two commit traces of any length in constant memory. One that is cut short differs from any other.
///
/// An error means that a file cannot be read or is not a trace.
pub fn compare_traces(first: &Path, second: &Path, timing: TraceTiming) -> Result<TraceComparison, Error> {
    let mut traces = [TraceReader::open(first)?, TraceReader::open(second)?];
    let constants = [&traces[0].constants[..], &traces[1].constants].concat();
    let ignored = Ignored { constants, loads: !traces.iter().all(TraceReader::has_loads) };
    let mut comparer = Comparer { timing, origins: None };
    let mut bundles = 0;
    let difference = loop {
        let next = [traces[0].next(&ignored)?, traces[1].next(&ignored)?];
        let difference = match &next {
            [Some(first), Some(second)] => comparer.bundles([first, second]),
            [None, None] => break comparer.endings(&traces),
            _ => Some(TraceDifference {
                subject: "one run goes on for longer",
                sides: [0, 1].map(|side| next[side].as_ref().map_or_else(|| ending(&traces[side]), issue)),
            }),
        };
        if difference.is_some() {
            break difference;
        }
        bundles += 1;
    };
    Ok(TraceComparison { bundles, difference: difference.map(|difference| difference.describe(&traces)) })
}

/// What one trace says, and on which line.
struct Testimony {
    line: u64,
    says: String,
}

struct TraceDifference {
    subject: &'static str,
    sides: [Testimony; 2],
}

impl TraceDifference {
    fn describe(&self, traces: &[TraceReader; 2]) -> String {
        let mut text = self.subject.to_owned();
        for (trace, Testimony { line, says }) in traces.iter().zip(&self.sides) {
            text += &format!("\n{}:{line}: {says}", trace.path.display());
            // Results that were still in its pipeline are then missing too.
            if trace.is_exhausted && trace.ending.is_none() && says != CUT_SHORT {
                text += &format!(" ({CUT_SHORT} at line {})", trace.lines);
            }
        }
        text
    }
}

const CUT_SHORT: &str = "the trace is cut short";

struct Comparer {
    timing: TraceTiming,
    /// The cycle of each trace's first bundle.
    origins: Option<[u64; 2]>,
}

impl Comparer {
    fn cycles_differ(&mut self, cycles: [u64; 2]) -> bool {
        let origins = self.origins.get_or_insert(cycles);
        self.timing == TraceTiming::Compared && cycles[0].wrapping_sub(origins[0]) != cycles[1].wrapping_sub(origins[1])
    }

    fn bundles(&mut self, bundles: [&TracedBundle; 2]) -> Option<TraceDifference> {
        let subject = match bundles.map(|bundle| &bundle.issue) {
            [Some((first, _)), Some((second, _))] if !first.agrees(second) => "the addresses differ",
            [Some(_), Some(_)] if self.cycles_differ(bundles.map(|bundle| bundle.cycle)) => "the cycles differ",
            [Some(_), Some(_)] => return commits(bundles),
            _ => "a result belongs to no bundle",
        };
        Some(TraceDifference { subject, sides: bundles.map(issue) })
    }

    fn endings(&mut self, traces: &[TraceReader; 2]) -> Option<TraceDifference> {
        let subject = match traces.each_ref().map(|trace| trace.ending.as_ref()) {
            [Some(first), Some(second)] => match (&first.result, &second.result) {
                (Ok(one), Ok(other)) if !one.agrees(other) => "the results differ",
                (Ok(_), Ok(_)) if self.cycles_differ([first.cycle, second.cycle]) => "the cycles differ",
                (Ok(_), Ok(_)) | (Err(_), Err(_)) => return None,
                _ => "only one run ends in a fault",
            },
            _ => "a run has no end",
        };
        Some(TraceDifference { subject, sides: traces.each_ref().map(ending) })
    }
}

/// The commits of each bundle are sorted, so the first pair that differs shows the least place that does.
fn commits(bundles: [&TracedBundle; 2]) -> Option<TraceDifference> {
    let count = bundles[0].commits.len().max(bundles[1].commits.len());
    let mut pairs = (0..count).map(|rank| bundles.map(|bundle| bundle.commits.get(rank)));
    let pair = pairs.find(|pair| !matches!(pair, [Some(first), Some(second)] if agree(first, second)))?;
    let place = pair.iter().flatten().map(|commit| &commit.place).min().expect("one bundle has so many commits");
    let access = place.access();
    let testimony = |side: usize| {
        let Testimony { line, says: start } = issue(bundles[side]);
        match (pair[side], place) {
            // Two loads or two stores are shown side by side even if their addresses differ.
            (Some(commit), _) if commit.place == *place || access.is_some() && commit.place.access() == access => {
                Testimony { line: commit.line, says: format!("{start} {}", action(commit)) }
            }
            (_, CommitTarget::Register(name)) => {
                Testimony { line, says: format!("{start} does not write {}", name.escape_debug()) }
            }
            (_, CommitTarget::Memory { access, .. }) => {
                Testimony { line, says: format!("{start} makes no such {}", access.name()) }
            }
        }
    };
    let subject = match access {
        None => "the writes differ",
        Some(Access::Load) => "the loads differ",
        Some(Access::Store) => "the stores differ",
    };
    Some(TraceDifference { subject, sides: [0, 1].map(testimony) })
}

fn agree(first: &Commit, second: &Commit) -> bool {
    first.place == second.place && is_known(&first.place) && first.value.agrees(&second.value)
}

fn is_known(place: &CommitTarget) -> bool {
    matches!(
        place,
        CommitTarget::Register(_) | CommitTarget::Memory { address: HexField::Known(_), bytes: HexField::Known(_), .. }
    )
}

fn action(Commit { place, value, .. }: &Commit) -> String {
    match place {
        CommitTarget::Register(name) => format!("writes {value} to {}", name.escape_debug()),
        CommitTarget::Memory { access, address, bytes: HexField::Known(bytes) } => {
            format!("{}s {value} in {} bits at {address}", access.name(), 8 * bytes)
        }
        CommitTarget::Memory { access, address, .. } => {
            format!("{}s {value} with an unknown size at {address}", access.name())
        }
    }
}

fn issue(TracedBundle { cycle, issue, commits }: &TracedBundle) -> Testimony {
    match issue {
        Some((address, line)) => Testimony { line: *line, says: format!("cycle {cycle}: the bundle at {address}") },
        None => {
            let says = format!("cycle {cycle}: no bundle issues, but the trace {}", action(&commits[0]));
            Testimony { line: commits[0].line, says }
        }
    }
}

fn ending(trace: &TraceReader) -> Testimony {
    let Some(RunEnding { cycle, result, line }) = &trace.ending else {
        return Testimony { line: trace.lines.max(1), says: CUT_SHORT.to_owned() };
    };
    let says = match result {
        Ok(result) => format!("cycle {cycle}: the run ends with {result}"),
        // A testbench need not give a cause.
        Err(cause) => {
            format!("cycle {cycle}: the run ends in a fault: {cause}").trim_end_matches([':', ' ']).to_owned()
        }
    };
    Testimony { line: *line, says }
}
