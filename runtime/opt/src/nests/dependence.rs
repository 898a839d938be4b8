//! Dependence analysis: whether two references can touch one byte, at given distances in the loops around both.

use super::assumptions::OriginId;
use super::editor::{Editor, Obstacle};
use super::expr::{Expr, Variables};
use super::polynomial::Polynomial;
use super::tree::{Loop, Range, Statement};
use mdl_ir::{Access, Location};
use smallvec::SmallVec;

/// No loop has more iterations.
pub(super) const FAR: i64 = 1 << 32;
/// The greatest distance that a remark gives as a number.
const MAX_NAMED_DISTANCE: i64 = 8;

/// How many iterations of one loop the second reference is after the first. The bounds have the same sign.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Distance {
    pub least: i64,
    pub most: i64,
}

impl Distance {
    pub const SAME: Distance = Distance { least: 0, most: 0 };
    pub const FORWARD: Distance = Distance { least: 1, most: FAR };
    pub const BACKWARD: Distance = Distance { least: -FAR, most: -1 };
    pub const NOT_BACKWARD: Distance = Distance { least: 0, most: FAR };
}

/// An address as `base` plus a stride times each loop's index.
pub(super) struct Subscript {
    pub base: Polynomial,
    pub strides: Vec<Polynomial>,
}

/// A reference, with those loops around it that are being examined. All outside them stands still.
pub(super) struct Site {
    pub is_store: bool,
    pub bytes: i64,
    pub access: Access,
    pub location: Location,
    pub origins: SmallVec<[OriginId; 2]>,
    /// From the outermost inwards.
    pub indices: SmallVec<[Expr; 4]>,
    pub ranges: SmallVec<[Range; 2]>,
    /// `None` unless the address is affine.
    pub subscript: Option<Subscript>,
}

impl Editor<'_> {
    /// The references among the statements, in order.
    pub fn sites(&mut self, list: &[Statement]) -> Vec<Site> {
        let mut sites = Vec::new();
        self.add_sites(list, &mut Vec::new(), &Variables::default(), &mut sites);
        sites
    }

    /// The sites of each statement of the list.
    pub fn sites_of_each(&mut self, list: &[Statement]) -> Vec<Vec<Site>> {
        list.chunks(1).map(|statement| self.sites(statement)).collect()
    }

    /// The references of `list`, which is some of the body of `found`, with that as their outermost loop.
    pub fn sites_in(&mut self, found: &Loop, list: &[Statement], varying: &Variables) -> Vec<Site> {
        let mut sites = Vec::new();
        self.add_sites(list, &mut vec![found], varying, &mut sites);
        sites
    }

    fn add_sites<'l>(
        &mut self,
        list: &'l [Statement],
        around: &mut Vec<&'l Loop>,
        varying: &Variables,
        sites: &mut Vec<Site>,
    ) {
        for statement in list {
            match statement {
                Statement::Reference(reference) => sites.push(Site {
                    is_store: reference.is_store(),
                    bytes: reference.bytes(),
                    access: reference.access,
                    location: reference.location,
                    origins: reference.origins.clone(),
                    indices: around.iter().map(|found| found.index).collect(),
                    ranges: around.iter().map(|found| found.range).collect(),
                    subscript: self.subscript(reference.address, around, varying),
                }),
                Statement::If(branch) => branch.arms.iter().for_each(|arm| self.add_sites(arm, around, varying, sites)),
                Statement::Loop(found) => {
                    let outermost = around.is_empty().then(|| found.varying());
                    around.push(found);
                    self.add_sites(&found.body, around, outermost.as_ref().unwrap_or(varying), sites);
                    around.pop();
                }
            }
        }
    }

    pub fn subscript(&mut self, address: Expr, around: &[&Loop], varying: &Variables) -> Option<Subscript> {
        let (mut base, mut strides) = ((*self.exprs.polynomial(address)).clone(), Vec::new());
        for found in around {
            let (stride, rest) = base.divide(found.index);
            strides.push(stride);
            base = rest;
        }
        let varies =
            strides.iter().chain([&base]).flat_map(Polynomial::atoms).any(|own| self.exprs.mentions(own, varying));
        (!varies).then_some(Subscript { base, strides })
    }

    /// Whether the two may go in either order. The sites' first loops are common, one for each distance, and the
    /// iterations of their others are free. What is unknown counts as a dependence.
    pub fn are_independent(&mut self, a: &Site, b: &Site, distances: &[Distance]) -> bool {
        !a.is_store && !b.is_store || !self.may_meet(a, b, distances)
    }

    pub fn may_meet(&mut self, a: &Site, b: &Site, distances: &[Distance]) -> bool {
        a.access.may_alias(&b.access, self.tags)
            && !self.attempt(|editor| editor.subscripts_differ(a, b, distances))
            && !self.attempt(|editor| editor.are_end_to_end(a, b))
            && !self.attempt(|editor| editor.footprints_are_apart(a, b))
    }

    /// Whether each of `firsts` is independent of each of `seconds`, with no loop in common.
    pub fn commute<'s>(&mut self, firsts: &[Site], seconds: impl IntoIterator<Item = &'s Site>) -> bool {
        let mut seconds = seconds.into_iter();
        self.attempt(|editor| seconds.all(|b| firsts.iter().all(|a| editor.are_independent(a, b, &[]))))
    }

    /// Fails with the first dependence from one of `firsts` to one of `seconds` at these distances.
    pub fn forbid(&mut self, firsts: &[Site], seconds: &[Site], distances: &[Distance]) -> Result<(), Obstacle> {
        let mut pairs = firsts.iter().flat_map(|a| seconds.iter().map(move |b| (a, b)));
        match pairs.find(|(a, b)| !self.are_independent(a, b, distances)) {
            Some((a, b)) if self.wants_remarks => Err(Obstacle::Dependence(self.describe(a, b, distances))),
            Some(_) => Err(Obstacle::Dependence(String::new())),
            None => Ok(()),
        }
    }

    /// Names a dependence, with its direction vector and, if all of it is known, its distance vector.
    fn describe(&mut self, a: &Site, b: &Site, distances: &[Distance]) -> String {
        let (before, mut vector) = (self.assumptions.len(), distances.to_vec());
        let common = a.indices.iter().zip(&b.indices).take_while(|(a, b)| a == b).count();
        while vector.len() < common {
            let directions = [Distance::SAME, Distance::FORWARD, Distance::BACKWARD].into_iter();
            let mut longer = directions.map(|direction| [&vector[..], &[direction]].concat());
            let Some(found) = longer.find(|longer| self.may_meet(a, b, longer)) else { break };
            vector = found;
        }
        let exact: Option<Vec<String>> =
            (0..vector.len()).map(|level| self.only_distance(a, b, &vector, level)).collect();
        self.assumptions.truncate(before);
        let direction = |own: &Distance| match (own.least, own.most) {
            (1.., _) => "<",
            (0, 0) => "=",
            (0, _) => "<=",
            _ => ">",
        };
        let kind = match (a.is_store, b.is_store) {
            (true, true) => "an output dependence",
            (true, false) => "a flow dependence",
            (false, _) => "an anti-dependence",
        };
        let directions = vector.iter().map(direction).collect::<Vec<_>>().join(", ");
        let distances = exact.map_or(String::new(), |exact| format!(" and distance ({})", exact.join(", ")));
        let (from, to) = (a.location.line, b.location.line);
        format!("{kind} from line {from} to line {to}, with direction ({directions}){distances}")
    }

    fn only_distance(&mut self, a: &Site, b: &Site, vector: &[Distance], level: usize) -> Option<String> {
        let Distance { least, most } = vector[level];
        let mut meets = |least: i64, most: i64| {
            let mut narrowed = vector.to_vec();
            narrowed[level] = Distance { least, most };
            least <= most && self.may_meet(a, b, &narrowed)
        };
        let found = (least.max(-MAX_NAMED_DISTANCE)..=most.min(MAX_NAMED_DISTANCE)).find(|&own| meets(own, own))?;
        (!meets(least, found - 1) && !meets(found + 1, most)).then(|| found.to_string())
    }
}
