//! What all transformations of one nest share, and the upkeep after each.
//!
//! One [`Editor`] serves a nest and all its variants, and each transformation adds its methods to it. A change runs
//! inside [`Editor::edit`], which lends it the variant's assumptions and afterwards puts in the variables that it has
//! replaced. [`Editor::prune`] then removes what has become dead.

use super::assumptions::{NestAssumption, SourceFacts};
use super::expr::{ExprId, Exprs, Substitution, Variables};
use super::inverses::Inverses;
use super::tree::{self, ExprRole, Nest, Stmt};
use mdl_ir::{Location, TagTree};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

/// Why a transformation cannot be made.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum NestObstacle {
    /// A dependence through memory. In words, if remarks are wanted.
    Dependence(String),
    /// A dependence through a variable.
    Scalar,
    /// Something lies between the headers of two nested loops, or between their ends.
    NotTight,
    /// Something that cannot move lies between two loops.
    NotAdjacent,
    /// The loops' ranges or guards differ, or depend on each other.
    Limits,
    /// The result would be too large, or the loop has too few trips.
    Size,
}

pub(super) struct Editor<'a> {
    pub exprs: Exprs,
    pub tags: &'a TagTree,
    pub source: SourceFacts,
    pub inverses: Inverses,
    pub wants_remarks: bool,
    /// Whether a test at run time may stand in for a proof.
    pub may_assume: bool,
    /// Those of the nest that is being edited.
    pub assumptions: Vec<NestAssumption>,
    /// Variables that the edit has removed, each with its value.
    pub replaced: Vec<(ExprId, ExprId)>,
    history: Vec<(Location, String)>,
}

impl<'a> Editor<'a> {
    pub fn new(exprs: Exprs, tags: &'a TagTree, inverses: Inverses, wants_remarks: bool) -> Self {
        Editor {
            exprs,
            tags,
            source: SourceFacts::default(),
            inverses,
            wants_remarks,
            may_assume: true,
            assumptions: Vec::new(),
            replaced: Vec::new(),
            history: Vec::new(),
        }
    }

    /// Runs `change` on the nest's statements, then puts in the variables that it replaced.
    pub fn edit<T>(&mut self, nest: &mut Nest, change: impl FnOnce(&mut Self, &mut Vec<Stmt>) -> T) -> T {
        debug_assert!(self.replaced.is_empty(), "the last edit has put in its replacements");
        self.assumptions = std::mem::take(&mut nest.assumptions);
        let outcome = change(self, &mut nest.body);
        nest.assumptions = std::mem::take(&mut self.assumptions);
        for step in self.history.drain(..) {
            if !nest.history.contains(&step) {
                nest.history.push(step);
            }
        }
        if !self.replaced.is_empty() {
            let mut substitution = Substitution::of(self.replaced.drain(..));
            let mut rewrite = |expr: &mut ExprId, _| *expr = self.exprs.substitute(*expr, &mut substitution);
            for statement in &mut nest.body {
                statement.walk_mut(&mut rewrite);
            }
            for result in &mut nest.results {
                rewrite(result, ExprRole::Use);
            }
        }
        outcome
    }

    /// Edits the list that holds the loop with this index, given the loop's position there. `None` if the loop is gone.
    pub fn edit_loop<T>(
        &mut self,
        nest: &mut Nest,
        index: ExprId,
        change: impl FnOnce(&mut Self, &mut Vec<Stmt>, usize) -> T,
    ) -> Option<T> {
        self.edit(nest, |editor, body| tree::find(body, index).map(|(list, at)| change(editor, list, at)))
    }

    /// Keeps what `test` assumes only if it succeeds.
    pub fn attempt(&mut self, test: impl FnOnce(&mut Self) -> bool) -> bool {
        let before = self.assumptions.len();
        let succeeded = test(self);
        if !succeeded {
            self.assumptions.truncate(before);
        }
        succeeded
    }

    /// Records what the edit has done, for a remark if its variant is chosen.
    pub fn note(&mut self, location: Location, what: impl std::fmt::Display) {
        if self.wants_remarks {
            self.history.push((location, what.to_string()));
        }
    }

    /// Removes all that neither a store nor a result depends on.
    pub fn prune(&self, nest: &mut Nest) {
        let mut pending = nest.results.clone();
        let mut needs = Needs::default();
        find_needs(&nest.body, &mut pending, &mut needs);
        let mut live = Variables::default();
        while let Some(expr) = pending.pop() {
            for &variable in self.exprs.variables(expr) {
                if live.insert(variable)
                    && let Some(needed) = needs.get(&variable)
                {
                    pending.extend(needed);
                }
            }
        }
        keep_live(&mut nest.body, &live);
        // The loop around one that has gone may now be innermost.
        if tree::loops(&nest.body).len() < nest.source_loops {
            nest.forget_scopes();
        }
    }
}

/// The expressions that each variable's value depends on.
type Needs = FxHashMap<ExprId, SmallVec<[ExprId; 4]>>;

/// Adds what the stores need to `roots`, and returns whether there are any.
fn find_needs(list: &[Stmt], roots: &mut Vec<ExprId>, needs: &mut Needs) -> bool {
    let before = roots.len();
    for statement in list {
        let mut holds_store = false;
        for inner in statement.lists() {
            holds_store |= find_needs(inner, roots, needs);
        }
        match statement {
            Stmt::Reference(store) if store.is_store() => roots.extend([store.address, store.value]),
            Stmt::Reference(load) => {
                needs.insert(load.value, smallvec![load.address]);
            }
            Stmt::If(branch) => {
                if holds_store {
                    roots.push(branch.condition);
                }
                for merge in &branch.merges {
                    needs.insert(merge.variable, smallvec![branch.condition, merge.values[0], merge.values[1]]);
                }
            }
            Stmt::Loop(nest_loop) => {
                let range = nest_loop.range.expressions();
                if holds_store {
                    roots.extend(range);
                }
                for carried in &nest_loop.carried {
                    needs.insert(carried.variable, smallvec![carried.initial, carried.next]);
                    needs.insert(carried.result, range.into_iter().chain([carried.variable]).collect());
                }
            }
        }
    }
    roots.len() > before
}

fn keep_live(list: &mut Vec<Stmt>, live: &Variables) {
    list.retain_mut(|statement| {
        for inner in statement.lists_mut() {
            keep_live(inner, live);
        }
        match statement {
            Stmt::Reference(reference) => reference.is_store() || live.contains(&reference.value),
            Stmt::If(branch) => {
                branch.merges.retain(|merge| live.contains(&merge.variable));
                !branch.merges.is_empty() || branch.arms.iter().any(|arm| !arm.is_empty())
            }
            Stmt::Loop(nest_loop) => {
                nest_loop.carried.retain(|carried| live.contains(&carried.variable));
                !nest_loop.carried.is_empty() || !nest_loop.body.is_empty()
            }
        }
    });
}
