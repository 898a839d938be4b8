//! Mutation Scheduling: each cause of a mutation, and the limits on what it may change.
//!
//! The paper's figure is in `tests/files/engines/ms.mir`.

use crate::cases::{Case, assert_match_interpreter, cycles, program, remarks, shipped};
use mdl_runtime::{Backend, Engine, Options};
use mdl_tests::run_with;

fn over_words(carried: &str, body: &str, result: &str) -> Case {
    let body = format!(
        "count = low.64 a
        {carried}
        jump loop(@words, first, count)
    loop(p, total: TYPE, left):
        {body}
        q = add.32 p, 4
        fewer = add.32 left, -1
        more = ne.32 fewer, 0
        branch more -> loop(q, next, fewer), done
    done:
        {result}
        return result"
    );
    let ty = if carried.contains("f32") { "f32" } else { "i32" };
    Case { body: body.replace("TYPE", ty), inputs: vec![[1, 0], [37, 0], [1000, 0]] }
}

fn said(remarks: &[String], words: &str) -> bool {
    remarks.iter().any(|remark| remark.starts_with("case0") && remark.contains(words))
}

#[test]
fn a_recurrence_is_shortened_and_bypassed() {
    let sum = [over_words("first = high.64 a", "x = load.32 p\nnext = add.32 total, x", "result = zext.64 next")];
    let (hetero, [grip, ms]) = (shipped("hetero"), [Engine::Grip, Engine::Ms].map(Options::with_engine));
    assert_match_interpreter(&sum, &[hetero], &[grip.clone(), ms.clone()]);
    assert!(2 * cycles(&sum, hetero, &ms) < cycles(&sum, hetero, &grip));
    let made = remarks(&sum, hetero, &ms);
    assert!(said(&made, "`add` became `add`, `add` by regroup_sum, since a recurrence limited its loop"), "{made:#?}");
    assert!(said(&made, "reads `alu.out`"), "{made:#?}");
    assert!(remarks(&sum, hetero, &grip).iter().all(|remark| remark.contains("the loop")));
}

#[test]
fn floats_are_reassociated_only_by_leave() {
    let body = "w = load.32 p\nx = stof.32 w\nnext = fadd.32 total, x";
    let sum = [over_words("first: f32 = high.64 a", body, "result = zext.64 next")];
    let (uniform, exact) = (shipped("uniform"), Options::with_engine(Engine::Ms));
    assert_match_interpreter(&sum, &[uniform], std::slice::from_ref(&exact));
    let mut fast = exact.clone();
    fast.fast_math = true;
    assert!(said(&remarks(&sum, uniform, &fast), "regroup_float_sum"));
    assert!(!said(&remarks(&sum, uniform, &exact), "float"));
    let [fast, exact] = [fast, exact].map(|options| run_with("a sum", &program(&sum, uniform), uniform, &options));
    assert!(3 * fast.0.cycles < 2 * exact.0.cycles);
    let last = |output: &[u8]| f32::from_le_bytes(output[16..20].try_into().unwrap());
    assert!((last(&fast.1) / last(&exact.1) - 1.0).abs() < 1e-3);
}

#[test]
fn invariants_give_up_their_registers() {
    let loads: String = (0..8).map(|index| format!("k{index} = load.32 @words+{} [volatile]\n", 4 * index)).collect();
    let steps: String =
        (0..8).map(|at| format!("m{at} = mul.32 s{at}, k{at}\ns{} = shru.32 m{at}, 1\n", at + 1)).collect();
    let body = format!("s0 = load.32 p\n{steps}next = xor.32 total, s8");
    let chain = [over_words(&format!("{loads}first = high.64 a"), &body, "result = zext.64 next")];
    let text = mdl_machines::find("uniform").unwrap().description();
    let cramped = Backend::load_text("cramped.mdl", text, &[("REGISTERS".to_owned(), 16)]).unwrap();
    let [grip, ms] = [Engine::Grip, Engine::Ms].map(Options::with_engine);
    assert_match_interpreter(&chain, &[&cramped], std::slice::from_ref(&ms));
    assert!(said(&remarks(&chain, &cramped, &ms), "is reloaded, since registers ran short"));
    assert!(cycles(&chain, &cramped, &ms) < cycles(&chain, &cramped, &grip));
}

/// Each link could be regrouped with all before it, which sound rules would do in exponentially many ways.
#[test]
fn a_long_chain_grows_by_a_bounded_factor() {
    const LINKS: usize = 3000;
    let link = |at: usize| format!("w{at} = load.32 @words+{}\ns{} = add.32 s{at}, w{at}\n", 4 * (at % 1000), at + 1);
    let links: String = (0..LINKS).map(link).collect();
    let chain = [Case {
        body: format!("s0 = low.64 a\n{links}result = zext.64 s{LINKS}\nreturn result"),
        inputs: vec![[5, 0]],
    }];
    let (hetero, ms) = (shipped("hetero"), Options::with_engine(Engine::Ms));
    assert_match_interpreter(&chain, &[hetero], std::slice::from_ref(&ms));
    let operations = |options: &Options| {
        let object = hetero.compile(&program(&chain, hetero), options).unwrap();
        object.statistics().functions.iter().map(|function| function.ops).max().unwrap()
    };
    assert!(operations(&ms) < 2 * operations(&Options::with_engine(Engine::List)));
}
