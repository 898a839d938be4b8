//! Decides whether a sum of bounded integer multiples can fall in an interval. It errs only towards yes.
//!
//! For example, `8 * x + 4 * y` with both unknowns in `0..=9` is never in `1..=3`, by the GCD test, and never above 108,
//! by Banerjee's bounds. Where neither decides, the few values that the largest multiple can take are tried in turn.

use super::polynomial::gcd;
use crate::tuning::nests::{MAX_CASES, MAX_UNKNOWNS};

/// `coefficient * x`, for `least <= x <= most`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Multiple {
    pub coefficient: i64,
    pub least: i64,
    pub most: i64,
}

/// Whether the sum may be between `low` and `high`, inclusive.
pub(super) fn is_solvable(multiples: impl IntoIterator<Item = Multiple>, low: i64, high: i64) -> bool {
    let positive = |multiple: Multiple| match multiple.coefficient {
        0.. => multiple,
        _ => Multiple { coefficient: -multiple.coefficient, least: -multiple.most, most: -multiple.least },
    };
    let mut multiples: Vec<Multiple> = multiples.into_iter().map(positive).collect();
    if multiples.iter().any(|multiple| multiple.least > multiple.most) {
        return false;
    }
    multiples.retain(|multiple| multiple.coefficient != 0);
    multiples.sort_by_key(|multiple| -multiple.coefficient);
    multiples.dedup_by(|later, kept| {
        let is_alike = later.coefficient == kept.coefficient;
        if is_alike {
            kept.least += later.least;
            kept.most += later.most;
        }
        is_alike
    });
    multiples.len() > MAX_UNKNOWNS || search(&multiples, low, high)
}

/// The coefficients are positive and fall. It applies the GCD test and Banerjee's bounds, then tries each value that
/// the largest multiple can still take.
fn search(multiples: &[Multiple], low: i64, high: i64) -> bool {
    let Some((first, rest)) = multiples.split_first() else { return low <= 0 && 0 <= high };
    let divisor = multiples.iter().fold(0, |all, multiple| gcd(all, multiple.coefficient));
    if high.div_euclid(divisor) * divisor < low {
        return false;
    }
    let rest_least: i64 = rest.iter().map(|multiple| multiple.coefficient * multiple.least).sum();
    let rest_most: i64 = rest.iter().map(|multiple| multiple.coefficient * multiple.most).sum();
    let least = first.least.max(-(rest_most - low).div_euclid(first.coefficient));
    let most = first.most.min((high - rest_least).div_euclid(first.coefficient));
    most - least >= MAX_CASES
        || (least..=most).any(|x| search(rest, low - first.coefficient * x, high - first.coefficient * x))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn never_misses_a_solution_and_refutes_most_of_the_rest() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut unsolvable = 0;
        let mut refuted = 0;
        for _ in 0..4000 {
            let multiples = [(); 3].map(|()| {
                let least = random.i64(-3..3);
                Multiple { coefficient: random.i64(-20..20), least, most: least + random.i64(-1..5) }
            });
            let sums = multiples.iter().fold(vec![0], |sums, multiple| {
                sums.iter()
                    .flat_map(|sum| (multiple.least..=multiple.most).map(move |x| sum + multiple.coefficient * x))
                    .collect()
            });
            let low = random.i64(-40..40);
            let exists = sums.contains(&low) || sums.contains(&(low + 1));
            let claimed = is_solvable(multiples, low, low + 1);
            assert!(claimed || !exists, "{multiples:?} reaches {low}");
            if !exists {
                unsolvable += 1;
            }
            if !claimed {
                refuted += 1;
            }
        }
        assert!(refuted * 100 > unsolvable * 95, "{refuted} of {unsolvable}");
    }
}
