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

use mdl_core::{Description, FormId, HotSpotId};
use mdl_select::Selector;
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

/// All the self-tests of one machine.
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

/// What one program is about, or several if it needs more checks than one can hold.
#[derive(Clone, Copy)]
enum Subject<'a> {
    /// What the forms of one name compute.
    Operation(&'a [FormId]),
    /// When their results can be seen.
    Latency(&'a [FormId]),
    /// A position among the machine's bypasses.
    Bypass(usize),
    HotSpot(HotSpotId),
}

/// Generates self-checking programs for each operation, latency, bypass and hot-spot. The same `seed` gives the same
/// programs.
pub fn self_tests(selector: Selector, seed: u64) -> SelfTests {
    let machine = selector.machine;
    let mut forms: Vec<FormId> = machine.forms.indices().collect();
    forms.sort_by_key(|&form| &machine.forms[form].name);
    let operations = forms.chunk_by(|&one, &other| machine.forms[one].name == machine.forms[other].name);

    let mut subjects: Vec<Subject> = operations.clone().map(Subject::Operation).collect();
    subjects.extend(operations.map(Subject::Latency));
    subjects.extend((0..machine.bypasses.len()).map(Subject::Bypass));
    subjects.extend(machine.hot_spots.indices().map(Subject::HotSpot));

    let repertoire = Repertoire::of(selector);
    let parts: Vec<SelfTests> = subjects.into_par_iter().map(|subject| subject.generate(&repertoire, seed)).collect();
    let mut all = SelfTests::default();
    for part in parts {
        all.programs.extend(part.programs);
        all.untested.extend(part.untested);
    }
    all
}

impl Subject<'_> {
    fn name(self, machine: &Description) -> String {
        match self {
            Subject::Operation(forms) => format!("op-{}", machine.forms[forms[0]].name),
            Subject::Latency(forms) => format!("latency-{}", machine.forms[forms[0]].name),
            Subject::Bypass(index) => format!("bypass-{}", index + 1),
            Subject::HotSpot(id) => {
                let spot = &machine.hot_spots[id];
                format!("hotspot-{}.{}", machine.units[spot.unit].name, spot.name)
            }
        }
    }

    fn generate(self, repertoire: &Repertoire, seed: u64) -> SelfTests {
        let machine = repertoire.selector.machine;
        let mut suite = Suite::new(repertoire, self.name(machine), seed);
        match self {
            Subject::Operation(forms) => operations::check(&mut suite, forms),
            Subject::Latency(forms) => timing::check_latencies(&mut suite, forms),
            Subject::Bypass(index) => timing::check_bypass(&mut suite, &machine.bypasses[index]),
            Subject::HotSpot(id) => timing::check_hot_spot(&mut suite, id),
        }
        suite.finish()
    }
}
