//! Measures the loops of a function's final code.
//!
//! A *pass* is one trip from a loop's header back to it. Usually that is one iteration. But the pipeliner may write its
//! kernel out several times, so that values can rotate through registers, and a pass is then that many iterations.
//! Figures are given for an iteration. A loop that was unrolled before scheduling counts as it stands.
//!
//! Dependences are followed only in innermost loops, and only along the path that ran most.

use crate::bounds;
use crate::code::{FinalCode, RowId, exit_row};
use crate::counts::CountedCode;
use crate::data::{self, Analysis, SourceLine};
use crate::evidence::{BankUse, CalleeCost, LoopEvidence, MeasuredRecurrence};
use crate::explanation::explain;
use crate::pressure;
use crate::recurrence::{PathDependences, PathRecurrence};
use crate::survey::Survey;
use crate::verdict::LoopVerdict;
use index_vec::IndexVec;
use mdl_core::RegisterSet;
use mdl_engines::{Kernel, Remark, Topic};
use mdl_ir::flow::{Loop, LoopId};
use mdl_ir::schedule::{Operation, Origin};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

pub struct LoopReader<'a> {
    pub survey: &'a Survey<'a>,
    pub counted: CountedCode<'a>,
    /// The registers that are live before each row.
    pub live: &'a IndexVec<RowId, RegisterSet>,
}

impl<'a> LoopReader<'a> {
    pub fn describe(&self, id: LoopId) -> data::Loop {
        let code = self.counted.code;
        let shape = &code.flow.loops[id];
        let (own_rows, inner_rows): (Vec<RowId>, Vec<RowId>) =
            shape.blocks.iter().partition(|&&row| code.flow.loop_of[row] == Some(id));
        let is_latch = |&row: &RowId| code.rows[row].successors.contains(&shape.header);
        let latches: Vec<RowId> = shape.blocks.iter().copied().filter(is_latch).collect();
        let passes = self.counted.at(shape.header).issues;
        let repeats: u64 = latches.iter().map(|&latch| self.counted.along(latch, shape.header)).sum();
        let pressure = pressure::peak(self.live, &own_rows, &self.survey.banks);
        let evidence = self.gather(shape, &own_rows, &inner_rows, &pressure);
        data::Loop {
            place: source_line(code, &own_rows, &latches),
            header: shape.header.index(),
            parent: shape.parent.map(LoopId::index),
            entries: passes - repeats,
            iterations: evidence.iterations,
            cycles: evidence.cycles,
            misses: evidence.misses,
            operations: evidence.operations,
            spills: evidence.spills,
            callee_cycles: evidence.callee_cycles(),
            inner_cycles: evidence.inner_cycles,
            pressure,
            analysis: (evidence.iterations > 0).then(|| analyse(&evidence)),
        }
    }

    fn gather(&self, shape: &Loop, rows: &[RowId], inner_rows: &[RowId], pressure: &[usize]) -> LoopEvidence<'a> {
        let counted = self.counted;
        let code = counted.code;
        let remark = if shape.is_innermost { pipeliners_remark(code, rows) } else { None };
        let kernel = remark.and_then(kernel_of);
        let copies = kernel.map_or(1, |kernel| kernel.copies);
        let passes = counted.at(shape.header).issues;
        // The last pass may leave after any copy of the kernel. Each copy ends in a test, so those are counted.
        let is_test = |operation: &Operation| code.form(operation).jump().is_some_and(|jump| jump.guard.is_some());
        let iterations = if copies > 1 { self.executed(rows, is_test).max(passes) } else { passes };
        let is_jump = |operation: &Operation| code.form(operation).jump().is_some() && !code.is_call(operation);

        let mut evidence = LoopEvidence {
            iterations,
            cycles: counted.cycles(rows),
            misses: counted.misses(rows),
            inner_cycles: inner_rows
                .iter()
                .map(|&row| counted.at(row).cycles() + counted.at(row).callee_cycles())
                .sum(),
            operations: counted.executed(rows, |row| code.width(row)),
            spills: counted.executed(rows, |row| code.spills(row)),
            jumps: self.executed(rows, is_jump),
            jump_cycles: bounds::jump_cycles(counted, rows),
            calls: self.executed(rows, |operation| code.is_call(operation)),
            callees: self.callees(rows),
            blocker: self.blocker(rows),
            demands: bounds::demands(counted, rows),
            fullest_bank: self.fullest_bank(pressure),
            recurrence: None,
            chain: None,
            kernel,
            remark: remark.map(|remark| remark.text.as_str()),
        };
        if shape.is_innermost && passes > 0 {
            let path = self.busiest_path(shape);
            let dependences = PathDependences::of(code, &path, self.survey.tags, evidence.is_pipelined());
            evidence.chain = Some(f64::from(dependences.longest_chain()) / copies as f64);
            evidence.recurrence = dependences.worst_recurrence().map(|worst| self.measure(worst, copies, iterations));
        }
        evidence
    }

    /// How many of the operations that `rows` executed pass the test.
    fn executed(&self, rows: &[RowId], test: impl Fn(&Operation) -> bool) -> u64 {
        let code = self.counted.code;
        self.counted.executed(rows, |row| code.bundle(row).iter().filter(|operation| test(operation)).count())
    }

    /// A recurrence holds only in the iterations that run all of it, which are no more than run its rarest row.
    fn measure(&self, path: PathRecurrence<'a>, copies: usize, iterations: u64) -> MeasuredRecurrence<'a> {
        let issues = path.operations.iter().map(|operation| self.counted.at(operation.row).issues);
        let rarest = issues.min().expect("a recurrence has an operation");
        MeasuredRecurrence {
            cycles: path.cycles_per_pass / copies as f64,
            share: (rarest as f64 * copies as f64 / iterations as f64).min(1.0),
            path,
        }
    }

    /// From the header, each time along the edge that was taken most often, until that leads back to the header.
    fn busiest_path(&self, shape: &Loop) -> Vec<RowId> {
        let mut unvisited: BTreeSet<RowId> = shape.blocks.iter().copied().collect();
        let mut path = Vec::new();
        let mut row = shape.header;
        loop {
            path.push(row);
            unvisited.remove(&row);
            let successors = self.counted.code.rows[row].successors.iter().copied();
            let candidates = successors.filter(|next| *next == shape.header || unvisited.contains(next));
            match candidates.max_by_key(|&next| self.counted.along(row, next)) {
                Some(next) if next != shape.header => row = next,
                _ => return path,
            }
        }
    }

    fn callees(&self, rows: &[RowId]) -> Vec<CalleeCost<'a>> {
        let mut totals = BTreeMap::<&str, u64>::new();
        for &(callee, cycles) in rows.iter().flat_map(|&row| &self.counted.at(row).callees) {
            *totals.entry(&self.survey.codes[callee].name).or_default() += cycles;
        }
        let mut callees: Vec<CalleeCost> =
            totals.into_iter().map(|(name, cycles)| CalleeCost { name, cycles }).collect();
        callees.retain(|callee| callee.cycles > 0);
        callees.sort_by_key(|callee| Reverse(callee.cycles));
        callees
    }

    /// The operation with the longest `stall`, in the row that stalled most, if that is more than every bundle's.
    fn blocker(&self, rows: &[RowId]) -> Option<&'a str> {
        let code = self.counted.code;
        let row = *rows.iter().max_by_key(|&&row| self.counted.at(row).blocking)?;
        let form = code.bundle(row).iter().map(|operation| code.form(operation)).max_by_key(|form| form.stall)?;
        (form.stall > code.machine().bundle_stall).then_some(&form.name)
    }

    /// The bank with the greatest share of its registers live.
    fn fullest_bank(&self, pressure: &[usize]) -> Option<BankUse<'a>> {
        let banks = self.survey.banks.iter().zip(pressure);
        let uses = banks.map(|(bank, &live)| BankUse { name: &bank.name, live, registers: bank.registers.len() });
        uses.max_by(|a, b| (a.live * b.registers).cmp(&(b.live * a.registers)))
    }
}

fn analyse(evidence: &LoopEvidence) -> Analysis {
    let on_recurrence = evidence.recurrence.iter().flat_map(|recurrence| &recurrence.path.operations);
    let verdict = LoopVerdict::of(evidence);
    Analysis {
        interval: evidence.interval(),
        resource_bound: evidence.resource_bound(),
        recurrence_bound: evidence.chain.is_some().then(|| evidence.recurrence_bound()),
        branch_bound: evidence.branch_bound(),
        recurrence: on_recurrence.map(|operation| [operation.row.index(), operation.position]).collect(),
        busiest: evidence.demands.first().map(|demand| demand.name()).unwrap_or_default(),
        limit: verdict.limit(),
        explanation: explain(evidence, &verdict),
    }
}

fn kernel_of(remark: &Remark) -> Option<Kernel> {
    match remark.topic {
        Topic::Kernel(kernel) => Some(kernel),
        _ => None,
    }
}

/// What the pipeliner said of the loop with these rows. A kernel is known by its header's block. A refusal names only a
/// line, which is that of one of the loop's jumps.
fn pipeliners_remark<'a>(code: &FinalCode<'a>, rows: &[RowId]) -> Option<&'a Remark> {
    let has_block = |block| rows.iter().any(|&row| code.rows[row].source == Some(block));
    let has_jump_at = |location| {
        let mut operations = rows.iter().flat_map(|&row| code.bundle(row));
        operations.any(|operation| operation.location == location && code.form(operation).jump().is_some())
    };
    let is_kernel = |remark: &&Remark| kernel_of(remark).is_some_and(|kernel| has_block(kernel.header));
    let is_refusal = |remark: &&Remark| remark.topic == Topic::Refusal && has_jump_at(remark.location);
    let remarks = code.remarks();
    remarks.iter().find(is_kernel).or_else(|| remarks.iter().find(is_refusal))
}

/// The line of the jump that closes the loop, or else of its last test, or else of any operation.
fn source_line(code: &FinalCode, rows: &[RowId], latches: &[RowId]) -> Option<SourceLine> {
    let preference = |&(row, operation): &(RowId, &Operation)| {
        let jump = if code.is_call(operation) { None } else { code.form(operation).jump() };
        let is_from_program = matches!(operation.origin, Origin::Inst(_));
        let closes_loop = jump.is_some_and(|jump| latches.contains(&exit_row(row, jump)));
        (is_from_program, closes_loop, jump.is_some())
    };
    let operations = rows.iter().flat_map(|&row| code.bundle(row).iter().map(move |operation| (row, operation)));
    let (_, best) = operations.filter(|(_, operation)| operation.location.line != 0).max_by_key(preference)?;
    SourceLine::of(best.location)
}
