//! Restructures loop nests, after Wolfe's "Scalar vs. Parallel Optimizations".
//!
//! The paper's point is that scalar optimisations, which clang has already made, block the transformations of loops
//! (section 4), and that no fixed order of those is best for all machines (section 5). So a nest is *raised* from the
//! flow graph to a tree, where the scalar optimisations that stand in the way are undone and the loops are
//! transformed. It is *lowered* again only if a variant was chosen.
//!
//! In this nest, invariant code motion has put a load between the loops, and the inner loop carries a dependence:
//!
//! ```text
//! for j: t = d[j]                         for i:
//!        for i:                     =>        for j:
//!            b[i+1][j] = t * b[i][j]              b[i+1][j] = d[j] * b[i][j]
//! ```
//!
//! Sinking the load makes the loops tightly nested. They can then be interchanged, and the inner one is parallel. If
//! `b` and `d` are pointers, that is legal only if the arrays do not overlap. The new nest is then *versioned*: a test
//! at run time chooses between it and the source's.
//!
//! | Step | Modules |
//! | --- | --- |
//! | The tree | [`tree`], [`expr`], [`polynomial`] |
//! | Raising | [`survey`], [`raise`], [`trips`] |
//! | Dependences (section 3) | [`dependence`], [`subscripts`], [`equation`], [`assumptions`], [`reduction`] |
//! | The inverses of scalar optimisations (section 4) | [`inverses`], [`demotion`] |
//! | Transformations (section 4) | [`distribution`], [`fusion`], [`interchange`], [`jam`], joined by [`moves`] |
//! | Finishing a variant | [`replacement`], [`parallel`] |
//! | Choosing (section 5) | [`search`], [`oracle`], [`body`] |
//! | Lowering and reporting | [`lower`], [`remarks`] |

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

use crate::tuning::nest_search::LEAST_GAIN;
use crate::tuning::vectorise::MAX_COMPARED_NESTS;
use crate::{Target, loops, scopes, simplify, ssa, vectorise};
use body::OracleMachine;
use editor::Editor;
use inverses::Inverses;
use mdl_ir::flow::{Flow, LoopId, reverse_post_order};
use mdl_ir::{Function, Location, narrate};
use raise::NestRegion;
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
    /// Set once a nest has been rewritten.
    pub has_rewritten: bool,
}

/// A nest that has been raised, and has its induction variables in closed form.
struct Raised<'a> {
    editor: Editor<'a>,
    source: Nest,
    region: NestRegion,
}

impl<'a> Raised<'a> {
    /// Raises a loop, and if `with_next` is set, the code up to and including the next loop.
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
        Ok(Raised { editor, source, region })
    }
}

/// Changes the flow graph by `lower_nests`, which calls [`Raised::lower`], and then restores SSA form.
fn with_repair(function: &mut Function, lower_nests: impl FnOnce(&mut Function)) {
    scopes::keep_true(function, lower_nests);
    function.reorder(&reverse_post_order(function));
    ssa::repair(function);
}

/// The blocks must be in reverse post-order. The function stays just as it is unless some nest is rewritten.
pub(crate) fn restructure(function: &mut Function, target: &Target, how: &mut Restructuring) -> bool {
    let has_back_edge =
        function.blocks.iter_enumerated().any(|(id, block)| block.edges.iter().any(|edge| edge.to <= id));
    if how.strategy == Nests::None || !has_back_edge {
        return false;
    }
    let mut draft = function.clone();
    let flow = loops::with_preheaders(&mut draft);
    let frequencies = flow.frequencies(&draft);
    let machine = OracleMachine::of(target);
    let mut survey = Survey::of(&draft, &flow);
    let mut chosen = Vec::new();
    // Outer loops come first. A nest that gains nothing as a whole leaves its inner loops to be tried by themselves.
    for &header in &flow.order {
        let Some(id) = survey.loop_headed_by(header) else { continue };
        for with_next in [true, false] {
            if survey.is_taken[header] {
                break;
            }
            let Some(mut raised) = try_to_raise(&survey, id, with_next, target, how) else { continue };
            let frequency = frequencies[raised.region.preheader].into();
            let variant = raised.choose(&draft, how, &machine, frequency);
            let variant = variant.filter(|variant| !with_next || raised.is_fused_in(variant));
            let variant = variant.filter(|variant| {
                let is_compared =
                    how.strategy == Nests::Oracle && chosen.len() < MAX_COMPARED_NESTS && vectorise::is_wanted(target);
                !is_compared || raised.suits_vectors(variant, &draft, &flow, target)
            });
            let verdict = if variant.is_some() { "is rewritten" } else { "stays" };
            narrate!(Nests, "the nest of {} loops at block {} {verdict}", raised.source.source_loops, header.index());
            if let Some(remarks) = &mut how.remarks {
                raised.explain(variant.as_ref(), with_next, remarks);
            }
            if let Some(variant) = variant {
                for &block in &raised.region.blocks {
                    survey.is_taken[block] = true;
                }
                chosen.push((raised, variant));
            }
        }
    }
    if chosen.is_empty() {
        return false;
    }
    with_repair(&mut draft, |draft| {
        for (raised, variant) in &mut chosen {
            raised.lower(draft, variant);
        }
    });
    *function = draft;
    how.has_rewritten = true;
    true
}

/// Raises a loop by itself, or `with_next` if the two could be fused.
fn try_to_raise<'a>(
    survey: &Survey,
    id: LoopId,
    with_next: bool,
    target: &Target<'a>,
    how: &mut Restructuring,
) -> Option<Raised<'a>> {
    if with_next && !survey.is_followed_by_loop(id) {
        return None;
    }
    let raised = Raised::new(survey, id, with_next, &target.module.tags, Inverses::ALL, how.remarks.is_some());
    if with_next {
        return raised.ok().filter(Raised::has_two_alike);
    }
    if let Err(refusal) = raised {
        narrate!(Nests, "the loop at block {} is no nest: {refusal}", survey.flow.loops[id].header.index());
        if let Some(remarks) = &mut how.remarks {
            remarks.push(remarks::refused(survey, id, refusal));
        }
    }
    raised.ok()
}

impl Raised<'_> {
    /// `frequency` is how often the nest runs in a call.
    fn choose(
        &mut self,
        function: &Function,
        how: &Restructuring,
        machine: &OracleMachine,
        frequency: f64,
    ) -> Option<Nest> {
        let Raised { editor, source, region } = self;
        match how.strategy {
            Nests::None => None,
            Nests::Fixed => search::fixed(editor, source),
            Nests::Oracle => search::guided(editor, source, machine, frequency),
            Nests::Exhaustive => search::exhaustive(editor, source, &mut |editor, variant| {
                let mut function = function.clone();
                if let Some(variant) = variant {
                    with_repair(&mut function, |function| lower::lower(function, editor, source, variant, region));
                }
                how.measure?(function)
            }),
        }
    }

    /// The oracle rates scalar code. If the source can be vectorised, a variant must be faster than that too.
    fn suits_vectors(&mut self, variant: &Nest, function: &Function, flow: &Flow, target: &Target) -> bool {
        let places: Vec<Location> = tree::loops(&self.source.body).iter().map(|nest_loop| nest_loop.location).collect();
        let source = vectorise::estimate(function, flow, &places, target);
        if !source.has_vector_loop {
            return true;
        }
        let mut lowered = function.clone();
        with_repair(&mut lowered, |function| self.lower(function, variant));
        simplify::simplify(&mut lowered, target);
        let flow = loops::with_preheaders(&mut lowered);
        let cycles = vectorise::estimate(&lowered, &flow, &places, target).cycles;
        narrate!(Nests, "with vectors, the source takes {:.0} cycles and the variant {cycles:.0}", source.cycles);
        cycles < source.cycles * (1.0 - LEAST_GAIN)
    }

    /// Puts a variant in the place of the source.
    fn lower(&mut self, function: &mut Function, variant: &Nest) {
        lower::lower(function, &mut self.editor, &self.source, variant, &self.region);
    }

    /// Whether a later loop could be fused with the first, or with one that is interchanged with either.
    fn has_two_alike(&self) -> bool {
        let Some((first, rest)) = self.source.body.split_first() else { return false };
        let later = tree::loops(rest);
        tree::loops(std::slice::from_ref(first)).iter().any(|a| later.iter().any(|b| a.range.trips == b.range.trips))
    }

    /// Loops are rewritten together only for the sake of fusing them, since they then share one run-time test.
    fn is_fused_in(&self, nest: &Nest) -> bool {
        let kept: Vec<u32> = tree::loops(&nest.body).iter().map(|nest_loop| nest_loop.source).collect();
        tree::loops(&self.source.body).iter().any(|nest_loop| !kept.contains(&nest_loop.source))
    }
}
