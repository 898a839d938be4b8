//! Verifies one pipelined loop for every trip count, by executing its parts along every path.
//!
//! This is a depth-first search over states. At a copy of the loop's test the path forks. On the exit edge the source
//! has ended, so its trip count is known exactly. On the other edge it runs at least one more iteration. A path stops
//! when it leaves the parts, where it must have done all of the source's work, or when it comes round the kernel in a
//! state that repeats the one before.
//!
//! For example, the prologue has its own exit for a loop that runs once. If the epilogue on that exit lacks the store
//! of the last iteration, all higher trip counts might still be right, and the fault is reported as:
//!
//! ```text
//! when the trip count is 1: `sw` (instruction 2 of the body) has run 0 times
//! ```
//!
//! A kernel whose state has not repeated after [`MAX_KERNEL_ROUNDS`] is rejected too.

use super::body::SourceLoop;
use super::count::CountRange;
use super::hardware::CountEvaluator;
use super::state::{PathState, ValueTag};
use super::step::PartStepper;
use super::{PipelinedFunction, accesses, all_but};
use crate::forms::has_label;
use crate::tuning::MAX_KERNEL_ROUNDS;
use crate::violation::{Checked, reject, require};
use mdl_ir::witness::Part;
use mdl_ir::{Block, Edge, Inst, Kind, Value};
use rustc_hash::FxHashMap;

/// A path that has reached the start of a part.
struct PendingPath {
    part: Block,
    state: PathState,
}

struct LoopExecutor<'a> {
    function: &'a PipelinedFunction<'a>,
    source_loop: &'a SourceLoop<'a>,
    stepper: PartStepper<'a>,
    /// The body's values that the parts define under their old numbers, for the code after the loop to read.
    live_out: Vec<Value>,
    pending: Vec<PendingPath>,
    /// The last state in which a back edge has reached each part.
    previous_rounds: FxHashMap<Block, PathState>,
}

pub fn check(function: &PipelinedFunction, source_loop: &SourceLoop) -> Checked {
    let counts = CountEvaluator {
        pair: function.pair,
        source_definitions: function.source_definitions,
        count: source_loop.hardware.as_ref().map(|hardware| hardware.count),
    };
    let mut executor = LoopExecutor {
        function,
        source_loop,
        stepper: PartStepper { function, source_loop, counts },
        live_out: find_live_out(function, source_loop)?,
        pending: Vec::new(),
        previous_rounds: FxHashMap::default(),
    };
    executor.enter()?;
    while let Some(PendingPath { part, state }) = executor.pending.pop() {
        executor.run_part(part, state).map_err(|fault| fault.in_block(part))?;
    }
    Ok(())
}

/// The old values that the loop's parts define. Kept blocks read those unchanged, so they must be the body's.
fn find_live_out(function: &PipelinedFunction, source_loop: &SourceLoop) -> Checked<Vec<Value>> {
    let mut live_out = Vec::new();
    for &part in &source_loop.parts {
        for value in function.pair.result.blocks[part].definitions() {
            if !function.is_old(value) {
                continue;
            }
            require!(
                source_loop.defines(value),
                Structure,
                "block {} defines v{}, which is not its loop's",
                part.index(),
                value.index()
            );
            live_out.push(value);
        }
    }
    Ok(live_out)
}

impl<'a> LoopExecutor<'a> {
    /// The origins of the block's instructions, if it is a part of this loop.
    fn origins(&self, block: Block) -> Option<&'a [Option<u32>]> {
        match &self.function.parts[block] {
            Part::Loop { body, origins } if *body == self.source_loop.block => Some(origins),
            _ => None,
        }
    }

    fn is_part(&self, block: Block) -> bool {
        self.origins(block).is_some()
    }

    /// Starts the first path. The edges into the loop are checked with the blocks that they leave, so the first part's
    /// parameters are those of the body's first iteration.
    fn enter(&mut self) -> Checked {
        let source_loop = self.source_loop;
        let entry = match self.function.images[source_loop.block] {
            Some(entry) if self.is_part(entry) => entry,
            _ => reject!(Structure, "no edge enters the parts of the source's block {}", source_loop.block.index()),
        };
        let mut state = PathState {
            tags: FxHashMap::default(),
            next_iteration: vec![0; source_loop.body.insts.len()],
            // The test is at the bottom, so the body always runs once.
            admitted: 1,
            has_ended: false,
            possible_counts: None,
            blocks_run: 0,
        };
        let old_params = all_but(&source_loop.body.params, source_loop.counter_position());
        for (&new, old) in self.function.pair.result.blocks[entry].params.iter().zip(old_params) {
            state.tags.insert(new, source_loop.meaning_of(old.into(), 0));
        }
        if let Some(hardware) = &source_loop.hardware {
            let count = self.stepper.counts.of_tag(&ValueTag::Invariant(hardware.count));
            match count.and_then(|count| count.as_constant()) {
                Some(constant) => state.restrict_counts(constant as u32..=constant as u32),
                None => state.restrict_counts(0..=u32::MAX),
            }
        }
        self.pending.push(PendingPath { part: entry, state });
        Ok(())
    }

    fn run_part(&mut self, part: Block, mut state: PathState) -> Checked {
        let pair = self.function.pair;
        state.blocks_run += 1;
        let most_rounds = MAX_KERNEL_ROUNDS + self.source_loop.warm_up as usize;
        let longest_path = self.source_loop.parts.len() * most_rounds;
        require!(state.blocks_run <= longest_path, Control, "the kernel does not settle into a state that repeats");

        let insts = &pair.result.blocks[part].insts;
        let origins = self.origins(part).expect("a path stays within the loop's parts");
        let mut executed_accesses = Vec::new();
        for (index, (inst, &origin)) in insts.iter().zip(origins).enumerate() {
            let verdict = match origin {
                Some(position) => self.stepper.run_copy(&mut state, inst, position as usize, &mut executed_accesses),
                None => self.stepper.run_added(&mut state, inst),
            };
            verdict.map_err(|fault| pair.locate(part, index, fault))?;
        }
        accesses::check_alias_facts(&executed_accesses)?;

        let last = insts.len() - 1;
        let verdict = if origins[last].is_some() {
            self.fork_at_test(part, state)
        } else if insts[last].kind == Kind::Jump {
            self.follow_edge(part, 0, state)
        } else {
            self.fork_on_count(part, state)
        };
        verdict.map_err(|fault| pair.locate(part, last, fault))
    }

    /// Follows both edges of a copy of the body's test.
    fn fork_at_test(&mut self, part: Block, state: PathState) -> Checked {
        // The exit is queued last and so run first, which makes a fault name the least trip count that shows it.
        if let Some(admitted) = state.admitted.checked_add(1) {
            self.follow_edge(part, self.source_loop.back_edge, PathState { admitted, ..state.clone() })?;
        }
        self.follow_edge(part, self.source_loop.exit_edge, PathState { has_ended: true, ..state })
    }

    /// Follows a branch that the engine added to test a hardware loop's count, once for each range of counts.
    fn fork_on_count(&mut self, part: Block, state: PathState) -> Checked {
        let branch = self.function.pair.result.blocks[part].terminator();
        let Some(ranges) = self.outcomes_by_count(branch, &state) else {
            reject!(
                Control,
                "with no origin, it must be a plain jump or compare a hardware loop's count with constants"
            )
        };
        // The lowest counts are queued last, and so run first.
        for CountRange { counts, value: guard } in ranges.into_iter().rev() {
            let mut state = state.clone();
            state.restrict_counts(counts);
            let edge_number = if guard != 0 { 0 } else { 1 };
            self.follow_edge(part, edge_number, state)?;
        }
        Ok(())
    }

    /// Cuts the possible counts into ranges in which the guard of `branch` is constant, if it depends on nothing else.
    fn outcomes_by_count(&self, branch: &Inst, state: &PathState) -> Option<Vec<CountRange>> {
        let form = self.function.pair.form(branch)?;
        if !has_label(form) {
            return None;
        }
        let guard = form.jump()?.guard.as_ref()?;
        let outcome = self.stepper.counts.of_expression(branch, guard, &|arg| self.stepper.of_count(state, arg))?;
        outcome.split(state.possible_counts.as_ref()?)
    }

    fn follow_edge(&mut self, from: Block, number: usize, mut state: PathState) -> Checked {
        let blocks = &self.function.pair.result.blocks;
        let edge = &blocks[from].edges[number];
        if !self.is_part(edge.to) {
            return self.check_exit(edge, &state);
        }
        let argument_tags = edge.args.iter().map(|&arg| self.stepper.tag_of(&state, arg)).collect();
        let is_back_edge = self.function.ssa.flow.dominates(edge.to, from);
        if is_back_edge {
            // Only a parameter can belong to another iteration each time round. A value from the prologue would
            // keep its tag for ever, and no state would repeat.
            state.tags.retain(|_, tag| !tag.is_of_one_iteration());
        }
        state.assign(&blocks[edge.to].params, argument_tags);
        if is_back_edge {
            let previous = self.previous_rounds.get(&edge.to);
            if previous.is_some_and(|previous| state.repeats(previous, self.source_loop.warm_up)) {
                return Ok(());
            }
            self.previous_rounds.insert(edge.to, state.clone());
        }
        self.pending.push(PendingPath { part: edge.to, state });
        Ok(())
    }

    /// Checks a path that leaves the loop's parts by `edge`.
    fn check_exit(&self, edge: &Edge, state: &PathState) -> Checked {
        let trips = state.admitted;
        require!(state.has_ended, Control, "it leaves the loop, though the source may go on after {trips} iterations");
        self.check_completed(edge, state).map_err(|fault| fault.within(format!("when the trip count is {trips}")))
    }

    /// Checks that all of the admitted iterations are complete, and that the last one's values leave the loop.
    fn check_completed(&self, edge: &Edge, state: &PathState) -> Checked {
        let source_loop = self.source_loop;
        for &position in &source_loop.observable {
            let runs = state.next_iteration[position];
            let name = self.function.pair.name(&source_loop.body.insts[position]);
            require!(
                runs == state.admitted,
                Order,
                "`{name}` (instruction {position} of the body) has run {runs} times"
            );
        }

        let last_iteration = state.admitted - 1;
        let old_edge = &source_loop.body.edges[source_loop.exit_edge];
        for (position, args) in self.function.match_edge(old_edge, edge)?.into_iter().enumerate() {
            self.stepper
                .require_holds(state, args.new, args.old, last_iteration)
                .map_err(|fault| fault.within(format!("exit argument {position}")))?;
        }
        for &value in &self.live_out {
            self.stepper
                .require_holds(state, value.into(), value.into(), last_iteration)
                .map_err(|fault| fault.within(format!("v{} after the loop", value.index())))?;
        }
        Ok(())
    }
}
