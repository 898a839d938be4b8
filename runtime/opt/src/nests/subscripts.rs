//! The three proofs that two references never touch one byte: by their subscripts, by lying end to end, and by their
//! footprints. Each may make [assumptions](super::assumptions).
//!
//! C's addresses are flat, so the subscripts must first be recovered. The difference of `a[i * n + j]` and
//! `a[i' * n + j' + 1]` is `4 * n * (i' - i) + 4 * (j' - j) + 4`. The terms that are multiples of the row's length `n` are
//! the *rows*, and the others the *columns*. If the columns are assumed to stay within one row, the difference can be
//! zero only if both parts are, and [`super::equation`] tests each.

use super::assumptions::{MAX_SWEEP, NestAssumption};
use super::dependence::{AccessSite, DistanceRange, FAR};
use super::editor::Editor;
use super::equation::{Multiple, is_solvable};
use super::expr::ExprId;
use super::polynomial::{IndexPolynomial, gcd};
use super::tree::IndexRange;
use crate::tuning::nests::{MAX_BORDER, MIN_ROW};

/// The largest constant stride or offset, and the largest constant factor of a row's length. With [`MAX_SWEEP`], they
/// keep every difference of addresses far from wrapping.
const MAX_STRIDE: i64 = 1 << 24;
const MAX_ROW_FACTOR: i64 = 1 << 10;

/// A part of the difference of two addresses: `stride * step * x`, for any `x` with `least <= x <= most`.
struct FreeIteration {
    stride: IndexPolynomial,
    step: i64,
    least: i64,
    most: i64,
    /// `step * x` is at most this, too.
    bound: ExprId,
}

/// The second address less the first: `base` plus the sum of `unknowns`.
struct AddressDifference {
    base: IndexPolynomial,
    unknowns: Vec<FreeIteration>,
    /// The accesses overlap if the difference is between these two, inclusive.
    least_overlap: i64,
    most_overlap: i64,
}

impl FreeIteration {
    fn has_constant_stride(&self) -> bool {
        self.stride.as_number().is_some()
    }

    /// `None` unless the stride is a constant, and not too large.
    fn multiple(&self) -> Option<Multiple> {
        let coefficient = i64::from(self.stride.as_number()?) * self.step;
        (coefficient.abs() <= MAX_STRIDE).then_some(Multiple { coefficient, least: self.least, most: self.most })
    }

    /// Whether it is known, without any assumption, to move the address by too little to wrap.
    fn is_short(&self) -> bool {
        self.multiple().is_some_and(|multiple| multiple.coefficient.abs() * multiple.most <= MAX_SWEEP)
    }
}

impl AddressDifference {
    /// Whether `offset` plus the multiples can make the accesses overlap.
    fn can_overlap(&self, offset: i64, multiples: impl IntoIterator<Item = Multiple>) -> bool {
        is_solvable(multiples, self.least_overlap - offset, self.most_overlap - offset)
    }
}

impl Editor<'_> {
    pub fn subscripts_differ(&mut self, a: &AccessSite, b: &AccessSite, distances: &[DistanceRange]) -> bool {
        let Some(difference) = self.difference(a, b, distances) else { return false };
        // A loop may be too short to have two iterations at such a distance.
        if difference.unknowns.iter().any(|unknown| unknown.least > unknown.most) {
            return true;
        }
        let differ = if let Some(symbolic) = difference.unknowns.iter().find(|unknown| !unknown.has_constant_stride()) {
            self.differ_by_rows(&difference, &symbolic.stride.primitive_part())
        } else if difference.base.as_number().is_some() {
            self.differ_numerically(&difference)
        } else {
            // The references may be whole rows apart, of a length that another loop has as its stride.
            let row = self.source.rows.iter().find(|row| difference.base.in_units_of(row).is_some()).cloned();
            row.is_some_and(|row| self.differ_by_rows(&difference, &row))
        };
        differ && (difference.unknowns.iter().all(FreeIteration::is_short) || self.confine(a) && self.confine(b))
    }

    /// Assumes that all that one touches in the whole nest lies apart from all that the other does.
    pub fn footprints_are_apart(&mut self, a: &AccessSite, b: &AccessSite) -> bool {
        for &origin_of_a in &a.origins {
            for &origin_of_b in &b.origins {
                let Some(first) = self.source.origins[origin_of_a].footprint else { return false };
                let Some(second) = self.source.origins[origin_of_b].footprint else { return false };
                let is_worth_a_test =
                    self.source.footprints[first].is_likely_apart_from(&self.source.footprints[second]);
                if !is_worth_a_test || !self.assume(NestAssumption::Apart(first.min(second), first.max(second))) {
                    return false;
                }
            }
        }
        self.confine(a) && self.confine(b)
    }

    /// Assumes what keeps the reference's addresses from wrapping. Returns whether that can be done.
    fn confine(&mut self, site: &AccessSite) -> bool {
        site.origins.iter().all(|&origin| {
            let needed = self.source.origins[origin].confinement.clone();
            needed.is_some_and(|needed| needed.into_iter().all(|assumption| self.assume(assumption)))
        })
    }

    fn difference(&mut self, a: &AccessSite, b: &AccessSite, distances: &[DistanceRange]) -> Option<AddressDifference> {
        let first = a.subscript.as_ref()?;
        let second = b.subscript.as_ref()?;
        let mut unknowns = Vec::new();
        let mut add = |stride: IndexPolynomial, range: &IndexRange, least: i64, most: i64| {
            let step = i64::from(range.step);
            let most = self.exprs.constant(range.bound).map_or(most, |bound| most.min(bound as i64 / step));
            let can_move = !stride.is_zero() && most != 0;
            if can_move || least > most {
                unknowns.push(FreeIteration { stride, step, least, most, bound: range.bound });
            }
        };
        // In a common loop, the unknowns are the earlier reference's iteration and the distance to the later one's.
        for (level, &DistanceRange { least, most }) in distances.iter().enumerate() {
            let range = &a.ranges[level];
            add(second.strides[level].plus(&first.strides[level], -1), range, 0, FAR);
            if least >= 0 {
                add(second.strides[level].clone(), range, least, most);
            } else {
                add(first.strides[level].scaled(-1), range, -most, -least);
            }
        }
        // In its other loops, each reference may be in any iteration.
        for (site, subscript, sign) in [(a, first, -1), (b, second, 1)] {
            for (stride, range) in subscript.strides.iter().zip(&site.ranges).skip(distances.len()) {
                add(stride.scaled(sign), range, 0, FAR);
            }
        }
        let base = second.base.plus(&first.base, -1);
        if i64::from(base.constant()).abs() > MAX_STRIDE {
            return None;
        }
        Some(AddressDifference { base, unknowns, least_overlap: 1 - b.bytes, most_overlap: a.bytes - 1 })
    }

    /// With constant strides, a larger one is the length of a row, which the smaller ones may be assumed to stay in.
    fn differ_numerically(&mut self, difference: &AddressDifference) -> bool {
        let unknowns = &difference.unknowns;
        let Some(multiples) = unknowns.iter().map(FreeIteration::multiple).collect::<Option<Vec<_>>>() else {
            return false;
        };
        let offset = i64::from(difference.base.constant());
        if !difference.can_overlap(offset, multiples.iter().copied()) {
            return true;
        }
        let rows: Vec<Option<i64>> = unknowns.iter().map(|unknown| self.row_length(unknown, unknowns)).collect();
        let Some(shortest_row) = rows.iter().flatten().min() else { return false };
        // Each loop is assumed to stop `border` elements short of its row's end, for the least border that will do.
        let separates = |border: &i64| {
            let bounded = (0..unknowns.len()).map(|at| match rows[at] {
                Some(row) => {
                    Multiple { most: multiples[at].most.min((row - border) / unknowns[at].step), ..multiples[at] }
                }
                None => multiples[at],
            });
            !difference.can_overlap(offset, bounded)
        };
        let Some(border) = (1..=MAX_BORDER.min(shortest_row / 2)).find(separates) else { return false };
        unknowns.iter().zip(&rows).all(|(unknown, row)| {
            row.is_none_or(|row| self.assume(NestAssumption::AtMost { value: unknown.bound, limit: row - border }))
        })
    }

    /// How many of this unknown's strides the next larger stride holds, if its loop could be assumed to stay within that.
    fn row_length(&self, unknown: &FreeIteration, all: &[FreeIteration]) -> Option<i64> {
        let stride_of = |unknown: &FreeIteration| unknown.stride.constant().unsigned_abs();
        let stride = stride_of(unknown);
        let next_larger = all.iter().map(stride_of).filter(|&other| other > stride).min()?;
        let length = i64::from(next_larger / stride);
        (length >= MIN_ROW && self.exprs.constant(unknown.bound).is_none()).then_some(length)
    }

    /// The least and the greatest sum of the unknowns with constant strides.
    fn extremes(&mut self, difference: &AddressDifference) -> Option<[IndexPolynomial; 2]> {
        let mut least = IndexPolynomial::default();
        let mut greatest = IndexPolynomial::default();
        for unknown in difference.unknowns.iter().filter(|unknown| unknown.has_constant_stride()) {
            let coefficient = unknown.multiple()?.coefficient;
            let near = IndexPolynomial::number(i32::try_from(coefficient * unknown.least).ok()?);
            let far = if (coefficient * unknown.most).abs() <= MAX_SWEEP {
                IndexPolynomial::number((coefficient * unknown.most) as i32)
            } else {
                self.exprs.polynomial(unknown.bound).times(&unknown.stride)
            };
            let [low, high] = if coefficient > 0 { [near, far] } else { [far, near] };
            least = least.plus(&low, 1);
            greatest = greatest.plus(&high, 1);
        }
        Some([least, greatest])
    }

    /// Whether two references move alike and one starts where the other ends, as the halves of an array do.
    pub fn are_end_to_end(&mut self, a: &AccessSite, b: &AccessSite) -> bool {
        let (Some(first), Some(second)) = (&a.subscript, &b.subscript) else { return false };
        let move_alike = a.indices == b.indices && first.strides == second.strides;
        if !move_alike || first.strides.iter().any(|stride| stride.as_number().is_none()) {
            return false;
        }
        let Some(difference) = self.difference(a, b, &[]) else { return false };
        // Two bounds may vary with an outer loop, and would cancel although the references are in different iterations.
        let bounds = difference.unknowns.iter().map(|unknown| unknown.bound);
        let mut symbolic_bounds = bounds.filter(|&bound| self.exprs.constant(bound).is_none());
        if symbolic_bounds.next().is_some_and(|bound| symbolic_bounds.any(|other| other != bound)) {
            return false;
        }
        let Some([least, greatest]) = self.extremes(&difference) else { return false };
        let gap = |extreme: &IndexPolynomial| difference.base.plus(extreme, 1).as_number().map(i64::from);
        let is_above = gap(&least).is_some_and(|gap| difference.most_overlap < gap && gap <= MAX_STRIDE);
        let is_below = gap(&greatest).is_some_and(|gap| -MAX_STRIDE <= gap && gap < difference.least_overlap);
        (is_above || is_below) && self.confine(a) && self.confine(b)
    }

    /// Splits the difference into rows and columns. If the columns' part is less than a row, each must be zero.
    fn differ_by_rows(&mut self, difference: &AddressDifference, row: &IndexPolynomial) -> bool {
        let Some((whole_rows, offset)) = difference.base.in_units_of(row) else { return false };
        let whole_rows = i64::from(whole_rows);
        let offset = i64::from(offset);
        let mut rows = Vec::new();
        let mut columns = Vec::new();
        for unknown @ &FreeIteration { least, most, step, .. } in &difference.unknowns {
            if let Some(column) = unknown.multiple() {
                columns.push(column);
            } else if let Some((factor, 0)) = unknown.stride.in_units_of(row) {
                rows.push(Multiple { coefficient: i64::from(factor) * step, least, most });
            } else {
                return false;
            }
        }
        let factors = || rows.iter().map(|multiple| multiple.coefficient).chain([whole_rows]);
        if factors().any(|factor| factor.abs() >= MAX_ROW_FACTOR) || offset.abs() > MAX_STRIDE {
            return false;
        }
        let can_share_row = is_solvable(rows.iter().copied(), -whole_rows, -whole_rows);
        if can_share_row && difference.can_overlap(offset, columns) {
            return false;
        }
        self.assume_columns_within_row(difference, offset, row, factors().fold(0, gcd))
    }

    /// Assumes that `offset` and the columns together cannot make up for `scale` rows, the least by which rows differ.
    fn assume_columns_within_row(
        &mut self,
        difference: &AddressDifference,
        offset: i64,
        row: &IndexPolynomial,
        scale: i64,
    ) -> bool {
        let Some([least, greatest]) = self.extremes(difference) else { return false };
        let row = self.exprs.sum(row);
        // The test itself must not overflow.
        for column in difference.unknowns.iter().filter(|unknown| unknown.multiple().is_some() && !unknown.is_short()) {
            let limit = MAX_SWEEP / i64::from(column.stride.constant()).abs();
            if !self.assume(NestAssumption::AtMost { value: column.bound, limit }) {
                return false;
            }
        }
        let upwards = (greatest, 1 + offset - difference.least_overlap);
        let downwards = (least.scaled(-1), 1 + difference.most_overlap - offset);
        [upwards, downwards].into_iter().all(|(span, slack)| {
            // The constant is kept apart, so that the widest span implies the others.
            let extra = i64::from(span.constant()) + slack;
            let span = self.exprs.sum(&span.without_constant());
            extra.abs() <= MAX_SWEEP && self.assume(NestAssumption::Clears { row, scale, span, extra })
        })
    }
}
