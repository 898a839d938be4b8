//! Keeps the host's answers, so that a second run of a program can get the same ones and touch nothing.

use super::errors::Errno;
use super::{Operation, diverged};
use crate::devices::Host;
use crate::fault::Problem;

/// The arguments of a run, and all that it got from its input, its files and the clock.
#[derive(Clone, Debug, Default)]
pub struct Record {
    pub(crate) arguments: Vec<Vec<u8>>,
    entries: Vec<Entry>,
    /// That of all entries, end to end.
    data: Vec<u8>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    operation: Operation,
    result: i32,
    data_bytes: u32,
}

/// Where the answers to a program's requests come from.
pub enum Answers<'a> {
    Live,
    /// Live, and kept.
    Recorded(&'a mut Record),
    /// From the record, after so many of its entries and bytes.
    Replayed {
        record: &'a Record,
        entries: usize,
        bytes: usize,
    },
    /// There are none, as on hardware and in the IR's interpreter.
    Withheld,
}

impl<'a> crate::World<'a> {
    /// Empties the record first. The arguments must have been set.
    pub fn record(&mut self, record: &'a mut Record) {
        *record = Record { arguments: self.arguments.clone(), ..Record::default() };
        self.answers = Answers::Recorded(record);
    }

    pub fn replay(&mut self, record: &'a Record) {
        self.arguments = record.arguments.clone();
        self.answers = Answers::Replayed { record, entries: 0, bytes: 0 };
    }
}

pub(crate) struct Answer {
    /// An error's number is negated.
    pub result: i32,
    /// For the buffer that the request names.
    pub data: Vec<u8>,
}

impl Answer {
    pub(super) fn number(result: u32) -> Answer {
        i32::try_from(result).map_or(Answer::error(Errno::Overflow), |result| Answer { result, data: Vec::new() })
    }

    pub(crate) fn of_bytes(data: Vec<u8>) -> Answer {
        Answer { result: data.len() as i32, data }
    }

    pub(super) fn error(error: Errno) -> Answer {
        Answer { result: -(error as i32), data: Vec::new() }
    }
}

impl Host<'_> {
    /// `None` unless the run is a replay. `size` is the most that a read asks for.
    pub(crate) fn replay(&mut self, operation: Operation, size: u32) -> Result<Option<Answer>, Problem> {
        let Answers::Replayed { record, entries, bytes } = &mut self.world.answers else { return Ok(None) };
        let fits =
            |entry: &&Entry| entry.operation == operation && (operation != Operation::Read || entry.data_bytes <= size);
        let entry = record.entries.get(*entries).filter(fits).ok_or_else(diverged)?;
        let data = record.data[*bytes..][..entry.data_bytes as usize].to_vec();
        *entries += 1;
        *bytes += data.len();
        Ok(Some(Answer { result: entry.result, data }))
    }

    pub(crate) fn remember(&mut self, operation: Operation, answer: &Answer) {
        if let Answers::Recorded(record) = &mut self.world.answers {
            record.entries.push(Entry { operation, result: answer.result, data_bytes: answer.data.len() as u32 });
            record.data.extend(&answer.data);
        }
    }
}
