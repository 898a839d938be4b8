//! Lists the short trees of forms that cover a grown neighbourhood's goal.

use super::grow::{Goal, Grown};
use super::{Mutation, Neighbourhood, Piece, is_simple};
use crate::{Match, Node, SetId};
use mdl_core::plan::{BankId, Pattern, PatternId, Root, Source};
use mdl_ir::{Operand, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::rc::Rc;

/// The most operations in a mutation, the most mutations, and the most trees for a value inside one.
const MAX_OPERATIONS: usize = 4;
const MAX_MEMBERS: usize = 24;
const MAX_INNER: usize = 4;

#[derive(Clone)]
enum Input {
    Given(Operand),
    Computed(Rc<Tree>),
}

struct Tree {
    set: SetId,
    node: Node,
    found: Match,
    inputs: SmallVec<[Input; 3]>,
    operations: usize,
    cost: u32,
}

struct Enumerator<'a> {
    grown: &'a Grown<'a>,
    neighbourhood: &'a Neighbourhood,
    /// Empty for a set that is still being covered, so that no tree reads itself.
    known: FxHashMap<(SetId, BankId), Rc<[Input]>>,
}

pub(super) fn mutations(grown: &Grown, neighbourhood: &Neighbourhood) -> Vec<Mutation> {
    let original = &neighbourhood.pieces[neighbourhood.pieces.len() - 1];
    let root = original.result.map_or(Root::Effect, |result| Root::Value(neighbourhood.banks[result.index()]));
    let mut enumerator = Enumerator { grown, neighbourhood, known: FxHashMap::default() };
    let trees = match (&grown.goal, root) {
        (&Goal::Value(set), Root::Value(bank)) => {
            enumerator.known.insert((set, bank), Rc::new([]));
            enumerator.trees(set, &grown.roots(set), root)
        }
        (&Goal::Access(node), _) => enumerator.trees(SetId::NONE, &[node], root),
        (Goal::Value(_), _) => Vec::new(),
    };
    let mut members: Vec<Mutation> = Vec::new();
    for tree in &trees {
        let (mut member, mut used) =
            (Mutation { pieces: Vec::new(), banks: SmallVec::new(), rewrites: Vec::new() }, Vec::new());
        enumerator.flatten(tree, true, &mut member, &mut used);
        let is_same = |pieces: &[Piece]| {
            let is_alike = |(a, b): (&Piece, &Piece)| a.form == b.form && a.args.iter().all(|arg| b.args.contains(arg));
            pieces.len() == member.pieces.len() && pieces.iter().zip(&member.pieces).all(is_alike)
        };
        if !is_same(std::slice::from_ref(original)) && !members.iter().any(|other| is_same(&other.pieces)) {
            let matches =
                used.iter().map(|tree| (&enumerator.pattern(&tree.found).expr, tree.set, tree.node, tree.found.1));
            member.rewrites = grown.explain(matches);
            members.push(member);
            if members.len() == MAX_MEMBERS {
                break;
            }
        }
    }
    members
}

impl<'a> Enumerator<'a> {
    fn pattern(&self, found: &Match) -> &'a Pattern {
        &self.grown.selector.abilities.catalog.patterns[PatternId::from_raw(found.0)]
    }

    /// A value that is in a register already is never computed again.
    fn inputs(&mut self, set: SetId, bank: BankId) -> Rc<[Input]> {
        if let Some(known) = self.known.get(&(set, bank)) {
            return known.clone();
        }
        self.known.insert((set, bank), Rc::new([]));
        let held = self.grown.held.iter().zip(&self.neighbourhood.banks).position(|held| held == (&set, &bank));
        let inputs: Rc<[Input]> = match held {
            Some(value) => Rc::new([Input::Given(Value::new(value).into())]),
            None => {
                let trees = self.trees(set, &self.grown.roots(set), Root::Value(bank)).into_iter();
                trees.take(if self.grown.sets.is_constant(set) { 1 } else { MAX_INNER }).map(Input::Computed).collect()
            }
        };
        self.known.insert((set, bank), inputs.clone());
        inputs
    }

    /// The shortest first.
    fn trees(&mut self, set: SetId, nodes: &[Node], root: Root) -> Vec<Rc<Tree>> {
        let (selector, mut trees, mut matches) = (self.grown.selector, Vec::new(), Vec::new());
        let original = self.neighbourhood.pieces[self.neighbourhood.pieces.len() - 1].form;
        for &node in nodes {
            selector.matcher.match_forms(&self.grown.sets, node, &mut matches);
            for found in matches.drain(..) {
                let pattern = self.pattern(&found);
                let form = &selector.machine.forms[pattern.form];
                let keeps_faults =
                    set != SetId::NONE || form.dismissible == selector.machine.forms[original].dismissible;
                if pattern.root == root && pattern.is_general && is_simple(form) && keeps_faults {
                    self.combine(
                        Tree { set, node, found, inputs: SmallVec::new(), operations: 1, cost: pattern.cost },
                        &mut trees,
                    );
                }
            }
        }
        trees.sort_by_key(|tree| (tree.operations, tree.cost));
        // Of two encodings of one operation on the same inputs, only the cheaper is worth having.
        let mut seen = Vec::new();
        trees.retain(|tree| {
            let name = &selector.machine.forms[self.pattern(&tree.found).form].name;
            let is_plain = tree.inputs.iter().all(|input| matches!(input, Input::Given(_)));
            let is_new = !seen.contains(&(name, tree.node, tree.found.1));
            seen.extend(is_plain.then_some((name, tree.node, tree.found.1)));
            is_new
        });
        trees
    }

    /// Completes a tree with each choice for its remaining inputs.
    fn combine(&mut self, tree: Tree, trees: &mut Vec<Rc<Tree>>) {
        let (selector, pattern, position) = (self.grown.selector, self.pattern(&tree.found), tree.inputs.len());
        let Some(&operand) = selector.machine.forms[pattern.form].inputs.get(position) else {
            return trees.push(Rc::new(tree));
        };
        let set = tree.found.1[operand as usize];
        let given = |operand: Option<Operand>| operand.map(Input::Given).into_iter().collect();
        let stand_in = || selector.stand_in(&self.grown.sets, pattern.form, operand, set).map(Operand::Register);
        let choices: Rc<[Input]> = match pattern.sources[position] {
            Source::ZeroImmediate => given(Some(Operand::Const(0))),
            Source::ZeroRegister(register) => given(Some(Operand::Register(register))),
            Source::Immediate => given(self.grown.sets.sets[set].leaf),
            Source::Value(bank) if stand_in().is_none() => self.inputs(set, bank),
            Source::Value(_) | Source::Fixed => given(stand_in()),
            Source::Old(_) => return,
        };
        for choice in choices.iter() {
            let (operations, cost) = match choice {
                Input::Given(_) => (tree.operations, tree.cost),
                Input::Computed(inner) => (tree.operations + inner.operations, tree.cost + inner.cost),
            };
            if operations <= MAX_OPERATIONS {
                let inputs = tree.inputs.iter().chain([choice]).cloned().collect();
                self.combine(Tree { inputs, operations, cost, ..tree }, trees);
            }
        }
    }

    /// Returns the tree's result.
    fn flatten<'t>(
        &self,
        tree: &'t Tree,
        is_root: bool,
        member: &mut Mutation,
        used: &mut Vec<&'t Tree>,
    ) -> Option<Value> {
        if let Some(position) = used.iter().position(|known| std::ptr::eq(*known, tree)) {
            return member.pieces[position].result;
        }
        let args = tree.inputs.iter().filter_map(|input| match input {
            Input::Given(operand) => Some(*operand),
            Input::Computed(inner) => self.flatten(inner, false, member, used).map(Operand::Value),
        });
        let (args, pattern) = (args.collect(), self.pattern(&tree.found));
        let result = match pattern.root {
            Root::Value(bank) if !is_root => {
                member.banks.push(bank);
                Some(Value::new(self.neighbourhood.banks.len() + member.banks.len() - 1))
            }
            _ => self.neighbourhood.pieces[self.neighbourhood.pieces.len() - 1].result,
        };
        member.pieces.push(Piece { form: pattern.form, args, result });
        used.push(tree);
        result
    }
}
