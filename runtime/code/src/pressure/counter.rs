//! Counts the live values of each pool while operations are taken one at a time.
//!
//! A value is live from its definition until its last read. So the counter is first told how many reads to expect.

use super::Pool;
use crate::dependences::{Holder, Task};
use index_vec::{IndexVec, index_vec};

pub struct PressureCounter {
    pool_of: IndexVec<Holder, Pool>,
    /// The reads that are still to come. A value that outlives the code expects one that never comes.
    reads_left: IndexVec<Holder, u32>,
    pub live: IndexVec<Pool, i32>,
    pub limit: IndexVec<Pool, i32>,
}

impl PressureCounter {
    pub fn new(pool_of: IndexVec<Holder, Pool>, limit: IndexVec<Pool, i32>) -> PressureCounter {
        PressureCounter { reads_left: index_vec![0; pool_of.len()], live: index_vec![0; limit.len()], pool_of, limit }
    }

    pub fn pool_of(&self, holder: impl Into<Holder>) -> Pool {
        self.pool_of[holder.into()]
    }

    pub fn expect_read(&mut self, holder: impl Into<Holder>) {
        self.reads_left[holder.into()] += 1;
    }

    /// Ends a piece of code, so that the counter can serve the next. `outliving` are the values that are still live.
    pub fn finish<H: Into<Holder>>(&mut self, outliving: impl IntoIterator<Item = H>) {
        for holder in outliving {
            self.reads_left[holder.into()] = 0;
        }
        self.live.raw.fill(0);
    }

    /// A value that nothing reads is not counted.
    pub fn define(&mut self, holder: impl Into<Holder>) {
        let holder = holder.into();
        if self.reads_left[holder] > 0 {
            self.live[self.pool_of[holder]] += 1;
        }
    }

    pub fn read(&mut self, holder: impl Into<Holder>) {
        let holder = holder.into();
        self.reads_left[holder] -= 1;
        if self.reads_left[holder] == 0 {
            self.live[self.pool_of[holder]] -= 1;
        }
    }

    pub fn issue(&mut self, task: &Task) {
        for read in &task.reads {
            self.read(read.holder);
        }
        for write in &task.writes {
            self.define(write.holder);
        }
    }

    pub fn is_any_full(&self) -> bool {
        self.live.iter().zip(&self.limit).any(|(live, limit)| live >= limit)
    }

    /// Whether the task leaves each pool within its limit, or no fuller than it is.
    pub fn allows(&self, task: &Task) -> bool {
        task.writes.iter().all(|write| {
            let pool = self.pool_of[write.holder];
            let frees_one = || {
                task.reads
                    .iter()
                    .any(|read| self.pool_of[read.holder] == pool && self.is_last_reader(task, read.holder))
            };
            self.live[pool] < self.limit[pool] || frees_one()
        })
    }

    fn is_last_reader(&self, task: &Task, holder: Holder) -> bool {
        task.reads.iter().filter(|read| read.holder == holder).count() == self.reads_left[holder] as usize
    }
}
