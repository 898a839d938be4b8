//! A machine with all that is needed to compile for it and to simulate it.

use mdl_code::MachineModel;
use mdl_code::machine::{InnerLoops, MachineTables};
use mdl_core::plan::Transfer;
use mdl_core::{Description, MemoryMap, OperandKind};
use mdl_engines::isomorphism::BaseGraph;
use mdl_engines::{Context, ListScheduler, PairJoiner};
use mdl_ir::TagTree;
use mdl_ir::image::Image;
use mdl_select::{Abilities, Matcher, Selector};
use mdl_sim::{Fault, Outcome};
use std::sync::{Arc, OnceLock};

/// The hot loops of selection, scheduling and simulation, which are either generated or interpreted.
pub(crate) trait Kernels: Send + Sync {
    fn matcher(&self) -> &dyn Matcher;
    fn hardware(&self) -> &dyn InnerLoops;
    fn list_scheduler(&self) -> &dyn ListScheduler;
    fn simulate(
        &self,
        machine: &Description,
        image: &Image,
        limit: u64,
        world: mdl_sim::World,
    ) -> Result<Outcome, Fault>;
    fn is_generated(&self) -> bool;
}

/// A compiler back end and a simulator for one machine.
///
/// Threads can share one. Functions compile on rayon's current pool.
///
/// ```
/// let backend = mdl_machines::find("vex4").unwrap().backend();
/// assert_eq!(backend.name(), "vex4");
/// assert!(backend.parameters().contains(&("WIDTH".to_owned(), 4)));
/// # Ok::<(), mdl_runtime::Error>(())
/// ```
pub struct Backend {
    pub(crate) machine: Description,
    abilities: OnceLock<Abilities>,
    tables: MachineTables,
    /// These two are derived when an engine first needs them.
    base_graph: OnceLock<BaseGraph>,
    pair_joiner: OnceLock<PairJoiner>,
    pub(crate) repertoire: mdl_opt::SharedRepertoire,
    pub(crate) kernels: Arc<dyn Kernels>,
    /// What the description gives, if [`Backend::with_memory`] has changed that.
    pub(crate) described_memory: Option<MemoryMap>,
}

impl Backend {
    pub(crate) fn new(machine: Description, kernels: Box<dyn Kernels>) -> Backend {
        Backend::sharing(machine, kernels.into(), None)
    }

    /// `machine` differs from this one's in the size of its memory alone.
    pub(crate) fn resized(&self, machine: Description) -> Backend {
        let described = self.described_memory.as_ref().unwrap_or(&self.machine.memory);
        Backend::sharing(machine, self.kernels.clone(), Some(described.clone()))
    }

    fn sharing(machine: Description, kernels: Arc<dyn Kernels>, described_memory: Option<MemoryMap>) -> Backend {
        Backend {
            abilities: OnceLock::new(),
            tables: MachineTables::derive(&machine),
            base_graph: OnceLock::new(),
            pair_joiner: OnceLock::new(),
            repertoire: Default::default(),
            machine,
            kernels,
            described_memory,
        }
    }

    /// The stem of the description's file name.
    pub fn name(&self) -> &str {
        &self.machine.name
    }

    /// Each parameter of the description, with the value in force.
    pub fn parameters(&self) -> &[(String, i64)] {
        &self.machine.parameters
    }

    /// A warning for each rule that is left out, because it is neither proved nor marked `assumed`.
    pub fn warnings(&self) -> Vec<String> {
        self.machine.left_out.iter().map(|rule| rule.warning.clone()).collect()
    }

    /// Names those rules in one clause, if there are any.
    pub(crate) fn left_out_rules(&self) -> Option<String> {
        let names: Vec<String> =
            self.machine.left_out.iter().map(|rule| format!("`{}`", rule.directions[0].name)).collect();
        match &names[..] {
            [] => None,
            [only] => Some(format!("the unproved rule {only} is left out")),
            several => Some(format!("the unproved rules {} are left out", several.join(", "))),
        }
    }

    /// As the statistics name it.
    pub(crate) fn kind(&self) -> &'static str {
        if self.kernels.is_generated() { "generated" } else { "loaded" }
    }

    /// Found on first use, which lets that run beside clang.
    pub(crate) fn abilities(&self) -> &Abilities {
        self.abilities.get_or_init(|| Abilities::derive(&self.machine, self.kernels.matcher()))
    }

    /// How many bytes a jump or a call reaches in both directions.
    pub(crate) fn reach(&self, transfer: Transfer) -> u32 {
        match self.machine.forms[transfer.form].operands[usize::from(transfer.target)].kind {
            // Addresses wrap, so a label of 32 bits reaches them all.
            OperandKind::Label(range) if range.bits + range.shift < 32 => {
                (range.greatest() + 1).min(-range.least()).max(0) as u32
            }
            _ => u32::MAX,
        }
    }

    pub(crate) fn context<'a>(&'a self, tags: &'a TagTree) -> Context<'a> {
        Context { model: self.model(), selector: self.selector(), list_scheduler: self.kernels.list_scheduler(), tags }
    }

    pub(crate) fn model(&self) -> MachineModel<'_> {
        MachineModel::new(&self.machine, &self.abilities().catalog, &self.tables, self.kernels.hardware())
    }

    pub(crate) fn base_graph(&self) -> &BaseGraph {
        self.base_graph.get_or_init(|| BaseGraph::derive(&self.machine))
    }

    pub(crate) fn pair_joiner(&self) -> &PairJoiner {
        self.pair_joiner.get_or_init(|| PairJoiner::derive(&self.machine))
    }

    pub(crate) fn selector(&self) -> Selector<'_> {
        Selector { machine: &self.machine, abilities: self.abilities(), matcher: self.kernels.matcher() }
    }
}
