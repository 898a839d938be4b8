//! Every attribute, flag and other word is accounted for, and those that matter reach the module.

use crate::programs::{CLANG_23, FEATURES, TYPED_POINTERS};
use crate::{TARGET, function, read};
use mdl_ir::{Definition, Kind, Manner, Retention, Visibility};

fn warnings(text: &str) -> Vec<String> {
    mdl_frontend::import("test.ll", text, TARGET).unwrap().warnings.iter().map(ToString::to_string).collect()
}

#[test]
fn what_clang_writes_is_known() {
    for fixture in [FEATURES, TYPED_POINTERS, CLANG_23] {
        assert_eq!(warnings(fixture), [""; 0]);
    }
}

#[test]
fn an_unknown_word_is_named_wherever_it_stands() {
    let text = r#"@v = a_linkage global i32 0, b_property
        @llvm.c_variable = global i32 0
        define d_convention i32 @f(i32 e_parameter(1, 2) %x) f_function #0 {
            %y = add g_flag i32 %x, 1
            %z = zext h_flag i32 %y to i64
            %p = getelementptr j_flag i8, ptr @v, i32 1
            %r = call i32 @f(i32 k_argument %y) l_call [ "m_bundle"(i32 1) ]
            %s = add g_flag i32 %r, 1
            ret i32 %s
        }
        attributes #0 = { nounwind n_group "o_string"="a b" }"#;
    let expected = [
        ("a_linkage", 1),
        ("b_property", 1),
        ("d_convention", 3),
        ("e_parameter", 3),
        ("f_function", 3),
        ("g_flag", 4),
        ("h_flag", 5),
        ("j_flag", 6),
        ("k_argument", 7),
        ("l_call", 7),
        ("llvm.c_variable", 2),
        ("m_bundle", 7),
        ("n_group", 11),
        ("o_string", 11),
    ];
    let warning = |(word, line)| format!("test.ll:{line}: mdlc does not know `{word}` in LLVM IR, and ignores it");
    assert_eq!(warnings(text), expected.map(warning));
}

#[test]
fn a_quoted_attribute_may_be_refused_for_its_value() {
    let with = |attribute: &str| read(&format!("define void @f() {attribute} {{\nret void\n}}")).is_ok();
    assert!(with(r#""use-soft-float"="false""#) && !with(r#""use-soft-float"="true""#));
    assert!(with(r#""target-features"="+m,-reserve-x9""#) && !with(r#""target-features"="+m,+reserve-x9""#));
}

#[test]
fn a_variable_without_an_alignment_gets_what_llvm_counts_on() {
    let cases = [
        ("[256 x i8] undef", 16),
        ("[8 x i8] undef", 8),
        ("i8 0", 4),
        ("[256 x i8] undef, align 2", 2),
        ("[3 x i8] undef, section \"packed\"", 1),
    ];
    for (variable, align) in cases {
        let module = read(&format!("@v = internal global {variable}")).unwrap();
        assert!(matches!(&module.symbols[0].definition, Definition::Data(data) if data.align == align), "{variable}");
    }
}

#[test]
fn what_a_symbol_tells_the_linker() {
    let module = read(
        r#"@kept = internal global i32 1, section "a b"
        @zero = protected global i32 0 #0
        @note = private constant i8 0, section "llvm.metadata"
        @llvm.used = appending global [1 x ptr] [ptr @kept], section "llvm.metadata"
        @llvm.compiler.used = appending global [2 x ptr] [ptr @f, ptr @kept], section "llvm.metadata"
        define hidden void @f() section ".fast" align 64 !dbg !1 {
            ret void
        }
        attributes #0 = { "bss-section"="zeros" "data-section"="others" }"#,
    )
    .unwrap();
    let symbol = |name| &module.symbols[module.find(name).unwrap()];
    let names = ["kept", "zero", "f"];
    assert_eq!(names.map(|name| symbol(name).retention), [Retention::Retained, Retention::IfReached, Retention::Used]);
    assert_eq!(
        names.map(|name| symbol(name).visibility),
        [Visibility::Default, Visibility::Protected, Visibility::Hidden]
    );
    assert_eq!(symbol("f").code_align, 64);
    let sections: Vec<_> = module.sections().iter().map(|section| section.name.as_str()).collect();
    assert_eq!(sections, [".fast", "a b", "zeros"]);
}

#[test]
fn a_call_returns_twice_if_it_or_its_callee_says_so() {
    let module = read(
        "declare i32 @checkpoint() #0
        declare i32 @plain()
        define i32 @f(ptr %p) {
            %a = call i32 @checkpoint()
            %b = call i32 %p() #0
            %c = tail call i32 @plain()
            %d = musttail call i32 @f(ptr %p)
            ret i32 %d
        }
        attributes #0 = { returns_twice }",
    )
    .unwrap();
    let manners = function(&module, "f").blocks[0].insts.iter().filter_map(|inst| match &inst.kind {
        Kind::Call(signature) => Some(signature.manner),
        _ => None,
    });
    assert!(manners.eq([Manner::ReturnsTwice, Manner::ReturnsTwice, Manner::Ordinary, Manner::Tail]));
}

#[test]
fn a_function_with_the_attribute_error_is_never_called() {
    let declaration = "declare void @never() \"dontcall-error\"=\"too large\"\n";
    assert!(read(declaration).is_ok());
    let error = read(&format!("{declaration}define void @f() {{\ncall void @never()\nret void\n}}")).unwrap_err();
    assert_eq!(error.to_string(), "test.ll:3: `never` is declared with the attribute `error`: too large");
}
