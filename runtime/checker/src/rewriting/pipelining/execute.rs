//! Runs a loop's parts along every path, and round the kernel until its state repeats, which is the induction.

use super::Outline;
use super::accesses;
use super::body::Body;
use super::hardware::Counting;
use super::state::{Label, State};
use super::step::Stepper;
use crate::rewriting::change::has_label;
use crate::violation::{Checked, reject, require};
use mdl_ir::witness::Part;
use mdl_ir::{Block, Edge, Kind, Value};
use rustc_hash::FxHashMap;

/// How often a kernel may run, after its parameters have warmed up, before its state must have repeated.
const ROUNDS: usize = 32;

pub fn check(outline: &Outline, body: &Body) -> Checked {
    let count = body.hardware.as_ref().map(|hardware| hardware.count);
    let counting = Counting { change: outline.change, definitions: outline.source_definitions, count };
    let stepper = Stepper { outline, body, counting };
    let mut runner =
        Runner { outline, body, stepper, read_later: Vec::new(), pending: Vec::new(), rounds: FxHashMap::default() };
    runner.find_old_values()?;
    runner.enter()?;
    while let Some((block, state)) = runner.pending.pop() {
        runner.run_block(block, state).map_err(|fault| fault.in_block(block))?;
    }
    Ok(())
}

struct Runner<'a> {
    outline: &'a Outline<'a>,
    body: &'a Body<'a>,
    stepper: Stepper<'a>,
    /// The body's values that the parts define under their old numbers.
    read_later: Vec<Value>,
    pending: Vec<(Block, State)>,
    /// The last state in which a back edge has reached each block.
    rounds: FxHashMap<Block, State>,
}

impl<'a> Runner<'a> {
    fn origins(&self, block: Block) -> Option<&'a [Option<u32>]> {
        match &self.outline.parts[block] {
            Part::Loop { body, origins } if *body == self.body.block => Some(origins),
            _ => None,
        }
    }

    fn find_old_values(&mut self) -> Checked {
        for &part in &self.body.parts {
            for value in self.outline.change.result.blocks[part].definitions() {
                if self.stepper.is_old(value) {
                    let (part, number) = (part.index(), value.index());
                    require!(
                        self.body.defines(value),
                        Structure,
                        "block {part} defines v{number}, which is not its loop's"
                    );
                    self.read_later.push(value);
                }
            }
        }
        Ok(())
    }

    fn enter(&mut self) -> Checked {
        let body = self.body;
        let Some(entry) = self.outline.images[body.block].filter(|&entry| self.origins(entry).is_some()) else {
            reject!(Structure, "no edge enters the parts of the source's block {}", body.block.index())
        };
        let counter = body.hardware.as_ref().map(|hardware| hardware.counter);
        let old_params = body.data.params.iter().enumerate().filter(|&(at, _)| Some(at) != counter);
        let firsts = old_params.map(|(_, &param)| body.resolve(param.into(), 0));
        let labels = self.outline.change.result.blocks[entry].params.iter().copied().zip(firsts).collect();
        let next = vec![0; body.data.insts.len()];
        let mut state = State { labels, next, admitted: 1, has_ended: false, counts: None, blocks_run: 0 };
        if let Some(hardware) = &body.hardware {
            let known =
                self.stepper.counting.of_label(&Label::Outside(hardware.count)).and_then(|count| count.as_constant());
            state.narrow(known.map_or(0..=u32::MAX, |count| count as u32..=count as u32));
        }
        self.pending.push((entry, state));
        Ok(())
    }

    fn run_block(&mut self, block: Block, mut state: State) -> Checked {
        let change = self.outline.change;
        let (data, origins) = (&change.result.blocks[block], self.origins(block).unwrap_or_default());
        state.blocks_run += 1;
        let limit = self.body.parts.len() * (ROUNDS + self.body.warm_up as usize);
        require!(state.blocks_run <= limit, Control, "the kernel does not settle into a state that repeats");
        let mut made = Vec::new();
        for (index, (inst, origin)) in data.insts.iter().zip(origins).enumerate() {
            match origin {
                Some(position) => self.stepper.run_copy(&mut state, inst, *position as usize, &mut made),
                None => self.stepper.run_helper(&mut state, inst),
            }
            .map_err(|fault| change.locate(block, index, fault))?;
        }
        accesses::check_facts(&made)?;
        let last = data.insts.len() - 1;
        self.branch(block, state, origins[last].is_some()).map_err(|fault| change.locate(block, last, fault))
    }

    fn branch(&mut self, block: Block, mut state: State, is_test: bool) -> Checked {
        let change = self.outline.change;
        let data = &change.result.blocks[block];
        let inst = data.terminator();
        if is_test {
            // The exit is queued last and so run first, which makes a fault name the least trip count that shows it.
            if let Some(admitted) = state.admitted.checked_add(1) {
                self.follow(block, &data.edges[self.body.back_edge], State { admitted, ..state.clone() })?;
            }
            state.has_ended = true;
            return self.follow(block, &data.edges[1 - self.body.back_edge], state);
        }
        if inst.kind == Kind::Jump {
            return self.follow(block, &data.edges[0], state);
        }
        let guard = change.form(inst).filter(|form| has_label(form)).and_then(|form| form.jump()?.guard.as_ref());
        let outcome = guard
            .and_then(|guard| self.stepper.counting.expression(inst, guard, &|arg| self.stepper.of_count(&state, arg)));
        let Some(cases) = outcome.zip(state.counts.as_ref()).and_then(|(outcome, counts)| outcome.split(counts)) else {
            reject!(
                Control,
                "with no origin, it must be a plain jump or compare a hardware loop's count with constants"
            )
        };
        cases.into_iter().rev().try_for_each(|(counts, outcome)| {
            let mut state = state.clone();
            state.narrow(counts);
            self.follow(block, &data.edges[usize::from(outcome == 0)], state)
        })
    }

    fn follow(&mut self, from: Block, edge: &Edge, mut state: State) -> Checked {
        if self.origins(edge.to).is_none() {
            return self.leave(edge, &state).map_err(|fault| match state.has_ended {
                true => fault.within(format!("when the trip count is {}", state.admitted)),
                false => fault,
            });
        }
        let labels = edge.args.iter().map(|&arg| self.stepper.label(&state, arg)).collect();
        let goes_round = self.outline.ssa.flow.dominates(edge.to, from);
        if goes_round {
            // Only a parameter can belong to another iteration each time round.
            state.labels.retain(|_, label| !label.is_of_one_iteration());
        }
        state.assign(&self.outline.change.result.blocks[edge.to].params, labels);
        if goes_round {
            if self.rounds.get(&edge.to).is_some_and(|earlier| state.repeats(earlier, self.body.warm_up)) {
                return Ok(());
            }
            self.rounds.insert(edge.to, state.clone());
        }
        self.pending.push((edge.to, state));
        Ok(())
    }

    fn leave(&self, edge: &Edge, state: &State) -> Checked {
        let (change, body, trips) = (self.outline.change, self.body, state.admitted);
        require!(state.has_ended, Control, "it leaves the loop, though the source may go on after {trips} iterations");
        for &position in &body.observable {
            let (done, name) = (state.next[position], change.name(&body.data.insts[position]));
            require!(done == trips, Order, "`{name}` (instruction {position} of the body) has run {done} times");
        }
        let args = self.outline.match_edge(&body.data.edges[1 - body.back_edge], edge)?;
        for (at, (old, new)) in args.into_iter().enumerate() {
            self.stepper
                .require_holds(state, new, old, trips - 1)
                .map_err(|fault| fault.within(format!("exit argument {at}")))?;
        }
        self.read_later.iter().try_for_each(|&value| {
            self.stepper
                .require_holds(state, value.into(), value.into(), trips - 1)
                .map_err(|fault| fault.within(format!("v{} after the loop", value.index())))
        })
    }
}
