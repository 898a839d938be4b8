//! How many values of each pool are live after each cycle of a run.

use crate::pools::Pool;
use index_vec::IndexVec;

/// As the end of a span of cycles: the value is still live when the run ends.
pub(super) const END: u32 = u32::MAX;

/// The last count of each pool holds for all later cycles.
#[derive(Clone, Default)]
pub(super) struct Profile(IndexVec<Pool, Vec<i32>>);

impl Profile {
    pub fn add(&mut self, pool: Pool, cycles: std::ops::Range<u32>, count: i32) {
        if cycles.is_empty() {
            return;
        }
        self.0.resize(self.0.len().max(pool.index() + 1), vec![0]);
        let live = &mut self.0[pool];
        let known = if cycles.end == END { cycles.start } else { cycles.end } as usize;
        live.resize(live.len().max(known + 1), live[live.len() - 1]);
        let end = live.len().min(cycles.end as usize);
        live[cycles.start as usize..end].iter_mut().for_each(|live| *live += count);
    }

    fn counts(&self, pool: Pool) -> &[i32] {
        self.0.get(pool).map_or(&[0], |live| live)
    }

    pub fn peak(&self, pool: Pool, from: u32) -> i32 {
        let live = self.counts(pool);
        live[(from as usize).min(live.len() - 1)..].iter().copied().max().unwrap_or(0)
    }

    /// The first cycle from which fewer than `limit` are live until `end`.
    pub fn first_below(&self, pool: Pool, limit: i32, end: u32) -> Option<u32> {
        let live = self.counts(pool);
        match live[..live.len().min(end as usize)].iter().rposition(|&live| live >= limit) {
            Some(last) if last + 1 == live.len() => (end != END).then_some(end),
            full => Some(full.map_or(0, |last| last as u32 + 1)),
        }
    }
}
