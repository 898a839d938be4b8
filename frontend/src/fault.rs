//! Errors that do not know their place yet. Whoever walks the statements adds it.

#[derive(Debug)]
pub enum Fault {
    /// The text is not valid IR, or passes a limit. Its place is in the `.ll` file.
    Malformed(String),
    /// Valid IR that mdlc does not compile. Its place is in the C source, where that is known.
    Refused(String),
}

pub type Result<T, E = Fault> = std::result::Result<T, E>;

pub fn malformed<T>(cause: impl Into<String>) -> Result<T> {
    Err(Fault::Malformed(cause.into()))
}

pub fn refuse<T>(feature: impl std::fmt::Display) -> Result<T> {
    Err(Fault::Refused(format!("{feature} is not supported")))
}

pub const EXCEPTIONS: &str = "exception handling";
pub const VECTOR: &str = "this use of a vector";
