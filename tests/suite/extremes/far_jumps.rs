//! Functions and programs that are longer than the machine's labels reach.

use crate::cases::{Case, assert_match_interpreter, program};
use crate::plain_machine;
use mdl_runtime::{Backend, Engine, Options};
use mdl_tests::stages::assert_resumes;
use mdl_tests::{assert_runs_right, samples};

/// The plain machine, with other types for the targets of its branches, and of its jumps and calls.
fn machine(branches: &str, jumps: &str, calls: &str, more: &str) -> Backend {
    let mut text = plain_machine();
    text.truncate(text.find("ops (c: r, target: label)").unwrap());
    text += &format!(
        "ops (c: r, target: {branches} {{ bnez {{ if c goto target }} beqz {{ if !c goto target }} }}
        op jump(target: {jumps}) on branch {{ goto target }}
        op call(target: {calls}) on branch {{ ra = next; goto target }}
        {more}"
    );
    Backend::load_text("near.mdl", &text, &[]).unwrap()
}

fn every_engine() -> Vec<Options> {
    Engine::ALL.iter().map(|&engine| mdl_tests::options(engine)).collect()
}

/// A loop of 300 steps that each take several operations, and each of the first `exits` of which may leave it.
fn long_loop(exits: usize) -> Case {
    const STEPS: usize = 300;
    let mut body = "count = low.64 a\nlimit = low.64 b\njump loop(count, 1)\nloop(left, s0):\n".to_owned();
    for step in 0..STEPS {
        let next = step + 1;
        body += &format!("w{step} = load.32 @words+{} [volatile]\ns{next} = add.32 s{step}, w{step}\n", 4 * step);
        if step < exits {
            body += &format!("c{step} = ltu.32 s{next}, limit\nbranch c{step} -> done(s{next}, {step}), on{step}\n");
            body += &format!("on{step}:\n");
        }
    }
    body += &format!(
        "fewer = add.32 left, -1
        branch left -> loop(fewer, s{STEPS}), done(s{STEPS}, -1)
        done(sum, exit):
        result = pair.64 sum, exit
        return result"
    );
    Case { body, inputs: [0, 1 << 24, 1 << 27, 1 << 29, 1 << 31].map(|limit| [5, limit]).to_vec() }
}

#[test]
fn a_function_that_is_longer_than_any_label_reaches() {
    let backend = machine("label8) on branch", "label10 | r", "r", "");
    assert_eq!(backend.coverage().gaps, [""; 0]);
    assert_match_interpreter(&[long_loop(0), long_loop(30)], &[&backend], &every_engine());
}

#[test]
fn a_function_that_retreated_resumes_from_each_stage() {
    let backend = machine("label8) on branch", "label10 | r", "r", "");
    let program = program(&[long_loop(30)], &backend);
    for text in assert_resumes("a long loop", &program, &backend, &Options::with_engine(Engine::Trace)) {
        assert!(text.contains("retreats"));
    }
}

#[test]
fn a_branch_that_reads_a_hot_spot_and_cannot_skip_its_delay_slots() {
    let more = "op mix(d: r, a: r, x: r) on alu latency 3 { d = a + x }\nhotspot alu.out at 1 -> all;";
    let backend = machine("label6) on branch latency 4", "label | r", "label | r", more);
    assert_match_interpreter(&[long_loop(30)], &[&backend], &every_engine());
}

#[test]
fn a_program_that_is_longer_than_its_calls_reach() {
    let backend = machine("label) on branch", "label | r", "label10 | r", "");
    let sample = samples().into_iter().find(|sample| sample.name == "arguments").unwrap();
    assert_runs_right(&sample, &sample.program(&backend), &backend, Engine::Auto);
}

#[test]
fn without_a_jump_through_a_register_a_far_jump_is_relayed() {
    let backend = machine("label8) on branch", "label10", "r", "op ret on branch { goto ra }");
    assert_eq!(backend.coverage().gaps, [""; 0]);
    assert_match_interpreter(&[long_loop(0)], &[&backend], &[Options::default()]);
}

#[test]
fn labels_that_are_too_short_for_relays_are_a_gap() {
    let backend = machine("label6) on branch", "label6", "r", "op ret on branch { goto ra }");
    let gaps = backend.coverage().gaps;
    assert!(gaps.iter().any(|gap| gap.ends_with(": it has no jump that reaches across this function")), "{gaps:?}");
}
