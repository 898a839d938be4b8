//! What differs between clang's targets.

use crate::{function, read_for, run};
use mdl_core::ClangTarget::{Hexagon, Mipsel, Riscv32};
use mdl_frontend::read_llvm;
use mdl_ir::{Kind, Role, Type};

#[test]
fn structs_are_copied_only_where_their_address_is_passed() {
    let text = "define void @f(ptr sret([5 x i32]) %r, ptr byval([9 x i8]) align 2 %a) {
        call void @f(ptr sret([5 x i32]) %r, ptr byval([9 x i8]) align 2 %a)
        ret void
    }";
    for (target, role) in [(Hexagon, Role::ByValue { bytes: 9, align: 2 }), (Riscv32, Role::Plain)] {
        let module = read_llvm("test.ll", text, target).unwrap();
        let function = function(&module, "f");
        let roles: Vec<Role> = function.signature.params.iter().map(|param| param.role).collect();
        assert_eq!(roles, [Role::ResultAddress, role]);
        assert_eq!(function.slots.is_empty(), target == Hexagon);
        let call = Kind::Call(Box::new(function.signature.clone()));
        assert!(function.blocks[0].insts.iter().any(|inst| inst.kind == call));
    }
}

#[test]
fn triples() {
    let cases = [
        (Hexagon, "hexagon-unknown-unknown-elf", true),
        (Hexagon, "hexagon-unknown-linux-musl", false),
        (Hexagon, "riscv32-unknown-unknown-elf", false),
        (Mipsel, "mipsel-unknown-unknown-elf", true),
        (Mipsel, "mips-unknown-unknown-elf", false),
    ];
    for (target, triple, is_right) in cases {
        assert_eq!(
            read_llvm("test.ll", &format!("target triple = \"{triple}\""), target).is_ok(),
            is_right,
            "{triple}"
        );
    }
}

#[test]
fn carryless_products() {
    for (a, b) in [(0xffu32, 0x14002u32), (0xdead_beef, 0x8000_0001), (0, 5), (u32::MAX, u32::MAX)] {
        let expected = (0..32).filter(|bit| b >> bit & 1 == 1).fold(0, |sum, bit| sum ^ u64::from(a) << bit);
        for (x, y) in [("%a", "%b"), ("%a", &b.to_string()), (&a.to_string(), "%b")] {
            let text = format!(
                "declare i64 @llvm.hexagon.M4.pmpyw(i32, i32)
                define i64 @f(i32 %a, i32 %b) {{
                    %p = call i64 @llvm.hexagon.M4.pmpyw(i32 {x}, i32 {y})
                    ret i64 %p
                }}"
            );
            let module = read_llvm("test.ll", &text, Hexagon).unwrap();
            assert_eq!(run(&module, "f", &[a.into(), b.into()]), [expected]);
        }
    }
}

#[test]
fn a_variadic_struct_needs_no_more_than_the_stack_s_alignment() {
    let read = |ty: &str, align: u32| {
        let call = format!("call void {ty} %p(i32 0, ptr byval([32 x i8]) align {align} %p)");
        let text = format!("define void @f(ptr %p) {{\n{call}\nret void\n}}");
        read_for(&text, Hexagon).map(drop).map_err(|error| error.to_string())
    };
    assert_eq!([read("(i32, ...)", 8), read("(i32, ptr, ...)", 16)], [Ok(()), Ok(())]);
    let refusal = "test.ll:2: a variadic struct that is aligned to more than 8 bytes is not supported";
    assert_eq!(read("(i32, ...)", 16), Err(refusal.to_owned()));
}

#[test]
fn on_mips_a_copied_object_is_passed_as_its_words() {
    let text = "define i32 @last(i32 %pad, ptr byval(i128) align 8 %wide) {
        %place = getelementptr i8, ptr %wide, i32 12
        %word = load i32, ptr %place
        ret i32 %word
    }
    @wide = global [4 x i32] [i32 1, i32 2, i32 3, i32 4], align 8
    define i32 @f() {
        %word = call i32 @last(i32 0, ptr byval(i128) align 8 @wide)
        ret i32 %word
    }";
    let module = read_llvm("test.ll", text, Mipsel).unwrap();
    let types: Vec<Type> = function(&module, "last").signature.params.iter().map(|param| param.ty).collect();
    assert_eq!(types, [Type::I32, Type::I64, Type::I32, Type::I32]);
    assert_eq!(run(&module, "f", &[]), [4]);
}
