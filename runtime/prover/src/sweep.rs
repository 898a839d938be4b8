//! Tries every value of a claim's one 32-bit variable, which decides what algebra and the SAT solver give up on.
//!
//! Terms are evaluated for a block of consecutive values at a time, by loops that the compiler can vectorise. Blocks
//! are visited in a scattered order, so that a fault which is spread over some range is met early. Threads share the
//! blocks, and the counterexample is always the first in that order.

use index_vec::IndexVec;
use mdl_core::claim::{Claim, Counterexample, Term, TermId};
use mdl_core::{Op, Opcode, VariableKind, Width, eval};
use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering};

const LANES: usize = 256;
const BLOCKS_PER_WORD: u64 = (1 << 32) / LANES as u64;
/// It is odd, so multiplying by it permutes the blocks.
const SCATTER: u64 = 0x9e_3779;
/// How many blocks a thread takes at once.
const BATCH: u64 = 1024;
/// The blocks of a glance: a thousandth of a word's values.
const GLANCE: u64 = BLOCKS_PER_WORD / 1024;
/// The most operations to evaluate for each value of the word. Each takes about a second in all.
const MAX_OPERATIONS: usize = 128;

/// One term's values in a block. The halves lie apart, so that work on words fills the host's vectors.
#[derive(Clone)]
struct Lanes {
    low: [u32; LANES],
    high: [u32; LANES],
}

impl Lanes {
    fn filled(value: u64) -> Lanes {
        Lanes { low: [value as u32; LANES], high: [(value >> 32) as u32; LANES] }
    }

    #[inline(always)]
    fn get(&self, lane: usize) -> u64 {
        u64::from(self.high[lane]) << 32 | u64::from(self.low[lane])
    }
}

type Kernel = fn(Opcode, [&Lanes; 3], &mut Lanes);

#[inline(always)]
fn apply_to_lanes(opcode: Opcode, [a, b, c]: [&Lanes; 3], results: &mut Lanes) {
    for lane in 0..LANES {
        let result = eval::apply(opcode, a.get(lane), b.get(lane), c.get(lane));
        results.low[lane] = result as u32;
        if opcode.width == Width::W64 {
            results.high[lane] = (result >> 32) as u32;
        }
    }
}

/// Common primitives get a loop in which the opcode is a constant.
fn kernel(opcode: Opcode) -> Kernel {
    macro_rules! specialised {
        ($($width:ident: $($op:ident)*;)*) => {
            match (opcode.op, opcode.width) {
                $($((Op::$op, Width::$width) => {
                    |_, inputs, results| apply_to_lanes(Opcode { op: Op::$op, width: Width::$width }, inputs, results)
                })*)*
                _ => apply_to_lanes,
            }
        };
    }
    specialised! {
        W32: Add Sub Mul MulHighS MulHighU DivS DivU RemS RemU And Or Xor Shl ShrU ShrS Abs Eq Ne LtS LeS LtU LeU Select
            FAdd FSub FMul FDiv FSqrt FEq FLt FLe SignedToFloat UnsignedToFloat;
        W64: Add Mul Sext Zext Low High FAdd FMul FDiv FSqrt SignedToFloat FExtend FNarrow;
    }
}

pub struct Sweep<'a> {
    claim: &'a Claim,
    word: usize,
    /// The `i1` variables, each of which doubles the work.
    flags: Vec<usize>,
}

impl<'a> Sweep<'a> {
    /// `None` if the claim has too many values or operations, or is about real numbers.
    pub fn of(claim: &'a Claim) -> Option<Sweep<'a>> {
        let (flags, others): (Vec<usize>, Vec<usize>) =
            (0..claim.variables.len()).partition(|&index| claim.variables[index].kind == VariableKind::Boolean);
        let [word] = others[..] else { return None };
        let operations = claim.terms.iter().filter(|term| matches!(term, Term::Apply(..))).count();
        let is_affordable = claim.variables[word].width == Width::W32 && operations << flags.len() <= MAX_OPERATIONS;
        (is_affordable && !claim.over_reals).then_some(Sweep { claim, word, flags })
    }

    /// Tries a small part of the values, which proves nothing.
    pub fn glance(&self) -> Result<(), Counterexample> {
        self.try_blocks(GLANCE)
    }

    /// Tries all the values, so that `Ok` is a proof.
    pub fn exhaust(&self) -> Result<(), Counterexample> {
        self.try_blocks(BLOCKS_PER_WORD)
    }

    /// Tries the first `count` blocks of the word, each with all values of the flags.
    fn try_blocks(&self, count: u64) -> Result<(), Counterexample> {
        let turns = count << self.flags.len();
        let next_batch = AtomicU64::new(0);
        let first_failure = AtomicU64::new(turns);
        let work = || {
            let mut terms = self.constants();
            loop {
                let start = next_batch.fetch_add(BATCH, Ordering::Relaxed);
                if start >= first_failure.load(Ordering::Relaxed) {
                    return;
                }
                if let Some(turn) = (start..turns.min(start + BATCH)).find(|&turn| !self.holds(turn, &mut terms)) {
                    first_failure.fetch_min(turn, Ordering::Relaxed);
                }
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..std::thread::available_parallelism().map_or(1, NonZero::get) {
                // The other threads do the work of one that cannot be started.
                _ = std::thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        match first_failure.into_inner() {
            turn if turn == turns => Ok(()),
            turn => Err(self.counterexample_in(turn)),
        }
    }

    fn constants(&self) -> IndexVec<TermId, Lanes> {
        let value = |term: &Term| if let Term::Const(bits, _) = term { *bits } else { 0 };
        self.claim.terms.iter().map(|term| Lanes::filled(value(term))).collect()
    }

    /// The value of a variable in the first lane of a turn's block.
    fn first_value(&self, turn: u64, variable: usize) -> u64 {
        match self.flags.iter().position(|&flag| flag == variable) {
            Some(place) => turn >> place & 1,
            None => (turn >> self.flags.len()) * SCATTER % BLOCKS_PER_WORD * LANES as u64,
        }
    }

    fn holds(&self, turn: u64, terms: &mut IndexVec<TermId, Lanes>) -> bool {
        for (id, term) in self.claim.terms.iter_enumerated() {
            let (earlier, later) = terms.raw.split_at_mut(id.index());
            match term {
                Term::Const(..) => {}
                Term::Variable(index) => {
                    let first = self.first_value(turn, usize::from(*index)) as u32;
                    let stride = u32::from(usize::from(*index) == self.word);
                    later[0].low = std::array::from_fn(|lane| first.wrapping_add(stride.wrapping_mul(lane as u32)));
                }
                Term::Apply(opcode, inputs) => {
                    let inputs = [0, 1, 2].map(|index| &earlier[inputs[index.min(inputs.len() - 1)].index()]);
                    kernel(*opcode)(*opcode, inputs, &mut later[0]);
                }
            }
        }
        let guard = &terms[self.claim.guard];
        self.claim.goals().all(|goal| {
            let [left, right] = goal.map(|id| &terms[id]);
            let mut differences = 0;
            for lane in 0..LANES {
                let difference = (left.low[lane] ^ right.low[lane]) | (left.high[lane] ^ right.high[lane]);
                differences |= if guard.low[lane] != 0 { difference } else { 0 };
            }
            differences == 0
        })
    }

    fn counterexample_in(&self, turn: u64) -> Counterexample {
        let mut values: Vec<u64> = (0..self.claim.variables.len()).map(|index| self.first_value(turn, index)).collect();
        for _ in 0..LANES {
            if let Some(counterexample) = self.claim.counterexample(&values) {
                return counterexample;
            }
            values[self.word] += 1;
        }
        unreachable!("a block is computed by the evaluator, so it fails only where one of its values does")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{claim_of, primitives};

    #[test]
    fn the_turns_reach_every_block_once() {
        let claim = claim_of("rule any: x + 1 => 1 + x;");
        let sweep = Sweep::of(&claim).unwrap();
        let mut is_reached = vec![false; BLOCKS_PER_WORD as usize];
        for turn in 0..BLOCKS_PER_WORD {
            is_reached[sweep.first_value(turn, 0) as usize / LANES] = true;
        }
        assert!(!is_reached.contains(&false));
    }

    #[test]
    fn each_kernel_agrees_with_the_evaluator() {
        let mut random = fastrand::Rng::with_seed(1);
        for opcode in primitives() {
            let inputs = [0, 1, 2].map(|index| {
                let is_wide = index < opcode.op.arity() && opcode.input_width(index) == Width::W64;
                let low = std::array::from_fn(|_| random.u32(..) >> random.u32(..32));
                Lanes { low, high: std::array::from_fn(|_| if is_wide { random.u32(..) } else { 0 }) }
            });
            let mut results = Lanes::filled(0);
            kernel(opcode)(opcode, inputs.each_ref(), &mut results);
            for lane in 0..LANES {
                let expected = eval::apply_to(opcode, inputs.each_ref().map(|input| input.get(lane)));
                assert_eq!(results.get(lane), expected, "{opcode}");
            }
        }
    }

    #[test]
    fn a_fault_at_one_value_is_found_unless_the_guard_excludes_it() {
        // The last lane of the last block of a glance.
        let last = ((GLANCE - 1) * SCATTER % BLOCKS_PER_WORD + 1) * LANES as u64 - 1;
        let glance = |rest: &str| {
            let claim = claim_of(&format!("rule rare(p: i1): zext(c + p) => pair(c + p, p && c == {last}) {rest};"));
            Sweep::of(&claim).unwrap().glance().map_err(|counterexample| counterexample.values)
        };
        assert_eq!(glance(""), Err(vec![1, last]));
        assert_eq!(glance(&format!("if c != {last}")), Ok(()));
    }

    #[test]
    fn exhausting_reaches_the_last_value_of_all() {
        let last = ((BLOCKS_PER_WORD - 1) * SCATTER % BLOCKS_PER_WORD + 1) * LANES as u64 - 1;
        let claim = claim_of(&format!("rule rare: x == {last} => 0;"));
        assert_eq!(Sweep::of(&claim).unwrap().exhaust().unwrap_err().values, [last]);
    }

    #[test]
    fn only_one_word_is_swept() {
        for rule in ["r: x + y => y + x", "r(x: i64): x + 1 => 1 + x", "r(x: f32): x + x => x * 2.0 reassociating"] {
            assert!(Sweep::of(&claim_of(&format!("rule {rule};"))).is_none(), "{rule}");
        }
    }
}
