//! The code generator behind the machine! macro.
