//! What the machine's operations mean, and where a program computes the same.
//!
//! Selection matches the shape of an expression. The code here matches its value, however it is spelt. It serves the
//! pass `meaning`, for single values, and [the vectoriser](crate::vectorise), for lanes.
//!
//! | Modules | Hold |
//! | --- | --- |
//! | [`terms`], [`intervals`] | A program's expressions, each with its range and its values on some samples |
//! | [`computation`], [`slices`], [`repertoire`], [`transfers`] | What each operation does to one lane, derived from its semantics |
//! | [`matching`], [`proof`] | Finding the inputs for which an operation gives a term, and proving that it does |
//! | [`emit`] | Turning terms back into instructions |
//! | [`scalars`], [`partners`] | The pass |

pub(crate) mod computation;
pub(crate) mod emit;
mod intervals;
pub(crate) mod matching;
mod partners;
pub(crate) mod proof;
pub(crate) mod repertoire;
pub(crate) mod scalars;
mod slices;
pub(crate) mod terms;
pub(crate) mod transfers;
