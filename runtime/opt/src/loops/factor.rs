//! Chooses how far to unroll a loop, from what its body asks of the machine.

use super::counted::CountedLoop;
use super::strides::LoopStrides;
use super::trips::expected_trips;
use crate::Target;
use crate::legalise::routines::needs_call;
use mdl_core::Op;
use mdl_ir::{BlockData, Function, Inst, Kind, Operand, Value};
use rustc_hash::FxHashMap;

/// Instructions in an unrolled body, for each operation that the machine can have under way, and at most.
const BUDGET_FOR_EACH: usize = 32;
const MAX_BUDGET: usize = 192;
const MAX_FACTOR: usize = 8;
/// A loop that runs a known number of times, up to this, may be unrolled whole.
const MAX_WHOLE: usize = 16;
/// The operations that count and close a loop in software.
pub(crate) const CONTROL_OPERATIONS: f64 = 3.0;
/// Cycles to count the groups and to test for a remainder.
const SETUP_CYCLES: f64 = 2.0;
/// The share of a loop's cycles that each doubling of its size must save.
pub(crate) const LEAST_UNROLLING_GAIN: f64 = 0.03;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrolling {
    None,
    /// Only loops that go away by it.
    Whole,
    ByTwo,
    /// Until the body fills the machine by itself.
    ToFill,
    /// Until a pipelined kernel wastes little on its own upkeep.
    ForPipelining,
}

pub(super) fn choose(function: &Function, counted: &CountedLoop, target: &Target) -> Result<usize, &'static str> {
    factor(function, counted, target).ok_or("no factor gains enough")
}

fn factor(function: &Function, counted: &CountedLoop, target: &Target) -> Option<usize> {
    let block = &function.blocks[counted.latch];
    let (_, body) = block.insts.split_last()?;
    let is_plain = |inst: &Inst| match inst.kind {
        Kind::Op(opcode) => !needs_call(opcode, target),
        _ => inst.is_pure() || matches!(inst.kind, Kind::Guarded(_) | Kind::Intrinsic(_)),
    };
    if target.tuning.unrolling == Unrolling::None || !body.iter().all(is_plain) {
        return None;
    }
    let budget = (BUDGET_FOR_EACH * target.parallelism).min(MAX_BUDGET).min(4 * target.integer_registers());
    let work = (target.tuning.unrolling != Unrolling::ToFill)
        .then(|| Some(Work::of(block, counted.back_edge, &LoopStrides::of(counted.latch, block)?, target)))
        .flatten();
    let fitting = budget / work.as_ref().map_or(body.len(), |work| work.operations.max(1));
    let factor = match (counted.trips, work) {
        _ if fitting < 2 => return None,
        (Some(trips), _) if trips <= fitting.min(MAX_WHOLE) as u64 => return Some(trips as usize),
        _ if target.tuning.unrolling == Unrolling::Whole => 1,
        _ if target.tuning.unrolling == Unrolling::ByTwo => 2,
        (_, None) => 1 << fitting.min(MAX_FACTOR).ilog2(),
        (_, Some(work)) => work.best_factor(fitting.min(MAX_FACTOR), expected_trips(block, counted), counted, target),
    };
    (factor > 1).then_some(factor)
}

/// What one iteration needs, apart from its counters and addresses.
struct Work {
    operations: usize,
    /// Cycles of the busiest units, of the longest recurrence, and of the longest path.
    load: f64,
    recurrence: f64,
    length: f64,
    pointers: usize,
    /// Values that are only handed from one parameter to another, which takes a copy in each pass.
    handed_on: usize,
}

impl Work {
    fn of(block: &BlockData, back_edge: usize, strides: &LoopStrides, target: &Target) -> Work {
        let steps = |value: Value| strides.get(value.into()).is_some();
        let mut loads: FxHashMap<u32, f64> = FxHashMap::default();
        let (mut operations, mut pointers) = (0, Vec::new());
        // For each value, the longest path to it: from anywhere, and from a value that is carried round.
        let carried = block.params.iter().filter(|&&param| !steps(param)).map(|&param| (param, (0, Some(0))));
        let mut paths: FxHashMap<Value, (u32, Option<u32>)> = carried.collect();
        for inst in &block.insts[..block.insts.len() - 1] {
            let opcode = inst.addressing().map(|(opcode, _)| opcode).or(inst.opcode());
            let is_free = opcode.is_some_and(|opcode| matches!(opcode.op, Op::Low | Op::High | Op::Pair | Op::Copy));
            let is_test = inst.results.first().is_some_and(|&result| block.terminator().args[0] == result.into());
            if is_test || inst.is_pure() && steps(inst.results[0]) {
                continue;
            }
            let usage = opcode.map_or(target.usage(Op::Add), |opcode| target.usage(opcode.op));
            if !is_free {
                operations += 1;
                *loads.entry(usage.units).or_default() += 1.0 / usage.width as f64;
            }
            pointers.extend(
                inst.addressing().map(|(_, at)| (strides.get(inst.args[at]), inst.access.as_ref().map(|it| it.object))),
            );
            let latency = if is_free { 0 } else { usage.latency };
            let before = inst.uses().filter_map(|value| paths.get(&value));
            let (any, carried) = before.fold((0, None), |(any, carried), path| (any.max(path.0), carried.max(path.1)));
            paths.extend(inst.results.iter().map(|&result| (result, (any + latency, carried.map(|it| it + latency)))));
        }
        pointers.dedup();
        let path = |arg: &Operand| paths.get(&arg.value()?)?.1;
        Work {
            operations,
            load: loads.into_values().fold(operations as f64 / target.usage(Op::Add).width as f64, f64::max),
            recurrence: block.edges[back_edge].args.iter().filter_map(path).max().unwrap_or(0).into(),
            length: paths.values().map(|path| path.0).max().unwrap_or(1).into(),
            handed_on: block.edges[back_edge]
                .args
                .iter()
                .filter(|arg| arg.value().is_some_and(|it| block.params.contains(&it)))
                .count(),
            pointers: pointers.len().min(MAX_FACTOR / 2),
        }
    }

    fn best_factor(&self, most: usize, trips: f64, counted: &CountedLoop, target: &Target) -> usize {
        let width = target.usage(Op::Add).width as f64;
        let counting = if target.abilities.catalog.loops.is_empty() { CONTROL_OPERATIONS } else { 0.0 };
        let stepping = if target.abilities.can_step(Op::Load) { 0.0 } else { self.pointers as f64 };
        let interval = |factor: f64| {
            let copies = self.handed_on as f64 / factor;
            let issue = (factor * self.operations as f64 + counting + stepping + copies) / width;
            // Selection changes the counts of all but the smallest bodies, so their rounding is not known.
            let rounded = |cycles: f64| if self.operations as f64 <= width { cycles.ceil() } else { cycles + 0.5 };
            let least = if counting > 0.0 { target.branch_cost as f64 / width } else { 1.0 };
            rounded(issue.max(factor * self.load)).max(least).max(self.recurrence_of(factor) + copies / width)
        };
        let cycles = |factor: usize| {
            let (left, setup) = match counted.trips {
                _ if factor == 1 => (0.0, 0.0),
                Some(trips) => ((trips % factor as u64) as f64, 0.0),
                None => ((factor - 1) as f64 / 2.0, SETUP_CYCLES),
            };
            let total = (trips - left).max(0.0) / factor as f64 * interval(factor as f64);
            (total + left * self.length.max(interval(1.0)) + setup)
                * (1.0 + LEAST_UNROLLING_GAIN * f64::from(factor.ilog2()))
        };
        (0..=most.ilog2()).map(|power| 1 << power).min_by(|&a, &b| cycles(a).total_cmp(&cycles(b))).unwrap_or(1)
    }

    /// A recurrence of one operation is taken for a reduction, which mutation regroups.
    fn recurrence_of(&self, factor: f64) -> f64 {
        if self.recurrence <= 1.0 { self.recurrence } else { factor * self.recurrence }
    }
}
