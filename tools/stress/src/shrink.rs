//! Looks for fewer and smaller answers that still fail.
//!
//! The generators mark which answers made each statement or expression. A round tries to cut each such part, or to replace
//! it by a part within it, and then tries 0 for each answer. Rounds go on until one changes nothing.

use crate::choices::{Part, Recording};
use std::ops::Range;

/// `fails` replays some answers, and gives what it used of them if the failure remains. It is called at most `tries`
/// times.
pub(crate) fn shrink(start: Recording, tries: usize, fails: impl FnMut(&[u32]) -> Option<Recording>) -> Recording {
    let mut shrinker = Shrinker { best: start, tries, fails };
    loop {
        let before = shrinker.best.clone();
        shrinker.cut_parts(Part::Item);
        shrinker.cut_parts(Part::Expression);
        shrinker.lower_answers();
        if shrinker.best == before {
            return before;
        }
    }
}

struct Shrinker<F> {
    best: Recording,
    tries: usize,
    fails: F,
}

impl<F: FnMut(&[u32]) -> Option<Recording>> Shrinker<F> {
    fn replace(&mut self, range: Range<usize>, with: &[u32]) -> bool {
        let old = &self.best.answers;
        if self.tries == 0 || old[range.clone()] == *with {
            return false;
        }
        self.tries -= 1;
        let candidate = [&old[..range.start], with, &old[range.end..]].concat();
        let is_simpler = |new: &Recording| (new.answers.len(), &new.answers) < (old.len(), old);
        let Some(simpler) = (self.fails)(&candidate).filter(is_simpler) else { return false };
        self.best = simpler;
        true
    }

    /// The largest first, since each that goes takes many tries with it.
    fn cut_parts(&mut self, kind: Part) {
        let simplest: &[u32] = if kind == Part::Item { &[] } else { &[0, 0] };
        let mut position = 0;
        while self.tries > 0 {
            let mut parts: Vec<_> =
                self.best.parts.iter().filter(|part| part.0 == kind).map(|part| part.1.clone()).collect();
            parts.sort_by_key(|part| (std::cmp::Reverse(part.len()), part.start));
            let Some(part) = parts.get(position).filter(|part| part.len() > simplest.len()) else { return };
            let inner = parts[position + 1..].iter().find(|inner| part.contains(&inner.start));
            let inner = inner.map(|inner| self.best.answers[inner.clone()].to_vec());
            if !self.replace(part.clone(), simplest) && !inner.is_some_and(|inner| self.replace(part.clone(), &inner)) {
                position += 1;
            }
        }
    }

    fn lower_answers(&mut self) {
        let mut at = 0;
        while at < self.best.answers.len() {
            self.replace(at..at + 1, &[0]);
            at += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::choices::Choices;

    fn list(mut choices: Choices) -> (Vec<u32>, Recording) {
        let mut items = Vec::new();
        while let (start, true) = (choices.begin_part(), choices.percent(98)) {
            items.push(choices.within(0..=9) * 10 + choices.within(0..=9));
            choices.end_part(Part::Item, start);
        }
        (items, choices.finish())
    }

    #[test]
    fn only_what_matters_is_left() {
        let fails = |(items, used): (Vec<u32>, Recording)| items.iter().any(|item| item / 10 == 7).then_some(used);
        let start =
            (0..).filter_map(|seed| fails(list(Choices::random(seed)))).find(|used| used.parts.len() > 30).unwrap();
        let least = shrink(start, 1000, |answers| fails(list(Choices::replay(answers))));
        assert_eq!(list(Choices::replay(&least.answers)).0, [70]);
    }
}
