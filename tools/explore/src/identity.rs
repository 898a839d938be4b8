//! What makes two runs parts of the same sweep.
//!
//! A journal starts with the sweep's identity. Resuming and merging compare identities, so that points which were measured
//! on different descriptions, programs or options never end up in one CSV. These types are a stored format.

use crate::grid::{Grid, Shard};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use twox_hash::XxHash64;

/// A hash that is the same on every host, in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Digest(pub String);

impl Digest {
    pub fn of(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Digest {
        Digest(format!("{:016x}", parts.into_iter().fold(0, |seed, part| XxHash64::oneshot(seed, part.as_ref()))))
    }
}

/// All that the points depend on, and all that is needed to write them as CSV.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Identity {
    pub mdlc: String,
    pub machine: String,
    pub description: Digest,
    pub has_cost: bool,
    pub settings: BTreeMap<String, i64>,
    pub grid: Grid,
    pub programs: Vec<(String, Digest)>,
    pub options: Digest,
}

/// The first record of a journal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Heading {
    pub shard: Shard,
    pub sweep: Identity,
}

impl Identity {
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
