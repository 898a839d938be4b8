//! `mdlc machines`, which lists the shipped machines.

use crate::files::print;
use crate::status::{Failure, SUCCESS};
use std::fmt::Write;

const PARAMETERS_PER_LINE: usize = 4;

pub fn machines() -> Result<u8, Failure> {
    let mut text = String::new();
    for machine in mdl_machines::all() {
        writeln!(text, "{:<9}{}", machine.name(), machine.summary())?;
        let parameters: Vec<String> =
            machine.backend().parameters().iter().map(|(name, value)| format!("{name}={value}")).collect();
        for line in parameters.chunks(PARAMETERS_PER_LINE) {
            writeln!(text, "{:<9}  {}", "", line.join(" "))?;
        }
    }
    print(&text)?;
    Ok(SUCCESS)
}
