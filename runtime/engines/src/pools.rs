//! The pools of registers that values compete for: the files, and then the clusters of the integer file.

use crate::Context;
use index_vec::{IndexVec, index_vec};
use mdl_core::RegisterSet;
use mdl_core::plan::Catalog;
use mdl_ir::Value;
use mdl_select::Selected;

mdl_core::index!(pub(crate) Pool: u8);

pub(crate) struct Pools {
    pub registers: IndexVec<Pool, i32>,
    /// Those that a function may write without saving them.
    pub temporaries: IndexVec<Pool, i32>,
    pub of: IndexVec<Value, Pool>,
}

impl Pools {
    pub fn new(selected: &Selected, context: Context) -> Pools {
        let (machine, catalog) = (context.selector.machine, &context.selector.abilities.catalog);
        let count = |excluded: RegisterSet| {
            let mut counts: IndexVec<Pool, i32> = index_vec![0; machine.files.len()];
            catalog
                .banks
                .iter()
                .for_each(|bank| counts[bank.file.index()] = (bank.allocatable - excluded).len() as i32);
            let integers = catalog.banks[Catalog::INTEGERS].allocatable - excluded;
            // Some of a cluster goes to values that were counted in another, or that a move is about to bring in.
            counts.extend(machine.clusters.iter().map(|&cluster| (cluster & integers).len() as i32 * 7 / 8));
            counts
        };
        Pools {
            registers: count(RegisterSet::default()),
            temporaries: count(machine.abi.preserved),
            of: selected.banks.indices().map(|value| Pools::choose(value, selected, context)).collect(),
        }
    }

    /// With a share of the registers left out.
    pub fn sparing(mut self, eighths: i32) -> Pools {
        self.registers.iter_mut().chain(&mut self.temporaries).for_each(|count| *count -= *count * eighths / 8);
        self
    }

    pub fn choose(value: Value, selected: &Selected, context: Context) -> Pool {
        let (machine, bank) = (context.selector.machine, selected.banks[value]);
        Pool::new(match selected.clusters.get(value).filter(|_| bank == Catalog::INTEGERS) {
            // Values that can live anywhere are counted evenly.
            Some(cluster) => machine.files.len() + cluster.map_or(value.index() % machine.clusters.len(), usize::from),
            None => context.selector.abilities.catalog.banks[bank].file.index(),
        })
    }

    /// How many values may be live at once. The allocator needs a few registers to spare.
    pub fn usable(&self, pool: Pool) -> i32 {
        self.registers[pool] - (self.registers[pool] + 4) / 16
    }

    /// Values that only pass through a region can be spilled around it, which costs little if it is a whole loop. So
    /// however many there are, a share of each pool is the region's own.
    pub fn limit(&self, pool: Pool, passing: i32, is_whole_loop: bool) -> i32 {
        self.usable(pool).max(passing + if is_whole_loop { self.usable(pool) } else { self.registers[pool] / 3 })
    }
}
