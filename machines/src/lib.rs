//! The machines that ship with mdlc.
