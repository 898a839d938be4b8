//! A block's decision variables, each guessed from the best solution.

use super::{BlockVariables, Edges, OpVariables, Part, Picks, Writer};
use crate::constraints::formula::{FALSE, Formula, ITEMS_OF_STEP, Int, Lit, TRUE};
use crate::constraints::problem::{Instruction, OpId, Presence, Source, Use};
use index_vec::{IndexVec, index_vec};
use std::ops::RangeInclusive;

/// Roughly the fewest variables and clauses for an operation in a cycle.
const ITEMS_OF_ISSUE: u64 = 8;

impl Part<'_> {
    /// The cycles in which each operation can issue.
    fn windows(&self) -> IndexVec<OpId, RangeInclusive<i32>> {
        let (block, horizon) = (self.block, self.horizon as i32);
        let shrinkage = (block.best.length as i32 - horizon).max(0);
        let window = |id: OpId| {
            let (low, high) = (self.presolved.heads[id] as i32, horizon - self.presolved.tails[id] as i32);
            match block.ops[id].guide.zip(self.radius).map(|(cycle, radius)| (cycle as i32, radius as i32)) {
                Some((cycle, radius)) => low.max(cycle - radius - shrinkage)..=high.min(cycle + radius),
                None => low..=high,
            }
        };
        let mut windows: IndexVec<OpId, _> = block.ops.indices().map(window).collect();
        // A copy is of no use after the last reader of its value.
        let mut last_read = index_vec![-1; block.values.len()];
        for (id, op) in block.present().filter(|(_, op)| !op.is_copy) {
            op.uses.iter().for_each(|used| last_read[used.value] = last_read[used.value].max(*windows[id].end()));
        }
        block.exits.iter().for_each(|exit| last_read[exit.used.value] = horizon);
        for (id, op) in block.ops.iter_enumerated().filter(|(_, op)| op.is_copy) {
            let value = op.uses[0].value;
            let definers = block.values[value].iter().filter(|&&temp| !block.is_copied(temp));
            let made =
                definers.map(|&temp| block.definer(temp).map_or(0, |op| *windows[op].start())).min().unwrap_or(0);
            let is_left_out = self.radius.is_some() && op.guide.is_none();
            let high = if is_left_out { -1 } else { last_read[value].min(*windows[id].end()) };
            windows[id] = made.max(*windows[id].start())..=high;
        }
        windows
    }

    pub fn least_steps(&self) -> u64 {
        let issues: u64 = self.windows().into_iter().map(|window| window.count() as u64).sum();
        issues * ITEMS_OF_ISSUE / ITEMS_OF_STEP
    }
}

impl OpVariables {
    fn absent() -> OpVariables {
        OpVariables {
            active: FALSE,
            instructions: Vec::new(),
            cycle: Int::default(),
            issues: Vec::new(),
            picks: Vec::new(),
        }
    }

    pub fn issues_at(&self, cycle: i32) -> Lit {
        usize::try_from(cycle - self.cycle.low).ok().and_then(|index| self.issues.get(index).copied()).unwrap_or(FALSE)
    }

    /// Whether it is active as one of the instructions that pass the test.
    pub fn is_any(&self, passes: impl Fn(usize) -> bool, formula: &mut Formula) -> Lit {
        let others: Vec<Lit> =
            (0..self.instructions.len()).filter(|&at| passes(at)).map(|at| !self.instructions[at]).collect();
        if others.len() == self.instructions.len() { self.active } else { !formula.all(&others) }
    }
}

impl BlockVariables {
    pub fn new(part: &Part, edges: Edges, formula: &mut Formula) -> BlockVariables {
        let (block, least) = (part.block, part.presolved.least_length);
        if least > part.horizon {
            formula.clause([]);
        }
        let length = formula.int(least.min(part.horizon) as i32..=part.horizon as i32, block.best.length as i32);
        let new_op = |(id, window): (OpId, RangeInclusive<i32>)| {
            let op = &block.ops[id];
            if op.presence == Presence::Absent || window.is_empty() || op.instructions.is_empty() {
                formula.clause([if op.presence == Presence::Required { FALSE } else { TRUE }]);
                return OpVariables::absent();
            }
            let is_guessed =
                op.guide.is_some() && (op.is_copy || op.rank.is_multiple_of(crate::constraints::lift::RANKS_OF_STEP));
            let active = if op.presence == Presence::Required { TRUE } else { formula.guessed(is_guessed) };
            let cycle = formula.int(window.clone(), op.guide.map_or(0, |cycle| cycle as i32));
            formula.clause([active, !cycle.at_least(cycle.low + 1)]);
            let issues =
                window.map(|now| formula.all(&[active, cycle.at_least(now), !cycle.at_least(now + 1)])).collect();
            let instructions = formula.choice(op.instructions.len(), active, None);
            OpVariables { active, instructions, cycle, issues, picks: Vec::new() }
        };
        let mut variables = BlockVariables {
            length,
            ops: part.windows().into_iter_enumerated().map(new_op).collect(),
            exits: Vec::new(),
            places: index_vec![None; block.temps.len()],
            readers: index_vec![Vec::new(); block.temps.len()],
            live: index_vec![Vec::new(); block.temps.len()],
            separated: Default::default(),
        };
        for (id, op) in block.ops.iter_enumerated() {
            for (read, &used) in op.uses.iter().enumerate() {
                let is_read = variables.ops[id].is_any(|at| op.instructions[at].reads[read].is_some(), formula);
                let picks = variables.pick(part, used, Some((id, read)), is_read, formula);
                variables.ops[id].picks.push(picks);
            }
        }
        for exit in &block.exits {
            let is_read = if exit.is_dead && edges == Edges::Relaxed { FALSE } else { TRUE };
            let picks = variables.pick(part, exit.used, None, is_read, formula);
            variables.exits.push(picks);
        }
        variables.limit_activeness(part, formula);
        variables
    }

    fn pick(
        &mut self,
        part: &Part,
        used: Use,
        reader: Option<(OpId, usize)>,
        is_read: Lit,
        formula: &mut Formula,
    ) -> Picks {
        if is_read == FALSE {
            return Picks::new();
        }
        let is_made = |temp| part.block.definer(temp).map_or(TRUE, |op| self.ops[op].active);
        let temps = part.block.candidates(used.value, reader.map(|reader| reader.0));
        let temps: Vec<_> = temps.filter(|&temp| is_made(temp) != FALSE).collect();
        let lits = formula.choice(temps.len(), is_read, temps.iter().position(|&temp| temp == used.guide));
        let picks: Picks = temps.into_iter().zip(lits).collect();
        picks.iter().for_each(|&(temp, pick)| formula.clause([!pick, is_made(temp)]));
        picks.iter().for_each(|&(temp, pick)| self.readers[temp].push((reader, pick)));
        picks
    }

    /// An optional operation is active only for a reader, and one mutation at most gives a value. A value's copies
    /// are alike, so to break that symmetry each is active only if the one before it is.
    fn limit_activeness(&self, part: &Part, formula: &mut Formula) {
        let block = part.block;
        for (id, op) in block.ops.iter_enumerated().filter(|(_, op)| op.presence == Presence::Optional) {
            let picks = op.defs.iter().flat_map(|&temp| &self.readers[temp]).map(|reader| reader.1);
            formula.clause(picks.chain([!self.ops[id].active]));
        }
        for temps in block.values.iter().filter(|temps| temps.len() > 1) {
            let actives = |is_copy: bool| -> Vec<Lit> {
                let ops = temps.iter().filter_map(|&temp| block.definer(temp));
                ops.filter(|&op| block.ops[op].is_copy == is_copy).map(|op| self.ops[op].active).collect()
            };
            formula.at_most_one(&actives(false));
            if part.radius.is_none() {
                actives(true).windows(2).for_each(|pair| formula.clause([pair[0], !pair[1]]));
            }
        }
    }
}

impl Writer<'_, '_> {
    /// Each value that a property has among an operation's instructions, and whether the chosen one has it.
    pub fn cases<K: PartialEq + Copy>(&mut self, id: OpId, property: impl Fn(&Instruction) -> K) -> Vec<(K, Lit)> {
        let (op, mut cases) = (&self.variables.ops[id], Vec::<(K, Lit)>::new());
        let keys: Vec<K> =
            self.part.block.ops[id].instructions.iter().take(op.instructions.len()).map(property).collect();
        for &key in &keys {
            if cases.iter().all(|case| case.0 != key) {
                cases.push((key, op.is_any(|at| keys[at] == key, self.formula)));
            }
        }
        cases
    }

    /// The cycle from which an entry can be read, and the one by which it has landed if that is exposed.
    pub fn arrival(&self, source: Source) -> [i32; 2] {
        match source {
            Source::Entry(entry) if self.edges == Edges::Kept => [entry.arrival as i32, entry.exposed as i32],
            _ => [0; 2],
        }
    }
}
