//! Optimisation and legalisation of the IR before selection.
