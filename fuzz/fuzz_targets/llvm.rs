#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| _ = mdl_fuzz::llvm(bytes));
