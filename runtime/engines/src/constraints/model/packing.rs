//! Register packing: temporaries that are live together have different places.
//!
//! A temporary is live after each cycle from its definer's until its write has landed and its last read is done.
//! An entry is live after cycle -1. Sums of live temporaries are there from the start. The constraint for a pair is
//! added only once a solution breaks it, since most pairs never meet.

use super::{BlockSolution, Writer};
use crate::constraints::formula::{FALSE, Int, Lit, TRUE};
use crate::constraints::problem::{Block, OpId, Places, Source, TempId};
use index_vec::IndexVec;
use std::ops::Range;

impl Block {
    /// For how many cycles after its issue a reader needs the place. A tied one takes that over at once.
    pub fn read_delay(&self, (reader, read): (OpId, usize)) -> i32 {
        let instructions = self.ops[reader].instructions.iter().filter(|found| found.tied_to(read).is_none());
        instructions.filter_map(|found| Some(found.reads[read]?.delay.into())).max().unwrap_or(0)
    }

    /// The temporary that is written to the same register under the opposite guard.
    pub fn exclusive_partner(&self, temp: TempId) -> Option<TempId> {
        self.ops[self.definer(temp)?].uses.iter().find(|used| used.is_exclusive).map(|used| used.guide)
    }
}

impl Writer<'_, '_> {
    /// The cycles after which it may be live.
    fn span(&self, temp: TempId) -> Range<i32> {
        let (block, ops, horizon) = (self.part.block, &self.variables.ops, self.part.horizon as i32);
        let (start, landed) = match block.temps[temp].source {
            _ if self.variables.places[temp].is_none() => return 0..0,
            Source::Op(id, def) => {
                let delay = block.ops[id].instructions.iter().map(|found| found.writes[def].delay).max();
                (ops[id].cycle.low, ops[id].cycle.high() + i32::from(delay.unwrap_or(1)))
            }
            entry => (-1, self.arrival(entry)[1]),
        };
        let readers = self.variables.readers[temp].iter();
        let ends = readers.map(|reader| reader.0.map_or(horizon, |at| ops[at.0].cycle.high() + block.read_delay(at)));
        start..ends.fold(landed, i32::max).min(horizon)
    }

    fn live(&mut self, temp: TempId, span: &Range<i32>, now: i32) -> Lit {
        if self.variables.live[temp].is_empty() {
            self.define_live(temp, span.clone());
        }
        self.variables.live[temp][(now - span.start) as usize]
    }

    fn define_live(&mut self, temp: TempId, span: Range<i32>) {
        let (block, source) = (self.part.block, self.part.block.temps[temp].source);
        let landings = match source {
            Source::Op(id, def) => self.cases(id, |found| i32::from(found.writes[def].delay)),
            entry => vec![(self.arrival(entry)[1], TRUE)],
        };
        let (ops, start) = (&self.variables.ops, Int::default());
        let made = block.definer(temp).map(|id| &ops[id].cycle);
        let mut lits = Vec::new();
        for now in span {
            let is_made = made.map_or(TRUE, |cycle| !cycle.at_least(now + 1));
            let in_flight =
                landings.iter().map(|&(delay, chosen)| [chosen, made.unwrap_or(&start).at_least(now + 1 - delay)]);
            let awaited = self.variables.readers[temp].iter().map(|&(reader, pick)| {
                [pick, reader.map_or(TRUE, |at| ops[at.0].cycle.at_least(now + 1 - block.read_delay(at)))]
            });
            let reasons: Vec<[Lit; 2]> = in_flight.chain(awaited).collect();
            let live = if reasons.contains(&[TRUE; 2]) { is_made } else { self.formula.lit() };
            if live != is_made {
                reasons.into_iter().for_each(|[first, second]| self.formula.clause([!is_made, !first, !second, live]));
            }
            lits.push(live);
        }
        self.variables.live[temp] = lits;
    }

    /// Implied: no more temporaries are live in a file than it has registers.
    pub fn limit_pressure(&mut self, files: &[Places]) {
        let block = self.part.block;
        let partners: Vec<TempId> = block.temps.indices().filter_map(|temp| block.exclusive_partner(temp)).collect();
        for &file in files {
            let placed = block.temps.indices().filter_map(|temp| Some((temp, self.variables.places[temp]?)));
            let members = placed.filter(|(temp, variable)| {
                !(self.placing.allowed(*variable) & file).is_empty() && !partners.contains(temp)
            });
            let members: Vec<_> = members.map(|(temp, variable)| (temp, variable, self.span(temp))).collect();
            let mut is_in_file: Vec<Option<Lit>> = vec![None; members.len()];
            for now in -1..self.part.horizon as i32 {
                if members.iter().filter(|member| member.2.contains(&now)).count() <= file.len() {
                    continue;
                }
                let mut terms = Vec::new();
                for ((temp, variable, span), inside) in
                    members.iter().zip(&mut is_in_file).filter(|found| found.0.2.contains(&now))
                {
                    let allowed = self.placing.allowed(*variable);
                    let inside = *inside.get_or_insert_with(|| {
                        let elsewhere: Vec<Lit> =
                            (allowed - file).iter().map(|place| !self.placing.is_at(*variable, place)).collect();
                        self.formula.all(&elsewhere)
                    });
                    let live = self.live(*temp, span, now);
                    terms.push((1, self.formula.all(&[live, inside])));
                }
                self.formula.at_most(terms, file.len() as i64);
            }
        }
    }

    fn range(&self, temp: TempId, solution: &BlockSolution) -> Range<i32> {
        let block = self.part.block;
        let (start, landed) = match block.temps[temp].source {
            Source::Op(id, def) => solution.ops[id].as_ref().map_or((0, 0), |op| {
                (
                    op.cycle as i32,
                    op.cycle as i32 + i32::from(block.ops[id].instructions[op.instruction].writes[def].delay),
                )
            }),
            entry => (-1, self.arrival(entry)[1]),
        };
        let horizon = self.part.horizon as i32;
        let ends = self.variables.readers[temp].iter().filter_map(|reader| match reader.0 {
            Some(at) => solution.ops[at.0]
                .as_ref()
                .filter(|op| op.picks[at.1] == Some(temp))
                .map(|op| op.cycle as i32 + block.read_delay(at)),
            None => solution.exits.contains(&Some(temp)).then_some(horizon),
        });
        start..ends.fold(landed, i32::max).min(horizon)
    }

    /// Whether no two rectangles of the solution overlap. If some do, the model gains their constraints.
    pub fn pack(&mut self, solution: &BlockSolution) -> bool {
        let block = self.part.block;
        let ranges: IndexVec<TempId, _> = block.temps.indices().map(|temp| self.range(temp, solution)).collect();
        let placed: Vec<TempId> = block.temps.indices().filter(|&temp| solution.places[temp].is_some()).collect();
        let interfere = |a: TempId, b: TempId| {
            a != b
                && ranges[a].start.max(ranges[b].start) < ranges[a].end.min(ranges[b].end)
                && block.exclusive_partner(a) != Some(b)
                && block.exclusive_partner(b) != Some(a)
        };
        let collides =
            |&a: &TempId| placed.iter().any(|&b| solution.places[a] == solution.places[b] && interfere(a, b));
        let colliding: Vec<TempId> = placed.iter().copied().filter(collides).collect();
        // One that is moved away would next collide with another of its neighbours.
        for &a in &colliding {
            placed.iter().filter(|&&b| interfere(a, b)).for_each(|&b| self.separate(a, b));
        }
        colliding.is_empty()
    }

    fn separate(&mut self, a: TempId, b: TempId) {
        let Some((first, second)) = self.variables.places[a].zip(self.variables.places[b]) else { return };
        if !self.variables.separated.insert([a.min(b), a.max(b)]) {
            return;
        }
        let (differ, spans) = (self.placing.relation(first, second, false, self.formula), [self.span(a), self.span(b)]);
        for now in (spans[0].start.max(spans[1].start)..spans[0].end.min(spans[1].end)).filter(|_| differ != TRUE) {
            let both = [self.live(a, &spans[0], now), self.live(b, &spans[1], now)];
            if !both.contains(&FALSE) {
                self.formula.clause([!both[0], !both[1], differ]);
            }
        }
    }
}
