//! The questions that the scheduler's inner loop asks of a machine.

use mdl_core::FormId;
use mdl_core::plan::Row;

/// `rows` starts at the cycle of issue, and is long enough for any form.
pub trait Pipeline: Sync {
    fn fits(&self, form: FormId, rows: &[Row]) -> bool;
    fn reserve(&self, form: FormId, rows: &mut [Row]);
    /// The latency of the shortest bypass between two forms, or `u8::MAX`.
    fn bypass(&self, producer: FormId, consumer: FormId) -> u8;
}

#[cfg(feature = "interpret")]
pub struct Interpreted {
    pub resources: mdl_core::plan::Resources,
    pub bypasses: Vec<mdl_core::Bypass>,
}

#[cfg(feature = "interpret")]
impl Pipeline for Interpreted {
    fn fits(&self, form: FormId, rows: &[Row]) -> bool {
        let mdl_core::plan::Resources { bias, guards, needs } = &self.resources;
        needs[form].iter().all(|need| rows[usize::from(need.cycle)].admits(bias + need.counts, *guards, need.forbidden))
    }

    fn reserve(&self, form: FormId, rows: &mut [Row]) {
        self.resources.needs[form].iter().for_each(|need| rows[usize::from(need.cycle)].take(need.counts, need.marks));
    }

    fn bypass(&self, producer: FormId, consumer: FormId) -> u8 {
        let joining = self
            .bypasses
            .iter()
            .filter(|bypass| bypass.producers.contains(producer) && bypass.consumers.contains(consumer));
        joining.map(|bypass| bypass.latency).min().unwrap_or(u8::MAX)
    }
}
