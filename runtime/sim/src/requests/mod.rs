//! The service `__mdlc_request`, through which a program reaches its arguments, its input, its files and the clock.
//!
//! The service takes the address of six words: an operation, its result, and four arguments. The host sets the result,
//! and may fill a buffer that an argument names. All of that is in memory, so on hardware the service can be a routine
//! that does nothing: the program then finds the result that it put there itself, which means "not implemented".
//!
//! `frontend/c/libc/host.h` has the same numbers, and `docs/reference/running.md` lists the operations.

mod arguments;
mod errors;
mod files;
mod folders;
mod record;
mod scratch;

pub(crate) use arguments::load_arguments;
pub(crate) use files::Files;
pub use folders::Folder;
pub(crate) use record::Answer;
pub use record::{Answers, Record};

use crate::devices::Host;
use crate::fault::{FaultKind, Problem};
use crate::services::Call;
use errors::Errno;
use files::{Opening, Status, Subject};
use std::io::Read;

const WORD_BYTES: u32 = 4;
const STANDARD_INPUT: u32 = 0;
/// With its terminator, as on Linux.
const MAX_PATH_BYTES: u32 = 4096;

/// In the order of their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operation {
    Arguments,
    Cycles,
    Open,
    Close,
    Read,
    Write,
    Seek,
    Status,
    RemoveFile,
    RemoveFolder,
    Rename,
    MakeFolder,
    SetMode,
    SetTimes,
}

impl Operation {
    fn numbered(number: u32) -> Option<Operation> {
        use Operation::*;
        let on_descriptors = [Arguments, Cycles, Open, Close, Read, Write, Seek, Status];
        let on_paths = [RemoveFile, RemoveFolder, Rename, MakeFolder, SetMode, SetTimes];
        on_descriptors.into_iter().chain(on_paths).nth(number as usize)
    }
}

/// Leaves a request that it does not know unanswered, as hardware leaves all.
pub(crate) fn serve(call: &mut Call, block: u32) -> Result<(), Problem> {
    let order = call.machine.layout.byte_order;
    let bytes = call.memory(block, 6 * WORD_BYTES)?;
    let [number, _, arguments @ ..]: [u32; 6] =
        std::array::from_fn(|at| order.read(&bytes[at * WORD_BYTES as usize..][..WORD_BYTES as usize]) as u32);
    let Some(operation) = Operation::numbered(number) else { return Ok(()) };
    // A machine with regions tells the time by its own counter or not at all, as its hardware does.
    let lacks_clock = operation == Operation::Cycles && !call.machine.memory.is_hosted();
    if lacks_clock || matches!(call.host().world.answers, Answers::Withheld) {
        return Ok(());
    }
    let answer = match call.host().replay(operation, arguments[2])? {
        Some(answer) => answer,
        None => carry_out(call, operation, arguments)?,
    };
    call.host().remember(operation, &answer);
    let buffer = match operation {
        Operation::Read => arguments[1],
        Operation::Status => arguments[2],
        _ => arguments[0],
    };
    call.store(buffer, &answer.data)?;
    call.store(block + WORD_BYTES, &order.bytes(answer.result as u64, WORD_BYTES as _))
}

fn carry_out(
    call: &mut Call,
    operation: Operation,
    [first, second, third, fourth]: [u32; 4],
) -> Result<Answer, Problem> {
    let order = call.machine.layout.byte_order;
    let done = |()| Answer::number(0);
    let answer = match operation {
        Operation::Arguments => Ok(arguments::answer(&call.core.periphery.host.world.arguments, call.machine)),
        Operation::Cycles => Ok(Answer { result: 0, data: order.bytes(call.cycle, 8) }),
        Operation::Open => {
            let path = read_path(call, first)?;
            call.host().files.open(&path, Opening::of(second, third)).map(Answer::number)
        }
        Operation::Close => call.host().files.close(first).map(done),
        Operation::Read => {
            let size = third.min(call.machine.memory.largest_data_region()).min(i32::MAX as u32);
            call.host().read(first, size)?.map(Answer::of_bytes)
        }
        Operation::Write => {
            let bytes = call.memory(second, third)?;
            call.host().spend(bytes.len())?;
            call.host().files.write(first, &bytes, fourth).map(|()| Answer::number(third))
        }
        Operation::Seek => call.host().files.seek(first, second as i32, third).map(Answer::number),
        Operation::Status => {
            let subject = read_subject(call, first, second)?;
            let in_memory =
                |status: Status| status.fields().into_iter().flat_map(|field| order.bytes(field, 8)).collect();
            call.host().files.status(&subject).map(|status| Answer { result: 0, data: in_memory(status) })
        }
        Operation::RemoveFile => {
            let path = read_path(call, first)?;
            call.host().files.remove_file(&path).map(done)
        }
        Operation::RemoveFolder => {
            let path = read_path(call, first)?;
            call.host().files.remove_folder(&path).map(done)
        }
        Operation::Rename => {
            let from = read_path(call, first)?;
            let to = read_path(call, second)?;
            call.host().files.rename(&from, &to).map(done)
        }
        Operation::MakeFolder => {
            let path = read_path(call, first)?;
            call.host().files.make_folder(&path, second).map(done)
        }
        Operation::SetMode => {
            let subject = read_subject(call, first, second)?;
            call.host().files.set_mode(&subject, third).map(done)
        }
        Operation::SetTimes => {
            let path = read_path(call, first)?;
            let bytes = (second != 0).then(|| call.memory(second, 16)).transpose()?;
            let seconds = bytes.map(|bytes| [&bytes[..8], &bytes[8..]].map(|time| order.read(time) as i64));
            call.host().files.set_times(&path, seconds).map(done)
        }
    };
    call.host().report_refusals()?;
    Ok(answer.unwrap_or_else(Answer::error))
}

fn read_path(call: &mut Call, address: u32) -> Result<Vec<u8>, Problem> {
    let mut path = Vec::new();
    // One that has no end within the limit is then refused as too long.
    for offset in 0..MAX_PATH_BYTES {
        match call.memory(address.wrapping_add(offset), 1)?[0] {
            0 => break,
            byte => path.push(byte),
        }
    }
    Ok(path)
}

/// A null path stands for the descriptor.
fn read_subject(call: &mut Call, path: u32, descriptor: u32) -> Result<Subject, Problem> {
    Ok(if path == 0 { Subject::Descriptor(descriptor) } else { Subject::Path(read_path(call, path)?) })
}

impl Host<'_> {
    fn read(&mut self, descriptor: u32, size: u32) -> Result<Result<Vec<u8>, Errno>, Problem> {
        let bytes = match descriptor {
            STANDARD_INPUT => self.read_input(size)?.map_err(Errno::from),
            _ => self.files.read(descriptor, size),
        };
        self.spend(bytes.as_ref().map_or(0, Vec::len))?;
        Ok(bytes)
    }

    /// Reads `size` bytes, or to the end of a line or of the input. So a dialogue works, and yet the cycles do not depend
    /// on how a pipe divides its bytes. A prompt is shown before the program waits for its answer.
    pub(crate) fn read_input(&mut self, size: u32) -> Result<std::io::Result<Vec<u8>>, Problem> {
        self.flush()?;
        let mut line = Vec::new();
        let Some(input) = &mut self.world.input else { return Ok(Ok(line)) };
        #[expect(clippy::unbuffered_bytes, reason = "what the program does not ask for must stay with the caller")]
        for byte in input.take(size.into()).bytes() {
            match byte {
                Ok(byte) => line.push(byte),
                Err(error) if line.is_empty() => return Ok(Err(error)),
                Err(_) => break,
            }
            if line.last() == Some(&b'\n') {
                break;
            }
        }
        Ok(Ok(line))
    }

    fn report_refusals(&mut self) -> Result<(), Problem> {
        for path in self.files.folders.take_refused() {
            self.flush()?;
            if let Some(notice) = &mut self.world.on_refusal {
                notice(&path);
            }
        }
        Ok(())
    }
}

fn diverged() -> Problem {
    Problem::new(FaultKind::Device, "the program asks the host for something else than in the recorded run")
}
