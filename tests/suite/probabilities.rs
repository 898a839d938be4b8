//! Static probabilities, and how the passes keep them.

use mdl_ir::flow::Flow;
use mdl_ir::{Definition, Function, Kind, Operand};
use mdl_runtime::{Engine, Options, Program, Stage};

/// The function `f` as selection receives it. Semicolons separate the lines of its body.
fn legal(body: &str) -> Function {
    legal_for(Engine::Auto, body)
}

fn legal_for(engine: Engine, body: &str) -> Function {
    let backend = mdl_machines::find("vex4").unwrap().backend();
    let text = format!("mdl-ir 1\nfunction @f(x, p) {{\n{}\n}}", body.replace(';', "\n"));
    let program = Program::from_ir("f.mir", &text, backend).unwrap();
    let (text, _) = backend.print(&program, &Options::with_engine(engine), Stage::Legal).unwrap();
    let module = mdl_ir::text::parse("legal", &text, Some(mdl_runtime::internal::description(backend))).unwrap();
    match &module.symbols[module.find("f").unwrap()].definition {
        Definition::Function(function) => (**function).clone(),
        other => panic!("f is {other:?}"),
    }
}

/// How often the calls whose argument is `marker` run.
fn calls(function: &Function, marker: u64) -> f32 {
    let frequencies = Flow::of(function).frequencies(function);
    let is_marked = |inst: &mdl_ir::Inst| {
        matches!(inst.kind, Kind::Call(_) | Kind::TailCall(_)) && inst.args[1] == Operand::Const(marker)
    };
    function.blocks.iter().zip(frequencies).filter(|(data, _)| data.insts.iter().any(is_marked)).map(|(_, f)| f).sum()
}

/// The stores in each loop, and how often it runs.
fn loops(function: &Function) -> Vec<(usize, f32)> {
    let flow = Flow::of(function);
    let frequencies = flow.frequencies(function);
    let stores =
        |block: mdl_ir::Block| function.blocks[block].insts.iter().filter(|inst| inst.access.is_some()).count();
    let mut loops: Vec<_> = flow.loops.iter().map(|found| (stores(found.header), frequencies[found.header])).collect();
    loops.sort_by_key(|&(stores, _)| stores);
    loops
}

#[track_caller]
fn assert_near(found: f32, expected: f32) {
    assert!((found / expected - 1.0).abs() < 0.01, "{found} is not near {expected}");
}

#[test]
fn unrolling_divides_the_trips() {
    let filling = |limit: &str, edges: &str| {
        let body = "jump a(0); a(i):; q = add.32 p, i; store8.32 q, i; n = add.32 i, 1";
        loops(&legal_for(Engine::List, &format!("{body}; c = ne.32 n, {limit}; branch c -> {edges}; b:; return")))
    };
    let [(1, remainder), (8, groups)] = filling("803", "a(n), b")[..] else { panic!("not unrolled by 8") };
    assert_near(groups, 100.0);
    assert_near(remainder, 3.0);
    let [(1, remainder), (8, groups)] = filling("x", "a(n) weight 799, b weight 1")[..] else { panic!("not unrolled") };
    assert_near(groups, 100.0);
    assert_near(remainder, 3.5);
}

#[test]
fn each_way_to_lower_a_switch_keeps_its_weights() {
    for spacing in [1, 2, 1000] {
        for weights in [[10, 20, 30, 5, 15, 12, 8], [1, 2, 3, 4, 80, 5, 5]] {
            let cases = (1..7).map(|case| format!(", {}: c{case} weight {}", case * spacing, weights[case]));
            let blocks = (0..7).map(|case| format!("; c{case}:; call @g({case}); return"));
            let rest: String = cases.chain(blocks).collect();
            let function = legal(&format!("switch x -> c0 weight {}{rest}", weights[0]));
            (0..).zip(weights).for_each(|(case, weight)| assert_near(calls(&function, case), weight as f32 / 100.0));
            let tests_for_one = function.blocks[0].insts.iter().any(|inst| inst.is(mdl_core::Op::Eq));
            assert_eq!(tests_for_one, weights[4] == 80, "only a dominant case is tested first");
        }
    }
}
