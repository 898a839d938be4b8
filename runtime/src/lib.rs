//! Compiles and simulates C for a described machine.
