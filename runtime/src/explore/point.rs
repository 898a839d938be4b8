//! Measures and checks one point.

use super::grid::PointId;
use super::workload::Workload;
use crate::{Backend, Error, ErrorKind, Options};
use mdl_sim::FaultKind;
use serde::{Deserialize, Serialize};
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Status {
    Ok,
    /// There is no such machine, or it is too small or too slow for some program.
    Impossible,
    /// Some program does not do what it should, which is a bug in the program, the description or mdlc.
    Wrong,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Measurement {
    pub cycles: u64,
    pub bytes: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Point {
    pub id: PointId,
    pub cost: Option<i64>,
    /// The worst of its programs'.
    pub status: Status,
    /// One line, from the first program with that status. For a point that is `Ok`, the rules that it left out.
    pub reason: String,
    /// For each program that gave the right result.
    pub measurements: Vec<Option<Measurement>>,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Status::Ok => "ok",
            Status::Impossible => "impossible",
            Status::Wrong => "wrong",
        }
    }
}

/// Why a program has no measurement.
enum Failure {
    OfPoint(Status, String),
    /// Another run might measure it, so the journal must not record this.
    OfHost(String),
}

impl Point {
    pub fn measure(
        id: PointId,
        backend: Result<Backend, String>,
        workloads: &[Workload],
        options: &Options,
        max_cycles: u64,
    ) -> Result<Point, Error> {
        let measurements = vec![None; workloads.len()];
        let mut point = Point { id, cost: None, status: Status::Ok, reason: String::new(), measurements };
        let backend = match backend {
            Ok(backend) => backend,
            Err(cause) => {
                let reason = format!("the description is refused: {cause}");
                return Ok(Point { status: Status::Impossible, reason, ..point });
            }
        };
        point.cost = backend.machine.cost;
        point.reason = backend.left_out_rules().unwrap_or_default();
        for (workload, measurement) in workloads.iter().zip(&mut point.measurements) {
            // Otherwise each resumed sweep would end at the same point.
            let outcome = catch_unwind(AssertUnwindSafe(|| run(workload, &backend, options, max_cycles)));
            let panicked = || Failure::OfPoint(Status::Wrong, "mdlc panicked, which is a bug".to_owned());
            match outcome.unwrap_or_else(|_| Err(panicked())) {
                Ok(measured) => *measurement = Some(measured),
                Err(Failure::OfHost(cause)) => return Err(Error::new(ErrorKind::HostMemory, cause)),
                Err(Failure::OfPoint(status, cause)) if status > point.status => {
                    let cause = cause.lines().next().unwrap_or_default();
                    (point.status, point.reason) = (status, format!("`{}`: {cause}", workload.name));
                }
                Err(_) => {}
            }
        }
        Ok(point)
    }

    /// The geometric mean over the programs, rounded as the CSV shows it so that the front agrees with the file.
    pub fn mean(&self, quantity: fn(Measurement) -> u64) -> Option<f64> {
        let logarithms = self.measurements.iter().map(|&measured| Some((quantity(measured?) as f64).ln()));
        let mean = (logarithms.sum::<Option<f64>>()? / self.measurements.len() as f64).exp();
        Some((mean * 10.0).round() / 10.0)
    }
}

fn run(workload: &Workload, backend: &Backend, options: &Options, max_cycles: u64) -> Result<Measurement, Failure> {
    let executable = backend.link(&workload.program, options).map_err(|error| match error.kind() {
        ErrorKind::HostMemory => Failure::OfHost(error.to_string()),
        ErrorKind::Internal => Failure::OfPoint(Status::Wrong, error.to_string()),
        _ => Failure::OfPoint(Status::Impossible, error.to_string()),
    })?;
    let mut expected = Expected(&workload.output);
    let outcome = executable.simulate(max_cycles, &mut expected, &mut io::sink());
    let differs = || {
        let matched = &workload.output[..workload.output.len() - expected.0.len()];
        let line = 1 + matched.iter().filter(|&&byte| byte == b'\n').count();
        Failure::OfPoint(Status::Wrong, format!("line {line} of the output differs from the interpreter's"))
    };
    let outcome = outcome.map_err(|fault| match fault.kind() {
        FaultKind::Output(_) => differs(),
        FaultKind::CycleLimit | FaultKind::StackOverflow | FaultKind::BadImage => {
            Failure::OfPoint(Status::Impossible, fault.to_string())
        }
        FaultKind::HostMemory => Failure::OfHost(fault.to_string()),
        _ => Failure::OfPoint(Status::Wrong, fault.to_string()),
    })?;
    if !expected.0.is_empty() {
        return Err(differs());
    }
    if outcome.result != workload.result {
        let cause = format!("the result is {}, but the interpreter's is {}", outcome.result, workload.result);
        return Err(Failure::OfPoint(Status::Wrong, cause));
    }
    Ok(Measurement { cycles: outcome.cycles, bytes: executable.statistics().code_bytes })
}

/// The output that is still to come. Writing anything else fails, which stops the program.
struct Expected<'a>(&'a [u8]);

impl Write for Expected<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let matching = self.0.iter().zip(bytes).take_while(|(expected, written)| expected == written).count();
        self.0 = &self.0[matching..];
        if matching == bytes.len() { Ok(matching) } else { Err(io::ErrorKind::InvalidData.into()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
