//! Collects a profile by simulating a second copy of the program, which counts its edges.
//!
//! The counters lie outside the machine's memory, so they take no room from the program and move none of its data.

use super::identity::{self, Outline};
use super::{Profile, Shape};
use crate::unit::{Goal, Unit};
use crate::{Backend, Engine, Error, ErrorKind, Options, Program, Record, Run};
use mdl_core::{MemoryMap, Op};
use mdl_ir::{Access, Block, Function, Inst, Kind, Module, Object, Operand, SymbolId, Type};
use mdl_sim::{World, annex_address};
use serde::Serialize;
use std::collections::BTreeMap;
use std::io::sink;

const COUNTER_BYTES: usize = 8;
/// Far more than counting and a plainer schedule can multiply a run's cycles by.
const MAX_SLOWDOWN: u64 = 1000;

/// How well a compile's probabilities foretold a run's branches. The fields serialise under their own names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Prediction {
    /// Executions of the branches and switches of the program as imported.
    pub branches: u64,
    /// Those that did not go where the compile thought likeliest.
    pub mispredicted: u64,
    /// The same if the run had been predicted by its own profile, which is the least possible.
    pub best_mispredicted: u64,
    /// Operations executed for each mispredicted branch, or `None` if there was none.
    pub ops_per_mispredicted: Option<f64>,
    /// The same for `best_mispredicted`.
    pub best_ops_per_mispredicted: Option<f64>,
}

/// What the counters mean, in their order.
#[derive(Default)]
pub(crate) struct Probes {
    functions: Vec<(String, Shape)>,
    branches: Vec<Branch>,
    counters: usize,
}

struct Branch {
    /// For each edge. Several cases of a switch may lead to one.
    targets: Vec<Block>,
    predicted: Block,
}

impl Backend {
    /// The profile of `run`, which `program` made when linked with `options`, and how well that compile predicted it.
    ///
    /// This compiles and simulates the program again, with counters, and discards its output.
    ///
    /// ```
    /// use mdl_runtime::{Options, Profile, Program};
    /// use std::io::sink;
    ///
    /// # let backend = mdl_machines::find("vex4").unwrap().backend();
    /// # let program = Program::read(&["../examples/programs/spectrum.ll"], &Default::default(), backend)?;
    /// let mut options = Options::default();
    /// let run = backend.link(&program, &options)?.run(1_000_000, &mut sink(), &mut sink())?;
    /// let (profile, prediction) = backend.profile(&program, &options, &run)?;
    /// assert!(prediction.best_mispredicted <= prediction.mispredicted);
    ///
    /// options.profile = Profile::parse("spectrum.profile", &profile.to_string())?;
    /// let guided = backend.link(&program, &options)?;
    /// assert!(guided.statistics().stale_functions.is_empty());
    /// # Ok::<(), mdl_runtime::Error>(())
    /// ```
    pub fn profile(&self, program: &Program, options: &Options, run: &Run) -> Result<(Profile, Prediction), Error> {
        self.count(program, options, run, None)
    }

    /// As [`Backend::profile`], for a run that had arguments, input or folders, and kept a
    /// [record](crate::Surroundings::with_record). The second run gets the same answers from that, and touches no file.
    pub fn profile_recorded(
        &self,
        program: &Program,
        options: &Options,
        run: &Run,
        record: &Record,
    ) -> Result<(Profile, Prediction), Error> {
        self.count(program, options, run, Some(record))
    }

    fn count(
        &self,
        program: &Program,
        options: &Options,
        run: &Run,
        record: Option<&Record>,
    ) -> Result<(Profile, Prediction), Error> {
        let options = Options { engine: Engine::List, counts_edges: true, ..options.clone() };
        let unit = Unit::build(self, program, &options, Goal::Executable, &|_, _, _| {})?;
        let image = mdl_object::image(&unit.as_program(self)).map_err(Error::program)?;
        let mut annex = vec![0; unit.probes.counters * COUNTER_BYTES];
        if counter_offset(&self.machine.memory) + annex.len() > annex_address(&self.machine.memory).1 as usize {
            return Err(Error::program("cannot profile: the machine's memory leaves no addresses for the counters"));
        }
        annex.resize(counter_offset(&self.machine.memory) + annex.len(), 0);
        let limit = run.cycles.saturating_mul(MAX_SLOWDOWN);
        let (mut stdout, mut stderr) = (sink(), sink());
        let mut world = World { annex: &mut annex, ..World::new(&mut stdout, &mut stderr) };
        if let Some(record) = record {
            world.replay(record);
        }
        let outcome = self.kernels.simulate(&self.machine, &image, limit, world);
        outcome.map_err(|fault| Error::new(ErrorKind::Fault, format!("while counting for the profile: {fault}")))?;
        let counters = annex[counter_offset(&self.machine.memory)..].chunks(COUNTER_BYTES);
        let counts: Vec<u64> = counters.map(|bytes| self.machine.layout.byte_order.read(bytes)).collect();
        Ok((unit.probes.profile(&counts), unit.probes.prediction(&counts, run.ops)))
    }
}

/// Where in the annex the first counter lies, which is aligned.
fn counter_offset(memory: &MemoryMap) -> usize {
    annex_address(memory).0.wrapping_neg() as usize % COUNTER_BYTES
}

fn counter_address(memory: &MemoryMap, counter: usize) -> u64 {
    u64::from(annex_address(memory).0) + (counter_offset(memory) + counter * COUNTER_BYTES) as u64
}

impl Probes {
    /// Notes which way each branch is predicted, and puts a counter on each of its edges.
    pub fn instrument(&mut self, module: &Module, id: SymbolId, function: &mut Function, memory: &MemoryMap) {
        let Outline { shape, branches } = Outline::of(function);
        self.functions.push((identity::name(module, id, function), shape));
        let targets = |&block: &Block| function.blocks[block].edges.iter().map(|edge| edge.to).collect();
        let targets: Vec<Vec<Block>> = branches.iter().map(targets).collect();
        mdl_opt::estimate(function);
        for (block, targets) in branches.into_iter().zip(targets) {
            let weights = function.blocks[block].edges.iter().map(|edge| edge.weight.unwrap_or(0).into());
            let (predicted, _) = heaviest(&totals(&targets, weights));
            for edge in 0..targets.len() {
                let middle = function.split_edge(block, edge);
                increment(function, middle, counter_address(memory, self.counters) as u32);
                self.counters += 1;
            }
            self.branches.push(Branch { targets, predicted });
        }
    }

    fn profile(&self, mut counts: &[u64]) -> Profile {
        let mut profile = Profile::default();
        for (name, shape) in &self.functions {
            let (own, later) = counts.split_at(shape.branches.iter().sum());
            profile.add(name, shape, own);
            counts = later;
        }
        profile
    }

    fn prediction(&self, counts: &[u64], ops: u64) -> Prediction {
        let (mut counts, mut branches, mut right, mut best) = (counts.iter().copied(), 0u64, 0u64, 0u64);
        for Branch { targets, predicted } in &self.branches {
            let taken = totals(targets, counts.by_ref());
            branches = taken.values().fold(branches, |sum, &count| sum.saturating_add(count));
            right = right.saturating_add(taken[predicted]);
            best = best.saturating_add(heaviest(&taken).1);
        }
        let (mispredicted, best_mispredicted) = (branches - right, branches - best);
        let ops_per = |wrong: u64| (wrong > 0).then(|| ops as f64 / wrong as f64);
        Prediction {
            branches,
            mispredicted,
            best_mispredicted,
            ops_per_mispredicted: ops_per(mispredicted),
            best_ops_per_mispredicted: ops_per(best_mispredicted),
        }
    }
}

/// Takes one amount for each edge, and adds them up by target.
fn totals(targets: &[Block], amounts: impl Iterator<Item = u64>) -> BTreeMap<Block, u64> {
    let mut totals = BTreeMap::new();
    for (&target, amount) in targets.iter().zip(amounts) {
        let total: &mut u64 = totals.entry(target).or_default();
        *total = total.saturating_add(amount);
    }
    totals
}

/// Of equals, the first in the source.
fn heaviest(totals: &BTreeMap<Block, u64>) -> (Block, u64) {
    let entries = totals.iter().rev().map(|(&target, &total)| (target, total));
    entries.max_by_key(|&(_, total)| total).expect("a branch has edges")
}

fn increment(function: &mut Function, block: Block, address: u32) {
    let [old, new] = [(); 2].map(|()| function.values.push(Type::I64));
    let (address, data) = (Operand::Const(address.into()), &mut function.blocks[block]);
    let location = data.terminator().location;
    let inst = |op: Op, args: &[Operand], results: &[_]| Inst {
        access: (!op.is_pure()).then(|| Box::new(Access::to(Object::Unknown, COUNTER_BYTES as u32))),
        ..Inst::new(Kind::Op(op.w64()), args, results, location)
    };
    data.append(inst(Op::Load, &[address], &[old]));
    data.append(inst(Op::Add, &[old.into(), Operand::Const(1)], &[new]));
    data.append(inst(Op::Store, &[address, new.into()], &[]));
}
