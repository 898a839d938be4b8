//! What `compile` defines, exports and leaves to the linker.

use mdl_runtime::{Backend, Engine, Options, Program};

const DIVISIONS: &str = "mdl-ir 1
function @main() -> i32 {
    x = load.32 @dividend
    y = load.32 @divisor
    signed = divs.32 x, y
    unsigned = divu.32 x, y
    sum = add.32 signed, unsigned
    return sum
}
local data @dividend { i32 84 }
local data @divisor { i32 4 }
";

fn supplying_division() -> Backend {
    let text = crate::plain_machine().replace("link ra;", r#"link ra; supplies __divsi3 = "platform_divide";"#);
    Backend::load_text("supplying.mdl", &text, &[]).unwrap()
}

fn compile(text: &str, backend: &Backend) -> String {
    let program = Program::from_ir("object.mir", text, backend).unwrap();
    backend.compile(&program, &Options::default()).unwrap().assembly().to_owned()
}

fn defines(assembly: &str, name: &str) -> bool {
    assembly.lines().any(|line| line.strip_suffix(':') == Some(name))
}

fn calls(assembly: &str, name: &str) -> bool {
    assembly.lines().any(|line| line.split_whitespace().take(2).eq(["call", name]))
}

fn exports(assembly: &str) -> Vec<&str> {
    assembly.lines().filter_map(|line| line.trim().strip_prefix(".globl")).map(str::trim).collect()
}

#[test]
fn support_routines_are_local_and_supplied_ones_are_called() {
    let assembly = compile(DIVISIONS, &supplying_division());
    assert!(calls(&assembly, "__udivsi3") && defines(&assembly, "__udivsi3"), "{assembly}");
    assert!(calls(&assembly, "platform_divide") && !defines(&assembly, "platform_divide"), "{assembly}");
    assert!(!assembly.contains("__divsi3"), "{assembly}");
    assert_eq!(exports(&assembly), ["main"]);
}

#[test]
fn a_simulation_has_no_platform_and_uses_its_own_routines() {
    let backend = supplying_division();
    let program = Program::from_ir("divisions.mir", DIVISIONS, &backend).unwrap();
    assert_eq!(mdl_tests::run("the divisions", &program, &backend, Engine::Auto).0.result, 42);
}

#[test]
fn an_object_needs_no_main_and_leaves_the_c_library_to_the_linker() {
    let text = "mdl-ir 1
        function @greet(text) {\n call @puts(text)\n call @elsewhere()\n return\n }
        local function @unused() {\n return\n }";
    let assembly = compile(text, &supplying_division());
    assert_eq!(exports(&assembly), ["greet"]);
    assert!(calls(&assembly, "puts") && calls(&assembly, "elsewhere"), "{assembly}");
    assert!(!defines(&assembly, "puts") && !defines(&assembly, "unused"), "{assembly}");
}

#[test]
fn a_huge_struct_argument_is_refused_where_no_call_can_copy_it() {
    let text = crate::plain_machine();
    let arguments = &text[text.find("arguments ").unwrap()..];
    let arguments = &arguments[..arguments.find(';').unwrap()];
    let first = arguments.split([' ', '.', ',']).nth(1).unwrap();
    let backend =
        Backend::load_text("narrow.mdl", &text.replace(arguments, &format!("arguments {first}")), &[]).unwrap();
    let text = "mdl-ir 2\nfunction @f(p) {\ncall @g(p by_value size 0x100000 align 4)\nreturn\n}";
    let error = backend.compile(&Program::from_ir("f.mir", text, &backend).unwrap(), &Options::default()).err();
    assert!(error.unwrap().to_string().contains("more than 4096 bytes needs three argument registers"));
}
