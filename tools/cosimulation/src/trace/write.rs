//! Writes the simulator's trace, as the simulation goes.

use super::bits::Digits;
use super::{HEADER, Version};
use crate::tuning::MAX_FAULT_CHARS;
use index_vec::IndexVec;
use mdl_core::{Description, MemoryMap, Register};
use mdl_ir::image::Image;
use mdl_sim::{Fault, Issue, Loaded, Outcome, Written};
use std::io::{self, BufWriter, Write};

/// Simulates `image` and writes its commit trace. `output` takes the program's standard output and error.
///
/// The outer error means that the trace could not be written. After a fault the trace is whole, and ends with it.
pub fn run_traced(
    machine: &Description,
    image: &Image,
    max_cycles: u64,
    world: mdl_sim::World,
    trace: &mut dyn Write,
) -> io::Result<Result<Outcome, Fault>> {
    let out = BufWriter::with_capacity(1 << 16, trace as &mut dyn Write);
    let mut writer = TraceWriter { out, names: names(machine), memory: &machine.memory };
    // An observer cannot stop the simulator, so the first error is kept until the run ends.
    let mut written = writer.start(machine);
    let ending = mdl_sim::observe(machine, image, max_cycles, world, &mut |issue| {
        if written.is_ok() {
            written = writer.bundle(issue);
        }
    });
    written?;
    writer.end(&ending)?;
    Ok(ending)
}

/// Each register's file and its number there, which a testbench can print without a table of names. A vector has a
/// name for each piece, such as `v3.1`.
fn names(machine: &Description) -> IndexVec<Register, Vec<String>> {
    let of_pieces = |register: Register| {
        let name = machine.numbered_name(register);
        match machine.files[machine.registers[register].file].width().pieces() {
            1 => vec![name],
            count => (0..count).map(|piece| format!("{name}.{piece}")).collect(),
        }
    };
    machine.registers.indices().map(of_pieces).collect()
}

/// Whether it reads a device, or a device's ready flag.
fn is_from_device(load: &Loaded, memory: &MemoryMap) -> bool {
    memory.devices.iter().any(|device| {
        device.contains(load.address, load.bytes.into())
            || device.ready.is_some_and(|ready| ready.address == load.address)
    })
}

struct TraceWriter<'a> {
    out: BufWriter<&'a mut dyn Write>,
    names: IndexVec<Register, Vec<String>>,
    memory: &'a MemoryMap,
}

impl TraceWriter<'_> {
    fn start(&mut self, machine: &Description) -> io::Result<()> {
        let version = if !machine.memory.devices.is_empty() {
            Version::Devices
        } else if machine.leaves_bits_unspecified() {
            Version::Partial
        } else {
            Version::Plain
        };
        writeln!(self.out, "{HEADER} {}", version as u8)?;
        for (register, name) in machine.registers.iter().zip(&self.names) {
            if register.constant.is_some() {
                writeln!(self.out, "constant {}", name[0])?;
            }
        }
        Ok(())
    }

    fn bundle(&mut self, &Issue { cycle, address, writes, stores, loads, .. }: &Issue) -> io::Result<()> {
        writeln!(self.out, "{cycle} issue {address:08x}")?;
        for &Written { register, piece, value, unspecified } in writes {
            let name = &self.names[register][usize::from(piece)];
            match unspecified {
                0 => writeln!(self.out, "{cycle} write {name} {value:08x}")?,
                _ => writeln!(self.out, "{cycle} write {name} {}", Digits { value, unspecified })?,
            }
        }
        for load in loads.iter().filter(|load| is_from_device(load, self.memory)) {
            let digits = 2 * usize::from(load.bytes);
            writeln!(self.out, "{cycle} load {:08x} {} {:0digits$x}", load.address, load.bytes, load.value)?;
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
                let message: String =
                    fault.to_string().replace(char::is_control, " ").chars().take(MAX_FAULT_CHARS).collect();
                writeln!(self.out, "{} fault {message}", fault.cycle())?;
            }
        }
        self.out.flush()
    }
}
