//! The one error type.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The machine description is wrong.
    Description,
    /// The program is wrong or unsupported, or needs what the machine lacks.
    Program,
    /// A profile cannot be read.
    Profile,
    /// The simulated program stopped at a fault.
    Fault,
    /// The checker rejected a schedule. This is a bug in mdlc.
    Internal,
}

/// Its `Display` gives the place and the cause.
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
