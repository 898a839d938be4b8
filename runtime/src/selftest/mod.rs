//! Programs that check a machine's hardware against its description.
//!
//! Each case is a [`scene::Scene`]: a few operations at exact distances, with what the description says that they
//! leave. The [`harness::Harness`] sets up its inputs and compares its outputs, always with time to spare, so that a
//! wrong latency fails only the cases that are about it. The simulator tries each case, and one that breaks a rule of
//! the machine is drawn again.

mod code;
mod harness;
mod loops;
mod meaning;
mod operations;
mod scene;
mod stage;
mod suite;
mod timing;
mod values;

use crate::Backend;
use mdl_core::FormId;
use rayon::prelude::*;
use suite::{Repertoire, Suite};

/// An assembly program whose `main` returns 0, or the number of the first check that fails.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SelfTest {
    /// Such as `op-add` or `latency-ldw`. It is safe as a file name.
    pub name: String,
    /// It starts with a comment that explains each check.
    pub assembly: String,
    /// At most 124, so that a check's number is an exit status that means nothing else.
    pub checks: usize,
}

/// The result of [`Backend::self_tests`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SelfTests {
    /// Each is to be assembled and run by itself.
    pub programs: Vec<SelfTest>,
    /// What no program checks, each with the reason.
    pub untested: Vec<String>,
}

/// Why something cannot be tested.
type Reason = String;

#[derive(Clone, Copy)]
enum Subject<'a> {
    /// These forms share a name.
    Operation(&'a [FormId]),
    Latency(&'a [FormId]),
    Bypass(usize),
    HotSpot(mdl_core::HotSpotId),
}

impl Backend {
    /// Generates self-checking programs for each operation, latency, bypass and hot-spot. The same `seed` gives the
    /// same programs.
    pub fn self_tests(&self, seed: u64) -> SelfTests {
        let (machine, repertoire) = (&self.machine, Repertoire::of(self.selector()));
        let mut forms: Vec<FormId> = machine.forms.indices().collect();
        forms.sort_by_key(|&form| &machine.forms[form].name);
        let operations = forms.chunk_by(|&one, &other| machine.forms[one].name == machine.forms[other].name);
        let subjects = (operations.clone().map(Subject::Operation).chain(operations.map(Subject::Latency)))
            .chain((0..machine.bypasses.len()).map(Subject::Bypass))
            .chain(machine.hot_spots.indices().map(Subject::HotSpot));
        let generate = |subject: Subject| {
            let name = match subject {
                Subject::Operation(forms) => format!("op-{}", machine.forms[forms[0]].name),
                Subject::Latency(forms) => format!("latency-{}", machine.forms[forms[0]].name),
                Subject::Bypass(index) => format!("bypass-{}", index + 1),
                Subject::HotSpot(id) => {
                    let spot = &machine.hot_spots[id];
                    format!("hotspot-{}.{}", machine.units[spot.unit].name, spot.name)
                }
            };
            let mut suite = Suite::new(&repertoire, name, seed);
            match subject {
                Subject::Operation(forms) => operations::check(&mut suite, forms),
                Subject::Latency(forms) => timing::check_latencies(&mut suite, forms),
                Subject::Bypass(index) => timing::check_bypass(&mut suite, &machine.bypasses[index]),
                Subject::HotSpot(id) => timing::check_hot_spot(&mut suite, id),
            }
            suite.finish()
        };
        let mut all = SelfTests::default();
        for part in subjects.collect::<Vec<_>>().into_par_iter().map(generate).collect::<Vec<_>>() {
            all.programs.extend(part.programs);
            all.untested.extend(part.untested);
        }
        all
    }
}
