//! What the page is given, as JSON. `page/types.js` mirrors it. Functions, loops, rows, units, banks, columns and
//! sources are named by their positions in their lists.

use mdl_ir::Location;
use serde::{Serialize, Serializer};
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
    pub has_caches: bool,
    pub units: Vec<Capacity>,
    pub banks: Vec<Capacity>,
    pub columns: Vec<String>,
    pub sources: Vec<Source>,
    pub functions: Vec<Function>,
    /// The machine's operations that never issued, in alphabetical order.
    pub unused_operations: Vec<String>,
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
    /// Why the file cannot be quoted.
    pub problem: Option<String>,
}

/// In JSON it is a pair.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct SourceLine {
    pub source: usize,
    pub line: u32,
}

impl SourceLine {
    /// `None` for code without a line.
    pub fn of(location: Location) -> Option<SourceLine> {
        (location.line != 0).then(|| SourceLine { source: location.source.index(), line: location.line })
    }
}

impl Serialize for SourceLine {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.source, self.line).serialize(serializer)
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
    /// It waited for a result whose latency depends on its operands.
    pub varying: u64,
    /// Memory stalled it: for a bundle, for a load or a store, or because accesses met in a bank.
    pub fetch: u64,
    pub data: u64,
    pub banks: u64,
}

/// Lines that each cache did not have.
#[derive(Clone, Copy, Serialize)]
pub struct Misses {
    pub instructions: u64,
    pub data: u64,
}

impl Cycles {
    pub fn total(self) -> u64 {
        self.work + self.delay + self.empty + self.interlock + self.blocking + self.taken + self.varying + self.memory()
    }

    pub fn memory(self) -> u64 {
        self.fetch + self.data + self.banks
    }
}

#[derive(Serialize)]
pub struct Function {
    pub name: String,
    /// `None` for bare code.
    pub engine: Option<&'static str>,
    pub place: Option<SourceLine>,
    pub calls: u64,
    pub cycles: Cycles,
    pub misses: Misses,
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
    pub excerpts: Vec<[SourceLine; 2]>,
    pub rows: Vec<Row>,
}

#[derive(Serialize)]
pub struct Remark {
    pub place: Option<SourceLine>,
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
    /// Its name, if a jump leads to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_delay_slot: bool,
}

/// An operation in the grid. A large program has very many, so in JSON it is a list without names.
pub struct Cell {
    pub column: usize,
    pub role: Role,
    pub text: String,
    pub place: Option<SourceLine>,
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.column, self.role, &self.text, self.place).serialize(serializer)
    }
}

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
    pub place: Option<SourceLine>,
    pub header: usize,
    pub parent: Option<usize>,
    pub entries: u64,
    pub iterations: u64,
    /// These four count only its own bundles, which are those in no inner loop.
    pub cycles: Cycles,
    pub misses: Misses,
    pub operations: u64,
    pub spills: u64,
    /// Spent in the calls that its own bundles make.
    pub callee_cycles: u64,
    /// Spent in its inner loops, with their calls.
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

/// What keeps a loop from running faster.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Limit {
    /// Its busiest unit.
    Unit,
    /// A value that each iteration needs from the one before.
    Recurrence,
    /// Spills, or a shorter kernel that would have needed them.
    Registers,
    Calls,
    /// Its jumps, with their delay slots and stalls.
    Branches,
    /// Operations that stall the machine, or whose latencies vary.
    Stalls,
    /// Waits, misses and conflicts between banks.
    Memory,
    /// Iterations do not overlap, so each waits out its longest chain of dependences.
    Latency,
    /// None of these, so a better schedule may exist.
    Schedule,
    #[serde(rename = "inner loops")]
    InnerLoops,
}
