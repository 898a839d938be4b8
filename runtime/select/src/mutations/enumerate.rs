//! Lists the short trees of forms that cover a grown neighbourhood's goal.
//!
//! Selection keeps the one cheapest cover of a set. This keeps many, because the engine wants the one that fits the
//! free units and the values that are ready. Each match at the goal is completed with each way to get each of its
//! inputs. An input is either a value of the neighbourhood or, in turn, a short tree:
//!
//! ```text
//! goal:   { add(v3, v2), add(v0, s) }      where v3 = add v0, v1 and s = { add(v1, v2) }
//! trees:  add v3, v2                       the operation itself, which is left out
//!         add v0, (add v1, v2)             a mutation of two pieces
//! ```

use super::explain::{MatchedExpression, rewrites_behind};
use super::grow::{GrownNeighbourhood, MutationGoal};
use super::{Mutation, Neighbourhood, Piece, is_simple};
use crate::tuning::{MAX_INNER_TREES, MAX_MUTATION_OPERATIONS, MAX_MUTATIONS};
use crate::{Bindings, Match, Node, SetId};
use mdl_core::plan::{BankId, Pattern, Root, Source};
use mdl_ir::{Operand, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::rc::Rc;

#[derive(Clone)]
enum TreeInput {
    Given(Operand),
    Computed(Rc<FormTree>),
}

/// A form that has matched at a node of a set, with one way to get each of its inputs.
struct FormTree {
    /// [`SetId::NONE`] for a load or a store.
    set: SetId,
    node: Node,
    matched: Match,
    inputs: SmallVec<[TreeInput; 3]>,
    /// These two count the whole tree.
    operations: usize,
    cost: u32,
}

/// What two encodings of one operation on the same inputs have in common.
#[derive(PartialEq)]
struct EncodingKey<'a> {
    name: &'a str,
    node: Node,
    bound: Bindings,
}

struct TreeEnumerator<'a> {
    grown: &'a GrownNeighbourhood<'a>,
    neighbourhood: &'a Neighbourhood,
    /// The ways to get each set into each bank. It is empty while they are being listed, so that no tree reads itself.
    ways: FxHashMap<(SetId, BankId), Rc<[TreeInput]>>,
}

/// A tree that is being written out as pieces.
#[derive(Default)]
struct FlattenedTree<'t> {
    pieces: Vec<Piece>,
    /// The tree of each piece.
    trees: Vec<&'t FormTree>,
    new_banks: SmallVec<[BankId; 3]>,
}

/// The distinct mutations of the neighbourhood's last piece, the shortest first.
pub(super) fn mutations(grown: &GrownNeighbourhood, neighbourhood: &Neighbourhood) -> Vec<Mutation> {
    let mut enumerator = TreeEnumerator { grown, neighbourhood, ways: FxHashMap::default() };
    let original = std::slice::from_ref(neighbourhood.mutated());
    let mut mutations: Vec<Mutation> = Vec::new();
    for tree in &enumerator.trees_of_goal() {
        let mut flat = FlattenedTree::default();
        enumerator.flatten_root(tree, &mut flat);
        let is_repeat =
            are_alike(original, &flat.pieces) || mutations.iter().any(|other| are_alike(&other.pieces, &flat.pieces));
        if is_repeat {
            continue;
        }
        let matches = flat.trees.iter().map(|tree| MatchedExpression {
            expr: &enumerator.pattern(&tree.matched).expr,
            set: tree.set,
            node: tree.node,
            bound: tree.matched.bindings(),
        });
        let rewrites = rewrites_behind(grown, matches);
        mutations.push(Mutation { pieces: flat.pieces, banks: flat.new_banks, rewrites });
        if mutations.len() == MAX_MUTATIONS {
            break;
        }
    }
    mutations
}

/// Whether `new` has the forms of `known` and all of their arguments, in any order. It would then schedule no better.
fn are_alike(known: &[Piece], new: &[Piece]) -> bool {
    let is_alike =
        |(known, new): (&Piece, &Piece)| known.form == new.form && known.args.iter().all(|arg| new.args.contains(arg));
    known.len() == new.len() && known.iter().zip(new).all(is_alike)
}

impl<'a> TreeEnumerator<'a> {
    fn pattern(&self, matched: &Match) -> &'a Pattern {
        matched.pattern(&self.grown.selector.abilities.catalog)
    }

    fn trees_of_goal(&mut self) -> Vec<Rc<FormTree>> {
        let root = match self.neighbourhood.mutated().result {
            Some(result) => Root::Value(self.neighbourhood.banks[result.index()]),
            None => Root::Effect,
        };
        match (self.grown.goal, root) {
            (MutationGoal::Access(node), _) => self.trees(SetId::NONE, &[node], root),
            (MutationGoal::Value(set), Root::Value(bank)) => {
                self.ways.insert((set, bank), Rc::new([]));
                self.trees(set, &self.grown.nodes_to_match(set), root)
            }
            (MutationGoal::Value(_), _) => Vec::new(),
        }
    }

    /// The ways to get a set into a bank. A value that is in a register already is never computed again.
    fn ways_to_get(&mut self, set: SetId, bank: BankId) -> Rc<[TreeInput]> {
        if let Some(ways) = self.ways.get(&(set, bank)) {
            return ways.clone();
        }
        self.ways.insert((set, bank), Rc::new([]));
        let mut values = self.grown.value_sets.iter().zip(&self.neighbourhood.banks);
        let holder = values.position(|(&value_set, &value_bank)| value_set == set && value_bank == bank);
        let ways: Rc<[TreeInput]> = match holder {
            Some(value) => Rc::new([TreeInput::Given(Value::new(value).into())]),
            None => {
                let trees = self.trees(set, &self.grown.nodes_to_match(set), Root::Value(bank));
                // A constant waits for nothing, so its shortest tree is as good as any.
                let wanted = if self.grown.sets.is_constant(set) { 1 } else { MAX_INNER_TREES };
                trees.into_iter().take(wanted).map(TreeInput::Computed).collect()
            }
        };
        self.ways.insert((set, bank), ways.clone());
        ways
    }

    /// The trees that match at one of `nodes`, the shortest first.
    fn trees(&mut self, set: SetId, nodes: &[Node], root: Root) -> Vec<Rc<FormTree>> {
        let mut trees = Vec::new();
        let mut matches = Vec::new();
        for &node in nodes {
            self.grown.selector.matcher.match_forms(&self.grown.sets, node, &mut matches);
            for matched in matches.drain(..) {
                let pattern = self.pattern(&matched);
                if pattern.root == root && self.may_use(pattern, set) {
                    let tree =
                        FormTree { set, node, matched, inputs: SmallVec::new(), operations: 1, cost: pattern.cost };
                    self.complete(tree, &mut trees);
                }
            }
        }
        trees.sort_by_key(|tree| (tree.operations, tree.cost));
        self.drop_dearer_encodings(&mut trees);
        trees
    }

    fn may_use(&self, pattern: &Pattern, set: SetId) -> bool {
        let forms = &self.grown.selector.machine.forms;
        let form = &forms[pattern.form];
        // Whether a load may fault is for the engine to change, and not for a mutation.
        let is_access = set == SetId::NONE;
        let changes_faults = is_access && form.dismissible != forms[self.neighbourhood.mutated().form].dismissible;
        // These sets know no bits, so they cannot show that an amount is small.
        pattern.is_general && is_simple(form) && !changes_faults && pattern.masked_amount.is_none()
    }

    /// Of two encodings of one operation on the same inputs, only the cheaper is worth having. It comes first.
    fn drop_dearer_encodings(&self, trees: &mut Vec<Rc<FormTree>>) {
        let mut single_operations = Vec::new();
        trees.retain(|tree| {
            let name = &self.grown.selector.machine.forms[self.pattern(&tree.matched).form].name;
            let key = EncodingKey { name, node: tree.node, bound: tree.matched.bindings() };
            if single_operations.contains(&key) {
                return false;
            }
            if tree.operations == 1 {
                single_operations.push(key);
            }
            true
        });
    }

    /// Completes a tree with each choice for its remaining inputs, and adds the results to `trees`.
    fn complete(&mut self, tree: FormTree, trees: &mut Vec<Rc<FormTree>>) {
        let selector = self.grown.selector;
        let pattern = self.pattern(&tree.matched);
        let position = tree.inputs.len();
        let Some(&operand) = selector.machine.forms[pattern.form].inputs.get(position) else {
            trees.push(Rc::new(tree));
            return;
        };
        let set = tree.matched.set_of(operand);
        let stand_in = || selector.stand_in(&self.grown.sets, pattern.form, operand, set);
        let given = match pattern.sources[position] {
            Source::Number(number) => Operand::Const(number.into()),
            Source::ZeroRegister(register) => Operand::Register(register),
            Source::Immediate => self.grown.sets.leaf(set).expect("an immediate matches only a constant"),
            Source::Value(_) | Source::Fixed if let Some(register) = stand_in() => Operand::Register(register),
            Source::Value(bank) => {
                for way in self.ways_to_get(set, bank).iter() {
                    self.complete_with(&tree, way.clone(), trees);
                }
                return;
            }
            Source::Fixed | Source::Old(_) => return,
        };
        self.complete_with(&tree, TreeInput::Given(given), trees);
    }

    /// Like [`Self::complete`], with `input` as the tree's next input.
    fn complete_with(&mut self, tree: &FormTree, input: TreeInput, trees: &mut Vec<Rc<FormTree>>) {
        let mut operations = tree.operations;
        let mut cost = tree.cost;
        if let TreeInput::Computed(inner) = &input {
            operations += inner.operations;
            cost += inner.cost;
        }
        if operations <= MAX_MUTATION_OPERATIONS {
            let mut inputs = tree.inputs.clone();
            inputs.push(input);
            self.complete(FormTree { inputs, operations, cost, ..*tree }, trees);
        }
    }

    /// Writes out a tree whose result is that of the mutated operation.
    fn flatten_root<'t>(&self, tree: &'t FormTree, flat: &mut FlattenedTree<'t>) {
        let args = self.flatten_inputs(tree, flat);
        let result = self.neighbourhood.mutated().result;
        flat.pieces.push(Piece { form: self.pattern(&tree.matched).form, args, result });
        flat.trees.push(tree);
    }

    fn flatten_inputs<'t>(&self, tree: &'t FormTree, flat: &mut FlattenedTree<'t>) -> SmallVec<[Operand; 3]> {
        let mut args = SmallVec::new();
        for input in &tree.inputs {
            args.push(match input {
                TreeInput::Given(operand) => *operand,
                TreeInput::Computed(inner) => self.flatten_inner(inner, flat).into(),
            });
        }
        args
    }

    /// Writes out a tree that another reads, unless that has been done, and gives its new value.
    fn flatten_inner<'t>(&self, tree: &'t FormTree, flat: &mut FlattenedTree<'t>) -> Value {
        if let Some(position) = flat.trees.iter().position(|&written| std::ptr::eq(written, tree)) {
            return flat.pieces[position].result.expect("an inner tree has a result");
        }
        let args = self.flatten_inputs(tree, flat);
        let pattern = self.pattern(&tree.matched);
        let Root::Value(bank) = pattern.root else { unreachable!("an inner tree has a result") };
        let result = Value::new(self.neighbourhood.banks.len() + flat.new_banks.len());
        flat.new_banks.push(bank);
        flat.pieces.push(Piece { form: pattern.form, args, result: Some(result) });
        flat.trees.push(tree);
        result
    }
}
