//! Counts live values in each pool of registers while a block is ordered.

use super::Task;
use crate::pools::Pool;
use index_vec::IndexVec;
use mdl_ir::Value;

/// Locations are values.
pub(crate) struct Pressure {
    pub pool_of: IndexVec<Value, Pool>,
    /// Reads still to come in this block, and one more if the value outlives it.
    pub reads_left: IndexVec<Value, u32>,
    pub live: IndexVec<Pool, i32>,
    pub limit: IndexVec<Pool, i32>,
}

impl Pressure {
    pub fn read(&mut self, value: Value) {
        self.reads_left[value] -= 1;
        self.live[self.pool_of[value]] -= i32::from(self.reads_left[value] == 0);
    }

    pub fn define(&mut self, value: Value) {
        self.live[self.pool_of[value]] += i32::from(self.reads_left[value] != 0);
    }

    pub(super) fn issue(&mut self, task: &Task) {
        task.reads.iter().for_each(|&(location, _)| self.read(Value::from_raw(location)));
        task.writes.iter().for_each(|&(location, _)| self.define(Value::from_raw(location)));
    }

    /// Whether the task leaves each pool within its limit, or no fuller than it is.
    pub(super) fn allows(&self, task: &Task) -> bool {
        task.writes.iter().all(|&(written, _)| {
            let pool = self.pool_of[Value::from_raw(written)];
            let frees = |&(location, _): &(u32, u8)| {
                let reads = task.reads.iter().filter(|read| read.0 == location).count();
                let value = Value::from_raw(location);
                self.pool_of[value] == pool && self.reads_left[value] as usize == reads
            };
            self.live[pool] < self.limit[pool] || task.reads.iter().any(frees)
        })
    }
}
