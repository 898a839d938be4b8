//! The optimum of `cp` against a breadth-first search over the states of a machine, which shares no code with it.

use mdl_runtime::internal::inspect;
use mdl_runtime::{Backend, Engine};
use mdl_tests::small_blocks::{SmallBlock, cp_within};
use rayon::prelude::*;
use std::collections::{BTreeSet, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};

const CASES: usize = 300;
const MAX_OPERATIONS: usize = 7;
const NOTHING: u8 = u8::MAX;

/// Sets of values and of operations are bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// Each one's value, and the cycles until that is there.
    registers: [(u8, u8); 4],
    memory: u16,
    done: u16,
    /// How many of the two moves of the stack pointer are done.
    frame: u8,
}

#[derive(Clone, Copy)]
enum Action {
    Compute { operation: usize, into: usize },
    Move { value: u8, into: usize },
    Load { value: u8, into: usize },
    Store { value: u8 },
    MoveFrame,
    Return,
}

struct Search<'a> {
    case: &'a SmallBlock,
    slots: u32,
}

impl Search<'_> {
    fn result(&self) -> u8 {
        (self.case.arguments + self.case.operations.len() - 1) as u8
    }

    fn needed(&self, done: u16) -> u16 {
        let waiting = self.case.operations.iter().enumerate().filter(|(index, _)| done >> index & 1 == 0);
        waiting.fold(1 << self.result(), |all, (_, (_, [a, b]))| all | 1 << a | 1 << b)
    }

    fn actions(&self, state: State) -> Vec<Action> {
        let ready = |value: usize| state.registers.contains(&(value as u8, 0));
        let mut actions = vec![Action::Return];
        actions.extend((self.slots > 0 && state.frame < 2).then_some(Action::MoveFrame));
        for value in 0..=self.result() {
            let is_stored = state.memory >> value & 1 != 0;
            actions.extend((ready(value.into()) && state.frame == 1 && !is_stored).then_some(Action::Store { value }));
            for into in (0..self.case.registers)
                .filter(|&into| state.registers[into].1 == 0 && state.registers[into].0 != value)
            {
                actions.extend(ready(value.into()).then_some(Action::Move { value, into }));
                actions.extend((is_stored && state.frame == 1).then_some(Action::Load { value, into }));
                let Some(operation) = usize::from(value).checked_sub(self.case.arguments) else { continue };
                let can_issue =
                    state.done >> operation & 1 == 0 && self.case.operations[operation].1.into_iter().all(ready);
                actions.extend(can_issue.then_some(Action::Compute { operation, into }));
            }
        }
        actions
    }

    /// The state after a bundle, unless that does not fit or loses a value.
    fn after(&self, mut state: State, bundle: &[Action]) -> Option<State> {
        let (mut units, mut written) = (self.case.units, [false; 4]);
        for &action in bundle {
            let (unit, write) = match action {
                Action::Compute { operation, into } => {
                    let (unit, latency) = self.case.kinds[self.case.operations[operation].0];
                    state.done = Some(state.done | 1 << operation).filter(|&done| done != state.done)?;
                    (Some(unit), Some((into, (self.case.arguments + operation) as u8, latency)))
                }
                Action::Move { value, into } => (None, Some((into, value, 1))),
                Action::Load { value, into } => (Some(1), Some((into, value, self.case.load_latency))),
                Action::Store { value } => {
                    state.memory |= 1 << value;
                    (Some(1), None)
                }
                Action::MoveFrame => {
                    state.frame += 1;
                    (None, None)
                }
                Action::Return => (None, None),
            };
            if let Some(unit) = unit {
                units[unit] = units[unit].checked_sub(1)?;
            }
            if let Some((into, value, latency)) = write {
                (!std::mem::replace(&mut written[into], true)).then_some(())?;
                state.registers[into] = (value, latency);
            }
        }
        let needed = self.needed(state.done);
        state.memory &= needed;
        let mut held = state.memory;
        for (value, wait) in &mut state.registers {
            *wait = wait.saturating_sub(1);
            *value = Some(*value).filter(|&value| value != NOTHING && needed >> value & 1 != 0).unwrap_or(NOTHING);
            held |= 1u16.checked_shl((*value).into()).unwrap_or(0);
        }
        // Only the register for the result differs from the others.
        state.registers[1..self.case.registers].sort_unstable();
        let made = state.done << self.case.arguments | ((1 << self.case.arguments) - 1);
        (needed & made & !held == 0).then_some(state)
    }

    /// A slot is free again once its value is not wanted from it.
    fn within_slots(&self, state: State) -> Vec<State> {
        if state.memory.count_ones() <= self.slots {
            return vec![state];
        }
        let stored = (0..16).filter(|value| state.memory >> value & 1 != 0);
        stored.map(|value| State { memory: state.memory & !(1 << value), ..state }).collect()
    }

    fn shortest(&self) -> u32 {
        let argument = |index: usize| (if index < self.case.arguments { index as u8 } else { NOTHING }, 0);
        let start = State { registers: std::array::from_fn(argument), memory: 0, done: 0, frame: 0 };
        let (mut seen, mut states) = (HashSet::from([start]), vec![start]);
        for length in 1.. {
            assert!(!states.is_empty(), "there is no schedule for {:?}", self.case);
            for state in std::mem::take(&mut states) {
                let actions = self.actions(state);
                let mut bundles = vec![Vec::new()];
                for (index, &first) in actions.iter().enumerate() {
                    bundles.push(vec![first]);
                    bundles.extend(
                        actions[..index].iter().filter(|_| self.case.width > 1).map(|&second| vec![first, second]),
                    );
                }
                for (bundle, next) in bundles.iter().filter_map(|bundle| Some((bundle, self.after(state, bundle)?))) {
                    if !bundle.iter().any(|action| matches!(action, Action::Return)) {
                        states.extend(self.within_slots(next).into_iter().filter(|&next| seen.insert(next)));
                    } else if next.registers[0].0 == self.result()
                        && next.registers.iter().all(|register| register.1 == 0)
                        && next.frame == if self.slots > 0 { 2 } else { 0 }
                    {
                        return length;
                    }
                }
            }
        }
        unreachable!()
    }
}

/// The spills and recomputations that the heuristic's scheduler adds are operations to `cp`, and not its choice.
fn keeps_its_operations(case: &SmallBlock, backend: &Backend) -> bool {
    let is_kept = AtomicBool::new(false);
    let observed = inspect(backend, &case.program(backend), Engine::Auto, &|pass, _, function| {
        if pass == "motion" {
            is_kept.store(function.blocks[0].insts.len() == case.operations.len() + 1, Ordering::Relaxed);
        }
    });
    observed.unwrap_or_else(|error| panic!("{case:?}: {error}"));
    is_kept.into_inner()
}

#[test]
fn the_optimum_is_that_of_an_exhaustive_search() {
    let compare = |(seed, backend, case): (u64, Backend, SmallBlock)| {
        let [heuristic, exact] = [0, 1_000_000].map(|budget| {
            backend
                .compile(&case.program(&backend), &cp_within(budget))
                .unwrap_or_else(|error| panic!("seed {seed}: {error}"))
        });
        // The frame is the heuristic's, so the search gets as many slots.
        let slots: BTreeSet<&str> =
            heuristic.assembly().lines().filter_map(|line| Some(line.split_once(", slot ")?.1)).collect();
        let shortest = f64::from(Search { case: &case, slots: slots.len() as u32 }.shortest());
        let [before, after] = [&heuristic, &exact].map(|object| &object.statistics().functions[0]);
        let context = format!("seed {seed}: {case:?}\n{}", exact.assembly());
        assert_eq!(
            (after.cost, after.lower_bound, after.optimal),
            (Some(shortest), Some(shortest), Some(true)),
            "{context}"
        );
        assert_eq!(after.bundles as f64, shortest, "{context}");
        assert!(before.lower_bound <= Some(shortest), "{context}");
        [before.cost > after.cost, after.spills > 0]
    };
    let small =
        (0..).map(|seed| (seed, SmallBlock::random(seed))).filter(|(_, case)| case.operations.len() <= MAX_OPERATIONS);
    let loaded = small.map(|(seed, case)| (seed, case.backend(), case));
    let cases: Vec<_> = loaded.filter(|(_, backend, case)| keeps_its_operations(case, backend)).take(CASES).collect();
    println!("{CASES} cases from {} seeds", cases[CASES - 1].0 + 1);
    let outcomes: Vec<[bool; 2]> = cases.into_par_iter().map(compare).collect();
    let [improved, spilling] = [0, 1].map(|kind| outcomes.iter().filter(|outcome| outcome[kind]).count());
    println!("of {CASES} cases, {improved} beat the heuristic and {spilling} spill");
    assert!(improved >= 30 && spilling >= 10, "too few cases are hard: {improved} improve and {spilling} spill");
}
