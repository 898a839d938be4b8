//! Drives clang, reads LLVM IR, and holds the C library.
