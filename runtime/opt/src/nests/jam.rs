//! Unroll-and-jam: several iterations of an outer loop run together, through one copy of each loop inside it.
//!
//! ```text
//! for i: s = 0                        for i step 2: s0 = 0; s1 = 0
//!        for j: s += a[i][j] * x[j]  =>             for j: s0 += a[i][j] * x[j]; s1 += a[i+1][j] * x[j]
//!        y[i] = s                                   y[i] = s0; y[i+1] = s1
//! ```
//!
//! The inner loop then has independent work to overlap, and scalar replacement lets the copies share loads. A copy of
//! the original loop runs the iterations that are left over.
//!
//! A body is cut into *segments*: each statement with a loop is one, and so is each run of the others. The jammed body
//! has all copies of the first segment, then all of the second, and so on. That is legal if it turns no dependence round,
//! and the inner loops' ranges are the same in all copies.

use super::dependence::{AccessSite, DistanceRange};
use super::editor::{Editor, NestObstacle};
use super::expr::{ExprId, Exprs, Variables};
use super::reduction::{neutral, reduction};
use super::tree::{self, CarriedScalar, If, IndexRange, Merge, NestLoop, Stmt};
use crate::tuning::nests::{MAX_JAMMED_OPERATIONS, MAX_JAMMED_REFERENCES, SHORT_RUN_RISK};
use mdl_core::Op;

fn segments(list: &[Stmt]) -> impl Iterator<Item = &[Stmt]> {
    list.chunk_by(|a, b| !a.has_loop() && !b.has_loop())
}

/// A loop that may have no trips, and the values of the original's carried scalars after it.
struct SkippableLoop {
    nest_loop: NestLoop,
    /// The probability that it runs.
    likelihood: f64,
    if_run: Vec<ExprId>,
    if_skipped: Vec<ExprId>,
}

impl Editor<'_> {
    pub fn jam(&mut self, list: &mut Vec<Stmt>, at: usize, factor: u32) -> Result<(), NestObstacle> {
        debug_assert!(factor.is_power_of_two());
        let sites = self.sites(&list[at..=at]);
        let outer = list[at].expect_loop();
        if outer.range.step != 1 || outer.is_remainder {
            return Err(NestObstacle::Limits);
        }
        let mut expressions = Vec::new();
        outer.walk(&mut |&expr, _| expressions.push(expr));
        let copies = factor as usize;
        if sites.len() * copies > MAX_JAMMED_REFERENCES
            || self.exprs.operations(expressions) * copies > MAX_JAMMED_OPERATIONS
            || outer.range.expected_trips < factor.into()
        {
            return Err(NestObstacle::Size);
        }
        self.check_order(&outer.body, &sites, &[DistanceRange { least: 1, most: i64::from(factor) - 1 }])?;
        let main = self.jammed(outer, factor)?;
        let mut remainder = self.remainder(outer, factor);

        let mut statements = Vec::new();
        let after_main = self.add_guarded(&mut statements, main);
        for (scalar, &initial) in remainder.carried.iter_mut().zip(&after_main) {
            scalar.initial = initial;
            scalar.result = self.exprs.variable_like(scalar.result);
        }
        let remainder = SkippableLoop {
            // Of every `factor` trip counts, one leaves nothing over.
            likelihood: 1.0 - 1.0 / f64::from(factor),
            if_run: remainder.carried.iter().map(|scalar| scalar.result).collect(),
            if_skipped: after_main,
            nest_loop: remainder,
        };
        let results = self.add_guarded(&mut statements, remainder);
        self.replaced.extend(outer.carried.iter().map(|scalar| scalar.result).zip(results));
        self.note(outer.location, format_args!("the loop is unrolled {factor} times and jammed"));
        list.splice(at..=at, statements);
        Ok(())
    }

    /// Looks for a dependence from one copy to a later one that jamming would turn round. `sites` are those of `list`.
    fn check_order(
        &mut self,
        list: &[Stmt],
        sites: &[AccessSite],
        distances: &[DistanceRange],
    ) -> Result<(), NestObstacle> {
        let mut start = 0;
        for segment in segments(list) {
            let in_segment = &sites[start..][..tree::references(segment).len()];
            // A later copy's earlier segments now come before this one.
            self.forbid(in_segment, &sites[..start], distances)?;
            match segment {
                [Stmt::Loop(inner)] => {
                    // So do a later copy's earlier iterations of an inner loop.
                    self.forbid(in_segment, in_segment, &[distances, &[DistanceRange::BACKWARD]].concat())?;
                    self.check_order(&inner.body, in_segment, &[distances, &[DistanceRange::SAME]].concat())?;
                }
                [statement @ Stmt::If(If { arms, .. })] if statement.has_loop() => {
                    let (yes, no) = in_segment.split_at(tree::references(&arms[0]).len());
                    self.check_order(&arms[0], yes, distances)?;
                    self.check_order(&arms[1], no, distances)?;
                }
                _ => {}
            }
            start += in_segment.len();
        }
        Ok(())
    }

    /// The loop over whole groups of iterations.
    fn jammed(&mut self, outer: &NestLoop, factor: u32) -> Result<SkippableLoop, NestObstacle> {
        let exprs = &mut self.exprs;
        let index = exprs.variable_like(outer.index);
        // All copies of an inner loop share one new index.
        let inner_indices: Vec<(ExprId, ExprId)> =
            tree::loops(&outer.body).iter().map(|inner| (inner.index, exprs.variable_like(inner.index))).collect();
        let reductions: Vec<_> = outer.carried.iter().map(|scalar| reduction(outer, scalar, exprs)).collect();
        let mut carried: Vec<CarriedScalar> =
            outer.carried.iter().map(|scalar| unchanging(scalar, scalar.initial, exprs)).collect();
        let mut results: Vec<ExprId> = carried.iter().map(|scalar| scalar.result).collect();
        let mut bodies = Vec::new();
        for copy in 0..factor {
            // For each of the original's scalars, the new one that this copy updates. A reduction gets an accumulator
            // for each copy, and any other scalar goes from one copy to the next.
            let mut holders: Vec<usize> = (0..outer.carried.len()).collect();
            for (number, scalar) in outer.carried.iter().enumerate() {
                if copy > 0
                    && let Some(opcode) = reductions[number]
                {
                    let accumulator = unchanging(scalar, neutral(opcode, scalar.initial, exprs), exprs);
                    results[number] =
                        exprs.apply(opcode, &[results[number], accumulator.result], exprs.ty(scalar.result));
                    holders[number] = carried.len();
                    carried.push(accumulator);
                }
            }
            let inputs =
                outer.carried.iter().zip(&holders).map(|(scalar, &holder)| (scalar.variable, carried[holder].next));
            let index_of_copy = (outer.index, exprs.with_word(Op::Add, index, copy as i32));
            let renamed = outer.renamed(inputs.chain([index_of_copy]).chain(inner_indices.iter().copied()), exprs);
            for (scalar, holder) in renamed.carried.iter().zip(holders) {
                carried[holder].next = scalar.next;
            }
            bodies.push(renamed.body);
        }
        let body = interleave(&bodies.iter().map(Vec::as_slice).collect::<Vec<_>>())?;
        if !self.is_in_order(&body, &mut tree::definitions(&body)) {
            return Err(NestObstacle::Scalar);
        }
        let range = range_of_groups(&outer.range, factor, &mut self.exprs);
        Ok(SkippableLoop {
            nest_loop: NestLoop { index, range, carried, body, ..*outer },
            likelihood: 1.0 - SHORT_RUN_RISK * f64::from(factor) / outer.range.expected_trips,
            if_run: results,
            if_skipped: outer.carried.iter().map(|scalar| scalar.initial).collect(),
        })
    }

    /// A copy of the loop, over the iterations that fill no group.
    fn remainder(&mut self, outer: &NestLoop, factor: u32) -> NestLoop {
        let trips = self.exprs.with_word(Op::And, outer.range.trips, factor as i32 - 1);
        let copy = outer.renamed([], &mut self.exprs);
        let first = self.exprs.op(Op::Sub, outer.range.trips, trips);
        let expected_trips = self.exprs.constant(trips).map_or(f64::from(factor) / 2.0, |trips| trips as f64);
        NestLoop { range: IndexRange { first, trips, expected_trips, ..outer.range }, is_remainder: true, ..copy }
    }

    /// Whether no statement reads a variable before its definition. One would, if a copy needs a scalar from a later
    /// segment of the copy before. It takes each definition that it passes out of `undefined`.
    fn is_in_order(&self, list: &[Stmt], undefined: &mut Variables) -> bool {
        list.iter().all(|statement| self.statement_is_in_order(statement, undefined))
    }

    fn statement_is_in_order(&self, statement: &Stmt, undefined: &mut Variables) -> bool {
        let is_ready = |expr: ExprId, undefined: &Variables| !self.exprs.mentions(expr, undefined);
        let mut in_order;
        match statement {
            Stmt::Reference(store) if store.is_store() => {
                in_order = is_ready(store.address, undefined) && is_ready(store.value, undefined);
            }
            Stmt::Reference(load) => {
                in_order = is_ready(load.address, undefined);
                undefined.remove(&load.value);
            }
            Stmt::If(branch) => {
                in_order = is_ready(branch.condition, undefined);
                in_order &= branch.arms.iter().all(|arm| self.is_in_order(arm, undefined));
                in_order &= branch.merges.iter().flat_map(|merge| merge.values).all(|value| is_ready(value, undefined));
                for merge in &branch.merges {
                    undefined.remove(&merge.variable);
                }
            }
            Stmt::Loop(inner) => {
                in_order = is_ready(inner.range.trips, undefined);
                in_order &= inner.carried.iter().all(|scalar| is_ready(scalar.initial, undefined));
                undefined.remove(&inner.index);
                for scalar in &inner.carried {
                    undefined.remove(&scalar.variable);
                }
                in_order &= self.is_in_order(&inner.body, undefined);
                in_order &= inner.carried.iter().all(|scalar| is_ready(scalar.next, undefined));
                for scalar in &inner.carried {
                    undefined.remove(&scalar.result);
                }
            }
        }
        in_order
    }

    /// Adds the loop under a test that it has trips, and gives the values after it.
    fn add_guarded(&mut self, list: &mut Vec<Stmt>, skippable: SkippableLoop) -> Vec<ExprId> {
        let SkippableLoop { nest_loop, likelihood, if_run, if_skipped } = skippable;
        match self.exprs.constant(nest_loop.range.trips) {
            Some(0) => return if_skipped,
            Some(_) => {
                list.push(Stmt::Loop(nest_loop));
                return if_run;
            }
            None => {}
        }
        let condition = self.exprs.with_word(Op::Ne, nest_loop.range.trips, 0);
        let mut merges = Vec::new();
        for (number, (run, skipped)) in if_run.into_iter().zip(if_skipped).enumerate() {
            merges.push(Merge {
                variable: self.exprs.variable_like(nest_loop.carried[number].variable),
                values: [run, skipped],
            });
        }
        let merged = merges.iter().map(|merge| merge.variable).collect();
        let location = nest_loop.location;
        let arms = [vec![Stmt::Loop(nest_loop)], Vec::new()];
        list.push(Stmt::If(If { condition, arms, merges, likelihood, location }));
        merged
    }
}

/// A new scalar of the same type as `model`, which no iteration changes yet.
fn unchanging(model: &CarriedScalar, initial: ExprId, exprs: &mut Exprs) -> CarriedScalar {
    let variable = exprs.variable_like(model.variable);
    let result = exprs.variable_like(model.variable);
    CarriedScalar { variable, initial, next: variable, result }
}

/// The first index of each whole group of `factor` iterations.
fn range_of_groups(range: &IndexRange, factor: u32, exprs: &mut Exprs) -> IndexRange {
    // This is `trips / factor`, in a way that also holds when 0 stands for 2^32.
    let groups_before_last = exprs.with_word(Op::ShrU, range.bound, factor.ilog2() as i32);
    let left_over = exprs.with_word(Op::And, range.trips, factor as i32 - 1);
    let last_is_whole = exprs.with_word(Op::Eq, left_over, 0);
    let trips = exprs.op(Op::Add, groups_before_last, last_is_whole);
    let bound = exprs.offset(range.bound, 1 - factor as i32);
    let expected_left_over = exprs.constant(left_over).map_or(f64::from(factor - 1) / 2.0, |left| left as f64);
    let expected_trips = ((range.expected_trips - expected_left_over) / f64::from(factor)).max(1.0);
    IndexRange { step: factor, trips, bound, expected_trips, ..*range }
}

/// Joins copies of one list, segment by segment. Their loops, and the conditions around those, must be the same in all.
fn interleave(copies: &[&[Stmt]]) -> Result<Vec<Stmt>, NestObstacle> {
    let mut list = Vec::new();
    let mut at = 0;
    for segment in segments(copies[0]) {
        let parts = copies.iter().flat_map(move |copy| &copy[at..][..segment.len()]);
        at += segment.len();
        if !segment[0].has_loop() {
            list.extend(parts.cloned());
            continue;
        }
        let mut joined = segment[0].clone();
        for part in parts.clone().skip(1) {
            match (&mut joined, part) {
                (Stmt::Loop(all), Stmt::Loop(copy)) if all.range == copy.range => all.carried.extend(&copy.carried),
                (Stmt::If(all), Stmt::If(copy)) if all.condition == copy.condition => {
                    all.merges.extend_from_slice(&copy.merges)
                }
                _ => return Err(NestObstacle::Limits),
            }
        }
        for (number, inner) in joined.lists_mut().iter_mut().enumerate() {
            *inner = interleave(&parts.clone().map(|part| &part.lists()[number][..]).collect::<Vec<_>>())?;
        }
        list.push(joined);
    }
    Ok(list)
}
