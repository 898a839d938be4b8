//! Versioning: the facts that a transformation needs and only a test at run time can supply.
//!
//! Addresses wrap at 32 bits. A reference that runs in every iteration stays in one object, which is smaller than
//! 2 GiB, so its addresses do not wrap and are affine over the integers. One that a varying condition guards could
//! skip round the address space, so it is confined by assuming that its loops are short enough.

use super::dependence::Site;
use super::editor::Editor;
use super::expr::{Expr, Exprs};
use super::polynomial::Polynomial;
use super::tree::{self, Nest, Statement};
use index_vec::IndexVec;
use mdl_core::Op;

mdl_core::index!(pub(super) OriginId: u32);
mdl_core::index!(pub(super) FootprintId: u32);

/// The most bytes that a reference is assumed to move in one loop. A few times this is still far from wrapping.
pub(super) const MAX_SWEEP: i64 = 1 << 26;
/// Under a varying condition, the most bytes of a symbolic stride.
const MAX_GUARDED_STRIDE: i64 = 1 << 14;
/// The most elements of a row whose length is symbolic.
const MAX_ROW: i32 = 1 << 20;
/// References whose addresses differ by a constant below this share a footprint.
const MAX_SPREAD: u32 = 1 << 12;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Assumption {
    Holds(Expr),
    /// As unsigned numbers.
    AtMost {
        value: Expr,
        limit: i64,
    },
    /// Rows do not run into each other: `span + extra <= scale * |row|`.
    Clears {
        row: Expr,
        scale: i64,
        span: Expr,
        extra: i64,
    },
    Apart(FootprintId, FootprintId),
}

/// The bytes that some references touch in the whole nest.
pub(super) struct Footprint {
    /// The address in the first iteration, without its constant.
    base: Polynomial,
    /// Each loop's stride and the bound of its index.
    sweeps: Vec<(Polynomial, Expr)>,
    /// The least constant, and the end of the access with the greatest.
    offsets: (i32, i32),
}

/// A reference as the source has it.
pub(super) struct Origin {
    pub footprint: Option<FootprintId>,
    /// What keeps its addresses from wrapping, if anything can.
    pub confinement: Option<Vec<Assumption>>,
}

#[derive(Default)]
pub(super) struct Source {
    pub origins: IndexVec<OriginId, Origin>,
    pub footprints: IndexVec<FootprintId, Footprint>,
    /// The symbolic strides, without their constant factors: the lengths of rows.
    pub rows: Vec<Polynomial>,
}

impl Assumption {
    pub fn implies(self, other: Assumption) -> bool {
        use Assumption::*;
        match (self, other) {
            (AtMost { value, limit }, AtMost { value: same, limit: looser }) => value == same && limit <= looser,
            (Clears { row, scale, span, extra }, Clears { row: r, scale: larger, span: s, extra: smaller }) => {
                (row, span) == (r, s) && scale <= larger && extra >= smaller
            }
            _ => self == other,
        }
    }
}

impl Footprint {
    /// An address and the same plus an offset are likely to overlap, which would make a test of no use.
    pub fn is_likely_apart_from(&self, other: &Footprint) -> bool {
        let extends = |a: &Polynomial, b: &Polynomial| b.terms().iter().all(|term| a.terms().contains(term));
        !extends(&self.base, &other.base) && !extends(&other.base, &self.base)
    }

    /// Its lowest address and its length.
    fn extent(&self, exprs: &mut Exprs) -> (Expr, Expr) {
        let (least, end) = self.offsets;
        let (mut low, mut length) = (self.base.offset(least), Polynomial::number(end.wrapping_sub(least)));
        for (stride, bound) in &self.sweeps {
            let sweep = stride.times(&exprs.polynomial(*bound));
            let backward = match stride.as_number() {
                Some(stride) => sweep.scaled((stride < 0).into()),
                None => {
                    let (sweep, zero) = (exprs.sum(&sweep), exprs.word(0));
                    let is_negative = exprs.op(Op::LtS, sweep, zero);
                    let backward = exprs.select(is_negative, sweep, zero);
                    (*exprs.polynomial(backward)).clone()
                }
            };
            (low, length) = (low.plus(&backward, 1), length.plus(&sweep, 1).plus(&backward, -2));
        }
        (exprs.sum(&low), exprs.sum(&length))
    }
}

fn magnitude(exprs: &mut Exprs, value: Expr) -> Expr {
    let zero = exprs.word(0);
    let (is_negative, negated) = (exprs.op(Op::LtS, value, zero), exprs.op(Op::Sub, zero, value));
    exprs.select(is_negative, negated, value)
}

impl Editor<'_> {
    /// Whether the assumption holds, now that it is made if need be.
    pub fn assume(&mut self, assumption: Assumption) -> bool {
        let is_testable = match assumption {
            Assumption::AtMost { value, limit } => match self.exprs.constant(value) {
                Some(value) => return value as i64 <= limit,
                None => self.exprs.is_fixed(value),
            },
            Assumption::Clears { row, span, .. } => self.exprs.is_fixed(row) && self.exprs.is_fixed(span),
            Assumption::Holds(_) | Assumption::Apart(..) => true,
        };
        let is_known = self.assumptions.iter().any(|made| made.implies(assumption));
        self.assumptions.extend((!is_known && is_testable && self.may_assume).then_some(assumption));
        is_known || is_testable && self.may_assume
    }

    /// Gives each reference its origin.
    pub fn survey_source(&mut self, nest: &mut Nest) {
        let mut guarded = Vec::new();
        self.find_guarded(&nest.body, false, &mut guarded);
        for (site, is_guarded) in self.sites(&nest.body).iter().zip(guarded) {
            let sweeps = self.sweeps(site);
            for (stride, _) in sweeps.iter().flatten().filter(|(stride, _)| stride.as_number().is_none()) {
                self.source.rows.push(stride.primitive().1);
            }
            let confinement = match &sweeps {
                _ if !is_guarded => Some(Vec::new()),
                Some(sweeps) => Some(sweeps.iter().flat_map(|sweep| self.confinement(sweep)).collect()),
                None => None,
            };
            let footprint = sweeps.and_then(|sweeps| self.footprint(site, sweeps));
            self.source.origins.push(Origin { footprint, confinement });
        }
        let mut origins = self.source.origins.indices();
        tree::visit_mut(&mut nest.body, &mut |statement| {
            if let Statement::Reference(reference) = statement {
                reference.origins.extend(origins.next());
            }
        });
    }

    /// Says of each reference whether it is under a condition that varies in the nest.
    fn find_guarded(&self, list: &[Statement], is_guarded: bool, found: &mut Vec<bool>) {
        for statement in list {
            found.extend(statement.as_reference().map(|_| is_guarded));
            let varies = matches!(statement, Statement::If(branch) if !self.exprs.is_fixed(branch.condition));
            statement.lists().iter().for_each(|inner| self.find_guarded(inner, is_guarded || varies, found));
        }
    }

    fn sweeps(&self, site: &Site) -> Option<Vec<(Polynomial, Expr)>> {
        let strides = site.subscript.as_ref()?.strides.iter().cloned();
        let sweeps = strides.zip(site.ranges.iter().map(|range| range.bound));
        Some(sweeps.filter(|(stride, _)| !stride.is_zero()).collect())
    }

    fn confinement(&mut self, (stride, bound): &(Polynomial, Expr)) -> Vec<Assumption> {
        let short = |bytes: i64| Assumption::AtMost { value: *bound, limit: MAX_SWEEP / bytes };
        if let Some(stride) = stride.as_number() {
            return vec![short(i64::from(stride).abs())];
        }
        let value = self.exprs.sum(&stride.offset(MAX_GUARDED_STRIDE as i32));
        vec![short(MAX_GUARDED_STRIDE), Assumption::AtMost { value, limit: 2 * MAX_GUARDED_STRIDE }]
    }

    fn footprint(&mut self, site: &Site, sweeps: Vec<(Polynomial, Expr)>) -> Option<FootprintId> {
        let start = &site.subscript.as_ref()?.base;
        let parts = sweeps.iter().flat_map(|(stride, bound)| stride.atoms().chain([*bound]));
        if !start.atoms().chain(parts).all(|part| self.exprs.is_fixed(part)) {
            return None;
        }
        let (offset, base) = (start.constant(), start.symbolic().iter().cloned().collect());
        let end = offset.checked_add(site.bytes as i32)?;
        let footprints = &mut self.source.footprints;
        let is_near = |own: &Footprint| own.offsets.0.abs_diff(offset).max(own.offsets.1.abs_diff(end)) < MAX_SPREAD;
        let known = footprints.position(|own| own.base == base && own.sweeps == sweeps && is_near(own));
        let id = known.unwrap_or_else(|| footprints.push(Footprint { base, sweeps, offsets: (offset, end) }));
        footprints[id].offsets = (footprints[id].offsets.0.min(offset), footprints[id].offsets.1.max(end));
        Some(id)
    }

    /// The test of the nest's assumptions, if it has any.
    pub fn version_test(&mut self, nest: &Nest) -> Option<Expr> {
        let all = &nest.assumptions;
        let needed = (0..all.len()).filter(|&own| !all[own + 1..].iter().any(|later| later.implies(all[own])));
        let mut tests: Vec<Expr> = needed.flat_map(|own| self.tests(all[own])).collect();
        tests.sort_unstable();
        tests.dedup();
        while tests.len() > 1 {
            let both = |pair: &[Expr]| pair[1..].iter().fold(pair[0], |a, &b| self.exprs.op(Op::And, a, b));
            tests = tests.chunks(2).map(both).collect();
        }
        tests.pop()
    }

    fn tests(&mut self, assumption: Assumption) -> Vec<Expr> {
        let exprs = &mut self.exprs;
        match assumption {
            Assumption::Holds(test) => vec![test],
            Assumption::AtMost { value, limit } => vec![exprs.with_word(Op::LeU, value, limit as i32)],
            Assumption::Clears { row, scale, span, extra } => {
                let (row, needed) = (magnitude(exprs, row), exprs.offset(span, extra as i32));
                let room = exprs.with_word(Op::Mul, row, scale as i32);
                vec![exprs.with_word(Op::LeU, row, MAX_ROW), exprs.op(Op::LeS, needed, room)]
            }
            Assumption::Apart(a, b) => {
                let [a, b] = [a, b].map(|id| self.source.footprints[id].extent(exprs));
                // Distances round the address space, so that no sum can overflow.
                let ends_before = |((low, length), (other, _)): ((Expr, Expr), (Expr, Expr))| {
                    let distance = exprs.op(Op::Sub, other, low);
                    exprs.op(Op::LeU, length, distance)
                };
                [(a, b), (b, a)].map(ends_before).into()
            }
        }
    }
}
