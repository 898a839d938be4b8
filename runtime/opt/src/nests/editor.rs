//! What all transformations of one nest share, and the upkeep after each.

use super::assumptions::{Assumption, Source};
use super::expr::{Expr, Exprs, Substitution, Variables};
use super::inverses::Inverses;
use super::tree::{self, Nest, Role, Statement};
use mdl_ir::{Location, TagTree};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

/// Why a transformation cannot be made.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Obstacle {
    /// In words, if remarks are wanted.
    Dependence(String),
    Scalar,
    NotTight,
    NotAdjacent,
    Limits,
    Size,
}

pub(super) struct Editor<'a> {
    pub exprs: Exprs,
    pub tags: &'a TagTree,
    pub source: Source,
    pub inverses: Inverses,
    pub wants_remarks: bool,
    /// Whether a test at run time may stand in for a proof.
    pub may_assume: bool,
    /// Those of the nest that is being edited.
    pub assumptions: Vec<Assumption>,
    /// Variables that the edit has removed, each with its value.
    pub replaced: Vec<(Expr, Expr)>,
    history: Vec<(Location, String)>,
}

impl<'a> Editor<'a> {
    pub fn new(exprs: Exprs, tags: &'a TagTree, inverses: Inverses, wants_remarks: bool) -> Self {
        let (source, assumptions, replaced, history) = Default::default();
        Editor { exprs, tags, source, inverses, wants_remarks, may_assume: true, assumptions, replaced, history }
    }

    /// Runs `change` on the nest's statements, then puts in the variables that it replaced.
    pub fn edit<T>(&mut self, nest: &mut Nest, change: impl FnOnce(&mut Self, &mut Vec<Statement>) -> T) -> T {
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
            let mut rewrite = |expr: &mut Expr, _| *expr = self.exprs.substitute(*expr, &mut substitution);
            nest.body.iter_mut().for_each(|statement| statement.walk_mut(&mut rewrite));
            nest.results.iter_mut().for_each(|result| rewrite(result, Role::Use));
        }
        outcome
    }

    /// Edits the list that holds the loop with this index, given the loop's position there.
    pub fn edit_loop<T>(
        &mut self,
        nest: &mut Nest,
        index: Expr,
        change: impl FnOnce(&mut Self, &mut Vec<Statement>, usize) -> T,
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

    pub fn note(&mut self, location: Location, what: impl std::fmt::Display) {
        if self.wants_remarks {
            self.history.push((location, what.to_string()));
        }
    }

    /// Removes all that neither a store nor a result depends on.
    pub fn prune(&self, nest: &mut Nest) {
        let (mut pending, mut needs) = (nest.results.clone(), Needs::default());
        find_needs(&nest.body, &mut pending, &mut needs);
        let mut live = Variables::default();
        while let Some(expr) = pending.pop() {
            for variable in self.exprs.variables(expr).iter().filter(|&&variable| live.insert(variable)) {
                pending.extend(needs.get(variable).into_iter().flatten());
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
type Needs = FxHashMap<Expr, SmallVec<[Expr; 4]>>;

/// Adds what the stores need to `roots`, and returns whether there are any.
fn find_needs(list: &[Statement], roots: &mut Vec<Expr>, needs: &mut Needs) -> bool {
    let before = roots.len();
    for statement in list {
        let stores = statement.lists().iter().fold(false, |stores, inner| find_needs(inner, roots, needs) | stores);
        match statement {
            Statement::Reference(store) if store.is_store() => roots.extend([store.address, store.value]),
            Statement::Reference(load) => drop(needs.insert(load.value, smallvec![load.address])),
            Statement::If(branch) => {
                roots.extend(stores.then_some(branch.condition));
                for merge in &branch.merges {
                    needs.insert(merge.variable, smallvec![branch.condition, merge.values[0], merge.values[1]]);
                }
            }
            Statement::Loop(found) => {
                let range = [found.range.first, found.range.trips, found.range.bound];
                roots.extend(range.into_iter().filter(|_| stores));
                for carried in &found.carried {
                    needs.insert(carried.variable, smallvec![carried.initial, carried.next]);
                    needs.insert(carried.result, range.into_iter().chain([carried.variable]).collect());
                }
            }
        }
    }
    roots.len() > before
}

fn keep_live(list: &mut Vec<Statement>, live: &Variables) {
    list.retain_mut(|statement| {
        statement.lists_mut().iter_mut().for_each(|inner| keep_live(inner, live));
        match statement {
            Statement::Reference(reference) => reference.is_store() || live.contains(&reference.value),
            Statement::If(branch) => {
                branch.merges.retain(|merge| live.contains(&merge.variable));
                !branch.merges.is_empty() || branch.arms.iter().any(|arm| !arm.is_empty())
            }
            Statement::Loop(found) => {
                found.carried.retain(|carried| live.contains(&carried.variable));
                !found.carried.is_empty() || !found.body.is_empty()
            }
        }
    });
}
