//! The steps of a search: each transformation, with the inverses that clear its way, and the finish of a variant.

use super::editor::{Editor, Obstacle};
use super::expr::Expr;
use super::inverses::indices_from_inside;
use super::tree::{self, Nest, Statement};

/// With more, the test would cost too much code.
const MAX_ASSUMPTIONS: usize = 32;
pub(super) const JAM_FACTORS: [u32; 3] = [2, 4, 8];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Transformation {
    Distribution,
    /// With the next loop.
    Fusion,
    /// With the loop inside.
    Interchange,
    Jam(u32),
}

/// A transformation of the loop with this index.
#[derive(Clone, Copy)]
pub(super) struct Move(pub Transformation, pub Expr);

/// How far to go with scalar replacement and marks.
#[derive(Clone, Copy)]
pub(super) struct Finish {
    pub may_assume: bool,
    pub carries: bool,
}

impl Finish {
    pub const FULL: Finish = Finish { may_assume: true, carries: true };
    pub const ALL: [Finish; 3] =
        [Finish::FULL, Finish { may_assume: false, carries: true }, Finish { may_assume: true, carries: false }];
}

/// The moves that the nest's shape allows. Once a loop is jammed, only jamming others is left.
pub(super) fn moves(nest: &Nest) -> Vec<Move> {
    let is_jammed = tree::loops(&nest.body).iter().any(|found| found.range.step > 1 || found.is_remainder);
    let mut found = Vec::new();
    add_moves(&nest.body, &mut found);
    found.retain(|Move(transformation, _)| !is_jammed || matches!(transformation, Transformation::Jam(_)));
    found
}

fn add_moves(list: &[Statement], moves: &mut Vec<Move>) {
    for (at, statement) in list.iter().enumerate() {
        match statement {
            Statement::Loop(found) if found.is_remainder => continue,
            Statement::Loop(found) => {
                let effects =
                    tree::references(&found.body).iter().filter(|own| own.is_store()).count() + found.carried.len();
                let is_outer = !found.is_innermost();
                let allowed = [
                    (Transformation::Fusion, list[at + 1..].iter().any(Statement::has_loop)),
                    (Transformation::Distribution, effects > 1),
                    (Transformation::Interchange, is_outer),
                ];
                let jams = JAM_FACTORS.map(|factor| (Transformation::Jam(factor), is_outer && found.range.step == 1));
                moves.extend(allowed.into_iter().chain(jams).filter(|own| own.1).map(|own| Move(own.0, found.index)));
            }
            _ => {}
        }
        statement.lists().iter().for_each(|inner| add_moves(inner, moves));
    }
}

/// Tells variants apart: the source of each loop and reference, in order.
pub(super) fn shape(nest: &Nest) -> Vec<[u32; 3]> {
    let mut shape = vec![[0, 0, nest.assumptions.len() as u32]];
    tree::visit(&nest.body, &mut |statement| {
        shape.push(match statement {
            Statement::Reference(own) => {
                [0, own.origins[0].raw(), own.access.independence.map_or(0, |own| 1 + own.across.count_ones())]
            }
            Statement::If(own) => [1, own.arms[0].len() as u32, own.arms[1].len() as u32],
            Statement::Loop(own) => [1 + own.range.step, own.source, own.body.len() as u32],
        })
    });
    shape
}

impl Editor<'_> {
    pub fn apply(&mut self, nest: &Nest, Move(transformation, index): Move) -> Result<Nest, Obstacle> {
        let mut nest = nest.clone();
        nest.forget_scopes();
        match transformation {
            Transformation::Distribution => drop(self.distribute_substituted(&mut nest, index)?),
            Transformation::Fusion => self.fuse_sunk(&mut nest, index)?,
            Transformation::Interchange => self.interchange_sunk(&mut nest, index)?,
            Transformation::Jam(factor) => {
                self.transform(&mut nest, index, |editor, list, at| editor.jam(list, at, factor))?
            }
        }
        self.prune(&mut nest);
        if nest.assumptions.len() > MAX_ASSUMPTIONS { Err(Obstacle::Size) } else { Ok(nest) }
    }

    fn transform<T>(
        &mut self,
        nest: &mut Nest,
        index: Expr,
        change: impl FnOnce(&mut Self, &mut Vec<Statement>, usize) -> Result<T, Obstacle>,
    ) -> Result<T, Obstacle> {
        self.edit_loop(nest, index, change).unwrap_or(Err(Obstacle::NotTight))
    }

    fn distribute_substituted(&mut self, nest: &mut Nest, index: Expr) -> Result<Vec<Expr>, Obstacle> {
        let mut plain = nest.clone();
        if let Ok(parts) = self.transform(&mut plain, index, Self::distribute) {
            *nest = plain;
            return Ok(parts);
        }
        self.edit_loop(nest, index, Self::demote_carried);
        self.prune(nest);
        self.edit_loop(nest, index, |editor, list, at| {
            if let Statement::Loop(found) = &mut list[at] {
                editor.substitute_forward(found);
            }
        });
        self.prune(nest);
        self.transform(nest, index, Self::distribute)
    }

    fn fuse_sunk(&mut self, nest: &mut Nest, index: Expr) -> Result<(), Obstacle> {
        let mut plain = nest.clone();
        if self.transform(&mut plain, index, Self::fuse).is_ok() {
            *nest = plain;
            return Ok(());
        }
        let (list, at) = tree::find(&mut nest.body, index).ok_or(Obstacle::NotAdjacent)?;
        let range = list[at].as_loop().map(|found| found.range);
        let next = list[at + 1..].chunks(1).find(|own| own[0].has_loop()).map(outermost_indices);
        self.sink_into(nest, &next.unwrap_or_default(), range);
        self.transform(nest, index, Self::fuse)
    }

    /// Where the loops are not tightly nested even after sinking, distribution may make them so.
    fn interchange_sunk(&mut self, nest: &mut Nest, index: Expr) -> Result<(), Obstacle> {
        let (list, at) = tree::find(&mut nest.body, index).ok_or(Obstacle::NotTight)?;
        let inner = list[at].as_loop().map(|found| outermost_indices(&found.body));
        self.sink_into(nest, &inner.unwrap_or_default(), None);
        let interchange = |editor: &mut Self, nest: &mut Nest, index: Expr| {
            let mut draft = nest.clone();
            editor.transform(&mut draft, index, |editor, list, at| editor.interchange(&mut list[at]))?;
            *nest = draft;
            Ok(())
        };
        match interchange(self, nest, index) {
            Err(Obstacle::NotTight) => {}
            outcome => return outcome,
        }
        let parts = self.transform(nest, index, Self::distribute).map_err(|_| Obstacle::NotTight)?;
        let outcomes = parts.into_iter().map(|part| interchange(self, nest, part));
        outcomes
            .reduce(|a, b| if a.is_ok() || b == Err(Obstacle::NotTight) { a } else { b })
            .unwrap_or(Err(Obstacle::NotTight))
    }

    /// Applies the scalar optimisations to references, and marks what is independent.
    pub fn finish(&mut self, nest: &Nest, finish: Finish) -> Option<Nest> {
        let mut nest = nest.clone();
        self.may_assume = finish.may_assume;
        for index in indices_from_inside(&nest.body) {
            self.edit_loop(&mut nest, index, |editor, list, at| editor.replace_scalars(list, at, finish.carries));
        }
        self.prune(&mut nest);
        self.edit(&mut nest, |editor, body| {
            tree::visit_mut(body, &mut |statement| match statement {
                Statement::Loop(found) if found.is_innermost() => editor.mark_independent(found),
                _ => {}
            })
        });
        self.may_assume = true;
        (nest.assumptions.len() <= MAX_ASSUMPTIONS).then_some(nest)
    }
}

/// The loops among the statements that are in no other of them.
fn outermost_indices(list: &[Statement]) -> Vec<Expr> {
    let of = |statement: &Statement| match statement {
        Statement::Loop(found) => vec![found.index],
        _ => statement.lists().iter().flat_map(|inner| outermost_indices(inner)).collect(),
    };
    list.iter().flat_map(of).collect()
}
