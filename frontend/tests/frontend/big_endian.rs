//! What a big-endian target changes in the importer's output.

use crate::run;
use mdl_core::ClangTarget::{Mips, Mipsel};
use mdl_frontend::read_llvm;

fn result(text: &str, args: &[u64]) -> u64 {
    run(&read_llvm("test.ll", text, Mips).unwrap_or_else(|error| panic!("{error}\n{text}")), "f", args)[0]
}

#[test]
fn integers_of_any_size_start_with_their_high_end() {
    for bytes in 1..=15u32 {
        let ty = format!("i{}", 8 * bytes);
        let number = (1..=bytes).fold(0u128, |number, byte| number << 8 | u128::from(byte));
        let list: Vec<String> = (1..=bytes).map(|byte| format!("i8 {byte}")).collect();
        let text = format!(
            "@listed = global [{bytes} x i8] [{list}], align 8
            @initialised = global {ty} {number}
            @stored = global {ty} 0
            define i32 @f(i32 %index) {{
                %loaded = load {ty}, ptr @listed
                %is_right = icmp eq {ty} %loaded, {number}
                store {ty} %loaded, ptr @stored
                %p = getelementptr i8, ptr @initialised, i32 %index
                %q = getelementptr i8, ptr @stored, i32 %index
                %a = load i8, ptr %p
                %b = load i8, ptr %q
                %sum = add i8 %a, %b
                %wide = zext i8 %sum to i32
                %result = select i1 %is_right, i32 %wide, i32 0
                ret i32 %result
            }}",
            list = list.join(", ")
        );
        for index in 0..u64::from(bytes) {
            assert_eq!(result(&text, &[index]), 2 * (index + 1), "byte {index} of {ty}");
        }
    }
}

#[test]
fn the_first_lane_of_a_vector_has_the_high_bits() {
    let text = "define i32 @f(i32 %x) {
        %bytes = bitcast i32 %x to <4 x i8>
        %changed = insertelement <4 x i8> %bytes, i8 9, i32 0
        %halves = bitcast <4 x i8> %changed to <2 x i16>
        %first = extractelement <2 x i16> %halves, i32 0
        %result = zext i16 %first to i32
        ret i32 %result
    }";
    assert_eq!(result(text, &[0x0102_0304]), 0x0902);
}

#[test]
fn the_last_bytes_of_a_struct_go_in_the_high_end_of_a_word() {
    let callee = "define i32 @f(i24 inreg %x) {\n%y = zext i24 %x to i32\nret i32 %y\n}";
    assert_eq!(result(callee, &[0x0102_0304]), 0x01_0203);
    let caller = "define i32 @word(i32 %x) {\nret i32 %x\n}
        define i32 @f() {\n%y = call i32 @word(i8 inreg 5)\nret i32 %y\n}";
    assert_eq!(result(caller, &[]), 0x0500_0000);
}

#[test]
fn a_narrow_variadic_argument_is_the_end_of_its_word() {
    let text = "@words = global [2 x i32] [i32 258, i32 3]
        @list = global ptr @words
        define i32 @f() {
            %a = va_arg ptr @list, i16
            %b = va_arg ptr @list, i8
            %x = zext i16 %a to i32
            %y = zext i8 %b to i32
            %sum = add i32 %x, %y
            ret i32 %sum
        }";
    assert_eq!(result(text, &[]), 261);
}

#[test]
fn a_layout_of_the_other_byte_order_is_refused() {
    let text = "@x = global i32 1\ntarget datalayout = \"E-m:e-p:32:32\"";
    assert!(read_llvm("test.ll", text, Mips).is_ok());
    let error = read_llvm("test.ll", text, Mipsel).map(drop).unwrap_err().to_string();
    assert!(error.starts_with("test.ll:2: the data layout is big-endian, not little-endian"), "{error}");
}
