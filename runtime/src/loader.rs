//! Back ends for descriptions that are read at run time. They interpret the plan that `machine!` would print.

use crate::backend::{Backend, Kernels};
use crate::{Error, ErrorKind};
use mdl_code::machine::{InnerLoops, InterpretedHardware};
use mdl_core::Description;
use mdl_core::plan::Plan;
use mdl_core::read::{self, RuleCheck};
use mdl_ir::image::Image;
use mdl_sim::{Fault, Outcome};
use std::path::{Path, PathBuf};

struct Loaded {
    matcher: mdl_select::Interpreted,
    hardware: InterpretedHardware,
}

impl Kernels for Loaded {
    fn matcher(&self) -> &dyn mdl_select::Matcher {
        &self.matcher
    }

    fn hardware(&self) -> &dyn InnerLoops {
        &self.hardware
    }

    fn list_scheduler(&self) -> &dyn mdl_engines::ListScheduler {
        &self.hardware
    }

    fn simulate(
        &self,
        machine: &Description,
        image: &Image,
        limit: u64,
        world: mdl_sim::World,
    ) -> Result<Outcome, Fault> {
        mdl_sim::simulate(None, machine, image, limit, world)
    }

    fn is_generated(&self) -> bool {
        false
    }
}

impl Backend {
    /// Reads a description. Each setting overrides a parameter.
    ///
    /// Each rule is proved, and the verdict is recorded in the user's cache. A false rule is an error. One that the
    /// prover cannot decide is left out unless it is marked `assumed`, and [`Backend::warnings`] then says so.
    ///
    /// ```
    /// use mdl_runtime::Backend;
    ///
    /// # std::env::set_current_dir("../machines").unwrap();
    /// let wide = Backend::load("vex4.mdl", &[("WIDTH".to_owned(), 8)])?;
    /// assert!(wide.parameters().contains(&("WIDTH".to_owned(), 8)));
    /// assert!(wide.coverage().gaps.is_empty());
    /// # Ok::<(), mdl_runtime::Error>(())
    /// ```
    pub fn load(path: impl AsRef<Path>, settings: &[(String, i64)]) -> Result<Backend, Error> {
        load_source(path.as_ref(), None, settings).map(|(backend, _)| backend)
    }

    /// The files that loading this description reads: itself and its includes.
    pub fn files_of(path: impl AsRef<Path>) -> Vec<std::path::PathBuf> {
        read::files_of(path.as_ref())
    }

    /// Reads `text` as if it were the file `file_name`.
    pub fn load_text(file_name: &str, text: &str, settings: &[(String, i64)]) -> Result<Backend, Error> {
        load_source(file_name.as_ref(), Some(text), settings).map(|(backend, _)| backend)
    }
}

/// Loads the file at `path`, or `text` in its place. Also gives each file that was read.
pub(crate) fn load_source(
    path: &Path,
    text: Option<&str>,
    settings: &[(String, i64)],
) -> Result<(Backend, Vec<PathBuf>), Error> {
    let loaded = read::from_source(path, text, settings, RuleCheck::Proof(mdl_prover::verdict))
        .map_err(|errors| Error::new(ErrorKind::Description, errors))?;
    Ok((interpreting(loaded.description)?, loaded.files))
}

/// Admits false rules too, which gives a test the wrong code that it is meant to notice.
pub fn load_unproved(file_name: &str, text: &str) -> Result<Backend, Error> {
    let loaded = read::from_source(file_name.as_ref(), Some(text), &[], RuleCheck::None)
        .map_err(|errors| Error::new(ErrorKind::Description, errors))?;
    interpreting(loaded.description)
}

fn interpreting(machine: Description) -> Result<Backend, Error> {
    let plan = Plan::derive(&machine).map_err(|cause| Error::new(ErrorKind::Description, cause))?;
    let hardware = InterpretedHardware { resources: plan.resources.clone(), latencies: plan.latencies.clone() };
    let matcher =
        mdl_select::Interpreted { plan, guards: machine.rules.iter().map(|rule| rule.guard.clone()).collect() };
    Ok(Backend::new(machine, Box::new(Loaded { matcher, hardware })))
}
