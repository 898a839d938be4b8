//! What `machine!` expands to, and what the compiler says when it cannot.

use std::path::Path;

#[test]
fn a_bad_description_is_a_compile_error_and_a_good_one_builds() {
    let cases = trybuild::TestCases::new();
    cases.compile_fail("tests/cases/fail/*.rs");
    cases.pass("tests/cases/pass/*.rs");
}

/// Resource checks are constant masks, patterns, rules and mutations are `match` trees, and each form has its own handler.
#[test]
fn expansion_of_a_tiny_machine() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/tiny.mdl");
    let mut machine = mdl_core::read::from_path(&path, &[]).unwrap().description;
    machine.rules.retain(|rule| !rule.from_prelude);
    let code = prettyplease::unparse(&syn::parse2(mdl_codegen::items(&machine).unwrap()).unwrap());
    let lines: Vec<&str> = code.lines().filter(|line| !line.contains("const DESCRIPTION")).collect();
    insta::assert_snapshot!("tiny", lines.join("\n"));
}

/// trybuild blanks the line numbers of files other than the Rust one, so they are asserted here.
#[test]
fn a_compile_error_names_the_line_of_the_description() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/fail");
    for (file, place) in [
        ("two_errors.mdl", "two_errors.mdl:4:"),
        ("two_errors.mdl", "two_errors.mdl:5:"),
        ("false_rule.mdl", "false_rule.mdl:4:"),
        ("false_rule.mdl", "the rule `rare` is false"),
        ("bad_include.mdl", "broken_part.mdl:3:"),
    ] {
        let expansion = mdl_codegen::expand(quote::quote!(mod bad = #file), &folder).to_string();
        assert!(expansion.contains("compile_error") && expansion.contains(place), "{expansion}");
    }
}

#[test]
fn each_own_rule_gets_one_test_whatever_its_name() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let expansion = mdl_codegen::expand(quote::quote!(mod named = "rule_names.mdl"), &folder);
    let code = prettyplease::unparse(&syn::parse2(expansion).unwrap());
    let tests: Vec<&str> = code.split("#[test]").skip(1).map(|test| test.split('(').next().unwrap().trim()).collect();
    assert_eq!(tests, ["fn rule_double", "fn rule_regroup", "fn rule_fn", "fn rule_Self", "fn rule__"]);
}

#[test]
fn a_rule_that_is_left_out_has_a_test_but_no_code() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let expand = |file: &str| mdl_codegen::expand(quote::quote!(mod any = #file), &folder).to_string();
    let undecided = expand("fail/undecided_rule.mdl");
    assert!(undecided.contains("fn rule_square") && undecided.contains("fn rule_trusted"));
    // Only the assumed rule adds a function to those of the machine that both rules are added to.
    let rewrites = |code: &str| code.matches("fn rewrite_").count();
    assert_eq!(rewrites(&undecided), rewrites(&expand("tiny.mdl")) + 1);
}

#[test]
fn the_limits_of_a_description_hold_in_the_macro() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let expansion = mdl_codegen::expand(quote::quote!(mod endless = "endless.mdl"), &folder).to_string();
    assert!(expansion.contains("compile_error") && expansion.contains("more than 4000000 steps"), "{expansion}");
}
