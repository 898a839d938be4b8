//! A loop nest as a tree of statements, in which each variable has one definition.

use super::assumptions::{Assumption, OriginId};
use super::expr::{Expr, Exprs, Substitution, Variables};
use mdl_core::Opcode;
use mdl_ir::{Access, Location};
use smallvec::SmallVec;

/// A load or a store.
#[derive(Clone)]
pub(super) struct Reference {
    pub opcode: Opcode,
    pub address: Expr,
    /// The variable that a load defines, or what a store writes.
    pub value: Expr,
    pub access: Access,
    pub location: Location,
    /// It touches only what these references of the source touch.
    pub origins: SmallVec<[OriginId; 2]>,
}

#[derive(Clone)]
pub(super) struct Merge {
    pub variable: Expr,
    pub values: [Expr; 2],
}

#[derive(Clone)]
pub(super) struct If {
    pub condition: Expr,
    /// The first runs if the condition is not zero.
    pub arms: [Vec<Statement>; 2],
    pub merges: Vec<Merge>,
    pub likelihood: f64,
    pub location: Location,
}

/// The values of a loop's index: `trips` of them from `first`, `step` apart.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Range {
    pub first: Expr,
    pub step: u32,
    /// A loop runs at least once, so 0 stands for 2^32.
    pub trips: Expr,
    /// The index does not pass this, as an unsigned number.
    pub bound: Expr,
    pub expected_trips: f64,
}

/// A scalar that one iteration hands to the next.
#[derive(Clone, Copy)]
pub(super) struct Carried {
    pub variable: Expr,
    pub initial: Expr,
    pub next: Expr,
    /// The variable that has the last `next` after the loop.
    pub result: Expr,
}

#[derive(Clone)]
pub(super) struct Loop {
    pub index: Expr,
    pub range: Range,
    pub carried: Vec<Carried>,
    pub body: Vec<Statement>,
    pub location: Location,
    /// Its number among the loops of the source nest.
    pub source: u32,
    /// It runs the iterations that unroll-and-jam left over.
    pub is_remainder: bool,
}

#[derive(Clone)]
pub(super) enum Statement {
    Reference(Reference),
    If(If),
    Loop(Loop),
}

#[derive(Clone, Default)]
pub(super) struct Nest {
    pub body: Vec<Statement>,
    /// The values that the code after the nest reads.
    pub results: Vec<Expr>,
    /// Unless all of these hold at run time, the source's nest runs instead.
    pub assumptions: Vec<Assumption>,
    /// What has been done to it, if remarks are wanted.
    pub history: Vec<(Location, String)>,
    /// How many loops the source has.
    pub source_loops: usize,
}

impl Nest {
    /// The scopes of `restrict` speak of one run of the source's innermost loops.
    pub fn forget_scopes(&mut self) {
        visit_mut(&mut self.body, &mut |statement| {
            if let Statement::Reference(reference) = statement {
                reference.access.forget_scopes();
            }
        });
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Use,
    Definition,
}

impl Reference {
    pub fn is_store(&self) -> bool {
        self.opcode.op.is_store()
    }

    pub fn bytes(&self) -> i64 {
        self.opcode.access_bytes().map_or(1, i64::from)
    }
}

/// Writes a walk over all expressions of a statement, for shared and for mutable references.
macro_rules! walk_expressions {
    ($name:ident $(, $mutable:tt)?) => {
        impl Loop {
            /// What the iterations use and define, without the range and the carried values' ends.
            pub fn $name(&$($mutable)? self, each: &mut dyn FnMut(&$($mutable)? Expr, Role)) {
                each(&$($mutable)? self.index, Role::Definition);
                for carried in &$($mutable)? self.carried {
                    each(&$($mutable)? carried.variable, Role::Definition);
                    each(&$($mutable)? carried.next, Role::Use);
                }
                for statement in &$($mutable)? self.body {
                    statement.$name(each);
                }
            }
        }

        impl Statement {
            pub fn $name(&$($mutable)? self, each: &mut dyn FnMut(&$($mutable)? Expr, Role)) {
                match self {
                    Statement::Reference(reference) => {
                        let role = if reference.is_store() { Role::Use } else { Role::Definition };
                        each(&$($mutable)? reference.address, Role::Use);
                        each(&$($mutable)? reference.value, role);
                    }
                    Statement::If(If { condition, arms, merges, .. }) => {
                        each(condition, Role::Use);
                        arms.into_iter().flatten().for_each(|statement| statement.$name(each));
                        for Merge { variable, values } in merges {
                            values.into_iter().for_each(|value| each(value, Role::Use));
                            each(variable, Role::Definition);
                        }
                    }
                    Statement::Loop(found) => {
                        let Range { first, trips, bound, .. } = &$($mutable)? found.range;
                        [first, trips, bound].into_iter().for_each(|part| each(part, Role::Use));
                        for Carried { initial, result, .. } in &$($mutable)? found.carried {
                            each(initial, Role::Use);
                            each(result, Role::Definition);
                        }
                        found.$name(each);
                    }
                }
            }
        }
    };
}
walk_expressions!(walk);
walk_expressions!(walk_mut, mut);

impl Statement {
    pub fn as_reference(&self) -> Option<&Reference> {
        if let Statement::Reference(reference) = self { Some(reference) } else { None }
    }

    pub fn as_loop(&self) -> Option<&Loop> {
        if let Statement::Loop(found) = self { Some(found) } else { None }
    }

    pub fn lists(&self) -> &[Vec<Statement>] {
        match self {
            Statement::Reference(_) => &[],
            Statement::If(branch) => &branch.arms,
            Statement::Loop(found) => std::slice::from_ref(&found.body),
        }
    }

    pub fn lists_mut(&mut self) -> &mut [Vec<Statement>] {
        match self {
            Statement::Reference(_) => &mut [],
            Statement::If(branch) => &mut branch.arms,
            Statement::Loop(found) => std::slice::from_mut(&mut found.body),
        }
    }

    pub fn has_loop(&self) -> bool {
        matches!(self, Statement::Loop(_)) || self.lists().iter().flatten().any(Statement::has_loop)
    }

    /// Whether it reads any of the variables.
    pub fn mentions(&self, variables: &Variables, exprs: &Exprs) -> bool {
        let mut found = false;
        self.walk(&mut |&expr, role| found |= role == Role::Use && exprs.mentions(expr, variables));
        found
    }
}

impl Loop {
    pub fn is_innermost(&self) -> bool {
        !self.body.iter().any(Statement::has_loop)
    }

    /// The variables that can differ between iterations.
    pub fn varying(&self) -> Variables {
        let mut variables = Variables::default();
        self.walk(&mut |&expr, role| variables.extend((role == Role::Definition).then_some(expr)));
        variables
    }

    pub fn substitute(&mut self, substitution: &mut Substitution, exprs: &mut Exprs) {
        self.walk_mut(&mut |expr, role| {
            if role == Role::Use {
                *expr = exprs.substitute(*expr, substitution);
            }
        });
    }

    /// A copy with variables of its own, except where `shared` names their replacements. Its results keep their names.
    pub fn renamed(&self, shared: impl IntoIterator<Item = (Expr, Expr)>, exprs: &mut Exprs) -> Loop {
        let (mut copy, mut substitution) = (self.clone(), Substitution::of(shared));
        self.walk(&mut |&expr, role| {
            if role == Role::Definition {
                substitution.replacements.entry(expr).or_insert_with(|| exprs.variable_like(expr));
            }
        });
        copy.walk_mut(&mut |expr, _| *expr = exprs.substitute(*expr, &mut substitution));
        copy
    }
}

/// Calls `each` on every statement, parents first.
pub(super) fn visit<'a>(list: &'a [Statement], each: &mut dyn FnMut(&'a Statement)) {
    for statement in list {
        each(statement);
        statement.lists().iter().for_each(|inner| visit(inner, each));
    }
}

pub(super) fn visit_mut(list: &mut [Statement], each: &mut dyn FnMut(&mut Statement)) {
    for statement in list {
        each(statement);
        statement.lists_mut().iter_mut().for_each(|inner| visit_mut(inner, each));
    }
}

/// Outer loops come before those inside them.
pub(super) fn loops(list: &[Statement]) -> Vec<&Loop> {
    let mut found = Vec::new();
    visit(list, &mut |statement| found.extend(statement.as_loop()));
    found
}

pub(super) fn references(list: &[Statement]) -> Vec<&Reference> {
    let mut found = Vec::new();
    visit(list, &mut |statement| found.extend(statement.as_reference()));
    found
}

pub(super) fn definitions(list: &[Statement]) -> Variables {
    let mut variables = Variables::default();
    for statement in list {
        statement.walk(&mut |&expr, role| variables.extend((role == Role::Definition).then_some(expr)));
    }
    variables
}

/// The list that holds the loop with this index, and the loop's position there.
pub(super) fn find(list: &mut Vec<Statement>, index: Expr) -> Option<(&mut Vec<Statement>, usize)> {
    match list.iter().position(|statement| statement.as_loop().is_some_and(|found| found.index == index)) {
        Some(at) => Some((list, at)),
        None => list.iter_mut().flat_map(Statement::lists_mut).find_map(|inner| find(inner, index)),
    }
}
