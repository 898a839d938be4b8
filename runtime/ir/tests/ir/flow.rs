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

#[test]
fn a_cycle_with_two_entries_is_no_loop() {
    let flow = Flow::of(&graph(&[&[1, 2], &[2], &[1, 3], &[]]));
    assert!(flow.loops.is_empty());
    assert_eq!(dominators(&flow), [None, Some(0), Some(0), Some(2)]);

    let inside_a_loop = Flow::of(&graph(&[&[1], &[2, 3], &[3], &[2, 4], &[1, 5], &[]]));
    assert_eq!(inside_a_loop.loops.len(), 1);
    assert_eq!(inside_a_loop.loops[0].blocks, [1, 3, 2, 4]);
}
