//! The decisions from which a machine or a program is made.
//!
//! Generators ask for small numbers, and take 0 as the simplest answer. Any list of answers gives a valid result, so
//! one shrinker serves them all: it removes answers and lowers them.

use std::ops::{Range, RangeInclusive};

/// The answers that a generator was given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Recording {
    pub answers: Vec<u32>,
    pub parts: Vec<(Part, Range<usize>)>,
}

/// A run of answers that can give way to others of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    /// It starts with the answer that there is one more in a list, so it can be left out.
    Item,
    /// Two zeros make the simplest.
    Expression,
}

pub(crate) struct Choices<'a> {
    source: Source<'a>,
    recording: Recording,
}

enum Source<'a> {
    Random(fastrand::Rng),
    /// Zeros follow the end.
    Replay(&'a [u32]),
}

impl<'a> Choices<'a> {
    pub fn random(seed: u64) -> Self {
        Choices { source: Source::Random(fastrand::Rng::with_seed(seed)), recording: Recording::default() }
    }

    pub fn replay(answers: &'a [u32]) -> Self {
        Choices { source: Source::Replay(answers), recording: Recording::default() }
    }

    pub fn finish(self) -> Recording {
        self.recording
    }

    fn answer(&mut self, count: u32, draw: impl FnOnce(&mut fastrand::Rng) -> u32) -> u32 {
        let answer = match &mut self.source {
            Source::Random(rng) => draw(rng),
            Source::Replay(answers) => answers.get(self.recording.answers.len()).map_or(0, |answer| answer % count),
        };
        self.recording.answers.push(answer);
        answer
    }

    pub fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        let count = range.end() - range.start() + 1;
        range.start() + self.answer(count, |rng| rng.u32(..count))
    }

    pub fn word(&mut self) -> i32 {
        self.within(0..=u32::MAX - 1) as i32
    }

    pub fn percent(&mut self, percent: u32) -> bool {
        self.answer(2, |rng| (rng.u32(..100) < percent).into()) == 1
    }

    pub fn one_of<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.within(0..=items.len() as u32 - 1) as usize].clone()
    }

    /// The first weight must not be 0. An item keeps its answer when others lose their weight.
    pub fn weighted<T: Copy>(&mut self, items: &[(u32, T)]) -> T {
        let answer = self.answer(items.len() as u32, |rng| {
            let mut left = rng.u32(..items.iter().map(|item| item.0).sum::<u32>());
            items.iter().take_while(|item| left.checked_sub(item.0).map(|rest| left = rest).is_some()).count() as u32
        });
        Some(items[answer as usize]).filter(|item| item.0 > 0).unwrap_or(items[0]).1
    }

    pub fn begin_part(&self) -> usize {
        self.recording.answers.len()
    }

    pub fn end_part(&mut self, kind: Part, start: usize) {
        self.recording.parts.push((kind, start..self.recording.answers.len()));
    }
}
