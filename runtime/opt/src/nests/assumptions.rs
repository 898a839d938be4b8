//! Versioning: the facts that a transformation needs and only a test at run time can supply (section 5 of the paper).
//!
//! Dependence analysis calls [`Editor::assume`] where it lacks a proof. The variant collects those assumptions, and
//! lowering tests them all before the nest. If the test fails, the source's nest runs.
//!
//! Addresses wrap at 32 bits, and the analysis works with integers. A reference that runs in every iteration stays in
//! one object, which is smaller than 2 GiB, so its addresses do not wrap. One that a varying condition guards could skip
//! round the address space, so it is *confined*: its loops are assumed to be too short for that.

use super::dependence::AccessSite;
use super::editor::Editor;
use super::expr::{ExprId, Exprs};
use super::polynomial::IndexPolynomial;
use super::tree::{self, Nest, Stmt};
use crate::tuning::nests::MAX_FOOTPRINT_SPREAD;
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

#[derive(Clone, Copy, PartialEq)]
pub(super) enum NestAssumption {
    /// The expression is not zero.
    Holds(ExprId),
    /// As unsigned numbers.
    AtMost { value: ExprId, limit: i64 },
    /// Rows do not run into each other: `span + extra <= scale * |row|`.
    Clears { row: ExprId, scale: i64, span: ExprId, extra: i64 },
    /// The two do not overlap.
    Apart(FootprintId, FootprintId),
}

/// The bytes that some references touch in the whole nest.
pub(super) struct Footprint {
    /// The address in the first iteration, without its constant.
    base: IndexPolynomial,
    sweeps: Vec<LoopSweep>,
    /// The least constant of the references' addresses.
    start: i32,
    /// The end of the access with the greatest.
    end: i32,
}

/// How one loop moves an address: by `stride` for each unit of its index, which goes up to `bound`.
#[derive(PartialEq)]
struct LoopSweep {
    stride: IndexPolynomial,
    bound: ExprId,
}

/// A footprint as the test at run time computes it.
struct ByteExtent {
    lowest: ExprId,
    length: ExprId,
}

/// A reference as the source has it.
pub(super) struct ReferenceOrigin {
    pub footprint: Option<FootprintId>,
    /// What keeps its addresses from wrapping, if anything can.
    pub confinement: Option<Vec<NestAssumption>>,
}

/// What is known of the references as the source has them. It stays true of every variant.
#[derive(Default)]
pub(super) struct SourceFacts {
    pub origins: IndexVec<OriginId, ReferenceOrigin>,
    pub footprints: IndexVec<FootprintId, Footprint>,
    /// The symbolic strides, without their constant factors: the lengths of rows.
    pub rows: Vec<IndexPolynomial>,
}

impl NestAssumption {
    pub fn implies(self, other: NestAssumption) -> bool {
        use NestAssumption::*;
        match (self, other) {
            (AtMost { value, limit }, AtMost { value: same, limit: looser }) => value == same && limit <= looser,
            (
                Clears { row, scale, span, extra },
                Clears { row: same_row, scale: larger, span: same_span, extra: smaller },
            ) => row == same_row && span == same_span && scale <= larger && extra >= smaller,
            _ => self == other,
        }
    }
}

impl Footprint {
    /// An address and the same plus an offset are likely to overlap, which would make a test of no use.
    pub fn is_likely_apart_from(&self, other: &Footprint) -> bool {
        let extends = |a: &IndexPolynomial, b: &IndexPolynomial| b.terms().iter().all(|term| a.terms().contains(term));
        !extends(&self.base, &other.base) && !extends(&other.base, &self.base)
    }

    fn extent(&self, exprs: &mut Exprs) -> ByteExtent {
        let mut lowest = self.base.offset(self.start);
        let mut length = IndexPolynomial::number(self.end.wrapping_sub(self.start));
        for LoopSweep { stride, bound } in &self.sweeps {
            let sweep = stride.times(&exprs.polynomial(*bound));
            // The sweep if it is negative, and else zero.
            let backward = match stride.as_number() {
                Some(..0) => sweep.clone(),
                Some(_) => IndexPolynomial::default(),
                None => {
                    let sweep = exprs.sum(&sweep);
                    let zero = exprs.word(0);
                    let is_negative = exprs.op(Op::LtS, sweep, zero);
                    let backward = exprs.select(is_negative, sweep, zero);
                    (*exprs.polynomial(backward)).clone()
                }
            };
            lowest = lowest.plus(&backward, 1);
            // This adds the sweep's magnitude.
            length = length.plus(&sweep, 1).plus(&backward, -2);
        }
        ByteExtent { lowest: exprs.sum(&lowest), length: exprs.sum(&length) }
    }
}

impl ByteExtent {
    /// The distance is taken round the address space, so that no sum can overflow.
    fn ends_before(&self, other: &ByteExtent, exprs: &mut Exprs) -> ExprId {
        let distance = exprs.op(Op::Sub, other.lowest, self.lowest);
        exprs.op(Op::LeU, self.length, distance)
    }
}

fn magnitude(exprs: &mut Exprs, value: ExprId) -> ExprId {
    let zero = exprs.word(0);
    let is_negative = exprs.op(Op::LtS, value, zero);
    let negated = exprs.op(Op::Sub, zero, value);
    exprs.select(is_negative, negated, value)
}

/// How each loop that moves the reference does so. `None` unless its address is affine.
fn sweeps(site: &AccessSite) -> Option<Vec<LoopSweep>> {
    let strides = site.subscript.as_ref()?.strides.iter().zip(&site.ranges);
    let moving = strides.filter(|(stride, _)| !stride.is_zero());
    Some(moving.map(|(stride, range)| LoopSweep { stride: stride.clone(), bound: range.bound }).collect())
}

impl Editor<'_> {
    /// Whether the assumption holds, now that it is made if need be.
    pub fn assume(&mut self, assumption: NestAssumption) -> bool {
        let is_testable = match assumption {
            NestAssumption::AtMost { value, limit } => match self.exprs.constant(value) {
                Some(value) => return value as i64 <= limit,
                None => self.exprs.is_fixed(value),
            },
            NestAssumption::Clears { row, span, .. } => self.exprs.is_fixed(row) && self.exprs.is_fixed(span),
            NestAssumption::Holds(_) | NestAssumption::Apart(..) => true,
        };
        if self.assumptions.iter().any(|made| made.implies(assumption)) {
            return true;
        }
        if !is_testable || !self.may_assume {
            return false;
        }
        self.assumptions.push(assumption);
        true
    }

    /// Gives each reference its origin.
    pub fn survey_source(&mut self, nest: &mut Nest) {
        let mut guarded = Vec::new();
        self.find_guarded(&nest.body, false, &mut guarded);
        for (site, is_guarded) in self.sites(&nest.body).iter().zip(guarded) {
            let sweeps = sweeps(site);
            for sweep in sweeps.iter().flatten().filter(|sweep| sweep.stride.as_number().is_none()) {
                self.source.rows.push(sweep.stride.primitive_part());
            }
            let confinement = if is_guarded {
                sweeps.as_ref().map(|sweeps| sweeps.iter().flat_map(|sweep| self.confinement(sweep)).collect())
            } else {
                Some(Vec::new())
            };
            let footprint = sweeps.and_then(|sweeps| self.footprint(site, sweeps));
            self.source.origins.push(ReferenceOrigin { footprint, confinement });
        }
        let mut origins = self.source.origins.indices();
        tree::visit_mut(&mut nest.body, &mut |statement| {
            if let Stmt::Reference(reference) = statement {
                reference.origins.push(origins.next().expect("each reference has a site"));
            }
        });
    }

    /// Says of each reference whether it is under a condition that varies in the nest.
    fn find_guarded(&self, list: &[Stmt], is_guarded: bool, answers: &mut Vec<bool>) {
        for statement in list {
            if let Stmt::Reference(_) = statement {
                answers.push(is_guarded);
            }
            let varies = matches!(statement, Stmt::If(branch) if !self.exprs.is_fixed(branch.condition));
            for inner in statement.lists() {
                self.find_guarded(inner, is_guarded || varies, answers);
            }
        }
    }

    /// The assumptions under which the loop moves an address by at most [`MAX_SWEEP`].
    fn confinement(&mut self, sweep: &LoopSweep) -> Vec<NestAssumption> {
        let is_short = |stride: i64| NestAssumption::AtMost { value: sweep.bound, limit: MAX_SWEEP / stride };
        if let Some(stride) = sweep.stride.as_number() {
            return vec![is_short(i64::from(stride).abs())];
        }
        // One unsigned comparison bounds the stride from both sides.
        let value = self.exprs.sum(&sweep.stride.offset(MAX_GUARDED_STRIDE as i32));
        vec![is_short(MAX_GUARDED_STRIDE), NestAssumption::AtMost { value, limit: 2 * MAX_GUARDED_STRIDE }]
    }

    /// The footprint that covers the reference, if it can be computed before the nest.
    fn footprint(&mut self, site: &AccessSite, sweeps: Vec<LoopSweep>) -> Option<FootprintId> {
        let first_address = &site.subscript.as_ref()?.base;
        let parts = sweeps.iter().flat_map(|sweep| sweep.stride.atoms().chain([sweep.bound]));
        if !first_address.atoms().chain(parts).all(|part| self.exprs.is_fixed(part)) {
            return None;
        }
        let base = first_address.without_constant();
        let start = first_address.constant();
        let end = start.checked_add(site.bytes as i32)?;
        let footprints = &mut self.source.footprints;
        let is_near =
            |other: &Footprint| other.start.abs_diff(start).max(other.end.abs_diff(end)) < MAX_FOOTPRINT_SPREAD;
        let Some(shared) = footprints.position(|other| other.base == base && other.sweeps == sweeps && is_near(other))
        else {
            return Some(footprints.push(Footprint { base, sweeps, start, end }));
        };
        footprints[shared].start = footprints[shared].start.min(start);
        footprints[shared].end = footprints[shared].end.max(end);
        Some(shared)
    }

    /// The test of the nest's assumptions, if it has any.
    pub fn version_test(&mut self, nest: &Nest) -> Option<ExprId> {
        let mut tests = Vec::new();
        for (position, &assumption) in nest.assumptions.iter().enumerate() {
            if !nest.assumptions[position + 1..].iter().any(|later| later.implies(assumption)) {
                tests.extend(self.tests(assumption));
            }
        }
        tests.sort_unstable();
        tests.dedup();
        // A balanced tree, so that a wide machine takes few cycles for it.
        while tests.len() > 1 {
            let both = |pair: &[ExprId]| if let [a, b] = *pair { self.exprs.op(Op::And, a, b) } else { pair[0] };
            tests = tests.chunks(2).map(both).collect();
        }
        tests.pop()
    }

    fn tests(&mut self, assumption: NestAssumption) -> Vec<ExprId> {
        let exprs = &mut self.exprs;
        match assumption {
            NestAssumption::Holds(test) => vec![test],
            NestAssumption::AtMost { value, limit } => vec![exprs.with_word(Op::LeU, value, limit as i32)],
            NestAssumption::Clears { row, scale, span, extra } => {
                let row = magnitude(exprs, row);
                let needed = exprs.offset(span, extra as i32);
                let room = exprs.with_word(Op::Mul, row, scale as i32);
                vec![exprs.with_word(Op::LeU, row, MAX_ROW), exprs.op(Op::LeS, needed, room)]
            }
            NestAssumption::Apart(a, b) => {
                let [a, b] = [a, b].map(|id| self.source.footprints[id].extent(exprs));
                vec![a.ends_before(&b, exprs), b.ends_before(&a, exprs)]
            }
        }
    }
}
