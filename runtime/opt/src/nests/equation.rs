//! Decides whether a sum of bounded integer multiples can fall in an interval. It errs only towards yes.

use super::polynomial::gcd;

/// The most values of one unknown that are tried in turn.
const MAX_CASES: i64 = 3;
const MAX_UNKNOWNS: usize = 8;

/// `coefficient * x`, for `least <= x <= most`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Multiple {
    pub coefficient: i64,
    pub least: i64,
    pub most: i64,
}

pub(super) fn is_solvable(multiples: impl IntoIterator<Item = Multiple>, low: i64, high: i64) -> bool {
    let positive = |own: Multiple| match own.coefficient {
        0.. => own,
        _ => Multiple { coefficient: -own.coefficient, least: -own.most, most: -own.least },
    };
    let mut multiples: Vec<Multiple> = multiples.into_iter().map(positive).collect();
    if multiples.iter().any(|own| own.least > own.most) {
        return false;
    }
    multiples.retain(|own| own.coefficient != 0);
    multiples.sort_by_key(|own| -own.coefficient);
    multiples.dedup_by(|later, kept| {
        let is_alike = later.coefficient == kept.coefficient;
        if is_alike {
            (kept.least, kept.most) = (kept.least + later.least, kept.most + later.most);
        }
        is_alike
    });
    multiples.len() > MAX_UNKNOWNS || search(&multiples, low, high)
}

/// The GCD test and Banerjee's bounds, then each value that the largest multiple can still take.
fn search(multiples: &[Multiple], low: i64, high: i64) -> bool {
    let Some((first, rest)) = multiples.split_first() else { return low <= 0 && 0 <= high };
    let divisor = multiples.iter().fold(0, |all, own| gcd(all, own.coefficient));
    if high.div_euclid(divisor) * divisor < low {
        return false;
    }
    let rest_least: i64 = rest.iter().map(|own| own.coefficient * own.least).sum();
    let rest_most: i64 = rest.iter().map(|own| own.coefficient * own.most).sum();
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
        let (mut unsolvable, mut refuted) = (0, 0);
        for _ in 0..4000 {
            let multiples = [(); 3].map(|()| {
                let least = random.i64(-3..3);
                Multiple { coefficient: random.i64(-20..20), least, most: least + random.i64(-1..5) }
            });
            let sums = multiples.iter().fold(vec![0], |sums, own| {
                sums.iter().flat_map(|sum| (own.least..=own.most).map(move |x| sum + own.coefficient * x)).collect()
            });
            let low = random.i64(-40..40);
            let (exists, claimed) =
                (sums.contains(&low) || sums.contains(&(low + 1)), is_solvable(multiples, low, low + 1));
            assert!(claimed || !exists, "{multiples:?} reaches {low}");
            (unsolvable, refuted) = (unsolvable + u32::from(!exists), refuted + u32::from(!claimed));
        }
        assert!(refuted * 100 > unsolvable * 95, "{refuted} of {unsolvable}");
    }
}
