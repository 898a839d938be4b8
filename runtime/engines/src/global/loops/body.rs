//! A loop of one block, with what each of its instructions reads from which iteration.

use crate::global::graph::{Graph, Node, RunId};
use index_vec::IndexVec;
use mdl_core::FormId;
use mdl_ir::{Block, Inst, Kind, Value};
use rustc_hash::FxHashMap;

mdl_core::index!(pub(super) NodeId: u32);

#[derive(Clone, Copy)]
pub(super) struct Carried {
    /// The position of the block's parameter whose first value it has.
    pub entry: usize,
    pub next: Value,
}

/// A result of the loop, as it was `distance` iterations ago.
#[derive(Clone, Copy)]
pub(super) struct Source {
    pub node: NodeId,
    pub output: usize,
    pub distance: i32,
}

#[derive(Clone)]
pub(super) struct Body {
    pub block: Block,
    /// The block's instructions, and after them the copies that only the kernel has.
    pub insts: IndexVec<NodeId, Inst>,
    pub forms: IndexVec<NodeId, FormId>,
    pub branch: NodeId,
    pub carried: FxHashMap<Value, Carried>,
    pub producers: FxHashMap<Value, (NodeId, usize)>,
    /// Each value that is read after the loop, and the one that holds it at the exit.
    pub escaping: Vec<(Value, Value)>,
}

impl Body {
    /// `None` unless the run is a whole loop of forms, in which each parameter gets a new value in the end.
    pub fn of(graph: &Graph, run: RunId) -> Option<Body> {
        let block = graph.runs[run].block;
        let data = &graph.selected.function.blocks[block];
        let (back, exit) = match &data.edges[..] {
            [back, exit] | [exit, back] if back.to == block && exit.to != block => (back, exit),
            _ => return None,
        };
        let insts: IndexVec<NodeId, Inst> = graph.all_ops(run).map(|op| graph.ops[op].inst.clone()).collect();
        let forms = insts.iter().map(|inst| if let Kind::Form(form) = inst.kind { Some(form) } else { None });
        let carried = data.params.iter().zip(&back.args).enumerate();
        let carried = carried.map(|(entry, (&param, next))| Some((param, Carried { entry, next: next.value()? })));
        let results = insts.iter_enumerated().flat_map(|(node, inst)| {
            inst.results.iter().enumerate().map(move |(output, &result)| (result, (node, output)))
        });
        let is_outside = |&user: &Node| match user {
            Node::Op(op) => graph.ops[op].run != Some(run),
            Node::Block(other) => other != block,
        };
        let escapes = |&value: &Value| graph.users[value].iter().any(is_outside) || exit.args.contains(&value.into());
        let defined = data.params.iter().chain(insts.iter().flat_map(|inst| &inst.results)).copied();
        let body = Body {
            block,
            forms: forms.collect::<Option<_>>()?,
            branch: insts.last_idx(),
            carried: carried.collect::<Option<_>>()?,
            producers: results.collect(),
            escaping: defined.filter(escapes).map(|value| (value, value)).collect(),
            insts,
        };
        let ends = |&param: &Value| body.chain(param).nth(body.carried.len() + 1).is_none();
        data.params.iter().all(ends).then_some(body)
    }

    /// The value, and each one that it is carried from.
    pub fn chain(&self, value: Value) -> impl Iterator<Item = Value> {
        std::iter::successors(Some(value), |value| Some(self.carried.get(value)?.next))
    }

    /// `None` for a value from outside the loop.
    pub fn source(&self, value: Value) -> Option<Source> {
        let (distance, made) = (0..).zip(self.chain(value)).last()?;
        self.producers.get(&made).map(|&(node, output)| Source { node, output, distance })
    }

    /// Those from outside that it reads, each once.
    pub fn invariants(&self) -> Vec<Value> {
        let mut read: Vec<Value> =
            self.insts.iter().flat_map(Inst::uses).filter(|&value| self.source(value).is_none()).collect();
        read.sort_unstable();
        read.dedup();
        read
    }
}
