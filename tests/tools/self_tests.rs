//! The self-checking programs of the real processors pass under QEMU, which shares nothing with their descriptions.

use crate::platform::Platform;
use mdl_runtime::internal::description;
use mdl_tests::in_repository;

/// Links all the programs into one executable, since there are hundreds.
pub fn assert_self_tests_pass(platform: &Platform) {
    let programs = platform.backend.self_tests(1).programs;
    assert!(programs.len() > 100, "there are only {} programs", programs.len());
    let mut assembly = String::new();
    let mut table = String::from(".data\n.p2align 2\n.globl programs\nprograms:\n");
    for (number, program) in programs.iter().enumerate() {
        let name = format!("program{number}");
        assembly += &program.assembly.replace("main", &name).replace(".L", &format!(".L{name}_"));
        table += &format!(".long {name}\n");
    }
    let folder = tempfile::tempdir().unwrap();
    let [source, script] = ["programs.s", "window.ld"].map(|name| folder.path().join(name));
    std::fs::write(&source, format!("{assembly}{table}.long 0\n")).unwrap();
    // The programs use the lowest bytes of the described memory.
    let base = description(platform.backend).memory.home(mdl_core::memory::Content::Stack).base;
    let sections = "SECTIONS {
        .window BASE : { *(.window) . = ALIGN(0x10000); }
        .text 0x400000 : { *(.text* .rodata*) }
        .data ALIGN(0x10000) : { *(.data* .sdata*) }
        .bss : { *(.bss* .sbss*) }
    }";
    std::fs::write(&script, sections.replace("BASE", &base.to_string())).unwrap();

    let objects = [source, in_repository("tests/tools/self_tests.c")].map(|source| platform.by_clang(&source));
    let report = platform.run(&[&objects[0], &objects[1], &script], "run");
    assert_eq!(report.lines().count(), programs.len());
    let failed = programs.iter().zip(report.lines()).filter(|(_, result)| *result != "0");
    let failed: Vec<String> = failed.map(|(program, check)| format!("check {check} of {}", program.name)).collect();
    assert!(failed.is_empty(), "on {}: {failed:#?}", platform.backend.name());
}
