//! What the page is given, as JSON. `page/types.js` mirrors it. Functions, loops, rows, units, banks, columns and
//! sources are named by their positions in their lists.

use mdl_ir::Location;
use serde::Serialize;
use std::collections::BTreeMap;

pub const VERSION: u32 = 1;

#[derive(Serialize)]
pub struct Report {
    pub version: u32,
    pub machine: String,
    pub parameters: Vec<(String, i64)>,
    pub engine: &'static str,
    pub result: u32,
    pub cycles: u64,
    pub operations: u64,
    pub code_bytes: u64,
    pub units: Vec<Capacity>,
    pub banks: Vec<Capacity>,
    pub columns: Vec<String>,
    pub sources: Vec<Source>,
    pub functions: Vec<Function>,
}

/// A unit and its instances, or a bank and its registers.
#[derive(Serialize)]
pub struct Capacity {
    pub name: String,
    pub count: usize,
}

impl Capacity {
    pub fn new(name: &str, count: usize) -> Capacity {
        Capacity { name: name.to_owned(), count }
    }
}

#[derive(Serialize)]
pub struct Source {
    pub path: String,
    /// Only those that some function shows.
    pub lines: BTreeMap<u32, String>,
    /// Why there are none.
    pub problem: Option<String>,
}

/// A source and a line.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Place(pub usize, pub u32);

impl Place {
    pub fn of(location: Location) -> Option<Place> {
        (location.line != 0).then(|| Place(location.source.index(), location.line))
    }
}

/// Cycles by their cause. Each has exactly one.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Cycles {
    /// A bundle with operations issued.
    pub work: u64,
    /// An empty bundle issued, in a delay slot or elsewhere.
    pub delay: u64,
    pub empty: u64,
    /// The machine stalled: for a result, by an operation's `stall`, or by a `taken stall`.
    pub interlock: u64,
    pub blocking: u64,
    pub taken: u64,
}

impl Cycles {
    pub fn total(self) -> u64 {
        self.work + self.delay + self.empty + self.interlock + self.blocking + self.taken
    }
}

impl std::iter::Sum for Cycles {
    fn sum<I: Iterator<Item = Cycles>>(parts: I) -> Cycles {
        parts.fold(Cycles::default(), |a, b| Cycles {
            work: a.work + b.work,
            delay: a.delay + b.delay,
            empty: a.empty + b.empty,
            interlock: a.interlock + b.interlock,
            blocking: a.blocking + b.blocking,
            taken: a.taken + b.taken,
        })
    }
}

#[derive(Serialize)]
pub struct Function {
    pub name: String,
    pub engine: &'static str,
    pub place: Option<Place>,
    pub calls: u64,
    pub cycles: Cycles,
    /// Spent in other functions while this one is active.
    pub callee_cycles: u64,
    pub operations: u64,
    /// How many bundles issued with no operation, with one, and so on.
    pub widths: Vec<u64>,
    /// For each unit, the cycles for which its instances were held.
    pub unit_cycles: Vec<u64>,
    /// For each bank, the most registers that are live at once.
    pub pressure: Vec<usize>,
    /// Spills and reloads that were executed.
    pub spills: u64,
    /// Inner ones come before those around them.
    pub loops: Vec<Loop>,
    pub remarks: Vec<Remark>,
    /// The first and the last line of each part of the source to show.
    pub excerpts: Vec<[Place; 2]>,
    pub rows: Vec<Row>,
}

#[derive(Serialize)]
pub struct Remark {
    pub place: Option<Place>,
    pub text: String,
    pub is_mutation: bool,
    pub times: usize,
}

/// A bundle.
#[derive(Serialize)]
pub struct Row {
    pub issues: u64,
    /// With its stalls.
    pub cycles: u64,
    /// For each bank, the registers that are live before it.
    pub live: Vec<usize>,
    pub cells: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stalls: Option<String>,
    /// The innermost loop around it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub within: Option<usize>,
    /// What jumps call it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_delay_slot: bool,
}

/// A column, and the role, text and place of the operation that has it.
#[derive(Serialize)]
pub struct Cell(pub usize, pub Role, pub String, pub Option<Place>);

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Compute,
    Memory,
    Jump,
    Spill,
    /// A copy, a recomputed constant, or the frame's upkeep.
    Glue,
    /// An operation that has its own cell holds this unit too.
    Held,
}

#[derive(Serialize)]
pub struct Loop {
    pub place: Option<Place>,
    pub header: usize,
    pub parent: Option<usize>,
    pub entries: u64,
    pub iterations: u64,
    /// Of its own bundles, which are those in no inner loop. So are the next two.
    pub cycles: Cycles,
    pub operations: u64,
    pub spills: u64,
    /// Spent in its own calls, and in its inner loops with their calls.
    pub callee_cycles: u64,
    pub inner_cycles: u64,
    pub pressure: Vec<usize>,
    /// `None` if it never ran.
    pub analysis: Option<Analysis>,
}

/// The figures are cycles for each iteration.
#[derive(Serialize)]
pub struct Analysis {
    pub interval: f64,
    pub resource_bound: f64,
    /// `None` around other loops.
    pub recurrence_bound: Option<f64>,
    pub branch_bound: f64,
    /// The row and the cell of each operation on the recurrence.
    pub recurrence: Vec<[usize; 2]>,
    pub limit: Limit,
    /// The units that `Limit::Unit` means.
    pub busiest: String,
    /// Sentences, with code between backticks. The first gives the limit.
    pub explanation: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Limit {
    Unit,
    Recurrence,
    Registers,
    Calls,
    Branches,
    Stalls,
    Latency,
    Schedule,
    #[serde(rename = "inner loops")]
    InnerLoops,
}
