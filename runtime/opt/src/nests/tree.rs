//! A loop nest as a tree of statements, in which each variable has one definition.
//!
//! Only what has an effect or steers control is a statement: a *reference* to memory, a conditional or a counted loop.
//! All arithmetic is in [expressions](super::expr), which have no place of their own. So a transformation moves only
//! statements, and lowering redoes code motion and the sharing of subexpressions. For example:
//!
//! ```text
//! loop i, n trips, carrying s from 0 to s + x, with the result total:
//!     x = load a + 4 * i
//! ```
//!
//! Here `i`, `s`, `x` and `total` are variables. A conditional defines variables too, by merging the values of its arms.

use super::assumptions::{NestAssumption, OriginId};
use super::expr::{ExprId, Exprs, Substitution, Variables};
use mdl_core::Opcode;
use mdl_ir::{Access, Location};
use smallvec::SmallVec;

/// A load or a store.
#[derive(Clone)]
pub(super) struct Reference {
    pub opcode: Opcode,
    pub address: ExprId,
    /// The variable that a load defines, or what a store writes.
    pub value: ExprId,
    pub access: Access,
    pub location: Location,
    /// It touches only what these references of the source touch.
    pub origins: SmallVec<[OriginId; 2]>,
}

/// A variable that has the first value after a conditional's first arm, and the second after its second.
#[derive(Clone)]
pub(super) struct Merge {
    pub variable: ExprId,
    pub values: [ExprId; 2],
}

#[derive(Clone)]
pub(super) struct If {
    pub condition: ExprId,
    /// The first runs if the condition is not zero.
    pub arms: [Vec<Stmt>; 2],
    pub merges: Vec<Merge>,
    /// The probability of the first arm.
    pub likelihood: f64,
    pub location: Location,
}

/// The values of a loop's index: `trips` of them from `first`, `step` apart.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct IndexRange {
    pub first: ExprId,
    pub step: u32,
    /// A loop runs at least once, so 0 stands for 2^32.
    pub trips: ExprId,
    /// The index does not pass this, as an unsigned number.
    pub bound: ExprId,
    pub expected_trips: f64,
}

/// A scalar that one iteration hands to the next.
#[derive(Clone, Copy)]
pub(super) struct CarriedScalar {
    pub variable: ExprId,
    pub initial: ExprId,
    pub next: ExprId,
    /// The variable that has the last `next` after the loop.
    pub result: ExprId,
}

#[derive(Clone)]
pub(super) struct NestLoop {
    pub index: ExprId,
    pub range: IndexRange,
    pub carried: Vec<CarriedScalar>,
    pub body: Vec<Stmt>,
    pub location: Location,
    /// Its number among the loops of the source nest.
    pub source: u32,
    /// It runs the iterations that unroll-and-jam left over.
    pub is_remainder: bool,
}

#[derive(Clone)]
pub(super) enum Stmt {
    Reference(Reference),
    If(If),
    Loop(NestLoop),
}

#[derive(Clone, Default)]
pub(super) struct Nest {
    pub body: Vec<Stmt>,
    /// The values that the code after the nest reads.
    pub results: Vec<ExprId>,
    /// Unless all of these hold at run time, the source's nest runs instead.
    pub assumptions: Vec<NestAssumption>,
    /// What has been done to it, if remarks are wanted.
    pub history: Vec<(Location, String)>,
    /// How many loops the source has.
    pub source_loops: usize,
}

impl Nest {
    /// The scopes of `restrict` speak of one run of the source's innermost loops.
    pub fn forget_scopes(&mut self) {
        visit_mut(&mut self.body, &mut |statement| {
            if let Stmt::Reference(reference) = statement {
                reference.access.forget_scopes();
            }
        });
    }
}

impl IndexRange {
    pub fn expressions(&self) -> [ExprId; 3] {
        [self.first, self.trips, self.bound]
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ExprRole {
    Use,
    Definition,
}

impl Reference {
    pub fn is_store(&self) -> bool {
        self.opcode.op.is_store()
    }

    pub fn bytes(&self) -> i64 {
        self.opcode.access_bytes().expect("a reference is a load or a store").into()
    }
}

/// Writes a walk over all expressions of a statement, for shared and for mutable references.
macro_rules! walk_expressions {
    ($name:ident $(, $mutable:tt)?) => {
        impl NestLoop {
            /// What the iterations use and define, without the range and the carried values' ends.
            pub fn $name(&$($mutable)? self, each: &mut dyn FnMut(&$($mutable)? ExprId, ExprRole)) {
                each(&$($mutable)? self.index, ExprRole::Definition);
                for carried in &$($mutable)? self.carried {
                    each(&$($mutable)? carried.variable, ExprRole::Definition);
                    each(&$($mutable)? carried.next, ExprRole::Use);
                }
                for statement in &$($mutable)? self.body {
                    statement.$name(each);
                }
            }
        }

        impl Stmt {
            pub fn $name(&$($mutable)? self, each: &mut dyn FnMut(&$($mutable)? ExprId, ExprRole)) {
                match self {
                    Stmt::Reference(reference) => {
                        let role = if reference.is_store() { ExprRole::Use } else { ExprRole::Definition };
                        each(&$($mutable)? reference.address, ExprRole::Use);
                        each(&$($mutable)? reference.value, role);
                    }
                    Stmt::If(If { condition, arms, merges, .. }) => {
                        each(condition, ExprRole::Use);
                        for statement in arms.into_iter().flatten() {
                            statement.$name(each);
                        }
                        for Merge { variable, values } in merges {
                            for value in values {
                                each(value, ExprRole::Use);
                            }
                            each(variable, ExprRole::Definition);
                        }
                    }
                    Stmt::Loop(nest_loop) => {
                        let IndexRange { first, trips, bound, .. } = &$($mutable)? nest_loop.range;
                        for part in [first, trips, bound] {
                            each(part, ExprRole::Use);
                        }
                        for CarriedScalar { initial, result, .. } in &$($mutable)? nest_loop.carried {
                            each(initial, ExprRole::Use);
                            each(result, ExprRole::Definition);
                        }
                        nest_loop.$name(each);
                    }
                }
            }
        }
    };
}
walk_expressions!(walk);
walk_expressions!(walk_mut, mut);

impl Stmt {
    pub fn as_reference(&self) -> Option<&Reference> {
        if let Stmt::Reference(reference) = self { Some(reference) } else { None }
    }

    pub fn as_loop(&self) -> Option<&NestLoop> {
        if let Stmt::Loop(nest_loop) = self { Some(nest_loop) } else { None }
    }

    pub fn as_load(&self) -> Option<&Reference> {
        self.as_reference().filter(|reference| !reference.is_store())
    }

    pub fn as_store(&self) -> Option<&Reference> {
        self.as_reference().filter(|reference| reference.is_store())
    }

    /// For a statement that was found as a loop.
    pub fn expect_loop(&self) -> &NestLoop {
        self.as_loop().expect("the statement is a loop")
    }

    pub fn expect_loop_mut(&mut self) -> &mut NestLoop {
        let Stmt::Loop(nest_loop) = self else { unreachable!("the statement is a loop") };
        nest_loop
    }

    /// The lists of statements directly inside it.
    pub fn lists(&self) -> &[Vec<Stmt>] {
        match self {
            Stmt::Reference(_) => &[],
            Stmt::If(branch) => &branch.arms,
            Stmt::Loop(nest_loop) => std::slice::from_ref(&nest_loop.body),
        }
    }

    pub fn lists_mut(&mut self) -> &mut [Vec<Stmt>] {
        match self {
            Stmt::Reference(_) => &mut [],
            Stmt::If(branch) => &mut branch.arms,
            Stmt::Loop(nest_loop) => std::slice::from_mut(&mut nest_loop.body),
        }
    }

    pub fn has_loop(&self) -> bool {
        matches!(self, Stmt::Loop(_)) || self.lists().iter().flatten().any(Stmt::has_loop)
    }

    /// Whether it reads any of the variables.
    pub fn mentions(&self, variables: &Variables, exprs: &Exprs) -> bool {
        let mut reads = false;
        self.walk(&mut |&expr, role| reads |= role == ExprRole::Use && exprs.mentions(expr, variables));
        reads
    }
}

impl NestLoop {
    pub fn is_innermost(&self) -> bool {
        !self.body.iter().any(Stmt::has_loop)
    }

    /// The variables that can differ between iterations.
    pub fn varying(&self) -> Variables {
        let mut variables = Variables::default();
        self.walk(&mut note_definitions(&mut variables));
        variables
    }

    pub fn substitute(&mut self, substitution: &mut Substitution, exprs: &mut Exprs) {
        self.walk_mut(&mut |expr, role| {
            if role == ExprRole::Use {
                *expr = exprs.substitute(*expr, substitution);
            }
        });
    }

    /// A copy with variables of its own, except where `shared` names their replacements. Its results keep their names.
    pub fn renamed(&self, shared: impl IntoIterator<Item = (ExprId, ExprId)>, exprs: &mut Exprs) -> NestLoop {
        let mut copy = self.clone();
        let mut substitution = Substitution::of(shared);
        self.walk(&mut |&expr, role| {
            if role == ExprRole::Definition {
                substitution.replacements.entry(expr).or_insert_with(|| exprs.variable_like(expr));
            }
        });
        copy.walk_mut(&mut |expr, _| *expr = exprs.substitute(*expr, &mut substitution));
        copy
    }
}

/// Calls `each` on every statement, parents first.
pub(super) fn visit<'a>(list: &'a [Stmt], each: &mut dyn FnMut(&'a Stmt)) {
    for statement in list {
        each(statement);
        for inner in statement.lists() {
            visit(inner, each);
        }
    }
}

pub(super) fn visit_mut(list: &mut [Stmt], each: &mut dyn FnMut(&mut Stmt)) {
    for statement in list {
        each(statement);
        for inner in statement.lists_mut() {
            visit_mut(inner, each);
        }
    }
}

/// Outer loops come before those inside them.
pub(super) fn loops(list: &[Stmt]) -> Vec<&NestLoop> {
    let mut loops = Vec::new();
    visit(list, &mut |statement| loops.extend(statement.as_loop()));
    loops
}

pub(super) fn references(list: &[Stmt]) -> Vec<&Reference> {
    let mut references = Vec::new();
    visit(list, &mut |statement| references.extend(statement.as_reference()));
    references
}

/// The variables that the statements define, at any depth.
pub(super) fn definitions(list: &[Stmt]) -> Variables {
    let mut variables = Variables::default();
    for statement in list {
        statement.walk(&mut note_definitions(&mut variables));
    }
    variables
}

/// A visitor for a walk, which adds each variable that is defined.
fn note_definitions(variables: &mut Variables) -> impl FnMut(&ExprId, ExprRole) {
    |&expr, role| {
        if role == ExprRole::Definition {
            variables.insert(expr);
        }
    }
}

/// The variable that has the last value of `next` after a loop with these carried scalars. One is added if need be.
pub(super) fn last_value(carried: &mut Vec<CarriedScalar>, next: ExprId, exprs: &mut Exprs) -> ExprId {
    if let Some(scalar) = carried.iter().find(|scalar| scalar.next == next) {
        return scalar.result;
    }
    let variable = exprs.variable_like(next);
    let result = exprs.variable_like(next);
    // Nothing reads the variable, so any initial value will do.
    carried.push(CarriedScalar { variable, initial: exprs.word(0), next, result });
    result
}

/// The list that holds the loop with this index, and the loop's position there.
pub(super) fn find(list: &mut Vec<Stmt>, index: ExprId) -> Option<(&mut Vec<Stmt>, usize)> {
    match list.iter().position(|statement| statement.as_loop().is_some_and(|nest_loop| nest_loop.index == index)) {
        Some(at) => Some((list, at)),
        None => list.iter_mut().flat_map(Stmt::lists_mut).find_map(|inner| find(inner, index)),
    }
}

/// The loops of a list that no other loop of it contains.
pub(super) fn outermost_loops(list: &[Stmt]) -> Vec<&NestLoop> {
    fn of_statement(statement: &Stmt) -> Vec<&NestLoop> {
        match statement {
            Stmt::Loop(nest_loop) => vec![nest_loop],
            Stmt::If(branch) => branch.arms.iter().flat_map(|arm| outermost_loops(arm)).collect(),
            Stmt::Reference(_) => Vec::new(),
        }
    }
    list.iter().flat_map(of_statement).collect()
}
