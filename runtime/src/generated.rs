//! What the code that `machine!` generates refers to. It changes together with the macro, and is not for users.

pub use crate::rule_test::prove_rule;
pub use mdl_code::machine::Hardware;
pub use mdl_core::eval::{apply, apply_to};
pub use mdl_core::plan::{NO_BYPASS, OperandRef, Row, Shortcut, StoreKind};
pub use mdl_core::{FormId, HotSpotId, Op, Opcode, Range, RelocationId, RuleId, Width};
pub use mdl_select::{Bindings, Match, Matcher, MutationSets, Node};
pub use mdl_sim as sim;

use crate::backend::{Backend, Kernels};
use mdl_core::Description;
use mdl_ir::image::Image;
use mdl_select::SetId;

pub const NONE: SetId = SetId::NONE;

/// Out of line, since a tree has hundreds of leaves.
#[inline(never)]
pub fn accept(found: &mut Vec<Match>, id: u32, bound: Bindings) {
    found.push(Match(id, bound));
}

struct Generated<S> {
    specialised: S,
    handlers: &'static sim::Handlers,
}

impl<S: Matcher + Hardware + Send> Kernels for Generated<S> {
    fn matcher(&self) -> &dyn Matcher {
        &self.specialised
    }

    fn hardware(&self) -> &dyn mdl_code::machine::InnerLoops {
        &self.specialised
    }

    fn list_scheduler(&self) -> &dyn mdl_engines::ListScheduler {
        &self.specialised
    }

    fn simulate(
        &self,
        machine: &Description,
        image: &Image,
        limit: u64,
        world: mdl_sim::World,
    ) -> Result<sim::Outcome, sim::Fault> {
        sim::simulate(Some(self.handlers), machine, image, limit, world)
    }

    fn is_generated(&self) -> bool {
        true
    }
}

pub fn backend<S: Matcher + Hardware + Send + 'static>(
    specialised: S,
    handlers: &'static sim::Handlers,
    description: &[u8],
) -> Backend {
    let machine = Description::decode(description).expect("mdl-macros and mdl-runtime are of one version");
    Backend::new(machine, Box::new(Generated { specialised, handlers }))
}
