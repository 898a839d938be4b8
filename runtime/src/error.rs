//! The one error type.

use std::fmt;

/// What an [`Error`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The machine description is wrong.
    Description,
    /// The program is wrong or unsupported, or needs what the machine lacks.
    Program,
    /// A profile cannot be read.
    Profile,
    /// A commit trace cannot be read or written.
    Trace,
    /// A sweep is badly posed, its journal or shards do not fit it, or its results are wrong.
    Sweep,
    /// The simulated program stopped at a fault. The message has one line for that, and then the call stack.
    Fault,
    /// The host cannot give the memory that the machine or the program needs.
    HostMemory,
    /// The checker rejected a schedule. This is a bug in mdlc.
    Internal,
    /// A run's arguments or folders cannot be given to it.
    Surroundings,
}

/// Any failure of this library. Its `Display` gives the place and the cause.
///
/// ```
/// use mdl_runtime::{ErrorKind, Program};
///
/// # let backend = mdl_machines::find("vex4").unwrap().backend();
/// let error = Program::from_llvm("typo.ll", "define i32 @main() {\n rat i32 0\n}", backend).err().unwrap();
/// assert_eq!(error.kind(), ErrorKind::Program);
/// assert!(error.to_string().contains("typo.ll:2"));
/// # Ok::<(), mdl_runtime::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl fmt::Display) -> Error {
        Error { kind, message: message.to_string() }
    }

    pub(crate) fn program(message: impl fmt::Display) -> Error {
        Error::new(ErrorKind::Program, message)
    }

    /// Of a simulation that could not go on.
    pub(crate) fn fault(fault: mdl_sim::Fault) -> Error {
        match fault.kind() {
            mdl_sim::FaultKind::HostMemory => Error::new(ErrorKind::HostMemory, fault),
            _ => Error::new(ErrorKind::Fault, format_args!("{fault}{}", fault.stack())),
        }
    }

    pub(crate) fn not_compiled(function: &str) -> Error {
        Error::program(format!("nothing calls `{function}`, so it is not compiled"))
    }

    /// What it is about.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}

/// The same text as `Display`, since this is what `main` and `unwrap` print.
impl fmt::Debug for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
