//! Counted loops, which are unrolled and strength-reduced, and switches, which become trees and tables.

use crate::cases::{Case, WORDS, assert_machines_match_interpreter, list};
use fastrand::Rng;
use mdl_core::{Op, eval};

const MAX_TRIPS: i32 = 40;

#[derive(Clone, Copy)]
struct Loop {
    comparison: Op,
    bound_is_first: bool,
    step: i32,
    /// Without a test at the top, the body runs once even if the counter starts past the bound.
    is_guarded: bool,
}

impl Loop {
    fn ends_soon(self, start: i32, bound: i32) -> bool {
        (i32::from(!self.is_guarded)..=MAX_TRIPS).any(|trips| {
            let counter = start.wrapping_add(self.step.wrapping_mul(trips));
            let [a, b] = if self.bound_is_first { [bound, counter] } else { [counter, bound] };
            eval::apply_to(self.comparison.w32(), [a, b, 0].map(|word| u64::from(word as u32))) == 0
        })
    }

    /// Starts and bounds for each number of trips, around zero and around the signed wrap.
    fn ranges(self, rng: &mut Rng) -> Vec<[i32; 2]> {
        let mut ranges = Vec::new();
        for trips in -3..=MAX_TRIPS {
            for centre in [0, i32::MIN, rng.i32(..)] {
                let bound = centre.wrapping_add(rng.i32(-4..=4));
                let start = bound.wrapping_sub(self.step.wrapping_mul(trips));
                ranges.extend([[start, bound], [start.wrapping_add(rng.i32(-2..=2)), bound]]);
            }
        }
        ranges.retain(|&[start, bound]| self.ends_soon(start, bound));
        ranges
    }

    /// Gives a digest of what the loop read, and the counter's last value.
    fn body(self, start: &str, bound: &str) -> String {
        let test = |counter: &str| {
            let [a, b] = if self.bound_is_first { [bound, counter] } else { [counter, bound] };
            format!("{} {a}, {b}", self.comparison.w32())
        };
        let enter = match self.is_guarded {
            true => format!("enters = {}\nbranch enters -> loop({start}, 1), done({start}, 1)", test(start)),
            false => format!("jump loop({start}, 1)"),
        };
        format!(
            "x = low.64 a
            y = low.64 b
            {enter}
        loop(i, digest):
            distance = sub.32 i, {start}
            offset = shl.32 distance, 2
            address = add.32 offset, @words+{middle}
            word = load.32 address
            mixed = xor.32 digest, word
            sum = add.32 mixed, i
            next = add.32 i, {step}
            more = {again}
            branch more -> loop(next, sum), done(next, sum)
        done(last, total):
            both = pair.64 last, total
            return both",
            middle = WORDS / 2 * 4,
            step = self.step,
            again = test("next"),
        )
    }
}

#[test]
fn counted_loops() {
    let (mut rng, mut cases) = (Rng::with_seed(4), Vec::new());
    for comparison in [Op::Eq, Op::Ne, Op::LtS, Op::LeS, Op::LtU, Op::LeU] {
        // The last steps wrap the counter within four trips, while the address moves by one word.
        for step in [1, -1, 2, -3, 8, 0x4000_0001, -0x4000_0001] {
            for (bound_is_first, is_guarded) in [(false, false), (false, true), (true, false), (true, true)] {
                let shape = Loop { comparison, bound_is_first, step, is_guarded };
                let ranges = shape.ranges(&mut rng);
                let input = |range: [i32; 2]| range.map(|word| u64::from(word as u32));
                let [start, bound] = *rng.choice(&ranges).unwrap();
                let to_bound = ranges.iter().filter(|range| range[1] == bound).copied().map(input).collect();
                cases.extend([
                    Case { body: shape.body("x", "y"), inputs: ranges.iter().copied().map(input).collect() },
                    Case { body: shape.body("x", &bound.to_string()), inputs: to_bound },
                    Case { body: shape.body(&start.to_string(), &bound.to_string()), inputs: vec![[0, 0]] },
                ]);
            }
        }
    }
    assert_machines_match_interpreter(&cases);
}

/// Runs of dense or sparse keys, some of which cross zero or the signed wrap.
fn random_keys(rng: &mut Rng) -> Vec<i32> {
    let mut keys = Vec::new();
    for _ in 0..rng.usize(1..=3) {
        let (anywhere, spread) = (rng.i32(..), *rng.choice(&[1, 2, 4, 1000]).unwrap());
        let mut key = *rng.choice(&[0, 1, -6, i32::MAX - 6, i32::MIN, anywhere]).unwrap();
        for _ in 0..rng.usize(1..20) {
            keys.push(key);
            key = key.wrapping_add(rng.i32(1..=spread));
        }
    }
    keys.sort_unstable();
    keys.dedup();
    rng.shuffle(&mut keys);
    keys
}

#[test]
fn switches() {
    let mut rng = Rng::with_seed(5);
    let case = |_| {
        let (keys, arms) = (random_keys(&mut rng), rng.usize(1..8));
        // Keys share arms, and some go straight to the join with an argument of their own.
        let edges = list(keys.iter().map(|key| match rng.usize(..=arms) {
            arm if arm < arms => format!("{key}: arm{arm}"),
            _ => format!("{key}: join({})", rng.i32(..)),
        }));
        let used = (0..arms).filter(|arm| edges.contains(&format!("arm{arm}")));
        let blocks: String =
            used.map(|arm| format!("arm{arm}:\nr{arm} = add.32 x, {}\njump join(r{arm})\n", rng.i32(..))).collect();
        let probes = keys.iter().chain(&[0, i32::MIN]).flat_map(|key| [-1, 0, 1].map(|by| key.wrapping_add(by)));
        Case {
            body: format!("x = low.64 a\nswitch x -> join(7), {edges}\n{blocks}join(r):\nw = zext.64 r\nreturn w"),
            inputs: probes.map(|key| [u64::from(key as u32), 0]).collect(),
        }
    };
    assert_machines_match_interpreter(&(0..60).map(case).collect::<Vec<_>>());
}
