//! Measures the loops of a function's final code.

use crate::bounds::{self, Demand};
use crate::code::{Code, Row};
use crate::counts::Counted;
use crate::data::{self, Analysis, Cycles, Place};
use crate::functions::Whole;
use crate::pressure;
use crate::recurrence::{Dependences, Recurrence};
use index_vec::IndexVec;
use mdl_core::RegisterSet;
use mdl_engines::{Kernel, Remark, Topic};
use mdl_ir::flow::{Loop, LoopId};
use mdl_ir::schedule::{Operation, Origin};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// All that a verdict rests on. Counts are of the loop's own rows over the whole run.
pub struct Evidence<'a> {
    pub iterations: u64,
    pub cycles: Cycles,
    pub inner_cycles: u64,
    pub operations: u64,
    pub spills: u64,
    /// Without calls.
    pub jumps: u64,
    pub jump_cycles: u64,
    pub calls: u64,
    /// Functions and their cycles, the most first.
    pub callees: Vec<(&'a str, u64)>,
    /// The operation whose `stall` costs most.
    pub blocker: Option<&'a str>,
    pub demands: Vec<Demand<'a>>,
    /// The fullest bank: its name, its live registers, and its size.
    pub fullest: Option<(&'a str, usize, usize)>,
    pub circuit: Option<Circuit<'a>>,
    /// The longest chain of dependences in an iteration, or `None` around other loops.
    pub chain: Option<f64>,
    pub kernel: Option<Kernel>,
    pub remark: Option<&'a str>,
}

/// The worst recurrence on a loop's busiest path.
pub struct Circuit<'a> {
    pub recurrence: Recurrence,
    /// Of its operations.
    pub names: Vec<&'a str>,
    /// For each iteration that runs it, and the share of iterations that do.
    pub cycles: f64,
    pub share: f64,
}

pub struct Loops<'a> {
    pub whole: &'a Whole<'a>,
    pub counted: Counted<'a>,
    pub live: &'a IndexVec<Row, RegisterSet>,
}

impl<'a> Loops<'a> {
    pub fn describe(&self, id: LoopId) -> data::Loop {
        let (counted, code) = (self.counted, self.counted.code);
        let found = &code.flow.loops[id];
        let (own, inner): (Vec<Row>, Vec<Row>) =
            found.blocks.iter().partition(|&&row| code.flow.loop_of[row] == Some(id));
        let latches: Vec<Row> = own
            .iter()
            .chain(&inner)
            .copied()
            .filter(|&row| code.nodes[row].successors.contains(&found.header))
            .collect();
        let (passes, repeats) =
            (counted.at(found.header).issues, latches.iter().map(|&row| counted.along(row, found.header)));
        let pressure = pressure::peak(self.live, &own, self.whole.banks);
        let evidence = self.gather(found, &own, &inner, &pressure);
        data::Loop {
            place: place(code, &own, &latches),
            header: found.header.index(),
            parent: found.parent.map(LoopId::index),
            entries: passes - repeats.sum::<u64>(),
            iterations: evidence.iterations,
            cycles: evidence.cycles,
            operations: evidence.operations,
            spills: evidence.spills,
            callee_cycles: evidence.callee_cycles(),
            inner_cycles: evidence.inner_cycles,
            pressure,
            analysis: (evidence.iterations > 0).then(|| analyse(&evidence)),
        }
    }

    fn gather(&self, found: &Loop, own: &[Row], inner: &[Row], pressure: &[usize]) -> Evidence<'a> {
        let (counted, code) = (self.counted, self.counted.code);
        let executed = |test: &dyn Fn(&Operation) -> bool| {
            counted.executed(own, |row| code.bundle(row).iter().filter(|operation| test(operation)).count())
        };
        let remark = found.is_innermost.then(|| remark(code, own)).flatten();
        let kernel = remark.and_then(|it| if let Topic::Kernel(kernel) = it.topic { Some(kernel) } else { None });
        let (passes, copies) = (counted.at(found.header).issues, kernel.map_or(1, |kernel| kernel.copies));
        let tests = executed(&|operation| code.form(operation).jump().is_some_and(|jump| jump.guard.is_some()));
        let iterations = if copies > 1 { tests.max(passes) } else { passes };
        let path = (found.is_innermost && passes > 0).then(|| self.busiest_path(found));
        let is_pipelined = kernel.is_some_and(|kernel| kernel.stages > 1);
        let dependences = path.as_ref().map(|path| Dependences::of(code, path, self.whole.tags, is_pipelined));
        let circuit = dependences.as_ref().and_then(Dependences::worst_recurrence).map(|recurrence| {
            let steps = recurrence.operations.iter();
            let rarest = steps.clone().map(|&(row, _)| counted.at(row).issues).min().unwrap_or(0);
            Circuit {
                names: steps.map(|&(row, at)| code.form(&code.bundle(row)[at]).name.as_str()).collect(),
                cycles: recurrence.cycles as f64 / recurrence.iterations as f64 / copies as f64,
                share: (rarest as f64 * copies as f64 / iterations as f64).min(1.0),
                recurrence,
            }
        });
        let blocking = own.iter().max_by_key(|&&row| counted.at(row).blocking).map_or(&[][..], |&row| code.bundle(row));
        let banks =
            self.whole.banks.iter().zip(pressure).map(|(bank, &live)| (&*bank.name, live, bank.registers.len()));
        Evidence {
            iterations,
            cycles: counted.cycles(own),
            inner_cycles: inner.iter().map(|&row| counted.at(row).cycles() + counted.at(row).callee_cycles()).sum(),
            operations: counted.executed(own, |row| code.width(row)),
            spills: counted.executed(own, |row| code.spills(row)),
            jumps: executed(&|operation| code.form(operation).jump().is_some() && !code.is_call(operation)),
            jump_cycles: bounds::jump_cycles(counted, own),
            calls: executed(&|operation| code.is_call(operation)),
            callees: self.callees(own),
            blocker: blocking.iter().map(|it| code.form(it)).max_by_key(|form| form.stall).map(|form| &*form.name),
            demands: bounds::demands(counted, own),
            fullest: banks.max_by(|a, b| (a.1 * b.2).cmp(&(b.1 * a.2))),
            circuit,
            chain: dependences.map(|dependences| dependences.longest_chain() as f64 / copies as f64),
            kernel,
            remark: remark.map(|remark| remark.text.as_str()),
        }
    }

    /// From the header, along the edge that was taken most often each time.
    fn busiest_path(&self, found: &Loop) -> Vec<Row> {
        let mut unvisited: BTreeSet<Row> = found.blocks.iter().copied().collect();
        let next = |&row: &Row| {
            unvisited.remove(&row);
            let successors = self.counted.code.nodes[row].successors.iter().copied();
            let within = successors.filter(|next| *next == found.header || unvisited.contains(next));
            within.max_by_key(|&next| self.counted.along(row, next)).filter(|&next| next != found.header)
        };
        std::iter::successors(Some(found.header), next).collect()
    }

    fn callees(&self, rows: &[Row]) -> Vec<(&'a str, u64)> {
        let mut totals = BTreeMap::<&str, u64>::new();
        for &(callee, cycles) in rows.iter().flat_map(|&row| &self.counted.at(row).callees) {
            *totals.entry(self.whole.codes[callee].compiled.name).or_default() += cycles;
        }
        let mut totals: Vec<_> = totals.into_iter().filter(|&(_, cycles)| cycles > 0).collect();
        totals.sort_by_key(|&(_, cycles)| Reverse(cycles));
        totals
    }
}

fn analyse(evidence: &Evidence) -> Analysis {
    let on_recurrence = evidence.circuit.iter().flat_map(|circuit| &circuit.recurrence.operations);
    let (limit, explanation) = evidence.verdict();
    Analysis {
        interval: evidence.interval(),
        resource_bound: evidence.resource_bound(),
        recurrence_bound: evidence.chain.map(|_| evidence.recurrence_bound()),
        branch_bound: evidence.branch_bound(),
        recurrence: on_recurrence.map(|&(row, position)| [row.index(), position]).collect(),
        busiest: evidence.demands.first().map(|demand| demand.units.join(" | ")).unwrap_or_default(),
        limit,
        explanation,
    }
}

/// What the pipeliner said of the loop with these rows. A refusal names only a line.
fn remark<'a>(code: &Code<'a>, rows: &[Row]) -> Option<&'a Remark> {
    let mut remarks = code.compiled.remarks.iter();
    let has = |test: &dyn Fn(Row) -> bool| rows.iter().copied().any(test);
    let is_kernel = |remark: &&Remark| matches!(remark.topic, Topic::Kernel(kernel) if has(&|row| code.nodes[row].source == Some(kernel.header)));
    let is_refusal = |remark: &&Remark| {
        let is_there = |it: &Operation| it.location == remark.location && code.form(it).jump().is_some();
        remark.topic == Topic::Refusal && has(&|row| code.bundle(row).iter().any(is_there))
    };
    remarks.clone().find(is_kernel).or_else(|| remarks.find(is_refusal))
}

/// That of the jump which closes the loop, or else of its last test, or else of any operation.
fn place(code: &Code, rows: &[Row], latches: &[Row]) -> Option<Place> {
    let operations = rows.iter().flat_map(|&row| code.bundle(row).iter().map(move |operation| (row, operation)));
    let best = operations.filter(|(_, operation)| operation.location.line != 0).max_by_key(|&(row, operation)| {
        let jump = code.form(operation).jump().filter(|_| !code.is_call(operation));
        let closes = jump.is_some_and(|jump| latches.contains(&(row + usize::from(jump.latency - 1))));
        (matches!(operation.origin, Origin::Inst(_)), closes, jump.is_some())
    });
    Place::of(best?.1.location)
}
