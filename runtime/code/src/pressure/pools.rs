//! The pools of registers that values compete for, and how many values each can hold.

use crate::tuning::{CLUSTER_EIGHTHS, REGISTERS_FOR_EACH_LOCAL, REGISTERS_FOR_EACH_SPARE, SPARE_ROUNDING};
use crate::{MachineModel, Selected};
use index_vec::{IndexVec, index_vec};
use mdl_core::RegisterSet;
use mdl_core::plan::Catalog;
use mdl_ir::Value;

mdl_core::index!(
    /// The register files come first, under their own numbers, and then the clusters of the integer file.
    pub Pool: u8
);

pub struct Pools {
    /// How many registers of each an allocator may hand out.
    pub registers: IndexVec<Pool, i32>,
    /// How many of those a function may write without saving them.
    pub temporaries: IndexVec<Pool, i32>,
    pub of: IndexVec<Value, Pool>,
}

impl Pools {
    pub fn new(selected: &Selected, model: MachineModel) -> Pools {
        Pools {
            registers: sizes(RegisterSet::default(), model),
            temporaries: sizes(model.description.abi.preserved, model),
            of: selected.banks.indices().map(|value| Pools::choose(value, selected, model)).collect(),
        }
    }

    /// The same pools with so many eighths of their registers left out.
    pub fn sparing(mut self, eighths: i32) -> Pools {
        for count in self.registers.iter_mut().chain(&mut self.temporaries) {
            *count -= *count * eighths / 8;
        }
        self
    }

    pub fn choose(value: Value, selected: &Selected, model: MachineModel) -> Pool {
        let machine = model.description;
        let bank = selected.banks[value];
        if selected.clusters.is_empty() || bank != Catalog::INTEGERS {
            return Pool::new(model.catalog.banks[bank].file.index());
        }
        // Values that can live in any cluster are counted evenly.
        let cluster = selected.cluster(value).map_or(value.index() % machine.clusters.len(), usize::from);
        Pool::new(machine.files.len() + cluster)
    }

    /// How many values may be live at once.
    #[inline]
    pub fn usable(&self, pool: Pool) -> i32 {
        self.registers[pool] - (self.registers[pool] + SPARE_ROUNDING) / REGISTERS_FOR_EACH_SPARE
    }

    /// The limit for a region that `passing` values are live through without being read. Those can be spilled around
    /// it, which costs little if the region is a whole loop. So however many they are, the region gets registers too.
    pub fn limit(&self, pool: Pool, passing: i32, is_whole_loop: bool) -> i32 {
        let local = if is_whole_loop { self.usable(pool) } else { self.registers[pool] / REGISTERS_FOR_EACH_LOCAL };
        self.usable(pool).max(passing + local)
    }
}

fn sizes(excluded: RegisterSet, model: MachineModel) -> IndexVec<Pool, i32> {
    let mut sizes: IndexVec<Pool, i32> = index_vec![0; model.description.files.len()];
    for bank in &model.catalog.banks {
        sizes[bank.file.index()] = (bank.allocatable - excluded).len() as i32;
    }
    let integers = model.catalog.banks[Catalog::INTEGERS].allocatable - excluded;
    for &cluster in &model.description.clusters {
        sizes.push((cluster & integers).len() as i32 * CLUSTER_EIGHTHS / 8);
    }
    sizes
}
