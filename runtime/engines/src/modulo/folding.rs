//! A loop with a time for each instruction, and the registers that its kernel needs.
//!
//! A value that lives for longer than the interval would be overwritten by its own next instance. It is then handed on
//! to a copy, just before that happens. If the kernel has no room for the copy, it can be written out several times
//! instead, each time with other registers, which is modulo variable expansion.

use super::body::{CarriedValue, LoopBody};
use super::model::Times;
use crate::graph::{ProgramGraph, copies, form_of};
use mdl_code::MachineModel;
use mdl_code::dependences::TaskId;
use mdl_code::pressure::{Pool, PressureProfile};
use mdl_code::table::ReservationTable;
use mdl_core::FormId;
use mdl_ir::Value;
use rustc_hash::FxHashMap;

#[derive(Clone)]
pub(super) struct Folding {
    pub body: LoopBody,
    pub interval: i32,
    /// The first stage has an instruction.
    pub times: Times,
    /// How many times the kernel is written out.
    pub passes: i32,
}

/// A pool that is too small for a kernel.
#[derive(Clone, Copy)]
pub(super) struct Shortage {
    pub pool: Pool,
    pub registers: i32,
}

#[derive(Clone, Copy)]
enum ReadSite {
    /// An instruction, and the position of the argument.
    Argument(TaskId, usize),
    /// The code after the loop, with a position among the escaping values.
    Exit(usize),
}

#[derive(Clone, Copy)]
struct TimedRead {
    /// Counted in the iteration that made the result.
    time: i32,
    /// Until when the value keeps its register. To the allocator, the branch reads after all else in its pass.
    held_until: i32,
    site: ReadSite,
}

type Reads = FxHashMap<Value, Vec<TimedRead>>;

impl Folding {
    pub fn stage(&self, task: TaskId) -> i32 {
        self.times[task] / self.interval
    }

    pub fn row(&self, task: TaskId) -> i32 {
        self.times[task] % self.interval
    }

    pub fn stages(&self) -> i32 {
        self.times.iter().max().expect("a loop has its branch") / self.interval + 1
    }

    /// How many iterations are tested before the kernel.
    pub fn tests(&self) -> i32 {
        self.stages() - 1 - self.stage(self.body.branch)
    }

    /// How many instructions the prologue, the epilogues and the kernel's further passes have.
    pub fn growth(&self) -> usize {
        let last_stage = self.stages() - 1;
        let epilogues = self.tests().max(1);
        let copies = |task: TaskId| {
            let in_prologue = last_stage - self.stage(task);
            // Each epilogue has it once for each iteration that has started and still lacks it.
            let behind_test = (self.stage(task) - self.stage(self.body.branch)).max(0);
            let in_epilogues: i32 = (1..=epilogues).map(|started| started.min(behind_test)).sum();
            in_prologue + in_epilogues + self.passes - 1
        };
        self.times.indices().map(copies).sum::<i32>() as usize
    }

    /// Those of each result of the loop.
    fn reads(&self, model: MachineModel) -> Reads {
        let body = &self.body;
        let mut reads = Reads::default();
        let mut add = |value: Value, time: i32, site: ReadSite| {
            if let Some(source) = body.source(value) {
                let time = time + source.distance * self.interval;
                let is_by_branch = matches!(site, ReadSite::Argument(task, _) if task == body.branch);
                let is_from_other = body.producers[&source.value] != body.branch;
                let held_until = time + if is_by_branch && is_from_other { body.branch_latency(model) } else { 0 };
                reads.entry(source.value).or_default().push(TimedRead { time, held_until, site });
            }
        };
        for (task, inst) in body.insts.iter_enumerated() {
            for (position, arg) in inst.args.iter().enumerate() {
                if let Some(value) = arg.value() {
                    add(value, self.times[task], ReadSite::Argument(task, position));
                }
            }
        }
        let exit_time = self.times[body.branch] + body.branch_latency(model);
        for (position, escaping) in body.escaping.iter().enumerate() {
            add(escaping.held_in, exit_time, ReadSite::Exit(position));
        }
        reads
    }

    fn made_at(&self, value: Value) -> i32 {
        self.times[self.body.producers[&value]]
    }

    /// The longest live range, in passes and rounded up.
    pub fn longest_life(&self, model: MachineModel) -> i32 {
        let reads = self.reads(model);
        let lives = reads
            .iter()
            .flat_map(|(&value, reads)| reads.iter().map(move |read| read.held_until - self.made_at(value)));
        (lives.max().unwrap_or(1) + self.interval - 1) / self.interval
    }

    /// Hands each value that outlives an interval on to a copy. `None` if the kernel has no room for one.
    pub fn add_copies(&mut self, kernel: &mut ReservationTable, graph: &mut ProgramGraph) -> Option<()> {
        let mut reads = self.reads(graph.model());
        let mut pending: Vec<Value> = self.body.insts.iter().flat_map(|inst| inst.results.iter().copied()).collect();
        while let Some(value) = pending.pop() {
            let overwritten_at = self.made_at(value) + self.interval;
            let mut late = reads.remove(&value).unwrap_or_default();
            late.retain(|read| read.held_until > overwritten_at);
            let Some(needed_at) = late.iter().map(|read| read.time).min() else { continue };
            let copy = self.add_copy(value, needed_at, kernel, graph)?;
            let mut replaced = FxHashMap::from_iter([(value, copy)]);
            for read in &late {
                self.redirect(read.site, &mut replaced, graph);
            }
            // The copy may need a copy of its own.
            reads.insert(copy, late);
            pending.push(copy);
        }
        Some(())
    }

    /// Places a copy as late as it can be, and gives its result.
    fn add_copy(
        &mut self,
        value: Value,
        needed_at: i32,
        kernel: &mut ReservationTable,
        graph: &mut ProgramGraph,
    ) -> Option<Value> {
        let model = graph.model();
        let producer = self.body.producers[&value];
        let result = graph.new_value_like(value);
        let copy = copies::instruction(graph, value, result, self.body.insts[producer].location)?;
        let form = form_of(&copy).expect("a copy is a form");
        let latency = |form: FormId| i32::from(model.timing_of(form).done);
        let first = self.times[producer] + latency(self.body.forms[producer]);
        let last = (self.times[producer] + self.interval).min(needed_at - latency(form));
        let time = (first..=last).rev().find(|&time| kernel.try_reserve(form, time, model))?;
        self.times.push(time);
        self.body.forms.push(form);
        let task = self.body.insts.push(copy);
        self.body.producers.insert(result, task);
        Some(result)
    }

    fn redirect(&mut self, site: ReadSite, replaced: &mut FxHashMap<Value, Value>, graph: &mut ProgramGraph) {
        match site {
            ReadSite::Argument(task, position) => {
                let old = self.body.insts[task].args[position].value().expect("a read is of a value");
                self.body.insts[task].args[position] = self.replacement(old, replaced, graph).into();
            }
            ReadSite::Exit(position) => {
                let old = self.body.escaping[position].held_in;
                self.body.escaping[position].held_in = self.replacement(old, replaced, graph);
            }
        }
    }

    /// What replaces a value. For a parameter that is carried from the replaced one, that is a new parameter like it.
    fn replacement(&mut self, value: Value, replaced: &mut FxHashMap<Value, Value>, graph: &mut ProgramGraph) -> Value {
        if let Some(&known) = replaced.get(&value) {
            return known;
        }
        let CarriedValue { entry, next } = self.body.carried[&value];
        let next = self.replacement(next, replaced, graph);
        let param = graph.new_value_like(value);
        self.body.carried.insert(param, CarriedValue { entry, next });
        replaced.insert(value, param);
        param
    }

    /// The pool that the kernel overfills most, if any.
    pub fn shortage(&self, graph: &ProgramGraph) -> Option<Shortage> {
        let pools = &graph.pools;
        let interval = self.interval as u32;
        let reads = self.reads(graph.model());
        let mut pressure = PressureProfile::default();
        for value in self.body.invariants() {
            pressure.add(pools.of[value], 0..interval, 1);
        }
        for (&value, &task) in &self.body.producers {
            let made = self.times[task];
            let last_read =
                reads.get(&value).into_iter().flatten().map(|read| read.held_until).fold(made + 1, i32::max);
            pressure.add_modulo(pools.of[value], made as u32..last_read as u32, interval);
        }
        let shortages = pools
            .registers
            .indices()
            .map(|pool| Shortage { pool, registers: pressure.peak(pool, 0) - pools.usable(pool) });
        shortages.filter(|shortage| shortage.registers > 0).max_by_key(|shortage| shortage.registers)
    }
}
