//! A fault in the user's program.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// `file:line`, or `file`, where known.
    pub place: Option<String>,
    pub cause: String,
}

impl Error {
    pub fn new(cause: impl Into<String>) -> Error {
        Error { place: None, cause: cause.into() }
    }

    pub fn at(place: impl Into<String>, cause: impl Into<String>) -> Error {
        Error { place: Some(place.into()), cause: cause.into() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.place {
            Some(place) => write!(out, "{place}: {}", self.cause),
            None => out.write_str(&self.cause),
        }
    }
}

impl std::error::Error for Error {}
