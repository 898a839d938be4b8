#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| drop(mdl_fuzz::binary(bytes)));
