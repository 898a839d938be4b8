//! What a sweep learns at one point. These types are a journal's records, so their fields are a stored format.

use crate::grid::PointId;
use mdl_sim::MemoryStalls;
use serde::{Deserialize, Serialize};

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Status {
    Ok,
    /// There is no such machine, or it is too small or too slow for some program.
    Impossible,
    /// Some program does not do what it should, which is a bug in the program, the description or mdlc.
    Wrong,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Measurement {
    pub cycles: u64,
    pub bytes: u64,
    /// Absent where memory never stalls.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub memory: Option<MemoryCounts>,
}

/// What memory added to a program's cycles.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct MemoryCounts {
    pub fetch_stalls: u64,
    pub data_stalls: u64,
    pub bank_stalls: u64,
    pub instruction_misses: u64,
    pub data_misses: u64,
}

impl MemoryCounts {
    /// As `--stats` calls them, in the order of [`MemoryCounts::values`].
    pub const NAMES: [&str; 5] = ["fetch_stalls", "data_stalls", "bank_stalls", "instruction_misses", "data_misses"];

    pub fn of(stalls: MemoryStalls) -> MemoryCounts {
        MemoryCounts {
            fetch_stalls: stalls.fetch,
            data_stalls: stalls.data,
            bank_stalls: stalls.banks,
            instruction_misses: stalls.instruction_misses,
            data_misses: stalls.data_misses,
        }
    }

    pub fn values(self) -> [u64; 5] {
        [self.fetch_stalls, self.data_stalls, self.bank_stalls, self.instruction_misses, self.data_misses]
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Point {
    pub id: PointId,
    pub cost: Option<i64>,
    /// The worst of its programs'.
    pub status: Status,
    /// One line, from the first program with that status. For a point that is `Ok`, the rules that it left out.
    pub reason: String,
    /// For each program that gave the right result.
    pub measurements: Vec<Option<Measurement>>,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Status::Ok => "ok",
            Status::Impossible => "impossible",
            Status::Wrong => "wrong",
        }
    }
}

impl Point {
    /// A point whose parameters the description refuses, with these diagnostics.
    pub fn without_machine(id: PointId, programs: usize, diagnostics: &str) -> Point {
        let reason = format!("the description is refused: {}", first_diagnostic(diagnostics));
        Point { id, cost: None, status: Status::Impossible, reason, measurements: vec![None; programs] }
    }

    /// The geometric mean over the programs, if all were measured. It is rounded as the CSV shows it, so that the Pareto
    /// front agrees with the file.
    pub fn mean(&self, quantity: fn(Measurement) -> u64) -> Option<f64> {
        let mut logarithms = 0.0;
        for &measured in &self.measurements {
            logarithms += (quantity(measured?) as f64).ln();
        }
        let mean = (logarithms / self.measurements.len() as f64).exp();
        Some((mean * 10.0).round() / 10.0)
    }
}

/// `place: cause`, from diagnostics with their excerpts.
fn first_diagnostic(rendered: &str) -> String {
    let mut lines = rendered.lines();
    let cause = lines.next().unwrap_or_default().trim_start_matches("error: ");
    match lines.next().and_then(|line| line.trim_start().strip_prefix("--> ")) {
        Some(place) => format!("{place}: {cause}"),
        None => cause.to_owned(),
    }
}
