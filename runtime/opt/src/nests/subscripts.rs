//! Recovers rows and columns from flattened addresses, and proves that two references differ in one of them.

use super::assumptions::{Assumption, MAX_SWEEP};
use super::dependence::{Distance, FAR, Site};
use super::editor::Editor;
use super::equation::{Multiple, is_solvable};
use super::expr::Expr;
use super::polynomial::{Polynomial, gcd};
use super::tree::Range;

/// The largest constant stride or offset, and the largest constant factor of a row's length.
const MAX_STRIDE: i64 = 1 << 24;
const MAX_ROW_FACTOR: i64 = 1 << 10;
/// Rows are not assumed to be shorter than this, and may have this many elements that a loop does not visit.
const MIN_ROW: i64 = 4;
const MAX_BORDER: i64 = 8;

/// A part of the difference of two addresses: `stride * step * x`, for `least <= x <= most`.
struct Unknown {
    stride: Polynomial,
    step: i64,
    least: i64,
    most: i64,
    /// `step * x` is at most this, too.
    bound: Expr,
}

/// The difference of the second address from the first, and the values of it at which the accesses overlap.
struct Difference {
    base: Polynomial,
    unknowns: Vec<Unknown>,
    overlap: (i64, i64),
}

impl Editor<'_> {
    pub fn subscripts_differ(&mut self, a: &Site, b: &Site, distances: &[Distance]) -> bool {
        let Some(difference) = self.difference(a, b, distances) else { return false };
        if difference.unknowns.iter().any(|own| own.least > own.most) {
            return true;
        }
        let is_numeric = |own: &Unknown| own.stride.as_number().is_some();
        let differ = match difference.unknowns.iter().find(|own| !is_numeric(own)) {
            Some(own) => self.differ_by_rows(&difference, &own.stride.primitive().1),
            None if difference.base.as_number().is_some() => self.differ_numerically(&difference),
            None => {
                let row = self.source.rows.iter().find(|row| difference.base.in_units_of(row).is_some()).cloned();
                row.is_some_and(|row| self.differ_by_rows(&difference, &row))
            }
        };
        let is_short = |own: &Unknown| own.multiple().is_some_and(|own| own.coefficient.abs() * own.most <= MAX_SWEEP);
        differ && (difference.unknowns.iter().all(is_short) || self.confine(a) && self.confine(b))
    }

    pub fn footprints_are_apart(&mut self, a: &Site, b: &Site) -> bool {
        let pairs = a.origins.iter().flat_map(|&a| b.origins.iter().map(move |&b| (a, b)));
        pairs.into_iter().all(|(a, b)| {
            let footprints = self.source.origins[a].footprint.zip(self.source.origins[b].footprint);
            footprints.is_some_and(|(a, b)| {
                self.source.footprints[a].is_likely_apart_from(&self.source.footprints[b])
                    && self.assume(Assumption::Apart(a.min(b), a.max(b)))
            })
        }) && self.confine(a)
            && self.confine(b)
    }

    fn confine(&mut self, site: &Site) -> bool {
        site.origins.iter().all(|&origin| {
            let needed = self.source.origins[origin].confinement.clone();
            needed.is_some_and(|needed| needed.into_iter().all(|assumption| self.assume(assumption)))
        })
    }

    fn difference(&mut self, a: &Site, b: &Site, distances: &[Distance]) -> Option<Difference> {
        let (first, second) = (a.subscript.as_ref()?, b.subscript.as_ref()?);
        let mut unknowns = Vec::new();
        let mut add = |stride: Polynomial, range: &Range, (least, most): (i64, i64)| {
            let step = i64::from(range.step);
            let most = self.exprs.constant(range.bound).map_or(most, |bound| most.min(bound as i64 / step));
            if !stride.is_zero() && most != 0 || least > most {
                unknowns.push(Unknown { stride, step, least, most, bound: range.bound });
            }
        };
        for (level, &Distance { least, most }) in distances.iter().enumerate() {
            let (own, other, range) = (&first.strides[level], &second.strides[level], &a.ranges[level]);
            // The unknowns are the earlier reference's iteration, and the distance to the later one's.
            add(other.plus(own, -1), range, (0, FAR));
            match least {
                0.. => add(other.clone(), range, (least, most)),
                _ => add(own.scaled(-1), range, (-most, -least)),
            }
        }
        for (site, subscript, sign) in [(a, first, -1), (b, second, 1)] {
            for (stride, range) in subscript.strides.iter().zip(&site.ranges).skip(distances.len()) {
                add(stride.scaled(sign), range, (0, FAR));
            }
        }
        let base = second.base.plus(&first.base, -1);
        (i64::from(base.constant()).abs() <= MAX_STRIDE).then_some(Difference {
            base,
            unknowns,
            overlap: (1 - b.bytes, a.bytes - 1),
        })
    }

    /// With constant strides, a larger one is the length of a row, which the smaller ones may be assumed to stay in.
    fn differ_numerically(&mut self, difference: &Difference) -> bool {
        let Some(multiples) = difference.unknowns.iter().map(Unknown::multiple).collect::<Option<Vec<_>>>() else {
            return false;
        };
        let offset = i64::from(difference.base.constant());
        let (low, high) = (difference.overlap.0 - offset, difference.overlap.1 - offset);
        if !is_solvable(multiples.iter().copied(), low, high) {
            return true;
        }
        let stride = |own: &Unknown| own.stride.constant().unsigned_abs();
        let row_of = |own: &Unknown| {
            let row = difference.unknowns.iter().map(stride).filter(|&other| other > stride(own)).min()?;
            Some(i64::from(row / stride(own))).filter(|&row| row >= MIN_ROW && self.exprs.constant(own.bound).is_none())
        };
        let rows: Vec<Option<i64>> = difference.unknowns.iter().map(row_of).collect();
        let widest = rows.iter().flatten().min().map_or(0, |row| MAX_BORDER.min(row / 2));
        let separates = |border: &i64| {
            let bounded = multiples.iter().zip(&difference.unknowns).zip(&rows).map(|((&own, unknown), row)| {
                Multiple { most: row.map_or(own.most, |row| own.most.min((row - border) / unknown.step)), ..own }
            });
            !is_solvable(bounded, low, high)
        };
        (1..=widest).find(separates).is_some_and(|border| {
            difference.unknowns.iter().zip(&rows).all(|(own, row)| {
                row.is_none_or(|row| self.assume(Assumption::AtMost { value: own.bound, limit: row - border }))
            })
        })
    }

    /// The least and the greatest sum of the unknowns with constant strides.
    fn extremes(&mut self, difference: &Difference) -> Option<[Polynomial; 2]> {
        let mut extremes = [Polynomial::default(), Polynomial::default()];
        for own in difference.unknowns.iter().filter(|own| own.stride.as_number().is_some()) {
            let Multiple { coefficient, least, most } = own.multiple()?;
            let near = Polynomial::number(i32::try_from(coefficient * least).ok()?);
            let far = match (coefficient * most).abs() {
                ..=MAX_SWEEP => Polynomial::number((coefficient * most) as i32),
                _ => self.exprs.polynomial(own.bound).times(&own.stride),
            };
            let ends = if coefficient > 0 { [near, far] } else { [far, near] };
            extremes = [0, 1].map(|end| extremes[end].plus(&ends[end], 1));
        }
        Some(extremes)
    }

    /// Whether two references move alike and one starts where the other ends, as the halves of an array do.
    pub fn are_end_to_end(&mut self, a: &Site, b: &Site) -> bool {
        let strides = a.subscript.as_ref().zip(b.subscript.as_ref()).filter(|(a, b)| a.strides == b.strides);
        let is_numeric = strides.is_some_and(|(a, _)| a.strides.iter().all(|stride| stride.as_number().is_some()));
        let difference = (is_numeric && a.indices == b.indices).then(|| self.difference(a, b, &[])).flatten();
        let Some(difference) = difference else { return false };
        // Two bounds may vary with an outer loop, and would cancel although the references are in different iterations.
        let mut bounds =
            difference.unknowns.iter().map(|own| own.bound).filter(|&it| self.exprs.constant(it).is_none());
        if bounds.next().is_some_and(|first| bounds.any(|other| other != first)) {
            return false;
        }
        let (low, high) = difference.overlap;
        let gap = |extreme: &Polynomial| difference.base.plus(extreme, 1).as_number().map(i64::from);
        let is_beyond = self.extremes(&difference).is_some_and(|[least, most]| {
            gap(&least).is_some_and(|gap| high < gap && gap <= MAX_STRIDE)
                || gap(&most).is_some_and(|gap| -MAX_STRIDE <= gap && gap < low)
        });
        is_beyond && self.confine(a) && self.confine(b)
    }

    /// Splits the difference into rows and a column. If the column's part is less than a row, each must be zero.
    fn differ_by_rows(&mut self, difference: &Difference, row: &Polynomial) -> bool {
        let Some((whole_rows, offset)) = difference.base.in_units_of(row) else { return false };
        let (whole_rows, offset) = (i64::from(whole_rows), i64::from(offset));
        let (mut rows, mut columns) = (Vec::new(), Vec::new());
        for own @ &Unknown { least, most, .. } in &difference.unknowns {
            match (own.multiple(), own.stride.in_units_of(row)) {
                (Some(column), _) => columns.push((column, own)),
                (None, Some((factor, 0))) => {
                    rows.push(Multiple { coefficient: i64::from(factor) * own.step, least, most })
                }
                _ => return false,
            }
        }
        let factors = || rows.iter().map(|own| own.coefficient).chain([whole_rows]);
        let (low, high) = (difference.overlap.0 - offset, difference.overlap.1 - offset);
        if factors().any(|factor| factor.abs() >= MAX_ROW_FACTOR)
            || offset.abs() > MAX_STRIDE
            || is_solvable(rows.iter().copied(), -whole_rows, -whole_rows)
                && is_solvable(columns.iter().map(|(column, _)| *column), low, high)
        {
            return false;
        }
        let Some([least, most]) = self.extremes(difference) else { return false };
        let (row, scale) = (self.exprs.sum(row), factors().fold(0, gcd));
        let cannot_overflow = columns.iter().all(|(column, own)| {
            let limit = MAX_SWEEP / i64::from(own.stride.constant()).abs();
            column.coefficient.abs() * column.most <= MAX_SWEEP
                || self.assume(Assumption::AtMost { value: own.bound, limit })
        });
        cannot_overflow
            && [(most, 1 - low), (least.scaled(-1), 1 + high)].into_iter().all(|(span, slack)| {
                // The constant is kept apart, so that the widest span implies the others.
                let extra = i64::from(span.constant()) + slack;
                let span = self.exprs.sum(&span.symbolic().iter().cloned().collect());
                extra.abs() <= MAX_SWEEP && self.assume(Assumption::Clears { row, scale, span, extra })
            })
    }
}

impl Unknown {
    fn multiple(&self) -> Option<Multiple> {
        let coefficient = i64::from(self.stride.as_number()?) * self.step;
        (coefficient.abs() <= MAX_STRIDE).then_some(Multiple { coefficient, least: self.least, most: self.most })
    }
}
