//! Writes the remarks of `--remarks`: what was done to a nest, and what forbade the rest.
//!
//! The first come from the chosen variant's history. For the second, each move is tried once more on the source.

use super::Raised;
use super::editor::NestObstacle;
use super::moves::{NestMove, Transformation, moves};
use super::raise::Refusal;
use super::survey::Survey;
use super::tree::{self, Nest};
use crate::tuning::nest_search::JAM_FACTORS;
use crate::tuning::nests::MAX_REMARK_LOOKBACK;
use mdl_ir::Location;
use mdl_ir::flow::LoopId;

type NestRemark = (Location, String);

pub(super) fn refused(survey: &Survey, id: LoopId, refusal: Refusal) -> NestRemark {
    let last = survey.latch(id).map_or(survey.flow.loops[id].header, |(latch, _)| latch);
    (survey.function.blocks[last].terminator().location, format!("the loop is not restructured, since {refusal}"))
}

impl Raised<'_> {
    /// Of loops that were raised together and stay apart, only their fusion is discussed: each gets its own turn.
    pub(super) fn explain(&mut self, chosen: Option<&Nest>, with_next: bool, remarks: &mut Vec<NestRemark>) {
        let only_fusion = with_next && chosen.is_none();
        let mut made: Vec<NestRemark> = chosen.map_or(Vec::new(), |nest| nest.history.clone());
        self.explain_forbidden_moves(only_fusion, &mut made);
        if !only_fusion {
            self.explain_outcome(chosen, &mut made);
        }
        // The loops of a nest that stays are discussed again by themselves.
        let recent = remarks.len().saturating_sub(MAX_REMARK_LOOKBACK);
        made.retain(|remark| !remarks[recent..].contains(remark));
        remarks.append(&mut made);
    }

    fn explain_forbidden_moves(&mut self, only_fusion: bool, made: &mut Vec<NestRemark>) {
        let loops = tree::loops(&self.source.body);
        for next @ NestMove { transformation, index } in moves(&self.source) {
            let is_discussed = if only_fusion {
                transformation == Transformation::Fusion && index == loops[0].index
            } else {
                // What forbids the least jam forbids the others.
                !matches!(transformation, Transformation::Jam(factor) if factor != JAM_FACTORS[0])
            };
            if is_discussed && let Err(obstacle) = self.editor.apply(&self.source, next) {
                let subject = loops.iter().find(|subject| subject.index == index).expect("a move names a loop");
                made.push((subject.location, forbidden(transformation, obstacle)));
            }
        }
    }

    fn explain_outcome(&mut self, chosen: Option<&Nest>, made: &mut Vec<NestRemark>) {
        let loops = tree::loops(&self.source.body);
        let Some(first) = loops.first() else { return };
        let mut say = |text: &str| made.push((first.location, text.to_owned()));
        match chosen {
            None => say("the loop stays as it is, since no legal variant is expected to gain enough"),
            Some(nest) if nest.assumptions.is_empty() => {}
            Some(_) => say("the loop is versioned: a test of overlap, strides or bounds chooses at run time"),
        }
        for innermost in loops.iter().filter(|nest_loop| nest_loop.is_innermost()) {
            if let Some(NestObstacle::Dependence(dependence)) = self.editor.carried_dependence(innermost) {
                made.push((
                    innermost.location,
                    format!("as written, the loop is not parallel: it carries {dependence}"),
                ));
            }
        }
    }
}

fn forbidden(transformation: Transformation, obstacle: NestObstacle) -> String {
    let name = match transformation {
        Transformation::Distribution => "distribution",
        Transformation::Fusion => "fusion",
        Transformation::Interchange => "interchange",
        Transformation::Jam(_) => "unroll-and-jam",
    };
    let cause = match &obstacle {
        NestObstacle::Dependence(dependence) => dependence,
        NestObstacle::Scalar => "a dependence through a scalar",
        NestObstacle::NotTight => "code that keeps the loops from being tightly nested",
        NestObstacle::NotAdjacent => "code that keeps the loops from being adjacent",
        NestObstacle::Limits => "limits or guards that differ",
        NestObstacle::Size => "the loop's size or its few trips",
    };
    format!("{name} is forbidden by {cause}")
}
