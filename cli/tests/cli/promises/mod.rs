//! What users may rely on. Removing or changing any of it fails these tests, and adding to it does not.

mod api;
mod interface;
mod stored;
