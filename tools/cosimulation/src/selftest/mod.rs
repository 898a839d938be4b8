//! Programs that check a machine's hardware against its description.
//!
//! Each case is a *scene*: a few operations at exact distances, with the values that they start from and those that the
//! description says they leave. This is a scene for a load with an exposed latency of 2:
//!
//! ```text
//! bundle 0:  r7 = load [r4]      r7 starts as 5, and the word is 9
//! bundle 1:  r8 = r7 + 1         must leave 6, since the load has not landed
//! ```
//!
//! `operations`, `timing` and `loops` say which scenes are wanted. `scene` draws registers and values for one at random,
//! and `meaning` computes its results. `stage` and `harness` then wrap it in code that sets its inputs and compares its
//! outputs. That code always has time to spare, so a wrong latency fails only the cases that are about it. On a machine
//! with regions, `start_up` adds the code that runs from reset.
//!
//! Nothing here knows the rules of a bundle. `suite` tries each case in the simulator, and draws again if it breaks one.

mod code;
mod control;
mod harness;
mod loops;
mod meaning;
mod operations;
mod scene;
mod stage;
mod stand_ins;
mod start_up;
mod suite;
mod timing;
mod values;

use mdl_core::{Description, FormId, HotSpotId};
use mdl_select::Selector;
use rayon::prelude::*;
use suite::{Repertoire, Suite};

/// An assembly program whose `main` returns 0, or the number of the first check that fails. On a machine with regions it
/// has a `_start` too, which gives that to the exit device.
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
type WhyUntested = String;

/// What one program is about, or several if it needs more checks or code than one can hold.
#[derive(Clone, Copy)]
enum TestSubject<'a> {
    /// What the forms of one name compute.
    Operation(&'a [FormId]),
    /// When their results can be seen.
    Latency(&'a [FormId]),
    /// A position among the machine's bypasses.
    Bypass(usize),
    HotSpot(HotSpotId),
}

/// Generates self-checking programs for each operation, latency, bypass and hot-spot. The same `seed` gives the same
/// programs. Each fits the machine's regions, and has at most `max_code_bytes` of code.
pub fn self_tests(selector: Selector, seed: u64, max_code_bytes: Option<u64>) -> SelfTests {
    let repertoire = match Repertoire::of(selector, max_code_bytes) {
        Ok(repertoire) => repertoire,
        Err(reason) => {
            let untested = vec![format!("everything, for want of start-up code: {reason}")];
            return SelfTests { programs: Vec::new(), untested };
        }
    };
    let machine = selector.machine;
    let mut forms: Vec<FormId> = machine.forms.indices().collect();
    forms.sort_by_key(|&form| &machine.forms[form].name);
    let operations = forms.chunk_by(|&one, &other| machine.forms[one].name == machine.forms[other].name);

    let mut subjects: Vec<TestSubject> = operations.clone().map(TestSubject::Operation).collect();
    subjects.extend(operations.map(TestSubject::Latency));
    subjects.extend((0..machine.bypasses.len()).map(TestSubject::Bypass));
    subjects.extend(machine.hot_spots.indices().map(TestSubject::HotSpot));

    let parts: Vec<SelfTests> = subjects.into_par_iter().map(|subject| subject.generate(&repertoire, seed)).collect();
    let mut all = SelfTests::default();
    for part in parts {
        all.programs.extend(part.programs);
        all.untested.extend(part.untested);
    }
    all
}

impl TestSubject<'_> {
    fn name(self, machine: &Description) -> String {
        match self {
            TestSubject::Operation(forms) => format!("op-{}", machine.forms[forms[0]].name),
            TestSubject::Latency(forms) => format!("latency-{}", machine.forms[forms[0]].name),
            TestSubject::Bypass(index) => format!("bypass-{}", index + 1),
            TestSubject::HotSpot(id) => {
                let spot = &machine.hot_spots[id];
                format!("hotspot-{}.{}", machine.units[spot.unit].name, spot.name)
            }
        }
    }

    fn generate(self, repertoire: &Repertoire, seed: u64) -> SelfTests {
        let machine = repertoire.selector.machine;
        let mut suite = Suite::new(repertoire, self.name(machine), seed);
        match self {
            TestSubject::Operation(forms) => operations::check(&mut suite, forms),
            TestSubject::Latency(forms) => timing::check_latencies(&mut suite, forms),
            TestSubject::Bypass(index) => timing::check_bypass(&mut suite, &machine.bypasses[index]),
            TestSubject::HotSpot(id) => timing::check_hot_spot(&mut suite, id),
        }
        suite.finish()
    }
}
