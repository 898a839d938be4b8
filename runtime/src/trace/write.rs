//! The simulator's trace.

use super::bits::Digits;
use super::{HEADER, PLAIN_VERSION, VERSION};
use crate::{Error, ErrorKind, Executable, Run};
use index_vec::IndexVec;
use mdl_core::{Description, Register};
use mdl_sim::{Fault, Issue, Outcome, Written};
use std::io::{self, BufWriter, Write};
use std::time::Instant;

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
        let (start, machine) = (Instant::now(), &self.backend.machine);
        let mut writer = Writer { out: BufWriter::with_capacity(1 << 16, trace), names: names(machine) };
        let mut written = writer.start(machine);
        let outcome = mdl_sim::observe(machine, &self.image, max_cycles, [stdout, stderr], &mut |issue| {
            if written.is_ok() {
                written = writer.bundle(issue);
            }
        });
        let unwritten = |cause| Error::new(ErrorKind::Trace, format!("cannot write the trace: {cause}"));
        written.and_then(|()| writer.end(&outcome)).map_err(unwritten)?;
        Run::of(outcome, start)
    }
}

/// Each register's file and its number there, which a testbench can print without a table of names.
fn names(machine: &Description) -> IndexVec<Register, String> {
    let name = |register: Register| {
        let file = &machine.files[machine.registers[register].file];
        format!("{}{}", file.name, file.number_of(register))
    };
    machine.registers.indices().map(name).collect()
}

struct Writer<'a> {
    out: BufWriter<&'a mut dyn Write>,
    names: IndexVec<Register, String>,
}

impl Writer<'_> {
    fn start(&mut self, machine: &Description) -> io::Result<()> {
        let version = if machine.leaves_bits_unspecified() { VERSION } else { PLAIN_VERSION };
        writeln!(self.out, "{HEADER} {version}")?;
        let mut constants = machine.registers.iter().zip(&self.names).filter(|(info, _)| info.constant.is_some());
        constants.try_for_each(|(_, name)| writeln!(self.out, "constant {name}"))
    }

    fn bundle(&mut self, &Issue { cycle, address, writes, stores, .. }: &Issue) -> io::Result<()> {
        writeln!(self.out, "{cycle} issue {address:08x}")?;
        for &Written { register, value, unspecified } in writes {
            let name = &self.names[register];
            match unspecified {
                0 => writeln!(self.out, "{cycle} write {name} {value:08x}")?,
                _ => writeln!(self.out, "{cycle} write {name} {}", Digits { value, unspecified })?,
            }
        }
        for store in stores {
            let digits = 2 * usize::from(store.bytes);
            writeln!(self.out, "{cycle} store {:08x} {} {:0digits$x}", store.address, store.bytes, store.value)?;
        }
        Ok(())
    }

    fn end(&mut self, outcome: &Result<Outcome, Fault>) -> io::Result<()> {
        match outcome {
            Ok(Outcome { cycles, result, .. }) => writeln!(self.out, "{cycles} end {result:08x}")?,
            Err(fault) => {
                // The message holds names from the program, which must not start a line of their own.
                let message: String = fault.to_string().replace(char::is_control, " ").chars().take(1000).collect();
                writeln!(self.out, "{} fault {message}", fault.cycle())?;
            }
        }
        self.out.flush()
    }
}
