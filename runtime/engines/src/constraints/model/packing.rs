//! Register packing: temporaries that are live together have different places.
//!
//! Each temporary is a rectangle, one place wide and as high as its live range, and no two may overlap. A temporary is
//! live *after* each cycle from its definer's, until its write has landed and its last read is done. So one that is
//! written in cycle 1 and last read in cycle 3 is live after 1 and 2, and another can be written to its register in
//! cycle 3. An entry is live after cycle -1.
//!
//! The constraint for a pair of rectangles is added only once a solution breaks it, since most pairs never meet. What
//! is there from the start is a sum of the live temporaries for each file and cycle, which is what proves that
//! registers run out.

use super::places::PlaceVariable;
use super::{BlockSolution, ConstraintPoster};
use crate::constraints::formula::{Lit, OrderInt, TRUE};
use crate::constraints::problem::{TempId, TempPlaces, TempSource};
use index_vec::IndexVec;
use std::ops::Range;

const BEFORE_BLOCK: i32 = -1;

/// A temporary that may be in the register file whose pressure is being limited.
struct FileMember {
    temp: TempId,
    variable: PlaceVariable,
    span: Range<i32>,
    /// Made when first needed.
    is_in_file: Option<Lit>,
}

fn intersection(first: &Range<i32>, second: &Range<i32>) -> Range<i32> {
    first.start.max(second.start)..first.end.min(second.end)
}

impl ConstraintPoster<'_, '_> {
    /// The cycles after which a temporary with a place may be live, in any solution.
    fn span(&self, temp: TempId) -> Range<i32> {
        let block = self.part.block;
        let operations = &self.variables.operations;
        let horizon = self.part.horizon as i32;
        let mut span = match block.temps[temp].source {
            TempSource::Written { writer, def } => {
                let delays =
                    block.operations[writer].instructions.iter().map(|instruction| instruction.writes[def].delay);
                let longest = delays.max().expect("a possible operation has an instruction");
                operations[writer].cycle.low..operations[writer].cycle.high() + i32::from(longest)
            }
            TempSource::Entry(_) => BEFORE_BLOCK..self.entry_timing(temp).landed,
        };
        for reader in &self.variables.readers[temp] {
            let done =
                reader.site.map_or(horizon, |site| operations[site.reader].cycle.high() + block.read_delay(site));
            span.end = span.end.max(done);
        }
        span.start..span.end.min(horizon)
    }

    /// A literal that holds if the temporary is live after `now`, which is in its `span`.
    fn is_live(&mut self, temp: TempId, span: &Range<i32>, now: i32) -> Lit {
        if self.variables.live[temp].is_empty() {
            self.variables.live[temp] = self.define_live(temp, span.clone());
        }
        self.variables.live[temp][(now - span.start) as usize]
    }

    /// Only one direction is stated: a reason to be live implies the literal. To hold without a reason never helps.
    fn define_live(&mut self, temp: TempId, span: Range<i32>) -> Vec<Lit> {
        let block = self.part.block;
        let latencies = match block.temps[temp].source {
            TempSource::Written { writer, def } => {
                self.cases(writer, |instruction| i32::from(instruction.writes[def].delay))
            }
            TempSource::Entry(_) => vec![(self.entry_timing(temp).landed, TRUE)],
        };
        let operations = &self.variables.operations;
        let block_start = OrderInt::default();
        let written = block.definer(temp).map(|writer| &operations[writer].cycle);

        let mut lits = Vec::new();
        for now in span {
            let is_written = written.map_or(TRUE, |cycle| !cycle.at_least(now + 1));
            // Each reason is two literals that both hold: a write is still in flight, or a reader is still to come.
            let mut reasons: Vec<[Lit; 2]> = Vec::new();
            for &(latency, is_chosen) in &latencies {
                reasons.push([is_chosen, written.unwrap_or(&block_start).at_least(now + 1 - latency)]);
            }
            for reader in &self.variables.readers[temp] {
                let reads_later = match reader.site {
                    Some(site) => operations[site.reader].cycle.at_least(now + 1 - block.read_delay(site)),
                    None => TRUE,
                };
                reasons.push([reader.is_picked, reads_later]);
            }
            if reasons.contains(&[TRUE, TRUE]) {
                lits.push(is_written);
                continue;
            }
            let is_live = self.formula.lit();
            for [applies, is_pending] in reasons {
                self.formula.clause([!is_written, !applies, !is_pending, is_live]);
            }
            lits.push(is_live);
        }
        lits
    }

    /// Implied: no more temporaries are live in a file than it has registers.
    pub(super) fn post_pressure(&mut self, files: &[TempPlaces]) {
        let block = self.part.block;
        // Two writes under opposite guards are live together in one register, so only the second counts.
        let uncounted: Vec<TempId> = block.temps.indices().filter_map(|temp| block.exclusive_partner(temp)).collect();
        for &file in files {
            let mut members = Vec::new();
            for (temp, &variable) in self.variables.places.iter_enumerated() {
                let Some(variable) = variable else { continue };
                if !(self.places.allowed(variable) & file).is_empty() && !uncounted.contains(&temp) {
                    members.push(FileMember { temp, variable, span: self.span(temp), is_in_file: None });
                }
            }
            for now in BEFORE_BLOCK..self.part.horizon as i32 {
                self.limit_file(file, &mut members, now);
            }
        }
    }

    fn limit_file(&mut self, file: TempPlaces, members: &mut [FileMember], now: i32) {
        if members.iter().filter(|member| member.span.contains(&now)).count() <= file.len() {
            return;
        }
        let mut terms = Vec::new();
        for member in members.iter_mut().filter(|member| member.span.contains(&now)) {
            let is_in_file = *member.is_in_file.get_or_insert_with(|| {
                let elsewhere = self.places.allowed(member.variable) - file;
                let not_there: Vec<Lit> =
                    elsewhere.iter().map(|place| !self.places.is_at(member.variable, place)).collect();
                self.formula.all(&not_there)
            });
            let is_live = self.is_live(member.temp, &member.span, now);
            terms.push(self.formula.all(&[is_live, is_in_file]).times(1));
        }
        self.formula.at_most(terms, file.len() as i64);
    }

    /// The cycles after which a temporary is live in a solution.
    fn live_range(&self, temp: TempId, solution: &BlockSolution) -> Range<i32> {
        let block = self.part.block;
        let horizon = self.part.horizon as i32;
        let mut range = match block.temps[temp].source {
            TempSource::Written { writer, def } => {
                let Some(solved) = &solution.operations[writer] else { return 0..0 };
                let latency = block.operations[writer].instructions[solved.instruction].writes[def].delay;
                solved.cycle as i32..solved.cycle as i32 + i32::from(latency)
            }
            TempSource::Entry(_) => BEFORE_BLOCK..self.entry_timing(temp).landed,
        };
        for site in self.variables.readers[temp].iter().filter_map(|reader| reader.site) {
            if let Some(reader) = &solution.operations[site.reader]
                && reader.picks[site.read] == Some(temp)
            {
                range.end = range.end.max(reader.cycle as i32 + block.read_delay(site));
            }
        }
        let leaves_block = solution.exits.contains(&Some(temp));
        range.start..if leaves_block { horizon } else { range.end.min(horizon) }
    }

    /// Whether any rectangles of the solution overlap. If so, the model gains the constraints that rule that out.
    pub(super) fn separate_collisions(&mut self, solution: &BlockSolution) -> bool {
        let block = self.part.block;
        let ranges: IndexVec<TempId, Range<i32>> =
            block.temps.indices().map(|temp| self.live_range(temp, solution)).collect();
        let placed: Vec<TempId> = block.temps.indices().filter(|&temp| solution.places[temp].is_some()).collect();
        let interfere = |first: TempId, second: TempId| {
            first != second
                && !intersection(&ranges[first], &ranges[second]).is_empty()
                && block.exclusive_partner(first) != Some(second)
                && block.exclusive_partner(second) != Some(first)
        };
        let mut has_collided = false;
        for &temp in &placed {
            if placed.iter().any(|&other| solution.places[temp] == solution.places[other] && interfere(temp, other)) {
                has_collided = true;
                // If it were only kept from that one, it would next collide with another of its neighbours.
                for &neighbour in placed.iter().filter(|&&other| interfere(temp, other)) {
                    self.separate(temp, neighbour);
                }
            }
        }
        has_collided
    }

    /// If both are live after some cycle, they are in different places.
    fn separate(&mut self, first: TempId, second: TempId) {
        let is_new = self.variables.separated.insert([first.min(second), first.max(second)]);
        if !is_new {
            return;
        }
        let variable_of = |temp: TempId| self.variables.places[temp].expect("a temporary with a place has a variable");
        let differ = self.places.different(variable_of(first), variable_of(second), self.formula);
        if differ == TRUE {
            return;
        }
        let first_span = self.span(first);
        let second_span = self.span(second);
        for now in intersection(&first_span, &second_span) {
            let is_first_live = self.is_live(first, &first_span, now);
            let is_second_live = self.is_live(second, &second_span, now);
            self.formula.clause([!is_first_live, !is_second_live, differ]);
        }
    }
}
