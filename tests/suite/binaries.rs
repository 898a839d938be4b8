//! Encodings, images and assembly: each way round changes no bit and no cycle.

use mdl_ir::image::Image;
use mdl_object::Format;
use mdl_runtime::internal::description;
use mdl_runtime::{Backend, Engine, ImageFormat, Options};
use mdl_tests::forms::every_form;
use mdl_tests::images::{assemble, assert_round_trip, behaviour, reopen};
use mdl_tests::{Sample, every_machine, files_in, samples, shipped_machines};
use rayon::prelude::*;
use std::sync::LazyLock;

fn encoded_machines() -> Vec<&'static Backend> {
    static OWN: LazyLock<Vec<Backend>> = LazyLock::new(|| {
        let vex4 = mdl_machines::find("vex4").unwrap().description();
        let roomy = Backend::load_text("roomy.mdl", vex4, &[("REGISTERS".to_owned(), 300)]);
        let files = files_in("tests/machines/encoded", "mdl").into_iter().map(|path| Backend::load(path, &[]));
        files.chain([roomy]).map(Result::unwrap).collect()
    });
    let shipped = shipped_machines().into_iter().filter(|backend| description(backend).encoding.is_some());
    shipped.chain(OWN.iter()).collect()
}

/// Each machine takes every `step`th sample, from its own first.
fn in_turn(machines: &[&Backend], step: usize, test: impl Fn(usize, &Sample, &Backend) + Sync) {
    let samples = samples();
    machines.par_iter().enumerate().for_each(|(first, backend)| {
        samples
            .par_iter()
            .enumerate()
            .skip(first % step)
            .step_by(step)
            .for_each(|(at, sample)| test(at, sample, backend));
    });
}

#[test]
fn an_image_runs_as_its_program_and_survives_disassembly() {
    assert_eq!(encoded_machines().len(), 7);
    in_turn(&encoded_machines(), 3, |turn, sample, backend| {
        let engine = [Engine::Auto, Engine::Ms, Engine::Auto, Engine::List][turn % 4];
        let executable = backend.link(&sample.program(backend), &Options::with_engine(engine)).unwrap();
        assert_eq!(behaviour(&sample.name, &executable).3, sample.expected, "{} on {}", sample.name, backend.name());
        assert_round_trip(&sample.name, &executable, backend, [ImageFormat::Binary, ImageFormat::Hex][turn % 2]);
    });
}

#[test]
fn compiled_assembly_runs_as_its_program_on_every_machine() {
    in_turn(&[every_machine(), encoded_machines()].concat(), 9, |_, sample, backend| {
        let (what, program) = (format!("{} on {}", sample.name, backend.name()), sample.program(backend));
        let object = backend.compile(&program, &Options::default()).unwrap();
        let (result, .., output) = behaviour(&what, &backend.link(&program, &Options::default()).unwrap());
        // The cycles may differ, since only a linked program knows which registers the library spares.
        let assembled = behaviour(&what, &assemble(&what, object.assembly(), backend));
        assert_eq!((assembled.0, assembled.3), (result, output), "{what}");
    });
}

#[test]
fn every_form_decodes_as_it_was_encoded() {
    for machine in encoded_machines().into_iter().map(description) {
        let image = every_form(machine, 6);
        let [(_, code), ..]: [_; 3] =
            mdl_object::write_image(machine, &image, "forms", Format::Binary).unwrap().try_into().unwrap();
        let decoded = mdl_object::read_image(machine, "forms.bin".as_ref(), &|_| Ok(code.clone())).unwrap();
        assert_same_code(&decoded, &image, &machine.name);
    }
}

#[test]
fn every_form_assembles_as_it_was_disassembled() {
    [shipped_machines(), encoded_machines()].concat().par_iter().for_each(|backend| {
        let machine = description(backend);
        let image = every_form(machine, 2);
        let module = mdl_object::assemble(machine, "forms.s", &mdl_object::disassemble(machine, &image)).unwrap();
        let all: Vec<_> = module.symbols.indices().filter(|&id| module.symbols[id].is_defined()).collect();
        let program = mdl_object::Program { machine, module: &module, functions: &[], uncompiled: &all };
        assert_same_code(&mdl_object::image(&program).unwrap(), &image, &machine.name);
    });
}

fn assert_same_code(found: &Image, expected: &Image, machine: &str) {
    let parts = |image: &Image| -> Vec<_> {
        let operations = image.code.iter().flat_map(|(address, bundle)| bundle.iter().map(move |own| (*address, own)));
        operations.map(|(address, own)| (address, own.form, own.fields.clone())).collect()
    };
    let (found, expected) = (parts(found), parts(expected));
    assert_eq!(found.iter().zip(&expected).find(|(a, b)| a != b), None, "on {machine}");
    assert_eq!(found.len(), expected.len(), "on {machine}");
}

#[test]
fn a_jump_takes_the_shortest_form_that_reaches() {
    let backend = encoded_machines().into_iter().find(|backend| backend.name() == "short_words").unwrap();
    let bytes = |nops: usize| {
        let text = format!(".globl main\nmain: jump end ;;\n{}end: mov r2, 7\njump r1 ;;", "nop ;;\n".repeat(nops));
        let executable = assemble("a jump", &text, backend);
        assert_eq!(behaviour("a jump", &executable).0, 7);
        executable.statistics().code_bytes as usize - 2 * nops
    };
    assert_eq!([bytes(126), bytes(127)], [2 + 6, 6 + 6]);
}

#[test]
fn an_operation_may_pass_a_forwarded_read_of_another_s_result() {
    let description = "mdl 1;
        regfile r: 8 x i32 { alias sp = r0; alias ra = r1; }
        unit alu: 2; unit mem: 1; unit branch: 1;
        hotspot alu.new at 0 -> mem;
        class fresh = r from alu.new;
        op li(d: r, x: imm8) on alu { d = x }
        op put(x: fresh) on mem { store32(sp, x) }
        op old(x: r) on mem { store32(sp, x) }
        op get(d: r) on mem { d = load32(sp) }
        op ret on branch { goto ra }
        abi { stack sp; link ra; arguments r2..r3; results r2, r3; }
        encoding { FRAMING }
        encode li = 1 { STOP op:3, d:3, x:8, _ }
        encode put = 2, old = 5 { STOP op:3, x:3, _ }
        encode get = 3 { STOP op:3, d:3, _ }
        encode ret = 4 { STOP op:3, _ }";
    for (framing, stop) in [("order alu, mem, branch; nop stop, _;", "stop,"), ("slots alu, mem, branch; nop _;", "")] {
        let text = description.replace("FRAMING", framing).replace("STOP", stop);
        let backend = Backend::load_text("forwarding.mdl", &text, &[]).unwrap();
        let linked = assemble("main.s", ".globl main\nmain: li r3, 5; put r3; li r4, 6 ;;\nget r2; ret ;;\n", &backend);
        let opened = reopen(&linked.image("main", ImageFormat::Hex).unwrap(), &backend);
        assert_eq!(behaviour(framing, &opened).0, 5);
    }
}

#[test]
fn nothing_is_in_flight_where_a_function_ends_in_unreachable() {
    let source = "define void @stop(ptr %p) noinline {\n %x = load volatile i32, ptr %p\n unreachable\n}
        define i32 @main(i32 %count, ptr %arguments) {
          %stops = icmp eq i32 %count, 9
          br i1 %stops, label %stop, label %end
        stop:
          call void @stop(ptr %arguments)
          br label %end
        end:
          ret i32 %count
        }";
    let backend = mdl_machines::find("vex4").unwrap().backend();
    let program = mdl_runtime::Program::from_llvm("stop.ll", source, backend).unwrap();
    let object = backend.compile(&program, &mdl_runtime::Options::default()).unwrap();
    let executable = mdl_tests::images::assemble("stop.s", object.assembly(), backend);
    assert_eq!(mdl_tests::images::behaviour("stop.s", &executable).0, 1);
}
