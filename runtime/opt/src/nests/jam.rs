//! Unroll-and-jam: several iterations of an outer loop run together, through one copy of each loop inside it.

use super::dependence::{Distance, Site};
use super::editor::{Editor, Obstacle};
use super::expr::{Expr, Variables};
use super::reduction::{neutral, reduction};
use super::tree::{self, Carried, If, Loop, Merge, Range, Statement};
use mdl_core::Op;

/// The most references in a jammed loop.
const MAX_REFERENCES: usize = 96;

/// Each statement with a loop is a segment, and so is each run of the others. Jamming orders by segment first.
fn segments(list: &[Statement]) -> impl Iterator<Item = &[Statement]> {
    list.chunk_by(|a, b| !a.has_loop() && !b.has_loop())
}

impl Editor<'_> {
    /// `factor` is a power of two.
    pub fn jam(&mut self, list: &mut Vec<Statement>, at: usize, factor: u32) -> Result<(), Obstacle> {
        let sites = self.sites(&list[at..=at]);
        let found =
            list[at].as_loop().filter(|own| own.range.step == 1 && !own.is_remainder).ok_or(Obstacle::Limits)?;
        if sites.len() * factor as usize > MAX_REFERENCES || found.range.expected_trips < factor.into() {
            return Err(Obstacle::Size);
        }
        self.check_order(&found.body, &sites, &[Distance { least: 1, most: i64::from(factor) - 1 }])?;
        let (main, results) = self.jammed(found, factor)?;

        let left = self.exprs.with_word(Op::And, found.range.trips, factor as i32 - 1);
        let mut rest = found.renamed([], &mut self.exprs);
        let first = self.exprs.op(Op::Sub, found.range.trips, left);
        rest.range = Range { first, trips: left, expected_trips: f64::from(factor) / 2.0, ..found.range };
        rest.range.expected_trips = self.exprs.constant(left).map_or(rest.range.expected_trips, |left| left as f64);
        rest.is_remainder = true;

        let mut statements = Vec::new();
        let initial: Vec<Expr> = found.carried.iter().map(|own| own.initial).collect();
        let enters = 1.0 - 0.1 * f64::from(factor) / found.range.expected_trips;
        let between = self.add_guarded(&mut statements, main, [results, initial], enters);
        for (carried, &initial) in rest.carried.iter_mut().zip(&between) {
            (carried.initial, carried.result) = (initial, self.exprs.variable_like(carried.result));
        }
        let results = rest.carried.iter().map(|own| own.result).collect();
        let last = self.add_guarded(&mut statements, rest, [results, between], 1.0 - 1.0 / f64::from(factor));
        self.replaced.extend(found.carried.iter().map(|own| own.result).zip(last));
        self.note(found.location, format_args!("the loop is unrolled {factor} times and jammed"));
        list.splice(at..=at, statements);
        Ok(())
    }

    /// Looks for a dependence from one copy to a later one that jamming would turn round.
    fn check_order(&mut self, list: &[Statement], sites: &[Site], distances: &[Distance]) -> Result<(), Obstacle> {
        let mut start = 0;
        for segment in segments(list) {
            let own = &sites[start..][..tree::references(segment).len()];
            self.forbid(own, &sites[..start], distances)?;
            match segment {
                [Statement::Loop(inner)] => {
                    self.forbid(own, own, &[distances, &[Distance::BACKWARD]].concat())?;
                    self.check_order(&inner.body, own, &[distances, &[Distance::SAME]].concat())?;
                }
                [statement @ Statement::If(If { arms, .. })] if statement.has_loop() => {
                    let (yes, no) = own.split_at(tree::references(&arms[0]).len());
                    self.check_order(&arms[0], yes, distances)?;
                    self.check_order(&arms[1], no, distances)?;
                }
                _ => {}
            }
            start += own.len();
        }
        Ok(())
    }

    /// The loop over whole groups of iterations, and the value of each carried value after it.
    fn jammed(&mut self, found: &Loop, factor: u32) -> Result<(Loop, Vec<Expr>), Obstacle> {
        let exprs = &mut self.exprs;
        let index = exprs.variable_like(found.index);
        let inner: Vec<(Expr, Expr)> =
            tree::loops(&found.body).iter().map(|own| (own.index, exprs.variable_like(own.index))).collect();
        let reductions: Vec<_> = found.carried.iter().map(|own| reduction(found, own, exprs)).collect();
        let fresh = |own: &Carried, initial: Expr, exprs: &mut super::expr::Exprs| {
            let [variable, result] = [(); 2].map(|()| exprs.variable_like(own.variable));
            Carried { variable, initial, next: variable, result }
        };
        let mut carried: Vec<Carried> = found.carried.iter().map(|own| fresh(own, own.initial, exprs)).collect();
        let mut results: Vec<Expr> = carried.iter().map(|own| own.result).collect();
        let mut bodies = Vec::new();
        for copy in 0..factor {
            // Each copy has its own accumulators, and takes the other carried values from the copy before.
            let mut holders: Vec<usize> = (0..found.carried.len()).collect();
            for (number, opcode) in reductions.iter().enumerate().filter(|_| copy > 0) {
                if let &Some(opcode) = opcode {
                    let own = &found.carried[number];
                    let accumulator = fresh(own, neutral(opcode, own.initial, exprs), exprs);
                    results[number] = exprs.apply(opcode, &[results[number], accumulator.result], exprs.ty(own.result));
                    holders[number] = carried.len();
                    carried.push(accumulator);
                }
            }
            let inputs = found.carried.iter().zip(&holders).map(|(own, &holder)| (own.variable, carried[holder].next));
            let own_index = (found.index, exprs.with_word(Op::Add, index, copy as i32));
            let renamed = found.renamed(inputs.chain([own_index]).chain(inner.iter().copied()), exprs);
            renamed.carried.iter().zip(holders).for_each(|(own, holder)| carried[holder].next = own.next);
            bodies.push(renamed.body);
        }
        let body = zip(&bodies.iter().map(Vec::as_slice).collect::<Vec<_>>())?;
        if !self.is_in_order(&body, &mut tree::definitions(&body)) {
            return Err(Obstacle::Scalar);
        }

        // The quotient of the trips, which also holds when 0 stands for 2^32.
        let exprs = &mut self.exprs;
        let passed = exprs.with_word(Op::ShrU, found.range.bound, factor.ilog2() as i32);
        let left = exprs.with_word(Op::And, found.range.trips, factor as i32 - 1);
        let is_whole = exprs.with_word(Op::Eq, left, 0);
        let (trips, bound) = (exprs.op(Op::Add, passed, is_whole), exprs.offset(found.range.bound, 1 - factor as i32));
        let left = exprs.constant(left).map_or(f64::from(factor - 1) / 2.0, |left| left as f64);
        let expected_trips = ((found.range.expected_trips - left) / f64::from(factor)).max(1.0);
        let range = Range { step: factor, trips, bound, expected_trips, ..found.range };
        Ok((Loop { index, range, carried, body, ..*found }, results))
    }

    /// Whether no statement reads a variable before its definition.
    fn is_in_order(&self, list: &[Statement], undefined: &mut Variables) -> bool {
        list.iter().all(|statement| {
            let (reads, entering): (Vec<Expr>, Vec<Expr>) = match statement {
                Statement::Reference(own) if own.is_store() => (vec![own.address, own.value], Vec::new()),
                Statement::Reference(own) => (vec![own.address], Vec::new()),
                Statement::If(branch) => (vec![branch.condition], Vec::new()),
                Statement::Loop(found) => (
                    found.carried.iter().map(|own| own.initial).chain([found.range.trips]).collect(),
                    found.carried.iter().map(|own| own.variable).chain([found.index]).collect(),
                ),
            };
            let is_ready = reads.iter().all(|&read| !self.exprs.mentions(read, undefined));
            entering.iter().for_each(|variable| _ = undefined.remove(variable));
            let is_inside_ready = statement.lists().iter().all(|inner| self.is_in_order(inner, undefined));
            let (ends, leaving): (Vec<Expr>, Vec<Expr>) = match statement {
                Statement::Reference(own) => (Vec::new(), Vec::from_iter((!own.is_store()).then_some(own.value))),
                Statement::If(own) => {
                    own.merges.iter().flat_map(|own| own.values.map(|value| (value, own.variable))).unzip()
                }
                Statement::Loop(own) => own.carried.iter().map(|own| (own.next, own.result)).unzip(),
            };
            let ends_ready = ends.iter().all(|&end| !self.exprs.mentions(end, undefined));
            leaving.iter().for_each(|variable| _ = undefined.remove(variable));
            is_ready && is_inside_ready && ends_ready
        })
    }

    /// Adds a loop that may have no trips. Gives the first `values` if it runs, and else the second.
    fn add_guarded(
        &mut self,
        list: &mut Vec<Statement>,
        found: Loop,
        values: [Vec<Expr>; 2],
        likelihood: f64,
    ) -> Vec<Expr> {
        let [ran, skipped] = values;
        if let Some(trips) = self.exprs.constant(found.range.trips) {
            list.extend((trips != 0).then_some(Statement::Loop(found)));
            return if trips != 0 { ran } else { skipped };
        }
        let (condition, location) = (self.exprs.with_word(Op::Ne, found.range.trips, 0), found.location);
        let merge = |((ran, skipped), own): ((Expr, Expr), &Carried)| Merge {
            variable: self.exprs.variable_like(own.variable),
            values: [ran, skipped],
        };
        let merges: Vec<Merge> = ran.into_iter().zip(skipped).zip(&found.carried).map(merge).collect();
        let merged = merges.iter().map(|merge| merge.variable).collect();
        let arms = [vec![Statement::Loop(found)], Vec::new()];
        list.push(Statement::If(If { condition, arms, merges, likelihood, location }));
        merged
    }
}

/// Joins copies of one list, whose loops and the conditions around those must be the same in all.
fn zip(copies: &[&[Statement]]) -> Result<Vec<Statement>, Obstacle> {
    let (mut list, mut at) = (Vec::new(), 0);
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
                (Statement::Loop(all), Statement::Loop(own)) if all.range == own.range => {
                    all.carried.extend(&own.carried)
                }
                (Statement::If(all), Statement::If(own)) if all.condition == own.condition => {
                    all.merges.extend_from_slice(&own.merges)
                }
                _ => return Err(Obstacle::Limits),
            }
        }
        for (number, inner) in joined.lists_mut().iter_mut().enumerate() {
            *inner = zip(&parts.clone().map(|part| &part.lists()[number][..]).collect::<Vec<_>>())?;
        }
        list.push(joined);
    }
    Ok(list)
}
