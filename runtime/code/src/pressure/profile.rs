//! How many values of each pool are live after each cycle of a straight run, or of a loop's kernel.

use super::Pool;
use index_vec::IndexVec;
use std::ops::Range;

/// As the end of a range of cycles: the value is still live when the run ends, however long that becomes.
pub const END: u32 = u32::MAX;

#[derive(Clone, Default)]
pub struct PressureProfile {
    /// The last count of each pool holds for all later cycles too.
    counts: IndexVec<Pool, Vec<i32>>,
}

impl PressureProfile {
    /// Adds `count` values that are live for these cycles. A negative count takes them away again.
    pub fn add(&mut self, pool: Pool, cycles: Range<u32>, count: i32) {
        if cycles.is_empty() {
            return;
        }
        if self.counts.len() <= pool.index() {
            self.counts.resize(pool.index() + 1, vec![0]);
        }
        let live = &mut self.counts[pool];
        let last_change = if cycles.end == END { cycles.start } else { cycles.end } as usize;
        if live.len() <= last_change {
            live.resize(last_change + 1, live[live.len() - 1]);
        }
        let end = live.len().min(cycles.end as usize);
        for live in &mut live[cycles.start as usize..end] {
            *live += count;
        }
    }

    /// Adds a value of a kernel, with its times in its own iteration. If it lives for longer than the initiation
    /// interval, several of its instances are live at once.
    pub fn add_modulo(&mut self, pool: Pool, times: Range<u32>, interval: u32) {
        let length = times.len() as u32;
        if length >= interval {
            self.add(pool, 0..interval, (length / interval) as i32);
        }
        let start = times.start % interval;
        let end = start + length % interval;
        self.add(pool, start..end.min(interval), 1);
        self.add(pool, 0..end.saturating_sub(interval), 1);
    }

    fn counts(&self, pool: Pool) -> &[i32] {
        self.counts.get(pool).map_or(&[0], |live| live)
    }

    /// The most that are live in any cycle from `from` on.
    pub fn peak(&self, pool: Pool, from: u32) -> i32 {
        let live = self.counts(pool);
        let from = (from as usize).min(live.len() - 1);
        live[from..].iter().copied().max().expect("a pool has a count")
    }

    /// The first cycle from which fewer than `limit` are live until `end`. `None` if the pool stays full for ever.
    pub fn first_below(&self, pool: Pool, limit: i32, end: u32) -> Option<u32> {
        let live = self.counts(pool);
        let last_full = live[..live.len().min(end as usize)].iter().rposition(|&live| live >= limit);
        match last_full {
            None => Some(0),
            Some(last) if last + 1 < live.len() => Some(last as u32 + 1),
            Some(_) => (end != END).then_some(end),
        }
    }
}
