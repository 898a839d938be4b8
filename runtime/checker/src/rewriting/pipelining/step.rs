//! What one instruction of a loop's parts does to the state.

use super::Outline;
use super::accesses::{self, Made};
use super::body::Body;
use super::count::OfCount;
use super::hardware::{self, Counting, SetUp};
use super::state::{Label, State};
use crate::rewriting::change::Role;
use crate::rewriting::meaning::{Leaf, Reader};
use crate::violation::{Checked, reject, require};
use mdl_ir::{Inst, Operand, Value};

/// For how many iterations in a row an instruction that nothing needs may be left out.
const LEFT_OUT: u32 = 32;

pub struct Stepper<'a> {
    pub outline: &'a Outline<'a>,
    pub body: &'a Body<'a>,
    pub counting: Counting<'a>,
}

impl<'a> Stepper<'a> {
    pub fn is_old(&self, value: Value) -> bool {
        self.outline.source_definitions.get(value).is_some_and(Option::is_some)
    }

    pub fn label(&self, state: &State, operand: Operand) -> Option<Label> {
        match operand {
            Operand::Value(value) if self.body.defines(value) || !self.is_old(value) => {
                state.labels.get(&value).cloned()
            }
            _ => Some(Label::Outside(operand)),
        }
    }

    pub fn of_count(&self, state: &State, operand: Operand) -> Option<OfCount> {
        self.counting.of_label(&self.label(state, operand)?)
    }

    /// Requires `found` to hold what the source's `wanted` is in `iteration`.
    pub fn require_holds(&self, state: &State, found: Operand, wanted: Operand, iteration: u32) -> Checked {
        let (found, wanted) = (self.label(state, found), self.body.resolve(wanted, iteration));
        let name = || found.as_ref().map_or("nothing known".into(), Label::to_string);
        require!(found.as_ref() == Some(&wanted), Value, "it is {}, but must be {wanted}", name());
        Ok(())
    }

    pub fn run_copy(&self, state: &mut State, inst: &'a Inst, position: usize, made: &mut Vec<Made<'a>>) -> Checked {
        let (change, body) = (self.outline.change, self.body);
        let Some(original) = body.data.insts.get(position) else { reject!(Structure, "its origin does not exist") };
        let is_same = change.are_like(original, inst) || change.is_made_dismissible(original, inst);
        let is_same = is_same && original.access.is_some() == inst.access.is_some();
        require!(is_same, Structure, "its origin is another form, of `{}`", change.name(original));
        if position == body.test() {
            require!(!state.has_ended || state.counts.is_some(), Control, "it tests for more after the last iteration");
            if let Some(hardware) = &body.hardware {
                return self.run_end(state, inst, hardware.end_args);
            }
        }
        let iteration = self.iteration_of(state, inst, position)?;
        let may_run = iteration < state.admitted || change.may_speculate(inst);
        require!(may_run, Order, "it runs for iteration {iteration}, which the source may not reach");
        if let (Some(original), Some(copy)) = (&original.access, &inst.access) {
            accesses::check_order(change, body, &state.next, position, iteration)?;
            made.push(Made { original, copy, iteration });
        }
        state.next[position] = iteration + 1;
        let results = inst.results.iter().zip(&original.results);
        state.labels.extend(results.map(|(&new, &old)| (new, Label::Made(old, iteration))));
        Ok(())
    }

    /// The oldest iteration that lacks the instruction, or in an epilogue, a later one whose arguments it has.
    fn iteration_of(&self, state: &State, inst: &Inst, position: usize) -> Checked<u32> {
        let original = &self.body.data.insts[position];
        let check_arguments = |iteration: u32| {
            for (at, (&found, &wanted)) in inst.args.iter().zip(&original.args).enumerate() {
                // As the old value of a guarded write, a constant would mean any.
                let is_like = found.constant().is_none() || wanted.constant().is_some();
                require!(is_like, Value, "argument {at} may not be a constant");
                self.require_holds(state, found, wanted, iteration)
                    .map_err(|fault| fault.within(format!("argument {at} in iteration {iteration}")))?;
            }
            Ok(iteration)
        };
        let oldest = state.next[position];
        check_arguments(oldest).or_else(|fault| {
            let may_skip =
                state.has_ended && position != self.body.test() && !self.outline.change.is_observable(original);
            let later = (oldest + 1..state.admitted.min(oldest + LEFT_OUT)).filter(|_| may_skip);
            later.map(check_arguments).find(Result::is_ok).unwrap_or(Err(fault))
        })
    }

    /// The end of a hardware loop is the test of the iteration whose counter it is given.
    fn run_end(&self, state: &mut State, inst: &Inst, args: [usize; 2]) -> Checked {
        let [Some(Label::Token), Some(Label::Counter(iteration))] = args.map(|at| self.label(state, inst.args[at]))
        else {
            reject!(Value, "its token and its counter must come from a set-up of the loop")
        };
        let least = state.admitted;
        // Only the first end may know more of the count than the hardware has shown.
        let follows = if state.counts.is_some() { iteration < least } else { iteration == least - 1 };
        require!(follows, Value, "its count is not what remains when the source's is {least}");
        (state.admitted, state.has_ended, state.counts) = (iteration + 1, false, None);
        state.next[self.body.test()] = iteration + 1;
        state.labels.insert(inst.results[0], Label::Counter(iteration + 1));
        Ok(())
    }

    /// Runs an instruction with no origin.
    pub fn run_helper(&self, state: &mut State, inst: &Inst) -> Checked {
        let change = self.outline.change;
        match (change.role(inst), SetUp::of(change, inst)) {
            (Role::Pure, _) => self.run_pure(state, inst),
            (Role::Pinned, Some(set_up)) => {
                let iteration = hardware::first_iteration(state, self.of_count(state, set_up.count))?;
                state.labels.insert(inst.results[set_up.token], Label::Token);
                state.labels.insert(inst.results[set_up.counter], Label::Counter(iteration));
            }
            (Role::Terminator, _) if inst.results.is_empty() && inst.access.is_none() => {}
            _ => reject!(Structure, "it is not pure, so it needs an origin"),
        }
        Ok(())
    }

    fn run_pure(&self, state: &mut State, inst: &Inst) {
        let leaf = |name: Value| {
            let old = match self.label(state, name.into()) {
                Some(Label::Made(old, _) | Label::Entering(old) | Label::Outside(Operand::Value(old))) => Some(old),
                _ => None,
            };
            Leaf { name, is_boolean: old.is_some_and(|old| self.outline.booleans[old]) }
        };
        let copied = Reader::new(self.outline.change, &leaf).copied(inst);
        let label = |(at, copied): (usize, Option<Value>)| match copied {
            Some(value) => self.label(state, value.into()),
            None => self.counting.result(inst, at, &|arg| self.of_count(state, arg)).map(|function| {
                function.as_constant().map_or(Label::OfCount(function), |bits| Label::Outside(Operand::Const(bits)))
            }),
        };
        let labels = copied.into_iter().enumerate().map(label).collect();
        state.assign(&inst.results, labels);
    }
}
