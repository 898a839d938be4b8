//! Images of the corpus, and the bytes of `rv32` beside those of LLVM's assembler.

use crate::{flatten, output_of};
use mdl_ir::image::{Image, Service};
use mdl_runtime::internal::description;
use mdl_runtime::{ImageFormat, Options, Preprocessor, Program};
use mdl_tests::forms::every_form;
use mdl_tests::images::assert_round_trip;
use mdl_tests::{files_in, shipped_machines};
use rayon::prelude::*;
use std::process::Command;

fn assert_llvm_agrees(what: &str, assembly: &str, code: &[u8]) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.s"), assembly).unwrap();
    let run = |line: String| {
        let mut words = line.split(' ');
        output_of(Command::new(words.next().unwrap()).args(words).current_dir(folder.path()))
    };
    let services = Service::ALL.map(|service| format!("--defsym={}={:#x}", service.symbol(), service.address()));
    run("llvm-mc-19 -triple=riscv32 -mattr=+m,+f,+d,-relax -filetype=obj a.s -o a.o".to_owned());
    run(format!("ld.lld-19 -e main -Ttext={:#x} {} a.o -o a.elf", Image::CODE_BASE, services.join(" ")));
    run("llvm-objcopy-19 -O binary --only-section=.text a.elf a.bin".to_owned());
    let theirs = std::fs::read(folder.path().join("a.bin")).unwrap();
    let difference = code.chunks(4).zip(theirs.chunks(4)).enumerate().find(|(_, (ours, theirs))| ours != theirs);
    assert_eq!((difference, code.len()), (None, theirs.len()), "{what}");
}

#[test]
fn every_form_of_rv32_has_the_bytes_of_llvm_mc() {
    let machine = description(mdl_machines::find("rv32").unwrap().backend());
    let image = every_form(machine, 40);
    let [(_, code), ..]: [_; 3] =
        mdl_object::write_image(machine, &image, "forms", mdl_object::Format::Binary).unwrap().try_into().unwrap();
    assert_llvm_agrees("every form", &mdl_object::disassemble(machine, &image), &code);
}

#[test]
fn the_corpus_keeps_its_bits_and_its_cycles() {
    let machines: Vec<_> = shipped_machines().into_iter().filter(|own| description(own).encoding.is_some()).collect();
    assert_eq!(machines.iter().map(|backend| backend.name()).collect::<Vec<_>>(), ["vex4", "rv32", "dsp8", "simd4"]);
    files_in("tests/bench/corpus/programs", "c").par_iter().for_each(|source| {
        let folder = tempfile::tempdir().unwrap();
        let flat = flatten(source, folder.path());
        // The three machines share their clang target.
        let (name, program) =
            (source.display().to_string(), Program::read(&[flat], &Preprocessor::default(), machines[0]).unwrap());
        for backend in &machines {
            let executable = backend.link(&program, &Options::default()).unwrap();
            assert_round_trip(&name, &executable, backend, ImageFormat::Hex);
            if backend.name() == "rv32" {
                let files = executable.image("program", ImageFormat::Binary).unwrap();
                assert_llvm_agrees(&name, &executable.disassembly(), &files[0].contents);
            }
        }
    });
}
