//! Runs a sweep: reads its programs, and then measures each point that its journal lacks.

use crate::error::{SweepError, refusal};
use crate::grid::{Grid, PointId};
use crate::identity::{Digest, Heading, Identity};
use crate::journal::Journal;
use crate::machine::SweptMachine;
use crate::measure::measure;
use crate::point::{Point, Status};
use crate::results::Results;
use crate::threads::{for_each_batch, thread_pool};
use crate::toolchain::{Brief, Toolchain};
use crate::workload::{self, Workload};
use std::path::{Path, PathBuf};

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

/// A sweep whose programs have been read.
pub struct Prepared<'a, T: Toolchain> {
    brief: Brief<'a>,
    toolchain: T,
    machine: SweptMachine<'a>,
    workloads: Vec<Workload<T::Program>>,
    heading: Heading,
    jobs: usize,
}

impl<'a, T: Toolchain> Prepared<'a, T> {
    /// Reads and interprets the programs, and writes nothing.
    pub fn new(brief: Brief<'a>, toolchain: T) -> Result<Self, T::Error> {
        let grid = Grid::new(brief.axes.to_vec()).map_err(refusal)?;
        let (machine, base) = SweptMachine::open(brief, &toolchain)?;
        let pool = thread_pool(brief.jobs)?;
        let workloads = pool.install(|| workload::read_all(brief, &toolchain, &base))?;
        let description = T::description(&base);
        let identity = Identity {
            mdlc: env!("CARGO_PKG_VERSION").to_owned(),
            machine: description.name.clone(),
            description: machine.digest.clone(),
            has_cost: description.cost.is_some(),
            settings: brief.settings.iter().cloned().collect(),
            grid,
            programs: workloads.iter().map(|workload| (workload.name.clone(), workload.digest.clone())).collect(),
            options: Digest::of(toolchain.options()),
        };
        let heading = Heading { shard: brief.shard, sweep: identity };
        Ok(Prepared { brief, toolchain, machine, workloads, heading, jobs: pool.current_num_threads() })
    }

    /// The description's own file and its includes.
    pub fn description_files(&self) -> &[PathBuf] {
        &self.machine.files
    }

    pub fn programs(&self) -> impl Iterator<Item = &T::Program> {
        self.workloads.iter().map(|workload| &workload.program)
    }

    /// Measures the points that the file `journal` lacks, and adds each to it as it ends. `watch` is called once before
    /// any point is measured, and then as points end.
    pub fn run(self, journal: &Path, watch: &mut dyn FnMut(Standing)) -> Result<Results, SweepError> {
        let (mut journal, mut points) = Journal::open(journal, &self.heading, self.brief.restart)?;
        let of_shard = self.brief.shard.points(&self.heading.sweep.grid);
        let pending: Vec<PointId> = of_shard.filter(|id| !points.contains_key(id)).collect();

        let is_wrong = |point: &&Point| point.status == Status::Wrong;
        let mut standing = Standing {
            done: points.len(),
            total: points.len() + pending.len(),
            wrong: points.values().filter(is_wrong).count(),
            has_cost: self.heading.sweep.has_cost,
        };
        watch(standing);
        let record = |batch: Vec<Point>| {
            journal.append(&batch)?;
            standing.done += batch.len();
            standing.wrong += batch.iter().filter(is_wrong).count();
            points.extend(batch.into_iter().map(|point| (point.id, point)));
            watch(standing);
            Ok(())
        };
        for_each_batch(&pending, self.jobs, |&id| self.measure(id), record)?;
        Ok(Results::new(self.heading.sweep, points.into_values().collect()))
    }

    fn measure(&self, id: PointId) -> Result<Point, SweepError> {
        let mut settings = self.brief.settings.to_vec();
        settings.extend(self.heading.sweep.grid.settings(id));
        let loaded = self.toolchain.load(&settings);
        self.machine.require_unchanged()?;
        match loaded {
            Ok((backend, _)) => measure(id, &self.toolchain, &backend, &self.workloads),
            Err(error) => Ok(Point::without_machine(id, self.workloads.len(), &error.to_string())),
        }
    }
}
