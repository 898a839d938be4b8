//! Intel HEX, which programmers of flash and the tools of FPGAs read. Its addresses count bytes.

use super::Runs;
use crate::strings::numbered_lines;
use ihex::Record;
use mdl_ir::Error;

const BYTES_PER_RECORD: u64 = 16;

/// The offsets of `runs` count from the byte at `origin`.
pub(super) fn write(runs: &Runs, origin: u64) -> Result<String, Error> {
    let mut records = Vec::new();
    let mut upper = 0;
    for (offset, bytes) in runs {
        let mut address = origin + offset;
        let mut rest = &bytes[..];
        while !rest.is_empty() {
            let wanted =
                u16::try_from(address >> 16).map_err(|_| Error::new("Intel HEX has no addresses above 4 GiB"))?;
            if std::mem::replace(&mut upper, wanted) != wanted {
                records.push(Record::ExtendedLinearAddress(upper));
            }
            let (value, later) =
                rest.split_at(rest.len().min((BYTES_PER_RECORD - address % BYTES_PER_RECORD) as usize));
            records.push(Record::Data { offset: address as u16, value: value.to_vec() });
            address += value.len() as u64;
            rest = later;
        }
    }
    records.push(Record::EndOfFile);
    Ok(ihex::create_object_file_representation(&records).expect("the records are short, and the last ends the file"))
}

pub(super) fn read(file: &str, text: &str, origin: u64) -> Result<Runs, Error> {
    let mut runs = Runs::new();
    let mut base = 0;
    for (number, line) in numbered_lines(text).filter(|(_, line)| !line.trim().is_empty()) {
        let fail = |cause: String| Error::at(format!("{file}:{number}"), cause);
        match Record::from_record_string(line.trim())
            .map_err(|cause| fail(format!("this is not Intel HEX: {cause}")))?
        {
            Record::Data { offset, value } => {
                let address = base + u64::from(offset);
                let offset =
                    address.checked_sub(origin).ok_or_else(|| fail(format!("{address:#x} lies below the memory")))?;
                match runs.last_mut() {
                    Some((start, run)) if *start + run.len() as u64 == offset => run.extend(value),
                    _ => runs.push((offset, value)),
                }
            }
            Record::ExtendedLinearAddress(upper) => base = u64::from(upper) << 16,
            Record::ExtendedSegmentAddress(segment) => base = u64::from(segment) << 4,
            Record::StartLinearAddress(_) | Record::StartSegmentAddress { .. } => {}
            Record::EndOfFile => return Ok(runs),
        }
    }
    Err(Error::at(file, "the file lacks its last record, so it may have been cut short"))
}
