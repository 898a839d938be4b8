//! Says what was done to a nest, and what forbade the rest.

use super::Raised;
use super::editor::Obstacle;
use super::moves::{Move, Transformation, moves};
use super::raise::Refusal;
use super::survey::Survey;
use super::tree::{self, Nest};
use mdl_ir::Location;
use mdl_ir::flow::LoopId;

type Remark = (Location, String);

pub(super) fn refused(survey: &Survey, id: LoopId, refusal: Refusal) -> Remark {
    let found = &survey.flow.loops[id];
    let last = survey.latch(id).map_or(found.header, |(latch, _)| latch);
    (survey.function.blocks[last].terminator().location, format!("the loop is not restructured, since {refusal}"))
}

impl Raised<'_> {
    /// Of loops that were raised together and stay apart, only their fusion is discussed: each gets its own turn.
    pub(super) fn explain(&mut self, chosen: Option<&Nest>, with_next: bool, remarks: &mut Vec<Remark>) {
        let loops = tree::loops(&self.source.body);
        let mut made: Vec<Remark> = chosen.map_or(Vec::new(), |nest| nest.history.clone());
        let is_discussed = |Move(transformation, index): &Move| match transformation {
            _ if with_next && chosen.is_none() => (*transformation, *index) == (Transformation::Fusion, loops[0].index),
            Transformation::Jam(factor) => *factor == 2,
            _ => true,
        };
        for next in moves(&self.source).into_iter().filter(is_discussed) {
            let found = loops.iter().find(|found| found.index == next.1);
            if let (Err(obstacle), Some(found)) = (self.editor.apply(&self.source, next), found) {
                made.push((found.location, forbidden(next.0, obstacle)));
            }
        }
        if let Some(first) = loops.first() {
            let text = match chosen.map(|nest| nest.assumptions.len()) {
                None if with_next => None,
                None => Some("the loop stays as it is, since no legal variant is expected to gain enough"),
                Some(0) => None,
                Some(_) => Some("the loop is versioned: a test of overlap, strides or bounds chooses at run time"),
            };
            made.extend(text.map(|text| (first.location, text.to_owned())));
        }
        for found in loops.iter().filter(|found| found.is_innermost() && (!with_next || chosen.is_some())) {
            let sites = self.editor.sites_in(found, &found.body, &found.varying());
            let carried = self.editor.edit(&mut Nest::default(), |editor, _| {
                editor.forbid(&sites, &sites, &[super::dependence::Distance::FORWARD])
            });
            if let Err(Obstacle::Dependence(dependence)) = carried {
                made.push((found.location, format!("as written, the loop is not parallel: it carries {dependence}")));
            }
        }
        // The loops of a nest that stays are discussed again by themselves.
        let recent = remarks.len().saturating_sub(MAX_REPEATS);
        made.retain(|remark| !remarks[recent..].contains(remark));
        remarks.append(&mut made);
    }
}

/// How far back a remark is looked for, so that it is not made twice.
const MAX_REPEATS: usize = 64;

fn forbidden(transformation: Transformation, obstacle: Obstacle) -> String {
    let name = match transformation {
        Transformation::Distribution => "distribution",
        Transformation::Fusion => "fusion",
        Transformation::Interchange => "interchange",
        Transformation::Jam(_) => "unroll-and-jam",
    };
    let cause = match &obstacle {
        Obstacle::Dependence(dependence) => dependence,
        Obstacle::Scalar => "a dependence through a scalar",
        Obstacle::NotTight => "code that keeps the loops from being tightly nested",
        Obstacle::NotAdjacent => "code that keeps the loops from being adjacent",
        Obstacle::Limits => "limits or guards that differ",
        Obstacle::Size => "the loop's size or its few trips",
    };
    format!("{name} is forbidden by {cause}")
}
