//! The steps of a search: each transformation with the inverses that clear its way, and the finish of a variant.
//!
//! A *move* undoes only the scalar optimisations that its transformation needs gone, as section 4 of the paper pairs
//! them: forward substitution for distribution, and sinking for fusion and interchange. The *finish* then applies the
//! scalar optimisations again. Both work on a copy, so a search can go on from any nest that it has kept.

use super::editor::{Editor, NestObstacle};
use super::expr::ExprId;
use super::inverses::indices_from_inside;
use super::tree::{self, Nest, Stmt};
use crate::tuning::nest_search::JAM_FACTORS;
use crate::tuning::nests::MAX_ASSUMPTIONS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Transformation {
    Distribution,
    /// With the next loop.
    Fusion,
    /// With the loop inside.
    Interchange,
    /// Unroll-and-jam, by this factor.
    Jam(u32),
}

/// A transformation of the loop with this index.
#[derive(Clone, Copy)]
pub(super) struct NestMove {
    pub transformation: Transformation,
    pub index: ExprId,
}

/// How far to go with scalar replacement and marks.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Finish {
    /// It may add to the test at run time.
    pub may_assume: bool,
    /// It may keep a loaded value in a register for the next iteration.
    pub carries: bool,
}

impl Finish {
    pub const FULL: Finish = Finish { may_assume: true, carries: true };
    pub const ALL: [Finish; 3] =
        [Finish::FULL, Finish { may_assume: false, carries: true }, Finish { may_assume: true, carries: false }];
}

/// The moves that the nest's shape allows, outer loops first. Once a loop is jammed, only jamming others is left.
pub(super) fn moves(nest: &Nest) -> Vec<NestMove> {
    let mut moves = Vec::new();
    add_moves(&nest.body, &mut moves);
    if tree::loops(&nest.body).iter().any(|nest_loop| nest_loop.range.step > 1 || nest_loop.is_remainder) {
        moves.retain(|next| matches!(next.transformation, Transformation::Jam(_)));
    }
    moves
}

fn add_moves(list: &[Stmt], moves: &mut Vec<NestMove>) {
    for (at, statement) in list.iter().enumerate() {
        if let Stmt::Loop(nest_loop) = statement {
            if nest_loop.is_remainder {
                continue;
            }
            let mut allow = |transformation| moves.push(NestMove { transformation, index: nest_loop.index });
            if list[at + 1..].iter().any(Stmt::has_loop) {
                allow(Transformation::Fusion);
            }
            let stores = tree::references(&nest_loop.body).iter().filter(|reference| reference.is_store()).count();
            if stores + nest_loop.carried.len() > 1 {
                allow(Transformation::Distribution);
            }
            if !nest_loop.is_innermost() {
                allow(Transformation::Interchange);
                if nest_loop.range.step == 1 {
                    for factor in JAM_FACTORS {
                        allow(Transformation::Jam(factor));
                    }
                }
            }
        }
        for inner in statement.lists() {
            add_moves(inner, moves);
        }
    }
}

/// Tells variants apart, whatever their variables are called.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct VariantShape {
    assumptions: usize,
    statements: Vec<StmtShape>,
}

#[derive(PartialEq, Eq, Hash)]
enum StmtShape {
    Reference { origin: u32, independent_of: Option<u32> },
    If { arm_lengths: [usize; 2] },
    Loop { source: u32, step: u32, length: usize },
}

pub(super) fn shape(nest: &Nest) -> VariantShape {
    let mut statements = Vec::new();
    tree::visit(&nest.body, &mut |statement| {
        statements.push(match statement {
            Stmt::Reference(reference) => StmtShape::Reference {
                origin: reference.origins[0].raw(),
                independent_of: reference.access.independence.map(|marks| marks.across.count_ones()),
            },
            Stmt::If(branch) => StmtShape::If { arm_lengths: branch.arms.each_ref().map(Vec::len) },
            Stmt::Loop(nest_loop) => {
                StmtShape::Loop { source: nest_loop.source, step: nest_loop.range.step, length: nest_loop.body.len() }
            }
        })
    });
    VariantShape { assumptions: nest.assumptions.len(), statements }
}

impl Editor<'_> {
    pub fn apply(&mut self, nest: &Nest, NestMove { transformation, index }: NestMove) -> Result<Nest, NestObstacle> {
        let mut nest = nest.clone();
        nest.forget_scopes();
        match transformation {
            Transformation::Distribution => self.distribute_substituted(&mut nest, index)?,
            Transformation::Fusion => self.fuse_sunk(&mut nest, index)?,
            Transformation::Interchange => self.interchange_sunk(&mut nest, index)?,
            Transformation::Jam(factor) => {
                self.transform(&mut nest, index, |editor, list, at| editor.jam(list, at, factor))?
            }
        }
        self.prune(&mut nest);
        if nest.assumptions.len() > MAX_ASSUMPTIONS { Err(NestObstacle::Size) } else { Ok(nest) }
    }

    /// Runs `change` on the loop with this index, which an inverse may have removed as dead.
    fn transform<T>(
        &mut self,
        nest: &mut Nest,
        index: ExprId,
        change: impl FnOnce(&mut Self, &mut Vec<Stmt>, usize) -> Result<T, NestObstacle>,
    ) -> Result<T, NestObstacle> {
        self.edit_loop(nest, index, change).unwrap_or(Err(NestObstacle::NotTight))
    }

    /// As [`Self::transform`], but a failure leaves the nest and its assumptions as they were.
    fn try_transform<T>(
        &mut self,
        nest: &mut Nest,
        index: ExprId,
        change: impl FnOnce(&mut Self, &mut Vec<Stmt>, usize) -> Result<T, NestObstacle>,
    ) -> Result<T, NestObstacle> {
        let mut draft = nest.clone();
        let outcome = self.transform(&mut draft, index, change)?;
        *nest = draft;
        Ok(outcome)
    }

    /// Distributes the loop as it is, or else after undoing the sharing of loads.
    fn distribute_substituted(&mut self, nest: &mut Nest, index: ExprId) -> Result<(), NestObstacle> {
        if self.try_transform(nest, index, Self::distribute).is_ok() {
            return Ok(());
        }
        self.edit_loop(nest, index, Self::demote_carried);
        self.prune(nest);
        self.edit_loop(nest, index, |editor, list, at| editor.substitute_forward(list[at].expect_loop_mut()));
        self.prune(nest);
        self.transform(nest, index, Self::distribute)?;
        Ok(())
    }

    /// Fuses the loop with the next as they are, or else after sinking what lies between them into the next.
    fn fuse_sunk(&mut self, nest: &mut Nest, index: ExprId) -> Result<(), NestObstacle> {
        if self.try_transform(nest, index, Self::fuse).is_ok() {
            return Ok(());
        }
        let (list, at) = tree::find(&mut nest.body, index).ok_or(NestObstacle::NotAdjacent)?;
        let range = list[at].expect_loop().range;
        let next_loops = match list[at + 1..].iter().find(|statement| statement.has_loop()) {
            Some(next) => outermost_indices(std::slice::from_ref(next)),
            None => Vec::new(),
        };
        self.sink_into(nest, &next_loops, Some(range));
        self.transform(nest, index, Self::fuse)
    }

    /// Where the loops are not tightly nested even after sinking, distribution may make them so.
    fn interchange_sunk(&mut self, nest: &mut Nest, index: ExprId) -> Result<(), NestObstacle> {
        let (list, at) = tree::find(&mut nest.body, index).ok_or(NestObstacle::NotTight)?;
        let inner_loops = outermost_indices(&list[at].expect_loop().body);
        self.sink_into(nest, &inner_loops, None);
        let interchange = |editor: &mut Self, list: &mut Vec<Stmt>, at: usize| editor.interchange(&mut list[at]);
        match self.try_transform(nest, index, interchange) {
            Err(NestObstacle::NotTight) => {}
            outcome => return outcome,
        }
        let parts = self.transform(nest, index, Self::distribute).map_err(|_| NestObstacle::NotTight)?;
        // One part that is interchanged is a success. Otherwise any obstacle says more than `NotTight`.
        let mut outcome = Err(NestObstacle::NotTight);
        for part in parts {
            let of_part = self.try_transform(nest, part, interchange);
            if outcome.is_err() && of_part != Err(NestObstacle::NotTight) {
                outcome = of_part;
            }
        }
        outcome
    }

    /// Applies the scalar optimisations to references, and marks what is independent. `None` if that assumes too much.
    pub fn finish(&mut self, nest: &Nest, finish: Finish) -> Option<Nest> {
        let mut nest = nest.clone();
        self.may_assume = finish.may_assume;
        for index in indices_from_inside(&nest.body) {
            self.edit_loop(&mut nest, index, |editor, list, at| editor.replace_scalars(list, at, finish.carries));
        }
        self.prune(&mut nest);
        self.edit(&mut nest, |editor, body| {
            tree::visit_mut(body, &mut |statement| match statement {
                Stmt::Loop(nest_loop) if nest_loop.is_innermost() => editor.mark_independent(nest_loop),
                _ => {}
            })
        });
        self.may_assume = true;
        (nest.assumptions.len() <= MAX_ASSUMPTIONS).then_some(nest)
    }
}

/// The loops among the statements that are in no other of them.
fn outermost_indices(list: &[Stmt]) -> Vec<ExprId> {
    let of = |statement: &Stmt| match statement {
        Stmt::Loop(nest_loop) => vec![nest_loop.index],
        _ => statement.lists().iter().flat_map(|inner| outermost_indices(inner)).collect(),
    };
    list.iter().flat_map(of).collect()
}
