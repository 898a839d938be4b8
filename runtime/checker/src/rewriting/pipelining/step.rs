//! Verifies one instruction of a loop's parts, and applies it to the state.
//!
//! A *copy* of one of the body's instructions runs for the oldest iteration that lacks it. Its arguments must be what
//! the original reads in that iteration, and its results get that iteration's tags. Unless it may be speculated, the
//! tests so far must have shown that the source reaches that iteration. For example, in a prologue:
//!
//! ```text
//! v11 = lw v10           iteration 0
//! v12 = addi v10, 4      iteration 0
//! v13 = lw v12           it runs for iteration 1, which the source may not reach
//! ```
//!
//! An instruction that the engine has *added* has no origin. It may be a jump, the set-up of a hardware loop, or pure.
//! A pure one passes on a tag if it is a plain copy, and may compute with the count. Otherwise its result has no tag,
//! so nothing that matters can read it.

use super::PipelinedFunction;
use super::accesses::{self, ExecutedAccess};
use super::body::SourceLoop;
use super::count::CountFunction;
use super::hardware::{self, CountEvaluator, EndArguments, LoopSetUp};
use super::state::{PathState, ValueTag};
use crate::rewriting::functions::Mobility;
use crate::rewriting::meaning::{KnownValue, TermBuilder};
use crate::tuning::MAX_SKIPPED_ITERATIONS;
use crate::violation::{Checked, reject, require};
use mdl_ir::{Inst, Operand, Value};

pub struct PartStepper<'a> {
    pub function: &'a PipelinedFunction<'a>,
    pub source_loop: &'a SourceLoop<'a>,
    pub counts: CountEvaluator<'a>,
}

impl<'a> PartStepper<'a> {
    /// What an operand of the result holds, if that is known.
    pub fn tag_of(&self, state: &PathState, operand: Operand) -> Option<ValueTag> {
        if let Operand::Value(value) = operand {
            let is_from_outside = self.function.is_old(value) && !self.source_loop.defines(value);
            if !is_from_outside {
                return state.tags.get(&value).cloned();
            }
        }
        Some(ValueTag::Invariant(operand))
    }

    /// An operand of the result as a function of the hardware loop's count, if it is one.
    pub fn of_count(&self, state: &PathState, operand: Operand) -> Option<CountFunction> {
        self.counts.of_tag(&self.tag_of(state, operand)?)
    }

    /// Requires the result's operand `new` to hold what the source's `old` is in `iteration`.
    pub fn require_holds(&self, state: &PathState, new: Operand, old: Operand, iteration: u32) -> Checked {
        let wanted = self.source_loop.meaning_of(old, iteration);
        match self.tag_of(state, new) {
            Some(actual) if actual == wanted => Ok(()),
            Some(actual) => reject!(Value, "it is {actual}, but must be {wanted}"),
            None => reject!(Value, "it is nothing known, but must be {wanted}"),
        }
    }

    /// Runs `inst`, which claims to be a copy of the body's instruction at `position`.
    pub fn run_copy(
        &self,
        state: &mut PathState,
        inst: &'a Inst,
        position: usize,
        executed_accesses: &mut Vec<ExecutedAccess<'a>>,
    ) -> Checked {
        let pair = self.function.pair;
        let source_loop = self.source_loop;
        let Some(original) = source_loop.body.insts.get(position) else {
            reject!(Structure, "its origin does not exist")
        };
        let computes_same = pair.are_like(original, inst) || pair.is_made_dismissible(original, inst);
        let keeps_access = original.access.is_some() == inst.access.is_some();
        require!(computes_same && keeps_access, Structure, "its origin is another form, of `{}`", pair.name(original));

        if position == source_loop.test_position() {
            // A test of the count may have shown where the loop ends before the hardware has counted that far.
            let may_test = !state.has_ended || state.possible_counts.is_some();
            require!(may_test, Control, "it tests for more after the last iteration");
            if let Some(hardware) = &source_loop.hardware {
                return self.run_hardware_end(state, inst, hardware.end_arguments);
            }
        }

        let iteration = self.find_iteration(state, inst, position)?;
        let may_run = iteration < state.admitted || pair.may_speculate(inst);
        require!(may_run, Order, "it runs for iteration {iteration}, which the source may not reach");
        if let Some(original) = &original.access
            && let Some(copy) = &inst.access
        {
            accesses::check_order(pair, source_loop, state, position, iteration)?;
            executed_accesses.push(ExecutedAccess { original, copy, iteration });
        }
        state.next_iteration[position] = iteration + 1;
        for (&new, &old) in inst.results.iter().zip(&original.results) {
            state.tags.insert(new, ValueTag::Computed { value: old, iteration });
        }
        Ok(())
    }

    /// The iteration for which a copy runs: the oldest that lacks it or, in an epilogue, a later one whose arguments
    /// it has. An epilogue may leave out what only the last iteration's results need.
    fn find_iteration(&self, state: &PathState, inst: &Inst, position: usize) -> Checked<u32> {
        let original = &self.source_loop.body.insts[position];
        let oldest = state.next_iteration[position];
        let Err(fault) = self.check_arguments(state, inst, original, oldest) else { return Ok(oldest) };

        let is_optional = position != self.source_loop.test_position() && !self.function.pair.is_observable(original);
        if state.has_ended && is_optional {
            let end = state.admitted.min(oldest + MAX_SKIPPED_ITERATIONS);
            for iteration in oldest + 1..end {
                if self.check_arguments(state, inst, original, iteration).is_ok() {
                    return Ok(iteration);
                }
            }
        }
        Err(fault)
    }

    fn check_arguments(&self, state: &PathState, copy: &Inst, original: &Inst, iteration: u32) -> Checked {
        for (position, (&new, &old)) in copy.args.iter().zip(&original.args).enumerate() {
            // As the old value of a guarded write, a constant would mean that any value will do.
            let has_become_constant = new.constant().is_some() && old.constant().is_none();
            require!(!has_become_constant, Value, "argument {position} may not be a constant");
            self.require_holds(state, new, old, iteration)
                .map_err(|fault| fault.within(format!("argument {position} in iteration {iteration}")))?;
        }
        Ok(())
    }

    /// The end of a hardware loop is the test of the iteration whose counter it is given.
    fn run_hardware_end(&self, state: &mut PathState, inst: &Inst, arguments: EndArguments) -> Checked {
        let token = self.tag_of(state, inst.args[arguments.token]);
        let counter = self.tag_of(state, inst.args[arguments.counter]);
        let (Some(ValueTag::LoopToken), Some(ValueTag::Counter { iteration })) = (token, counter) else {
            reject!(Value, "its token and its counter must come from a set-up of the loop")
        };
        let admitted = state.admitted;
        // Before the first end, tests of the count may have admitted more iterations than the hardware has reached.
        let is_first_end = state.possible_counts.is_some();
        let is_due = if is_first_end { iteration < admitted } else { iteration == admitted - 1 };
        require!(is_due, Value, "its count is not what remains when the source's is {admitted}");

        // From here on only the hardware's tests say how far the source goes.
        let next = iteration + 1;
        state.admitted = next;
        state.has_ended = false;
        state.possible_counts = None;
        state.next_iteration[self.source_loop.test_position()] = next;
        state.tags.insert(inst.results[0], ValueTag::Counter { iteration: next });
        Ok(())
    }

    /// Runs an instruction with no origin.
    pub fn run_added(&self, state: &mut PathState, inst: &Inst) -> Checked {
        let pair = self.function.pair;
        match pair.mobility(inst) {
            Mobility::Pure => self.run_pure(state, inst),
            Mobility::Pinned if let Some(set_up) = LoopSetUp::of(pair, inst) => {
                let iteration = hardware::iteration_at_set_up(state, self.of_count(state, set_up.count))?;
                state.tags.insert(set_up.token, ValueTag::LoopToken);
                state.assign(&[set_up.counter], vec![iteration.map(|iteration| ValueTag::Counter { iteration })]);
            }
            // `execute` follows its edges.
            Mobility::Terminator if inst.results.is_empty() && inst.access.is_none() => {}
            _ => reject!(Structure, "it is not pure, so it needs an origin"),
        }
        Ok(())
    }

    fn run_pure(&self, state: &mut PathState, inst: &Inst) {
        let knowledge = |value| KnownValue { representative: value, is_boolean: self.is_boolean(state, value) };
        let copied_arguments = TermBuilder::new(self.function.pair, &knowledge).copied_arguments(inst);
        let mut tags = Vec::with_capacity(copied_arguments.len());
        for (position, copied) in copied_arguments.into_iter().enumerate() {
            tags.push(match copied {
                Some(argument) => self.tag_of(state, argument.into()),
                None => self.tag_from_count(state, inst, position),
            });
        }
        state.assign(&inst.results, tags);
    }

    /// Whether a value of the result holds one of the source's that is 0 or 1.
    fn is_boolean(&self, state: &PathState, value: Value) -> bool {
        match self.tag_of(state, value.into()) {
            Some(
                ValueTag::Computed { value: old, .. }
                | ValueTag::Entering(old)
                | ValueTag::Invariant(Operand::Value(old)),
            ) => self.function.is_boolean[old],
            _ => false,
        }
    }

    /// The tag of the result of `inst` at `position`, if that is a constant or a function of the count.
    fn tag_from_count(&self, state: &PathState, inst: &Inst, position: usize) -> Option<ValueTag> {
        let function = self.counts.of_result(inst, position, &|arg| self.of_count(state, arg))?;
        match function.as_constant() {
            Some(bits) => Some(ValueTag::Invariant(Operand::Const(bits))),
            None => Some(ValueTag::OfCount(function)),
        }
    }
}
