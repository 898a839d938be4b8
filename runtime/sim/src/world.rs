//! What a run is connected to.

use crate::{Answers, Folder};
use std::io::{Read, Write};
use std::path::Path;

/// A device of the user's own, which answers the loads and stores at the addresses that a description gives it.
///
/// Values are numbers, whatever the machine's byte order. An error ends the run with a fault that quotes it.
pub trait Device {
    /// The `bytes` at `offset` from the device's address, for a load that issues in `cycle`.
    fn load(&mut self, offset: u32, bytes: u32, cycle: u64) -> Result<u64, String>;

    /// Takes the value of a store, of which only the low `bytes` can be other than zero.
    fn store(&mut self, offset: u32, bytes: u32, value: u64, cycle: u64) -> Result<(), String>;
}

/// Is told of a path that lies in no granted folder.
pub type RefusalNotice<'a> = Box<dyn FnMut(&Path) + 'a>;

pub struct World<'a> {
    pub stdout: &'a mut dyn Write,
    pub stderr: &'a mut dyn Write,
    /// Standard input, which is also what the device `input` gives.
    pub input: Option<&'a mut dyn Read>,
    /// Each takes the place of the description's device at this position.
    pub devices: Vec<(usize, &'a mut dyn Device)>,
    /// More memory, at [`annex_address`](crate::annex_address). It receives the last contents.
    pub annex: &'a mut [u8],
    /// Those after the program's name.
    pub arguments: Vec<Vec<u8>>,
    pub folders: Vec<Folder>,
    pub on_refusal: Option<RefusalNotice<'a>>,
    pub answers: Answers<'a>,
}

impl<'a> World<'a> {
    pub fn new(stdout: &'a mut dyn Write, stderr: &'a mut dyn Write) -> World<'a> {
        World {
            stdout,
            stderr,
            input: None,
            devices: Vec::new(),
            annex: &mut [],
            arguments: Vec::new(),
            folders: Vec::new(),
            on_refusal: None,
            answers: Answers::Live,
        }
    }
}
