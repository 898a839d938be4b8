//! Finds the first difference between two traces.

use super::bits::Bits;
use super::read::{Bundle, Commit, Ending, Place, Trace};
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
    let mut traces = [Trace::open(first)?, Trace::open(second)?];
    let constants = [&traces[0].constants[..], &traces[1].constants].concat();
    let mut comparer = Comparer { timing, origins: None };
    let mut bundles = 0;
    let difference = loop {
        let next = [traces[0].next(&constants)?, traces[1].next(&constants)?];
        let difference = match &next {
            [Some(first), Some(second)] => comparer.bundles([first, second]),
            [None, None] => break comparer.endings(&traces),
            _ => Some(Difference {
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
type Side = (u64, String);

struct Difference {
    subject: &'static str,
    sides: [Side; 2],
}

impl Difference {
    fn describe(&self, traces: &[Trace; 2]) -> String {
        let mut text = self.subject.to_owned();
        for (trace, (line, says)) in traces.iter().zip(&self.sides) {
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

    fn bundles(&mut self, bundles: [&Bundle; 2]) -> Option<Difference> {
        let subject = match bundles.map(|bundle| &bundle.issue) {
            [Some((first, _)), Some((second, _))] if !first.agrees(second) => "the addresses differ",
            [Some(_), Some(_)] if self.cycles_differ(bundles.map(|bundle| bundle.cycle)) => "the cycles differ",
            [Some(_), Some(_)] => return commits(bundles),
            _ => "a result belongs to no bundle",
        };
        Some(Difference { subject, sides: bundles.map(issue) })
    }

    fn endings(&mut self, traces: &[Trace; 2]) -> Option<Difference> {
        let subject = match traces.each_ref().map(|trace| trace.ending.as_ref()) {
            [Some(first), Some(second)] => match (&first.result, &second.result) {
                (Ok(one), Ok(other)) if !one.agrees(other) => "the results differ",
                (Ok(_), Ok(_)) if self.cycles_differ([first.cycle, second.cycle]) => "the cycles differ",
                (Ok(_), Ok(_)) | (Err(_), Err(_)) => return None,
                _ => "only one run ends in a fault",
            },
            _ => "a run has no end",
        };
        Some(Difference { subject, sides: traces.each_ref().map(ending) })
    }
}

/// The commits of each bundle are sorted, so the first pair that differs shows the least place that does.
fn commits(bundles: [&Bundle; 2]) -> Option<Difference> {
    let at = |rank: usize| bundles.map(|bundle| bundle.commits.get(rank));
    let agree = |pair: &[Option<&Commit>; 2]| {
        matches!(pair, [Some(first), Some(second)]
        if first.place == second.place && is_known(&first.place) && first.value.agrees(&second.value))
    };
    let pair = (0..bundles[0].commits.len().max(bundles[1].commits.len())).map(at).find(|pair| !agree(pair))?;
    let place = pair.iter().flatten().map(|commit| &commit.place).min()?;
    let is_store = |commit: &Commit| matches!(commit.place, Place::Memory { .. });
    let are_stores = pair.iter().flatten().all(|commit| is_store(commit));
    let side = |side: usize| {
        let (line, start) = issue(bundles[side]);
        match (pair[side].filter(|commit| are_stores || commit.place == *place), place) {
            (Some(commit), _) => (commit.line, format!("{start} {}", action(commit))),
            (None, Place::Register(name)) => (line, format!("{start} does not write {}", name.escape_debug())),
            (None, Place::Memory { .. }) => (line, format!("{start} makes no such store")),
        }
    };
    Some(Difference {
        subject: if are_stores { "the stores differ" } else { "the writes differ" },
        sides: [0, 1].map(side),
    })
}

fn is_known(place: &Place) -> bool {
    matches!(place, Place::Register(_) | Place::Memory { address: Bits::Known(_), bytes: Bits::Known(_) })
}

fn action(Commit { place, value, .. }: &Commit) -> String {
    match place {
        Place::Register(name) => format!("writes {value} to {}", name.escape_debug()),
        Place::Memory { address, bytes: Bits::Known(bytes) } => {
            format!("stores {value} in {} bits at {address}", 8 * bytes)
        }
        Place::Memory { address, .. } => format!("stores {value} with an unknown size at {address}"),
    }
}

fn issue(Bundle { cycle, issue, commits }: &Bundle) -> Side {
    match issue {
        Some((address, line)) => (*line, format!("cycle {cycle}: the bundle at {address}")),
        None => (commits[0].line, format!("cycle {cycle}: no bundle issues, but the trace {}", action(&commits[0]))),
    }
}

fn ending(trace: &Trace) -> Side {
    match &trace.ending {
        Some(Ending { cycle, result: Ok(result), line }) => {
            (*line, format!("cycle {cycle}: the run ends with {result}"))
        }
        Some(Ending { cycle, result: Err(cause), line }) => {
            (*line, format!("cycle {cycle}: the run ends in a fault: {cause}").trim_end_matches([':', ' ']).to_owned())
        }
        None => (trace.lines.max(1), CUT_SHORT.to_owned()),
    }
}
