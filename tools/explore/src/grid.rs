//! The points of a sweep, and their division into shards.
//!
//! Points are numbered with the last axis changing fastest. With `WIDTH=1,2` and `REGISTERS=16,32`, point 1 is
//! `WIDTH=1 REGISTERS=32`. Shard `2/2` has the points 1 and 3.

use crate::tuning::MAX_POINTS;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

/// A point's position in its grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct PointId(usize);

/// A parameter and its values. It is parsed from text such as `WIDTH=1..8`, `REGISTERS=16,32,64` or `SIZE=8..64:8`,
/// where a range includes its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Axis {
    pub(crate) name: String,
    values: Vec<i64>,
}

impl Axis {
    /// An axis that takes these values, in this order.
    pub fn new(name: &str, values: impl IntoIterator<Item = i64>) -> Axis {
        // One too many is enough for the sweep to be refused.
        Axis { name: name.to_owned(), values: values.into_iter().take(MAX_POINTS + 1).collect() }
    }
}

impl FromStr for Axis {
    type Err = String;

    fn from_str(text: &str) -> Result<Axis, String> {
        let (name, list) = text.split_once('=').ok_or("expected NAME=VALUES, as in WIDTH=1..8 or REGISTERS=16,32")?;
        let ranges = list.split(',').map(range).collect::<Result<Vec<_>, _>>()?;
        Ok(Axis::new(name.trim(), ranges.into_iter().flatten()))
    }
}

/// Parses `8`, `1..8` or `8..64:8`.
fn range(text: &str) -> Result<impl Iterator<Item = i64>, String> {
    let (first, rest) = text.split_once("..").unwrap_or((text, text));
    let (last, step) = rest.split_once(':').unwrap_or((rest, "1"));
    let first = integer(first)?;
    let last = integer(last)?;
    let step = integer(step)?;
    if first > last {
        return Err(format!("the range `{text}` is empty; put the smaller end first"));
    }
    match usize::try_from(step) {
        Ok(step @ 1..) => Ok((first..=last).step_by(step)),
        _ => Err(format!("the step of `{text}` must be at least 1")),
    }
}

fn integer(text: &str) -> Result<i64, String> {
    let text = text.trim();
    let parsed = text.strip_prefix("0x").map_or_else(|| text.parse(), |digits| i64::from_str_radix(digits, 16));
    parsed
        .map_err(|_| if text.is_empty() { "a value is missing".into() } else { format!("`{text}` is not an integer") })
}

/// Every combination of the axes' values.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Axis>")]
pub(crate) struct Grid(Vec<Axis>);

impl TryFrom<Vec<Axis>> for Grid {
    type Error = String;

    fn try_from(axes: Vec<Axis>) -> Result<Grid, String> {
        Grid::new(axes)
    }
}

impl Grid {
    pub fn new(axes: Vec<Axis>) -> Result<Grid, String> {
        let mut names = BTreeSet::new();
        for Axis { name, values } in &axes {
            let mut seen = BTreeSet::new();
            if !names.insert(name) {
                return Err(format!("`{name}` is varied twice; give all its values at once, as in {name}=1,2,4"));
            } else if values.is_empty() {
                return Err(format!("`{name}` is varied over no values"));
            } else if let Some(value) = values.iter().find(|value| !seen.insert(**value)) {
                return Err(format!("the values of `{name}` have {value} twice"));
            }
        }
        let grid = Grid(axes);
        if grid.size() > MAX_POINTS {
            return Err(format!("a sweep has at most {MAX_POINTS} points; vary fewer parameters or values"));
        }
        Ok(grid)
    }

    pub fn size(&self) -> usize {
        self.0.iter().fold(1, |size, axis| size.saturating_mul(axis.values.len()))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|axis| axis.name.as_str())
    }

    pub fn values(&self, PointId(position): PointId) -> impl Iterator<Item = i64> {
        let mut stride = self.size();
        self.0.iter().map(move |axis| {
            stride /= axis.values.len();
            axis.values[position / stride % axis.values.len()]
        })
    }

    pub fn settings(&self, id: PointId) -> Vec<(String, i64)> {
        self.names().map(str::to_owned).zip(self.values(id)).collect()
    }

    /// Such as `WIDTH=2 REGISTERS=16`.
    pub fn label(&self, id: PointId) -> String {
        self.settings(id).iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" ")
    }
}

/// One of several parts of a sweep, parsed from `I/N`. It has every `N`th point, from the `I`th on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    number: usize,
    pub(crate) count: usize,
}

impl Shard {
    /// The one shard of a sweep that is not divided.
    pub const WHOLE: Shard = Shard { number: 1, count: 1 };

    /// All the shards of the same division.
    pub(crate) fn siblings(self) -> impl Iterator<Item = Shard> {
        (1..=self.count).map(move |number| Shard { number, ..self })
    }

    /// Neighbouring points take similar times, so they go to different shards.
    pub(crate) fn points(self, grid: &Grid) -> impl Iterator<Item = PointId> + use<> {
        (self.number - 1..grid.size()).step_by(self.count).map(PointId)
    }

    pub(crate) fn has(self, PointId(position): PointId, grid: &Grid) -> bool {
        position < grid.size() && position % self.count == self.number - 1
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Shard, String> {
        let numbers = text.split_once('/').and_then(|(i, n)| i.trim().parse().ok().zip(n.trim().parse().ok()));
        match numbers.ok_or("expected I/N, as in 2/8")? {
            (_, count) if count > MAX_POINTS => Err(format!("a sweep has at most {MAX_POINTS} shards")),
            (number, count) if (1..=count).contains(&number) => Ok(Shard { number, count }),
            _ => Err("shards are numbered from 1/N to N/N".to_owned()),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/{}", self.number, self.count)
    }
}

impl TryFrom<String> for Shard {
    type Error = String;

    fn try_from(text: String) -> Result<Shard, String> {
        text.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> String {
        shard.to_string()
    }
}
