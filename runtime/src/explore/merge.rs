//! Joins the shards of a sweep.

use super::identity::Heading;
use super::journal::{self, Points};
use super::{Results, abridged, refusal};
use crate::Error;
use std::collections::BTreeMap;
use std::path::Path;

impl Results {
    /// Whether the file starts as a sweep's journal does.
    pub fn is_shard(path: impl AsRef<Path>) -> bool {
        journal::is_journal(path.as_ref())
    }

    /// Reads the journals of all the shards of one sweep, in any order. The error names each shard that is missing,
    /// unfinished, given twice or from another sweep.
    pub fn merge(paths: &[impl AsRef<Path>]) -> Result<Results, Error> {
        let read = |path| journal::read(path).map(|(heading, points)| (path.display(), heading, points));
        let shards = paths.iter().map(AsRef::as_ref).map(read).collect::<Result<Vec<_>, _>>()?;
        // The majority, so that a stray file is blamed even if it comes first.
        let mut kinds: Vec<(usize, usize)> = Vec::new();
        for (position, (_, heading, _)) in shards.iter().enumerate() {
            let is_alike = |other: &Heading| other.shard.count == heading.shard.count && other.sweep == heading.sweep;
            match kinds.iter_mut().find(|(first, _)| is_alike(&shards[*first].1)) {
                Some((_, count)) => *count += 1,
                None => kinds.push((position, 1)),
            }
        }
        let commonest = kinds.iter().rev().max_by_key(|(_, count)| count);
        let (model_name, model, _) = &shards[commonest.ok_or_else(|| refusal("there is no shard to merge"))?.0];

        let (mut faults, mut owners, mut all) = (Vec::new(), BTreeMap::new(), Points::new());
        for (name, Heading { shard, sweep }, points) in &shards {
            let (done, total) = (points.len(), shard.points(&sweep.grid).count());
            if let Some(what) = sweep.difference(&model.sweep) {
                faults.push(format!("{name} is from another sweep than {model_name}, and differs in {what}"));
            } else if shard.count != model.shard.count {
                faults.push(format!("{name} is shard {shard}, but {model_name} is one of {}", model.shard.count));
            } else if let Some(other) = owners.insert(*shard, name) {
                faults.push(format!("{other} and {name} are both shard {shard}"));
            } else if done < total {
                faults.push(format!("{name} has {done} of its {total} points; run shard {shard} again to finish it"));
            } else {
                all.extend(points.clone());
            }
        }
        let missing = model.shard.siblings().filter(|shard| !owners.contains_key(shard));
        faults.extend(missing.map(|shard| format!("shard {shard} is missing")));
        if !faults.is_empty() {
            return Err(refusal(format!("cannot merge the shards:\n  {}", abridged(&faults, "\n  "))));
        }
        Ok(Results::new(model.sweep.clone(), all.into_values().collect()))
    }
}
