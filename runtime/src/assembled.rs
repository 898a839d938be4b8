//! The check that assembly needs, as no engine has made it.

use crate::Error;
use mdl_core::Description;
use mdl_ir::image::Image;

const MAX_HAZARDS_SHOWN: usize = 50;

pub(crate) fn check_hazards(machine: &Description, image: &Image, entries: &[u32]) -> Result<(), Error> {
    let hazards = mdl_sim::hazards(machine, image, entries);
    let line = |hazard: &mdl_sim::Hazard| match image.sources.get(hazard.location.source) {
        Some(file) if hazard.location.line != 0 => format!("{file}:{}: {hazard}", hazard.location.line),
        _ => hazard.to_string(),
    };
    let mut lines: Vec<String> = hazards.iter().take(MAX_HAZARDS_SHOWN).map(line).collect();
    if hazards.len() > MAX_HAZARDS_SHOWN {
        lines.push(format!("{} more hazards are not shown", hazards.len() - MAX_HAZARDS_SHOWN));
    }
    if lines.is_empty() { Ok(()) } else { Err(Error::program(lines.join("\nerror: "))) }
}
