//! A function on its way through the pipeline.

use mdl_code::Selected;
use mdl_code::registers::RegisterCode;
use mdl_code::values::Scheduled;
use mdl_engines::BundledRuns;
use mdl_ir::Function;
use mdl_ir::schedule::Schedule;
use mdl_ir::text::LateStage;
use std::sync::Arc;

/// From allocation on, each draft also has the function on values that its operations name as their origins.
#[derive(Clone)]
pub(crate) enum Draft {
    Imported(Function),
    /// Optimised, with the calling convention applied and only what the machine can do.
    Legal(Function),
    Selected(Arc<Selected>),
    Scheduled(Scheduled),
    Allocated(Arc<Selected>, RegisterCode),
    Bundled(Arc<Selected>, RegisterCode, BundledRuns),
    /// Its runs are in the order of their addresses, but a label may be out of reach.
    LaidOut(Arc<Selected>, Schedule),
    Relaxed(Arc<Selected>, Schedule),
    Checked(Arc<Selected>, Schedule),
    /// With the schedule of its superblocks, if packing gained anything.
    Packed(Arc<Selected>, Schedule, Option<Schedule>),
}

/// How far a draft has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Milestone {
    Imported,
    Legal,
    Selected,
    Scheduled,
    Allocated,
    Bundled,
    LaidOut,
    Relaxed,
    Checked,
    Packed,
}

impl Draft {
    pub(super) fn milestone(&self) -> Milestone {
        match self {
            Draft::Imported(..) => Milestone::Imported,
            Draft::Legal(..) => Milestone::Legal,
            Draft::Selected(..) => Milestone::Selected,
            Draft::Scheduled(..) => Milestone::Scheduled,
            Draft::Allocated(..) => Milestone::Allocated,
            Draft::Bundled(..) => Milestone::Bundled,
            Draft::LaidOut(..) => Milestone::LaidOut,
            Draft::Relaxed(..) => Milestone::Relaxed,
            Draft::Checked(..) => Milestone::Checked,
            Draft::Packed(..) => Milestone::Packed,
        }
    }

    /// The function on values.
    pub fn function(&self) -> &Function {
        match self {
            Draft::Imported(function) | Draft::Legal(function) => function,
            Draft::Scheduled(scheduled) => &scheduled.selected.function,
            Draft::Selected(selected)
            | Draft::Allocated(selected, ..)
            | Draft::Bundled(selected, ..)
            | Draft::LaidOut(selected, ..)
            | Draft::Relaxed(selected, ..)
            | Draft::Checked(selected, ..)
            | Draft::Packed(selected, ..) => &selected.function,
        }
    }

    pub(super) fn function_mut(&mut self) -> &mut Function {
        match self {
            Draft::Imported(function) | Draft::Legal(function) => function,
            Draft::Scheduled(Scheduled { selected, .. })
            | Draft::Selected(selected)
            | Draft::Allocated(selected, ..)
            | Draft::Bundled(selected, ..)
            | Draft::LaidOut(selected, ..)
            | Draft::Relaxed(selected, ..)
            | Draft::Checked(selected, ..)
            | Draft::Packed(selected, ..) => &mut Arc::make_mut(selected).function,
        }
    }
}

impl From<LateStage> for Milestone {
    fn from(stage: LateStage) -> Milestone {
        match stage {
            LateStage::Legal => Milestone::Legal,
            LateStage::Selected => Milestone::Selected,
            LateStage::Scheduled => Milestone::Scheduled,
            LateStage::Allocated => Milestone::Allocated,
        }
    }
}
