//! The call graph of some functions, and the order in which it lets callees be handled before their callers.

use crate::{Address, Function, Inst, Kind, Operand, SymbolId, Target};
use petgraph::algo::kosaraju_scc;
use petgraph::graphmap::DiGraphMap;

impl Inst {
    /// The symbol that a call or a tail call names, unless it goes through a register.
    pub fn callee(&self) -> Option<SymbolId> {
        match (&self.kind, self.args.first()?) {
            (
                Kind::Call(_) | Kind::TailCall(_),
                &Operand::Address(Address { target: Target::Symbol(symbol), offset: 0, part: None }),
            ) => Some(symbol),
            _ => None,
        }
    }
}

impl Function {
    pub fn insts(&self) -> impl Iterator<Item = &Inst> {
        self.blocks.iter().flat_map(|block| &block.insts)
    }

    /// With repeats.
    pub fn callees(&self) -> impl Iterator<Item = SymbolId> {
        self.insts().filter_map(Inst::callee)
    }

    pub fn insts_mut(&mut self) -> impl Iterator<Item = &mut Inst> {
        self.blocks.iter_mut().flat_map(|block| &mut block.insts)
    }
}

/// Groups the functions that call each other in a circle. A group comes after all those that it calls. Each function
/// comes with its callees, of which those that are not listed themselves do not count.
pub fn callees_first<C: Iterator<Item = SymbolId>>(
    functions: impl Iterator<Item = (SymbolId, C)> + Clone,
) -> Vec<Vec<SymbolId>> {
    let mut graph = DiGraphMap::<SymbolId, (), rustc_hash::FxBuildHasher>::default();
    for (id, _) in functions.clone() {
        graph.add_node(id);
    }
    for (caller, callees) in functions {
        for callee in callees {
            if graph.contains_node(callee) {
                graph.add_edge(caller, callee, ());
            }
        }
    }
    // Unlike Tarjan's algorithm in this crate, it does not recurse, so a long chain of calls cannot exhaust the stack.
    kosaraju_scc(&graph)
}
