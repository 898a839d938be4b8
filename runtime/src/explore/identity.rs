//! What makes two runs parts of the same sweep.

use super::Sweep;
use super::grid::{Grid, Shard};
use super::machine::Machine;
use super::workload::Workload;
use crate::{Backend, Options};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use twox_hash::XxHash64;

/// A hash that is the same on every host, in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Digest(pub String);

impl Digest {
    pub fn of(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Digest {
        Digest(format!("{:016x}", parts.into_iter().fold(0, |seed, part| XxHash64::oneshot(seed, part.as_ref()))))
    }
}

/// All that the points depend on, and all that is needed to write them as CSV.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Identity {
    mdlc: String,
    pub machine: String,
    description: Digest,
    pub has_cost: bool,
    settings: BTreeMap<String, i64>,
    pub grid: Grid,
    pub programs: Vec<(String, Digest)>,
    options: Digest,
}

/// The first record of a journal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Heading {
    pub shard: Shard,
    pub sweep: Identity,
}

impl Identity {
    pub fn of(sweep: &Sweep, grid: Grid, machine: &Machine, base: &Backend, workloads: &[Workload]) -> Identity {
        let Options { engine, level, pipeline, nests, fast_math, budget, objective, profile, .. } = &sweep.options;
        let method = format!("{:?}", (engine, level, pipeline, nests, fast_math, budget, objective, sweep.max_cycles));
        Identity {
            mdlc: env!("CARGO_PKG_VERSION").to_owned(),
            machine: base.name().to_owned(),
            description: machine.digest.clone(),
            has_cost: base.machine.cost.is_some(),
            settings: sweep.settings.iter().cloned().collect(),
            grid,
            programs: workloads.iter().map(|workload| (workload.name.clone(), workload.digest.clone())).collect(),
            options: Digest::of([method, profile.to_string()]),
        }
    }

    /// Names what differs, if anything does.
    pub fn difference(&self, other: &Identity) -> Option<String> {
        let aspects = [
            (self.mdlc != other.mdlc, "the version of mdlc"),
            ((&self.machine, &self.description) != (&other.machine, &other.description), "the description"),
            (self.settings != other.settings, "the parameters that are set"),
            (self.grid != other.grid, "the parameters that are varied"),
            (self.programs != other.programs, "the programs"),
            (self.options != other.options, "the options"),
        ];
        let differing: Vec<&str> = aspects.iter().filter(|(differs, _)| *differs).map(|(_, name)| *name).collect();
        (self != other).then(|| differing.join(" and "))
    }
}
