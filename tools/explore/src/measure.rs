//! Measures one point, and checks each program's result and output against the interpreter's.
//!
//! A program that fails does not end the sweep. It marks the point as impossible or wrong, and the other programs are
//! still measured. Only a failure of the host ends the sweep, since another run might not meet it.

use crate::error::SweepError;
use crate::grid::PointId;
use crate::point::{Measurement, MemoryCounts, Point, Status};
use crate::toolchain::{CompileFailure, Execution, Toolchain};
use crate::workload::Workload;
use mdl_sim::FaultKind;
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Why a program has no measurement.
enum Unmeasured {
    ByPoint(Status, String),
    /// Another run might measure it, so the journal must not record this.
    ByHost(String),
}

pub fn measure<T: Toolchain>(
    id: PointId,
    toolchain: &T,
    backend: &T::Backend,
    workloads: &[Workload<T::Program>],
) -> Result<Point, SweepError> {
    let mut point = Point {
        id,
        cost: T::description(backend).cost,
        status: Status::Ok,
        reason: T::left_out_rules(backend).unwrap_or_default(),
        measurements: vec![None; workloads.len()],
    };
    for (workload, measurement) in workloads.iter().zip(&mut point.measurements) {
        // A panic is recorded too, or else each resumed sweep would end at the same point.
        let outcome = catch_unwind(AssertUnwindSafe(|| run(workload, toolchain, backend)))
            .unwrap_or_else(|_| Err(Unmeasured::ByPoint(Status::Wrong, "mdlc panicked, which is a bug".to_owned())));
        match outcome {
            Ok(measured) => *measurement = Some(measured),
            Err(Unmeasured::ByHost(cause)) => return Err(SweepError::HostMemory(cause)),
            Err(Unmeasured::ByPoint(status, cause)) => {
                if status > point.status {
                    point.status = status;
                    point.reason = format!("`{}`: {}", workload.name, cause.lines().next().unwrap_or_default());
                }
            }
        }
    }
    Ok(point)
}

fn run<T: Toolchain>(
    workload: &Workload<T::Program>,
    toolchain: &T,
    backend: &T::Backend,
) -> Result<Measurement, Unmeasured> {
    let mut output = ExpectedOutput { whole: &workload.output, matched: 0 };
    let Execution { code_bytes, ending } =
        toolchain.run(backend, &workload.program, &mut output).map_err(|failure| match failure {
            CompileFailure::Refused(cause) => Unmeasured::ByPoint(Status::Impossible, cause),
            CompileFailure::Bug(cause) => Unmeasured::ByPoint(Status::Wrong, cause),
            CompileFailure::HostMemory(cause) => Unmeasured::ByHost(cause),
        })?;
    let outcome = ending.map_err(|fault| match fault.kind() {
        FaultKind::Output(_) => output.difference(),
        FaultKind::CycleLimit | FaultKind::StackOverflow | FaultKind::BadImage => {
            Unmeasured::ByPoint(Status::Impossible, fault.to_string())
        }
        FaultKind::HostMemory => Unmeasured::ByHost(fault.to_string()),
        _ => Unmeasured::ByPoint(Status::Wrong, fault.to_string()),
    })?;
    if output.matched < output.whole.len() {
        return Err(output.difference());
    }
    if outcome.result != workload.result {
        let cause = format!("the result is {}, but the interpreter's is {}", outcome.result, workload.result);
        return Err(Unmeasured::ByPoint(Status::Wrong, cause));
    }
    Ok(Measurement { cycles: outcome.cycles, bytes: code_bytes, memory: outcome.memory.map(MemoryCounts::of) })
}

/// Accepts only the right output. Writing anything else fails, which stops the program.
struct ExpectedOutput<'a> {
    whole: &'a [u8],
    /// How many of its bytes the program has written.
    matched: usize,
}

impl ExpectedOutput<'_> {
    fn difference(&self) -> Unmeasured {
        let line = 1 + self.whole[..self.matched].iter().filter(|&&byte| byte == b'\n').count();
        Unmeasured::ByPoint(Status::Wrong, format!("line {line} of the output differs from the interpreter's"))
    }
}

impl Write for ExpectedOutput<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let to_come = &self.whole[self.matched..];
        let matching = to_come.iter().zip(bytes).take_while(|(expected, written)| expected == written).count();
        self.matched += matching;
        if matching == bytes.len() { Ok(matching) } else { Err(io::ErrorKind::InvalidData.into()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
