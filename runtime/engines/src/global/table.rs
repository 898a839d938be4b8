//! A run's reservation table, and the search in it for a cycle that an operation's operands allow.

use super::graph::{Graph, Node, OpId, Place, RunId};
use crate::Context;
use crate::list::dependences::{Shortcut, hot_spot};
use mdl_core::FormId;
use mdl_core::plan::Row;
use mdl_ir::{Inst, Kind, Value};
use smallvec::SmallVec;

#[derive(Clone, Default)]
pub(super) struct Table {
    /// Twice the longest reservation past the last that is used, so that a form which starts beyond them fits.
    rows: Vec<Row>,
}

/// When an operand can be read, in cycles from the run's start.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    /// At any cycle from this one on.
    pub safe: i64,
    /// At this one alone, through a hot-spot. With it, a bit for the operand if that takes a form that forwards.
    pub early: Option<(i64, u8)>,
}

pub(super) type Arrivals = SmallVec<[Arrival; 4]>;

impl Arrival {
    pub fn at(cycle: i64) -> Arrival {
        Arrival { safe: cycle, early: None }
    }

    pub fn soonest(&self) -> i64 {
        self.early.map_or(self.safe, |(cycle, _)| cycle.min(self.safe))
    }
}

pub(super) fn soonest(arrivals: &[Arrival]) -> u32 {
    arrivals.iter().map(Arrival::soonest).fold(0, i64::max) as u32
}

impl Table {
    fn fits(&self, form: FormId, cycle: u32, context: Context) -> bool {
        let rows = self.rows.get(cycle as usize..).unwrap_or_default();
        rows.len() < context.timing.longest_busy || context.scheduler.fits(form, rows)
    }

    pub fn reserve(&mut self, Place { cycle, form }: Place, context: Context) {
        self.rows.resize(self.rows.len().max(cycle as usize + 2 * context.timing.longest_busy), Row::default());
        context.scheduler.reserve(form, &mut self.rows[cycle as usize..]);
    }

    /// The first of the cycles at which the form has its operands and its resources.
    pub fn first_place(
        &self,
        form: FormId,
        arrivals: &[Arrival],
        cycles: std::ops::Range<u32>,
        context: Context,
    ) -> Option<Place> {
        (cycles.start.max(soonest(arrivals))..cycles.end).find_map(|cycle| {
            let mut late = arrivals.iter().filter(|arrival| arrival.safe > cycle.into());
            let forwarded =
                late.try_fold(0, |bits, late| late.early.filter(|at| at.0 == cycle.into()).map(|at| bits | at.1))?;
            if forwarded == 0 {
                return self.fits(form, cycle, context).then_some(Place { cycle, form });
            }
            let mut variants = context.selector.abilities.catalog.forwarding(form).iter();
            let variant = variants.find(|&&(bits, variant)| bits == forwarded && self.fits(variant, cycle, context))?;
            Some(Place { cycle, form: variant.1 })
        })
    }
}

impl Graph<'_> {
    /// What those of the operations that are placed reserve.
    pub fn table_of(&self, ops: impl Iterator<Item = OpId>) -> Table {
        let mut table = Table::default();
        ops.filter_map(|op| self.ops[op].place).for_each(|place| table.reserve(place, self.context));
        table
    }

    /// For an operand of `consumer`, from a result of an operation in the same run.
    pub fn arrival_from(&self, producer: Place, output: usize, consumer: (FormId, u8)) -> Arrival {
        let written = (producer.form, self.context.selector.machine.forms[producer.form].outputs[output]);
        let cycle = i64::from(producer.cycle);
        let early = match self.method.mutates.then(|| hot_spot(self.context, written, consumer)).flatten() {
            Some(Shortcut::HotSpot { distance, .. }) => Some((cycle + i64::from(distance), 0)),
            Some(Shortcut::Forward(operand)) => Some((cycle, 1 << operand)),
            Some(Shortcut::Exclusive) | None => None,
        };
        Arrival { safe: cycle + i64::from(self.context.latency(written, consumer)), early }
    }

    /// `None` until its definition is placed. That must dominate the run.
    pub fn arrival(&self, value: Value, run: RunId, consumer: (FormId, u8)) -> Option<Arrival> {
        let start = i64::from(self.runs[run].start);
        let producer = match self.definer[value] {
            Node::Op(op) => &self.ops[op],
            Node::Block(block) => {
                let first = &self.runs[self.runs_of[block][0]];
                return Some(Arrival::at(i64::from(first.start + self.lateness(value, block)) - start));
            }
        };
        let home = producer.run?;
        if !matches!(producer.inst.kind, Kind::Form(_)) {
            return (home != run || producer.place.is_some()).then(|| match producer.place.filter(|_| home == run) {
                Some(place) => {
                    Arrival::at((place.cycle + u32::from(self.context.timing.forms[place.form].done)).into())
                }
                None => Arrival::at(0),
            });
        }
        if home != run && !self.runs[home].is_scheduled {
            return Some(Arrival::at(0));
        }
        let output = producer.inst.results.iter().position(|&result| result == value)?;
        let arrival = self.arrival_from(producer.place?, output, consumer);
        Some(if home == run { arrival } else { Arrival::at(arrival.safe + i64::from(self.runs[home].start) - start) })
    }

    /// For how many cycles a parameter is still in flight when its block starts.
    fn lateness(&self, param: Value, block: mdl_ir::Block) -> u32 {
        let (function, sources) = (&self.selected.function, &self.selected.flow.predecessors[block]);
        if sources.len() > 4
            || self.selected.flow.loop_of[block].is_some_and(|id| self.selected.flow.loops[id].header == block)
        {
            return 0;
        }
        let position = function.blocks[block].params.iter().position(|&other| other == param);
        let overhangs = sources.iter().filter_map(|&(from, edge)| {
            let producer = self.definition(function.blocks[from].edges[edge as usize].args[position?].value()?)?;
            let (last, place) = (self.runs_of[from][1], producer.place?);
            let lands = place.cycle + u32::from(self.context.timing.forms[place.form].done);
            (producer.run == Some(last)).then(|| lands.saturating_sub(self.runs[last].length))
        });
        overhangs.max().unwrap_or(0)
    }

    /// Those of all its values, if it is a form.
    pub fn arrivals(&self, inst: &Inst, run: RunId) -> Option<Arrivals> {
        let Kind::Form(form) = inst.kind else { return Some(Arrivals::new()) };
        let inputs = inst.args.iter().zip(&self.context.selector.machine.forms[form].inputs);
        inputs.filter_map(|(arg, &operand)| Some(self.arrival(arg.value()?, run, (form, operand)))).collect()
    }
}
