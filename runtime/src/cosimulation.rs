//! Commit traces and self-tests. The work is that of `mdl-cosimulation`.

use crate::{Backend, Error, ErrorKind, Executable, Run, SelfTests, Surroundings, TraceComparison, TraceTiming};
use std::io::Write;
use std::path::Path;
use std::time::Instant;

impl Backend {
    /// Generates self-checking programs for each operation, latency, bypass and hot-spot. The same `seed` gives the
    /// same programs. They are split so that each fits the machine's regions.
    pub fn self_tests(&self, seed: u64) -> SelfTests {
        mdl_cosimulation::self_tests(self.selector(), seed, None)
    }

    /// As [`Backend::self_tests`], and no program has more than `max_code_bytes` of code. A case that is larger by itself
    /// is listed as untested.
    pub fn self_tests_within(&self, seed: u64, max_code_bytes: u64) -> SelfTests {
        mdl_cosimulation::self_tests(self.selector(), seed, Some(max_code_bytes))
    }
}

impl Executable<'_> {
    /// As [`Executable::run`], and writes the commit trace to `trace`. After an error of kind [`ErrorKind::Fault`] the
    /// trace is whole, and ends with the fault. One of kind [`ErrorKind::Trace`] means that it could not be written.
    pub fn run_traced(
        &self,
        max_cycles: u64,
        stdout: &mut dyn Write,
        stderr: &mut dyn Write,
        trace: &mut dyn Write,
    ) -> Result<Run, Error> {
        self.run_traced_in(Surroundings::new(stdout, stderr), max_cycles, trace)
    }

    /// As [`Executable::run_traced`], with input or with devices of the caller's own.
    pub fn run_traced_in(
        &self,
        surroundings: Surroundings,
        max_cycles: u64,
        trace: &mut dyn Write,
    ) -> Result<Run, Error> {
        let start = Instant::now();
        let world = surroundings.into_world(&self.backend.machine.memory)?;
        let ending = mdl_cosimulation::run_traced(&self.backend.machine, &self.image, max_cycles, world, trace)
            .map_err(|cause| Error::new(ErrorKind::Trace, format!("cannot write the trace: {cause}")))?;
        Run::of(ending, start)
    }
}

/// Compares two commit traces of any length in constant memory. One that is cut short differs from any other.
///
/// An error, of kind [`ErrorKind::Trace`], means that a file cannot be read or is not a trace.
pub fn compare_traces(first: &Path, second: &Path, timing: TraceTiming) -> Result<TraceComparison, Error> {
    mdl_cosimulation::compare_traces(first, second, timing).map_err(|cause| Error::new(ErrorKind::Trace, cause))
}
