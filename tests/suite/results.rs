//! The rest of a wide register, and unspecified results, in both simulators and in traces.

use mdl_runtime::{Backend, TraceTiming, compare_traces};
use mdl_tests::MAX_CYCLES;
use mdl_tests::images::{assemble, behaviour};
use std::io::sink;
use std::sync::LazyLock;

/// The generated back end and the loaded one.
fn both(name: &str) -> [&'static Backend; 2] {
    static LOADED: LazyLock<[Backend; 3]> = LazyLock::new(|| {
        ["rv32", "mips32", "hexagon"].map(|name| {
            Backend::load_text(&format!("{name}.mdl"), mdl_machines::find(name).unwrap().description(), &[]).unwrap()
        })
    });
    [mdl_machines::find(name).unwrap().backend(), LOADED.iter().find(|backend| backend.name() == name).unwrap()]
}

fn trace(backend: &Backend, body: &str) -> String {
    let mut trace = Vec::new();
    let executable = assemble("the test", &format!(".globl main\nmain:\n{body}\n"), backend);
    executable.run_traced(MAX_CYCLES, &mut sink(), &mut sink(), &mut trace).unwrap();
    String::from_utf8(trace).unwrap()
}

#[test]
fn a_single_fills_its_register_with_ones_and_needs_them() {
    let high_word = "fsd f1, -8(sp)\nlw a0, -4(sp)";
    let unboxed = "li_one\nfcvt.d.w f2, t0";
    for (body, expected) in [
        (format!("fmv.w.x f1, zero\n{high_word}"), u32::MAX),
        (format!("flw f1, -8(sp)\n{high_word}"), u32::MAX),
        (format!("{unboxed}\nfcvt.s.d f1, f2\n{high_word}"), u32::MAX),
        (format!("{unboxed}\nfneg.s f1, f2\nfmv.x.w a0, f1"), 0xffc0_0000),
        (format!("{unboxed}\nfmv.x.w a0, f2"), 0),
    ] {
        let body = body.replace("li_one", "addi t0, zero, 1") + "\njr ra";
        for backend in both("rv32") {
            let executable = assemble(&body, &format!(".globl main\nmain:\n{body}\n"), backend);
            assert_eq!(behaviour(&body, &executable).0, expected, "{body}");
        }
    }
    assert!(trace(both("rv32")[0], "fmv.w.x f1, zero\njr ra").contains(" write f1 ffffffff00000000\n"));
}

#[test]
fn hardware_may_trace_any_value_for_an_unspecified_one() {
    let body = "addiu $t0, $zero, 6\nmul $v0, $t0, $t0\ndivu $zero, $t0, $zero\nmtc1 $t0, $f2\njr $ra\nnop";
    let model = trace(both("mips32")[0], body);
    assert!(model.starts_with("mdl-trace 2\n"), "{model}");
    assert_eq!(model.matches(" write upper_result0 ????????\n").count(), 2, "{model}");
    assert!(model.contains(" write double1 ????????00000006\n"), "{model}");

    let folder = tempfile::tempdir().unwrap();
    let agrees = |hardware: String| {
        let paths = ["model", "hardware"].map(|name| folder.path().join(name));
        std::fs::write(&paths[0], &model).unwrap();
        std::fs::write(&paths[1], hardware.replace("mdl-trace 2", "mdl-trace 1")).unwrap();
        compare_traces(&paths[0], &paths[1], TraceTiming::Compared).unwrap().difference.is_none()
    };
    assert!(agrees(model.replace('?', "5")));
    assert!(agrees(model.replace('?', "x")));
    assert!(!agrees(model.replace("????????00000006", "7").replace('?', "5")));
}

/// Hardware that keeps to the description passes, whatever it gives there. Other hardware does not.
#[test]
fn self_tests_check_all_that_is_specified_and_no_more() {
    let failures = |name: &str, from: &str, to: &str, programs: &[&str]| {
        let text = mdl_machines::find(name).unwrap().description();
        assert!(text.contains(from), "{from}");
        let hardware = Backend::load_text("hardware.mdl", &text.replace(from, to), &[]).unwrap();
        let mut tests = both(name)[0].self_tests(1).programs;
        tests.retain(|test| programs.contains(&&*test.name));
        assert_eq!(tests.len(), programs.len());
        tests.iter().filter(|test| behaviour(name, &assemble(name, &test.assembly, &hardware)).0 != 0).count()
    };
    assert_eq!(failures("mips32", "== 0 ? unspecified", "== 0 ? 77", &["op-div", "op-divu"]), 0);
    assert_eq!(failures("mips32", "= unspecified", "= 77", &["op-mul", "latency-mul"]), 0);
    assert_eq!(failures("mips32", "f32 = 0x7fbfffff", "f32 = 0x7fc00000", &["op-div.s", "op-sqrt.s"]), 2);
    assert_eq!(failures("rv32", " boxed", "", &["op-fadd.s", "op-fmv.s", "op-fsw"]), 2);
}
