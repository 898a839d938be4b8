//! What a simulated program is connected to.

use crate::{Device, Error, ErrorKind, Record};
use mdl_core::MemoryMap;
use mdl_sim::{Answers, Folder, World};
use std::ffi::OsStr;
use std::io::{Read, Write};
use std::path::Path;

/// The arguments, streams, folders and devices of a run.
///
/// ```
/// # #[cfg(feature = "loader")] {
/// use mdl_runtime::{Backend, Device, Options, Program, Surroundings};
///
/// /// Gives back twice what was last stored.
/// struct Doubler(u64);
///
/// impl Device for Doubler {
///     fn load(&mut self, _offset: u32, _bytes: u32, _cycle: u64) -> Result<u64, String> {
///         Ok(2 * self.0)
///     }
///
///     fn store(&mut self, _offset: u32, _bytes: u32, value: u64, _cycle: u64) -> Result<(), String> {
///         self.0 = value;
///         Ok(())
///     }
/// }
///
/// let description = "mdl 1;
///     regfile r: 32 x i32 { alias ra = r1; }
///     unit alu: 2; unit shifter: 1; unit mul: 1; unit mem: 1; unit branch: 1;
///     include <integer>;
///     abi { stack r0; link ra; arguments r2..r7; results r2, r3; preserved r20..r31; }
///     region ram { base 0; size 4096; holds code, data; }
///     device doubler at 0x10000 size 4;";
/// let source = "define i32 @main() {
///     store volatile i32 21, ptr inttoptr (i32 65536 to ptr)
///     %twice = load volatile i32, ptr inttoptr (i32 65536 to ptr)
///     ret i32 %twice
/// }";
/// let backend = Backend::load_text("tiny.mdl", description, &[])?;
/// let executable = backend.link(&Program::from_llvm("twice.ll", source, &backend)?, &Options::default())?;
///
/// let (mut stdout, mut stderr, mut doubler) = (std::io::stdout(), std::io::stderr(), Doubler(0));
/// let surroundings = Surroundings::new(&mut stdout, &mut stderr).with_device("doubler", &mut doubler);
/// assert_eq!(executable.run_in(surroundings, 1_000)?.result, 42);
/// # }
/// # Ok::<(), mdl_runtime::Error>(())
/// ```
pub struct Surroundings<'a> {
    world: World<'a>,
    devices: Vec<(&'a str, &'a mut dyn Device)>,
    record: Option<&'a mut Record>,
    is_isolated: bool,
}

impl<'a> Surroundings<'a> {
    /// Without arguments, input or folders, and with only the description's standard devices.
    pub fn new(stdout: &'a mut dyn Write, stderr: &'a mut dyn Write) -> Surroundings<'a> {
        Surroundings { world: World::new(stdout, stderr), devices: Vec::new(), record: None, is_isolated: false }
    }

    /// Gives `main` these arguments, after its own name.
    pub fn with_arguments(mut self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Surroundings<'a> {
        self.world.arguments = arguments.into_iter().map(|each| each.as_ref().as_encoded_bytes().to_vec()).collect();
        self
    }

    /// Lets the program read and change all that is in this folder, by the paths that the caller would use. Neither `..`
    /// nor a link leads out of it.
    pub fn with_folder(mut self, path: impl AsRef<Path>) -> Result<Surroundings<'a>, Error> {
        let path = path.as_ref();
        let folder = Folder::open(path).map_err(|cause| {
            Error::new(ErrorKind::Surroundings, format!("{}: cannot grant this folder: {cause}", path.display()))
        })?;
        self.world.folders.push(folder);
        Ok(self)
    }

    /// Calls `notice` once for each path that the program is refused, up to 20 of them.
    pub fn on_refusal(mut self, notice: impl FnMut(&Path) + 'a) -> Surroundings<'a> {
        self.world.on_refusal = Some(Box::new(notice));
        self
    }

    /// Keeps what the program is given, for [`Backend::profile_recorded`](crate::Backend::profile_recorded).
    pub fn with_record(mut self, record: &'a mut Record) -> Surroundings<'a> {
        self.record = Some(record);
        self
    }

    /// Answers no request for input, files or the clock, as hardware would not. A program's output then does not depend on
    /// how fast its code is.
    pub fn isolated(mut self) -> Surroundings<'a> {
        self.is_isolated = true;
        self
    }

    /// Feeds standard input, and the device `input`. It is read a byte at a time, so a file needs a `BufReader`.
    pub fn with_input(mut self, input: &'a mut dyn Read) -> Surroundings<'a> {
        self.world.input = Some(input);
        self
    }

    /// Lets `device` answer for the description's device of this name, which may be a standard one.
    pub fn with_device(mut self, name: &'a str, device: &'a mut dyn Device) -> Surroundings<'a> {
        self.devices.retain(|(other, _)| *other != name);
        self.devices.push((name, device));
        self
    }

    pub(crate) fn into_world(mut self, memory: &MemoryMap) -> Result<World<'a>, Error> {
        for (name, device) in self.devices {
            let Some(position) = memory.devices.iter().position(|declared| declared.name == name) else {
                return Err(Error::new(ErrorKind::Description, format!("the description has no device `{name}`")));
            };
            self.world.devices.push((position, device));
        }
        if self.world.arguments.iter().any(|argument| argument.contains(&0)) {
            return Err(Error::new(ErrorKind::Surroundings, "an argument has a zero byte, which would end it in C"));
        }
        match (self.record, self.is_isolated) {
            (Some(_), true) => {
                return Err(Error::new(ErrorKind::Surroundings, "an isolated run has nothing to record"));
            }
            (Some(record), false) => self.world.record(record),
            (None, true) => self.world.answers = Answers::Withheld,
            (None, false) => {}
        }
        Ok(self.world)
    }
}
