//! All that an engine knows of the machine, and of the module whose function it schedules.

use crate::list::{ListScheduler, Lister};
use mdl_code::MachineModel;
use mdl_ir::TagTree;
use mdl_select::Selector;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub model: MachineModel<'a>,
    /// For the engines that choose operations again.
    pub selector: Selector<'a>,
    pub list_scheduler: &'a dyn ListScheduler,
    /// Tells which C types can alias.
    pub tags: &'a TagTree,
}

impl<'a> Context<'a> {
    pub(crate) fn lister(self) -> Lister<'a> {
        Lister { model: self.model, tags: self.tags, scheduler: self.list_scheduler }
    }
}
