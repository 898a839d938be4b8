//! Joins the shards of a sweep, and says of each one that does not fit why it does not.

use crate::error::{SweepError, abridged, refusal};
use crate::identity::Heading;
use crate::journal::{self, Points};
use crate::results::Results;
use std::collections::BTreeMap;
use std::path::Path;

struct ShardFile {
    name: String,
    heading: Heading,
    points: Points,
}

/// Reads the journals of all the shards of one sweep, in any order. The error names each shard that is missing,
/// unfinished, given twice or from another sweep.
pub fn merge(paths: &[&Path]) -> Result<Results, SweepError> {
    let mut files = Vec::new();
    for path in paths {
        let (heading, points) = journal::read(path)?;
        files.push(ShardFile { name: path.display().to_string(), heading, points });
    }
    let model = most_typical(&files).ok_or_else(|| refusal("there is no shard to merge"))?;
    let shard_count = model.heading.shard.count;

    let mut faults = Vec::new();
    let mut file_of_shard = BTreeMap::new();
    let mut merged = Points::new();
    for ShardFile { name, heading: Heading { shard, sweep }, points } in &files {
        let done = points.len();
        let total = shard.points(&sweep.grid).count();
        if let Some(what) = sweep.difference(&model.heading.sweep) {
            faults.push(format!("{name} is from another sweep than {}, and differs in {what}", model.name));
        } else if shard.count != shard_count {
            faults.push(format!("{name} is shard {shard}, but {} is one of {shard_count}", model.name));
        } else if let Some(other) = file_of_shard.insert(*shard, name) {
            faults.push(format!("{other} and {name} are both shard {shard}"));
        } else if done < total {
            faults.push(format!("{name} has {done} of its {total} points; run shard {shard} again to finish it"));
        } else {
            merged.extend(points.clone());
        }
    }
    let missing = model.heading.shard.siblings().filter(|shard| !file_of_shard.contains_key(shard));
    faults.extend(missing.map(|shard| format!("shard {shard} is missing")));
    if !faults.is_empty() {
        return Err(refusal(format!("cannot merge the shards:\n  {}", abridged(&faults, "\n  "))));
    }
    Ok(Results::new(model.heading.sweep.clone(), merged.into_values().collect()))
}

/// The first file of the sweep that most files belong to. The others are compared with it, so a stray file is blamed
/// even if it comes first.
fn most_typical(files: &[ShardFile]) -> Option<&ShardFile> {
    let mut groups: Vec<Vec<&ShardFile>> = Vec::new();
    for file in files {
        let Heading { shard, sweep } = &file.heading;
        let is_alike = |other: &Heading| other.shard.count == shard.count && other.sweep == *sweep;
        match groups.iter_mut().find(|group| is_alike(&group[0].heading)) {
            Some(group) => group.push(file),
            None => groups.push(vec![file]),
        }
    }
    // Of equal groups `max_by_key` takes the last, and the first is wanted.
    groups.iter().rev().max_by_key(|group| group.len()).map(|group| group[0])
}
