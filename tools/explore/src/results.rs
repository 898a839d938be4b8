//! The points of a finished sweep, their Pareto front, and the CSV.
//!
//! A point is on the front if no other is better in cost or in mean cycles and as good in the other. With the points
//! sorted by cost, those are the ones that take fewer cycles than all before them.

use crate::error::{SweepError, abridged, refusal};
use crate::grid::PointId;
use crate::identity::Identity;
use crate::point::{MemoryCounts, Point, Status};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

/// The measured points of a sweep, or of one shard. `Display` counts them in one line.
#[derive(Clone, Debug)]
pub struct Results {
    pub(crate) sweep: Identity,
    points: Vec<Point>,
    /// By rising cost and then rising cycles.
    pub(crate) designs: Vec<Design>,
}

/// A point that works and has a cost.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Design {
    pub id: PointId,
    pub cost: i64,
    pub cycles: f64,
    /// No other is better in one of the two and as good in the other.
    pub is_on_front: bool,
}

impl Results {
    pub(crate) fn new(sweep: Identity, points: Vec<Point>) -> Results {
        let design = |point: &Point| {
            Some(Design { id: point.id, cost: point.cost?, cycles: point.mean(|run| run.cycles)?, is_on_front: false })
        };
        let mut designs: Vec<Design> = points.iter().filter_map(design).collect();
        designs.sort_by(|a, b| a.cost.cmp(&b.cost).then(a.cycles.total_cmp(&b.cycles)));
        let mut fewest_cycles = f64::INFINITY;
        for equals in designs.chunk_by_mut(Design::ties) {
            let cycles = equals[0].cycles;
            for design in equals {
                design.is_on_front = cycles < fewest_cycles;
            }
            fewest_cycles = fewest_cycles.min(cycles);
        }
        Results { sweep, points, designs }
    }

    /// A heading, and a row for each point in the order of the axes. It does not depend on the number of jobs, on
    /// interruptions or on shards.
    pub fn csv(&self) -> String {
        let front: BTreeSet<PointId> = self.front().map(|design| design.id).collect();
        let of_programs = self.sweep.programs.iter();
        let mut heading: Vec<String> = self.sweep.grid.names().map(str::to_owned).collect();
        if self.sweep.has_cost {
            heading.push("cost".to_owned());
        }
        heading.extend(["status", "reason"].map(str::to_owned));
        // No cell starts with the user's text, which a spreadsheet could take for a formula.
        heading.extend(of_programs.flat_map(|(name, _)| [format!("cycles:{name}"), format!("bytes:{name}")]));
        heading.extend(["geomean_cycles", "geomean_bytes"].map(str::to_owned));
        if self.sweep.has_cost {
            heading.push("pareto".to_owned());
        }
        // These come last, so that the other columns stand where they do for any machine.
        let mut measurements = self.points.iter().flat_map(|point| point.measurements.iter().flatten());
        let shows_memory = measurements.any(|measured| measured.memory.is_some());
        for (program, _) in self.sweep.programs.iter().filter(|_| shows_memory) {
            heading.extend(MemoryCounts::NAMES.map(|name| format!("{name}:{program}")));
        }
        let rows = self.points.iter().map(|point| self.row(point, front.contains(&point.id), shows_memory));
        let mut bytes = Vec::new();
        let mut writer = csv::Writer::from_writer(&mut bytes);
        for row in [heading].into_iter().chain(rows) {
            writer.write_record(row).expect("the rows have one length, and go to memory");
        }
        drop(writer);
        String::from_utf8(bytes).expect("every cell is text")
    }

    fn row(&self, point: &Point, is_on_front: bool, shows_memory: bool) -> Vec<String> {
        fn cell(value: Option<impl ToString>) -> String {
            value.map(|value| value.to_string()).unwrap_or_default()
        }
        let mut row: Vec<String> = self.sweep.grid.values(point.id).map(|value| value.to_string()).collect();
        if self.sweep.has_cost {
            row.push(cell(point.cost));
        }
        row.extend([point.status.name().to_owned(), point.reason.clone()]);
        for measured in &point.measurements {
            row.extend([measured.map(|run| run.cycles), measured.map(|run| run.bytes)].map(cell));
        }
        let means = [point.mean(|run| run.cycles), point.mean(|run| run.bytes)];
        row.extend(means.map(|mean| cell(mean.map(|mean| format!("{mean:.1}")))));
        if self.sweep.has_cost {
            row.push(is_on_front.to_string());
        }
        for measured in point.measurements.iter().filter(|_| shows_memory) {
            let values = measured.map(|run| run.memory.unwrap_or_default().values());
            row.extend((0..MemoryCounts::NAMES.len()).map(|at| cell(values.map(|values| values[at]))));
        }
        row
    }

    /// Whether the description declares a cost, without which there is no Pareto front.
    pub fn has_cost(&self) -> bool {
        self.sweep.has_cost
    }

    /// One line for each set of rules that some working points left out, because they are not proved there.
    pub fn warnings(&self) -> Vec<String> {
        let mut points_by_reason: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        for point in self.with(Status::Ok).filter(|point| !point.reason.is_empty()) {
            points_by_reason.entry(&point.reason).or_default().push(self.sweep.grid.label(point.id));
        }
        let line = |(reason, points): (&str, Vec<String>)| format!("{reason} at {}", abridged(&points, "; "));
        points_by_reason.into_iter().map(line).collect()
    }

    /// Fails if some point gave a wrong result, or if these are all the sweep's points and none works.
    pub fn check(&self) -> Result<(), SweepError> {
        let explained = |status| {
            let line = |point: &Point| format!("{}: {}", self.sweep.grid.label(point.id), point.reason);
            abridged(&self.with(status).map(line).collect::<Vec<_>>(), "\n  ")
        };
        let wrong = self.with(Status::Wrong).count();
        let total = self.points.len();
        if wrong > 0 {
            return Err(refusal(format!(
                "wrong results at {wrong} of {total} points:\n  {}",
                explained(Status::Wrong)
            )));
        }
        if self.with(Status::Impossible).count() == self.sweep.grid.size() {
            return Err(refusal(format!("no point works:\n  {}", explained(Status::Impossible))));
        }
        Ok(())
    }

    fn with(&self, status: Status) -> impl Iterator<Item = &Point> {
        self.points.iter().filter(move |point| point.status == status)
    }

    pub(crate) fn front(&self) -> impl Iterator<Item = Design> {
        self.designs.iter().copied().filter(|design| design.is_on_front)
    }
}

impl Design {
    pub fn ties(&self, other: &Design) -> bool {
        (self.cost, self.cycles) == (other.cost, other.cycles)
    }
}

impl fmt::Display for Results {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [ok, impossible, wrong] =
            [Status::Ok, Status::Impossible, Status::Wrong].map(|status| self.with(status).count());
        let total = self.points.len();
        let plural = if total == 1 { "" } else { "s" };
        write!(out, "{total} point{plural}: {ok} ok, {impossible} impossible, {wrong} wrong")?;
        if self.sweep.has_cost && total == self.sweep.grid.size() {
            write!(out, "; {} on the Pareto front", self.front().count())?;
        }
        Ok(())
    }
}
