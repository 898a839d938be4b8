//! Restructures loop nests, after Wolfe's "Scalar vs. Parallel Optimizations".
//!
//! A nest is raised from the flow graph to a tree, where the scalar optimisations that stand in the way are undone
//! and the loops are transformed. It is lowered again only if a variant was chosen.

mod assumptions;
mod body;
mod demotion;
mod dependence;
mod distribution;
mod editor;
mod equation;
mod expr;
mod fusion;
mod interchange;
mod inverses;
mod jam;
mod lower;
mod moves;
mod oracle;
mod parallel;
mod polynomial;
mod raise;
mod reduction;
mod remarks;
mod replacement;
mod search;
mod subscripts;
mod survey;
#[cfg(test)]
mod tests;
mod tree;
mod trips;

pub(crate) use parallel::confirm_marks;

use crate::{Target, loops, scopes, ssa};
use body::Machine;
use editor::Editor;
use inverses::Inverses;
use mdl_ir::flow::{LoopId, reverse_post_order};
use mdl_ir::{Function, Location};
use raise::Region;
use survey::Survey;
use tree::Nest;

/// How the transformations of each loop nest are chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Nests {
    /// Nests stay as they are.
    #[default]
    None,
    /// In one order, whatever the machine.
    Fixed,
    /// By compiling every legal variant.
    Exhaustive,
    /// By estimates from the machine's units, latencies and registers.
    Oracle,
}

/// Compiles a function without restructuring it, and gives the cycles that a call is expected to take.
pub type Measure<'a> = &'a dyn Fn(Function) -> Option<f64>;

#[derive(Default)]
pub struct Restructuring<'a> {
    pub strategy: Nests,
    /// Exhaustive search needs it.
    pub measure: Option<Measure<'a>>,
    /// If it is there, it receives what was done to each nest, and what was not.
    pub remarks: Option<Vec<(Location, String)>>,
}

/// A nest that has been raised, and has its induction variables in closed form.
struct Raised<'a> {
    editor: Editor<'a>,
    source: Nest,
    region: Region,
    /// How many loops are around it.
    depth: u32,
}

impl<'a> Raised<'a> {
    fn new(
        survey: &Survey,
        id: LoopId,
        with_next: bool,
        tags: &'a mdl_ir::TagTree,
        inverses: Inverses,
        wants_remarks: bool,
    ) -> Result<Self, raise::Refusal> {
        let (exprs, mut source, region) = raise::raise(survey, id, with_next)?;
        let mut editor = Editor::new(exprs, tags, inverses, wants_remarks);
        editor.close_forms(&mut source);
        editor.survey_source(&mut source);
        Ok(Raised { editor, source, region, depth: survey.flow.loops[id].depth - 1 })
    }
}

/// Puts each nest in the place of its region, inside that many loops.
fn lower<'a, 'b: 'a>(
    function: &mut Function,
    nests: impl IntoIterator<Item = (&'a mut Editor<'b>, &'a Nest, &'a Region, u32)>,
) {
    scopes::keep_true(function, |function| {
        for (editor, nest, region, depth) in nests {
            let test = editor.version_test(nest);
            lower::lower(function, &mut editor.exprs, nest, test, region, depth);
        }
    });
    function.reorder(&reverse_post_order(function));
    ssa::repair(function);
}

pub(crate) fn restructure(function: &mut Function, target: &Target, how: &mut Restructuring) -> bool {
    let has_back_edge =
        function.blocks.iter_enumerated().any(|(id, block)| block.edges.iter().any(|edge| edge.to <= id));
    if how.strategy == Nests::None || !has_back_edge {
        return false;
    }
    let mut draft = function.clone();
    let flow = loops::with_preheaders(&mut draft);
    let (mut survey, machine, heats) = (Survey::of(&draft, &flow), Machine::of(target), flow.frequencies(&draft));
    let mut chosen = Vec::new();
    // A nest that gains nothing as a whole leaves its inner loops to be tried by themselves.
    for id in flow.order.iter().filter_map(|&block| flow.loop_of[block].filter(|&id| flow.loops[id].header == block)) {
        for with_next in [true, false] {
            if survey.is_taken[flow.loops[id].header] || with_next && !survey.is_followed_by_loop(id) {
                continue;
            }
            let mut raised =
                match Raised::new(&survey, id, with_next, &target.module.tags, Inverses::ALL, how.remarks.is_some()) {
                    Ok(raised) if with_next && !raised.has_two_alike() => continue,
                    Ok(raised) => raised,
                    Err(refusal) => {
                        let remarks = how.remarks.as_mut().filter(|_| !with_next);
                        remarks.into_iter().for_each(|remarks| remarks.push(remarks::refused(&survey, id, refusal)));
                        continue;
                    }
                };
            let heat = heats[raised.region.preheader].into();
            let nest = raised.choose(&draft, how, &machine, heat).filter(|nest| !with_next || raised.is_fused_in(nest));
            if let Some(remarks) = &mut how.remarks {
                raised.explain(nest.as_ref(), with_next, remarks);
            }
            if let Some(nest) = nest {
                raised.region.blocks.iter().for_each(|&block| survey.is_taken[block] = true);
                chosen.push((raised, nest));
            }
        }
    }
    if chosen.is_empty() {
        return false;
    }
    lower(
        &mut draft,
        chosen.iter_mut().map(|(raised, nest)| (&mut raised.editor, &*nest, &raised.region, raised.depth)),
    );
    *function = draft;
    true
}

impl Raised<'_> {
    fn choose(&mut self, function: &Function, how: &Restructuring, machine: &Machine, heat: f64) -> Option<Nest> {
        let Raised { editor, source, region, depth } = self;
        match how.strategy {
            Nests::None => None,
            Nests::Fixed => search::fixed(editor, source),
            Nests::Oracle => search::guided(editor, source, machine, heat),
            Nests::Exhaustive => search::exhaustive(editor, source, &mut |editor, variant| {
                let mut function = function.clone();
                if let Some(variant) = variant {
                    lower(&mut function, [(editor, variant, &*region, *depth)]);
                }
                how.measure?(function)
            }),
        }
    }

    /// Whether a later loop could be fused with the first, or with one that is interchanged with either.
    fn has_two_alike(&self) -> bool {
        let Some((first, rest)) = self.source.body.split_first() else { return false };
        let (first, rest) = (tree::loops(std::slice::from_ref(first)), tree::loops(rest));
        first.iter().any(|a| rest.iter().any(|b| a.range.trips == b.range.trips))
    }

    /// Loops are rewritten together only for the sake of fusing them, since they then share one run-time test.
    fn is_fused_in(&self, nest: &Nest) -> bool {
        let kept: Vec<u32> = tree::loops(&nest.body).iter().map(|found| found.source).collect();
        tree::loops(&self.source.body).iter().any(|found| !kept.contains(&found.source))
    }
}
