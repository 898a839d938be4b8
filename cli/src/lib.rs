//! The mdlc command.
