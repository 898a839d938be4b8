use crate::{function, module};
use mdl_ir::flow::{Flow, LoopId};
use mdl_ir::{Block, Function};

/// A function whose blocks have these successors.
fn graph(successors: &[&[usize]]) -> Function {
    let blocks = successors.iter().enumerate().map(|(block, to)| match to {
        [] => format!("b{block}:\nreturn\n"),
        [to] => format!("b{block}:\njump b{to}\n"),
        _ => format!("b{block}:\nbranch c -> b{}, b{}\n", to[0], to[1]),
    });
    function(&module(&format!("function @f(c) {{\n{}}}", blocks.collect::<String>())), "f").clone()
}

fn dominators(flow: &Flow) -> Vec<Option<usize>> {
    flow.dominator.iter().map(|block| block.map(Block::index)).collect()
}

#[test]
fn a_diamond_with_an_unreachable_block() {
    let function = graph(&[&[1, 2], &[3], &[3], &[], &[3]]);
    let flow = Flow::of(&function);
    assert_eq!(flow.order, [0, 1, 2, 3]);
    assert_eq!(dominators(&flow), [None, Some(0), Some(0), Some(0), None]);
    assert_eq!(flow.predecessors[3].len(), 2);
    let dominates = |upper, lower| flow.dominates(Block::new(upper), Block::new(lower));
    assert_eq!([dominates(0, 3), dominates(3, 3), dominates(1, 3), dominates(4, 3)], [true, true, false, false]);
    assert_eq!(flow.frequencies(&function).raw, [1.0, 0.5, 0.5, 1.0, 0.0]);
}

#[test]
fn nested_loops() {
    let function = graph(&[&[1], &[2, 4], &[2, 3], &[1], &[]]);
    let flow = Flow::of(&function);
    let (inner, outer) = (LoopId::new(0), LoopId::new(1));
    let facts = |id: LoopId| {
        let found = &flow.loops[id];
        (found.header.index(), found.parent, found.depth, found.is_innermost)
    };
    assert_eq!([facts(inner), facts(outer)], [(2, Some(outer), 2, true), (1, None, 1, false)]);
    assert_eq!(flow.loops[outer].blocks, [1, 2, 3]);
    assert_eq!(flow.loop_of.raw, [None, Some(outer), Some(inner), Some(outer), None]);
    assert_eq!([flow.preheader(&function, inner), flow.preheader(&function, outer)], [None, Some(Function::ENTRY)]);
    let frequencies: Vec<f32> = flow.frequencies(&function).iter().map(|frequency| frequency.round()).collect();
    assert_eq!(frequencies, [1.0, 10.0, 90.0, 9.0, 1.0]);
}

#[track_caller]
fn assert_frequencies(body: &str, expected: &[f32]) {
    let module = module(&format!("function @f(c) {{\n{}\n}}", body.replace("; ", "\n")));
    let function = function(&module, "f");
    let found = Flow::of(function).frequencies(function).raw;
    let is_close = |(found, expected): (&f32, &f32)| (found / expected - 1.0).abs() < 0.01;
    assert!(found.len() == expected.len() && found.iter().zip(expected).all(is_close), "{found:?}");
}

#[test]
fn trips_follow_from_all_the_exits() {
    let body = "jump a; a:; branch c -> b weight 99, x weight 1; b:; branch c -> a weight 96, y weight 3
        x:; return; y:; return";
    assert_frequencies(body, &[1.0, 25.0, 24.75, 0.25, 0.75]);
}

#[test]
fn an_exit_may_leave_two_loops() {
    let body = "jump a; a:; jump b; b:; switch c -> b weight 8, 1: a weight 1, 2: x weight 1; x:; return";
    assert_frequencies(body, &[1.0, 2.0, 10.0, 1.0]);
}

#[test]
fn trips_are_capped_and_nothing_is_lost() {
    assert_frequencies("jump a; a:; branch c -> a weight 4000000000, x weight 0; x:; return", &[1.0, 4096.0, 1.0]);
    assert_frequencies("jump a; a:; jump a", &[1.0, 4096.0]);
}

#[test]
fn flow_goes_round_a_cycle_with_two_entries() {
    let body = "branch c -> a, b; a:; jump b; b:; branch c -> a weight 199, x weight 1; x:; return";
    assert_frequencies(body, &[1.0, 199.5, 200.0, 1.0]);
}

#[test]
fn deep_nests_and_endless_cycles_stay_finite() {
    let depth = 300;
    let headers = (0..=depth).map(|block| vec![block + 1]);
    let latches = (0..depth).map(|level| vec![depth - level, depth + level + 2]);
    let last = 2 * depth + 1;
    let endless = [vec![last + 1, last + 2], vec![last + 2], vec![last + 1]];
    let successors: Vec<Vec<usize>> = headers.chain(latches).chain(endless).collect();
    let function = graph(&successors.iter().map(Vec::as_slice).collect::<Vec<_>>());
    let frequencies = Flow::of(&function).frequencies(&function);
    assert!(frequencies.iter().all(|frequency| (0.99..=1e12).contains(frequency)), "{frequencies:?}");
    assert_eq!(frequencies[last].round(), 1.0);
}

#[test]
fn a_cycle_with_two_entries_is_no_loop() {
    let flow = Flow::of(&graph(&[&[1, 2], &[2], &[1, 3], &[]]));
    assert!(flow.loops.is_empty());
    assert_eq!(dominators(&flow), [None, Some(0), Some(0), Some(2)]);

    let inside_a_loop = Flow::of(&graph(&[&[1], &[2, 3], &[3], &[2, 4], &[1, 5], &[]]));
    assert_eq!(inside_a_loop.loops.len(), 1);
    assert_eq!(inside_a_loop.loops[0].blocks, [1, 3, 2, 4]);
}
