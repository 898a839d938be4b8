//! Sweeps over a description's parameters, with each point's results checked. It needs the cargo feature `explore`.
//!
//! ```
//! use mdl_runtime::explore::Sweep;
//!
//! let folder = tempfile::tempdir()?;
//! let [machine, program, journal] = ["tiny.mdl", "answer.ll", "journal"].map(|name| folder.path().join(name));
//! std::fs::write(&program, "define i32 @main() {\n ret i32 42\n}")?;
//! std::fs::write(&machine, "mdl 1;
//!     param ALUS = 2;
//!     cost 10 * ALUS;
//!     regfile r: 32 x i32 { alias ra = r1; }
//!     unit alu: ALUS; unit shifter: 1; unit mul: 1; unit mem: 1; unit branch: 1;
//!     include <integer>;
//!     abi { stack r0; link ra; arguments r2..r7; results r2, r3; preserved r20..r31; }")?;
//!
//! let mut sweep = Sweep::new(machine);
//! sweep.programs.push(vec![program]);
//! sweep.axes.push("ALUS=1..4".parse()?);
//! let results = sweep.run(&journal, |standing| eprintln!("{} of {}", standing.done, standing.total))?;
//! results.check()?;
//! assert!(results.csv().lines().nth(1).unwrap().starts_with("1,10,ok,"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod grid;
mod identity;
mod journal;
mod machine;
mod merge;
mod plot;
mod point;
mod results;
mod scale;
mod workload;

pub use grid::{Axis, Shard};
pub use results::Results;

use crate::{Error, ErrorKind, Options, Preprocessor, Progress};
use grid::Grid;
use identity::{Heading, Identity};
use journal::Journal;
use machine::Machine;
use point::{Point, Status};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use workload::Workload;

/// As much as the main thread has, on which other commands read descriptions and programs.
const STACK_BYTES: usize = 8 << 20;

/// Which programs to measure, on which variants of a machine.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sweep {
    machine: PathBuf,
    text: Option<String>,
    /// The files of each program. The first names it.
    pub programs: Vec<Vec<PathBuf>>,
    /// Each combination of their values is a point. The last axis changes fastest.
    pub axes: Vec<Axis>,
    /// Parameters that are the same at every point.
    pub settings: Vec<(String, i64)>,
    /// Options for clang, which runs once for each C file.
    pub preprocessor: Preprocessor,
    /// How each point compiles.
    pub options: Options,
    /// A point at which some program runs for longer is impossible.
    pub max_cycles: u64,
    /// How many points are measured at once. 0 stands for one on each core.
    pub jobs: usize,
    /// The part to measure; by default, all.
    pub shard: Shard,
    /// Discards the journal's points, in place of resuming or of refusing another sweep's journal.
    pub restart: bool,
}

/// How far a sweep has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Standing {
    /// The points that are in the journal.
    pub done: usize,
    /// The points of this shard.
    pub total: usize,
    /// The points with a wrong result so far.
    pub wrong: usize,
    /// Whether the description declares a cost, without which there is no Pareto front.
    pub has_cost: bool,
}

impl Sweep {
    /// A sweep of the description at this path, as yet without programs or axes.
    pub fn new(machine: impl Into<PathBuf>) -> Sweep {
        Sweep {
            machine: machine.into(),
            text: None,
            programs: Vec::new(),
            axes: Vec::new(),
            settings: Vec::new(),
            preprocessor: Preprocessor::default(),
            options: Options::default(),
            max_cycles: 10_000_000_000,
            jobs: 0,
            shard: Shard::WHOLE,
            restart: false,
        }
    }

    /// Reads `text` as if it were the file `file_name`.
    pub fn from_text(file_name: &str, text: &str) -> Sweep {
        Sweep { text: Some(text.to_owned()), ..Sweep::new(file_name) }
    }

    /// Measures the points that the file `journal` lacks, and adds each to it as it ends. The journals of all shards
    /// are what [`Results::merge`] reads.
    ///
    /// `watch` is called once before any point is measured, and then as points end. A wrong or impossible point is no
    /// error here, but one of [`Results::check`].
    pub fn run(&self, journal: &Path, watch: impl FnMut(Standing)) -> Result<Results, Error> {
        self.prepare()?.run(journal, watch)
    }

    /// The first half of [`Sweep::run`], which reads and interprets the programs, and writes nothing.
    pub fn prepare(&self) -> Result<Prepared<'_>, Error> {
        let grid = Grid::new(self.axes.clone()).map_err(refusal)?;
        let (machine, base) = Machine::open(self)?;
        let pool = thread_pool(self.jobs)?;
        let workloads = pool.install(|| Workload::read_all(self, &base))?;
        let identity = Identity::of(self, grid, &machine, &base, &workloads);
        let heading = Heading { shard: self.shard, sweep: identity };
        Ok(Prepared { sweep: self, machine, workloads, heading, jobs: pool.current_num_threads() })
    }
}

/// A sweep whose programs have been read.
pub struct Prepared<'a> {
    sweep: &'a Sweep,
    machine: Machine<'a>,
    workloads: Vec<Workload>,
    heading: Heading,
    jobs: usize,
}

impl Prepared<'_> {
    /// All that the sweep reads: the description and its includes, and the programs with their headers.
    pub fn files(&self) -> Vec<PathBuf> {
        let programs = self.workloads.iter().flat_map(|workload| workload.program.files());
        self.machine.files.iter().chain(programs).cloned().collect()
    }

    /// The [warnings](crate::Program::warnings) of all its programs.
    pub fn warnings(&self) -> Vec<String> {
        self.workloads.iter().flat_map(|workload| workload.program.warnings()).cloned().collect()
    }

    /// The second half of [`Sweep::run`].
    pub fn run(self, journal: &Path, mut watch: impl FnMut(Standing)) -> Result<Results, Error> {
        let Prepared { sweep, machine, workloads, heading, jobs } = self;
        let (mut journal, mut points) = Journal::open(journal, &heading, sweep.restart)?;
        let grid = &heading.sweep.grid;
        let pending: Vec<_> = sweep.shard.points(grid).filter(|id| !points.contains_key(id)).collect();

        let is_wrong = |point: &&Point| point.status == Status::Wrong;
        let mut standing = Standing {
            done: points.len(),
            total: points.len() + pending.len(),
            wrong: points.values().filter(is_wrong).count(),
            has_cost: heading.sweep.has_cost,
        };
        watch(standing);
        // A search that was stopped from outside would leave a point that no other run repeats.
        let options = Options { progress: Progress::default(), ..sweep.options.clone() };
        let measure = |&id: &_| {
            let backend = machine.load(&[sweep.settings.clone(), grid.settings(id)].concat())?;
            Point::measure(id, backend, &workloads, &options, sweep.max_cycles)
        };
        for_each_batch(&pending, jobs, measure, |batch| {
            journal.append(&batch)?;
            standing.done += batch.len();
            standing.wrong += batch.iter().filter(is_wrong).count();
            points.extend(batch.into_iter().map(|point| (point.id, point)));
            watch(standing);
            Ok(())
        })?;
        Ok(Results::new(heading.sweep, points.into_values().collect()))
    }
}

/// Runs `work` on `jobs` threads, and gives `keep` what has ended since its last call, until the first error.
fn for_each_batch<Item: Sync, Answer: Send>(
    items: &[Item],
    jobs: usize,
    work: impl Fn(&Item) -> Result<Answer, Error> + Sync,
    mut keep: impl FnMut(Vec<Answer>) -> Result<(), Error>,
) -> Result<(), Error> {
    // In a shared pool, a thread that waits within one point would take up another, and delay the first one's record.
    let pools = (0..jobs.min(items.len())).map(|_| thread_pool(1)).collect::<Result<Vec<_>, _>>()?;
    let (next, work) = (&AtomicUsize::new(0), &work);
    std::thread::scope(|scope| {
        let (sender, answers) = mpsc::channel();
        for pool in &pools {
            let sender = sender.clone();
            let take_turns = move || {
                while let Some(item) = items.get(next.fetch_add(1, Ordering::Relaxed))
                    && sender.send(pool.install(|| work(item))).is_ok()
                {}
            };
            std::thread::Builder::new().spawn_scoped(scope, take_turns).map_err(no_threads)?;
        }
        drop(sender);
        answers
            .iter()
            .try_for_each(|first| keep([first].into_iter().chain(answers.try_iter()).collect::<Result<_, _>>()?))
    })
}

fn thread_pool(threads: usize) -> Result<rayon::ThreadPool, Error> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build();
    pool.map_err(no_threads)
}

fn no_threads(cause: impl std::fmt::Display) -> Error {
    refusal(format!("cannot start the sweep's threads: {cause}"))
}

fn refusal(cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Sweep, cause)
}

/// The first few items, for a message.
fn abridged(items: &[String], separator: &str) -> String {
    const SHOWN: usize = 10;
    match items.split_at_checked(SHOWN) {
        Some((shown, rest @ [_, ..])) => format!("{}{separator}and {} more", shown.join(separator), rest.len()),
        _ => items.join(separator),
    }
}
