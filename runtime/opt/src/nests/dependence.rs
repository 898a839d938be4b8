//! Dependence analysis: whether two references can touch one byte, at given distances in the loops around both.
//!
//! The paper's section 3 gives each dependence a *direction* for each common loop: (<) if the second reference is in a
//! later iteration, (=) if in the same, and (>) if in an earlier one. Here no graph of dependences is built. A
//! transformation asks only about the directions that would make it illegal, with a [`DistanceRange`] for each loop.
//! For example, interchange forbids `[FORWARD, BACKWARD]`, which is (<, >).
//!
//! What cannot be disproved, or [assumed](super::assumptions) away, counts as a dependence.

use super::assumptions::OriginId;
use super::editor::{Editor, NestObstacle};
use super::expr::{ExprId, Variables};
use super::polynomial::IndexPolynomial;
use super::tree::{IndexRange, NestLoop, Stmt};
use crate::tuning::nests::MAX_NAMED_DISTANCE;
use mdl_ir::{Access, Location};
use smallvec::SmallVec;

/// No loop has more iterations.
pub(super) const FAR: i64 = 1 << 32;

/// How many iterations of one loop the second reference is after the first. The bounds have the same sign.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct DistanceRange {
    pub least: i64,
    pub most: i64,
}

impl DistanceRange {
    pub const SAME: DistanceRange = DistanceRange { least: 0, most: 0 };
    pub const FORWARD: DistanceRange = DistanceRange { least: 1, most: FAR };
    pub const BACKWARD: DistanceRange = DistanceRange { least: -FAR, most: -1 };
    pub const NOT_BACKWARD: DistanceRange = DistanceRange { least: 0, most: FAR };

    /// As the paper writes it.
    fn direction(&self) -> &'static str {
        match (self.least, self.most) {
            (1.., _) => "<",
            (0, 0) => "=",
            (0, _) => "<=",
            _ => ">",
        }
    }
}

/// An address as `base` plus a stride times each loop's index.
pub(super) struct Subscript {
    pub base: IndexPolynomial,
    pub strides: Vec<IndexPolynomial>,
}

/// A reference, with those loops around it that are being examined. All outside them stands still.
pub(super) struct AccessSite {
    pub is_store: bool,
    pub bytes: i64,
    pub access: Access,
    pub location: Location,
    pub origins: SmallVec<[OriginId; 2]>,
    /// From the outermost inwards.
    pub indices: SmallVec<[ExprId; 4]>,
    pub ranges: SmallVec<[IndexRange; 2]>,
    /// `None` unless the address is affine.
    pub subscript: Option<Subscript>,
}

impl Editor<'_> {
    /// The references among the statements, in order.
    pub fn sites(&mut self, list: &[Stmt]) -> Vec<AccessSite> {
        let mut sites = Vec::new();
        self.add_sites(list, &mut Vec::new(), &Variables::default(), &mut sites);
        sites
    }

    /// The sites of each statement of the list.
    pub fn sites_of_each(&mut self, list: &[Stmt]) -> Vec<Vec<AccessSite>> {
        list.chunks(1).map(|statement| self.sites(statement)).collect()
    }

    /// The references of `list`, which is some of the body of `nest_loop`, with that as their outermost loop.
    pub fn sites_in(&mut self, nest_loop: &NestLoop, list: &[Stmt], varying: &Variables) -> Vec<AccessSite> {
        let mut sites = Vec::new();
        self.add_sites(list, &mut vec![nest_loop], varying, &mut sites);
        sites
    }

    fn add_sites<'l>(
        &mut self,
        list: &'l [Stmt],
        around: &mut Vec<&'l NestLoop>,
        varying: &Variables,
        sites: &mut Vec<AccessSite>,
    ) {
        for statement in list {
            match statement {
                Stmt::Reference(reference) => sites.push(AccessSite {
                    is_store: reference.is_store(),
                    bytes: reference.bytes(),
                    access: reference.access,
                    location: reference.location,
                    origins: reference.origins.clone(),
                    indices: around.iter().map(|nest_loop| nest_loop.index).collect(),
                    ranges: around.iter().map(|nest_loop| nest_loop.range).collect(),
                    subscript: self.subscript(reference.address, around, varying),
                }),
                Stmt::If(branch) => {
                    for arm in &branch.arms {
                        self.add_sites(arm, around, varying, sites);
                    }
                }
                Stmt::Loop(nest_loop) => {
                    let outermost = around.is_empty().then(|| nest_loop.varying());
                    around.push(nest_loop);
                    self.add_sites(&nest_loop.body, around, outermost.as_ref().unwrap_or(varying), sites);
                    around.pop();
                }
            }
        }
    }

    /// `None` unless the address is affine in the indices of `around`, with no other part that is `varying`.
    pub fn subscript(&mut self, address: ExprId, around: &[&NestLoop], varying: &Variables) -> Option<Subscript> {
        let mut base = (*self.exprs.polynomial(address)).clone();
        let mut strides = Vec::new();
        for nest_loop in around {
            let (stride, rest) = base.divide(nest_loop.index);
            strides.push(stride);
            base = rest;
        }
        let varies = strides
            .iter()
            .chain([&base])
            .flat_map(IndexPolynomial::atoms)
            .any(|atom| self.exprs.mentions(atom, varying));
        (!varies).then_some(Subscript { base, strides })
    }

    /// Whether the two may go in either order. The sites' first loops are common, one for each distance, and the
    /// iterations of their others are free. What is unknown counts as a dependence.
    pub fn are_independent(&mut self, a: &AccessSite, b: &AccessSite, distances: &[DistanceRange]) -> bool {
        !a.is_store && !b.is_store || !self.may_meet(a, b, distances)
    }

    /// Whether the two can touch one byte. The proofs are tried from the one that assumes least.
    pub fn may_meet(&mut self, a: &AccessSite, b: &AccessSite, distances: &[DistanceRange]) -> bool {
        a.access.may_alias(&b.access, self.tags)
            && !self.attempt(|editor| editor.subscripts_differ(a, b, distances))
            && !self.attempt(|editor| editor.are_end_to_end(a, b))
            && !self.attempt(|editor| editor.footprints_are_apart(a, b))
    }

    /// Whether each of `firsts` is independent of each of `seconds`, with no loop in common.
    pub fn commute<'s>(&mut self, firsts: &[AccessSite], seconds: impl IntoIterator<Item = &'s AccessSite>) -> bool {
        let mut seconds = seconds.into_iter();
        self.attempt(|editor| seconds.all(|b| firsts.iter().all(|a| editor.are_independent(a, b, &[]))))
    }

    /// Fails with the first dependence from one of `firsts` to one of `seconds` at these distances.
    pub fn forbid(
        &mut self,
        firsts: &[AccessSite],
        seconds: &[AccessSite],
        distances: &[DistanceRange],
    ) -> Result<(), NestObstacle> {
        let mut pairs = firsts.iter().flat_map(|a| seconds.iter().map(move |b| (a, b)));
        match pairs.find(|(a, b)| !self.are_independent(a, b, distances)) {
            Some((a, b)) if self.wants_remarks => Err(NestObstacle::Dependence(self.describe(a, b, distances))),
            Some(_) => Err(NestObstacle::Dependence(String::new())),
            None => Ok(()),
        }
    }

    /// Names a dependence, with its direction vector and, if all of it is known, its distance vector.
    fn describe(&mut self, a: &AccessSite, b: &AccessSite, distances: &[DistanceRange]) -> String {
        // A remark must not change the variant.
        let assumptions_before = self.assumptions.len();
        let vector = self.complete_directions(a, b, distances);
        let exact: Option<Vec<String>> =
            (0..vector.len()).map(|level| Some(self.only_distance(a, b, &vector, level)?.to_string())).collect();
        self.assumptions.truncate(assumptions_before);
        let kind = match (a.is_store, b.is_store) {
            (true, true) => "an output dependence",
            (true, false) => "a flow dependence",
            (false, _) => "an anti-dependence",
        };
        let directions = vector.iter().map(DistanceRange::direction).collect::<Vec<_>>().join(", ");
        let distances = exact.map_or(String::new(), |exact| format!(" and distance ({})", exact.join(", ")));
        format!(
            "{kind} from line {} to line {}, with direction ({directions}){distances}",
            a.location.line, b.location.line
        )
    }

    /// Extends `distances` over the other common loops, with the first direction in each at which the two may meet.
    fn complete_directions(
        &mut self,
        a: &AccessSite,
        b: &AccessSite,
        distances: &[DistanceRange],
    ) -> Vec<DistanceRange> {
        let common_loops = a.indices.iter().zip(&b.indices).take_while(|(a, b)| a == b).count();
        let mut vector = distances.to_vec();
        while vector.len() < common_loops {
            let directions = [DistanceRange::SAME, DistanceRange::FORWARD, DistanceRange::BACKWARD];
            let meets = |&direction: &DistanceRange| self.may_meet(a, b, &[&vector[..], &[direction]].concat());
            let Some(direction) = directions.into_iter().find(meets) else { break };
            vector.push(direction);
        }
        vector
    }

    /// The distance in one loop, if the two can meet at only one.
    fn only_distance(&mut self, a: &AccessSite, b: &AccessSite, vector: &[DistanceRange], level: usize) -> Option<i64> {
        let DistanceRange { least, most } = vector[level];
        let mut meets = |least: i64, most: i64| {
            let mut narrowed = vector.to_vec();
            narrowed[level] = DistanceRange { least, most };
            least <= most && self.may_meet(a, b, &narrowed)
        };
        let mut named = least.max(-MAX_NAMED_DISTANCE)..=most.min(MAX_NAMED_DISTANCE);
        let distance = named.find(|&distance| meets(distance, distance))?;
        (!meets(least, distance - 1) && !meets(distance + 1, most)).then_some(distance)
    }
}
