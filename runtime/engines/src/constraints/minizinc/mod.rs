//! Writes a function's model in MiniZinc, for other solvers.
//!
//! It has all of the function's blocks, with relaxed edges. It states each constraint in Unison's form, with integers,
//! `cumulative` and `diffn`, and shares none of the Boolean encoding that huub gets. So an optimum that another solver
//! finds for it is an independent check of the bounds that the engine claims.
//!
//! The names of a block's variables start with its number, as in `b2_cycle5`. An operation's instruction counts from 1,
//! and is 0 while the operation is inactive. A pick is the number of a temporary, or -1 for a use that is not read.

mod block;

use super::presolve::serial_length;
use super::problem::{FunctionProblem, TempPlaces};
use crate::progress::Objective;
use crate::tuning::cp::WEIGHT_OF_ENTRY;
use mdl_code::MachineModel;
use std::collections::{BTreeMap, BTreeSet};

/// The groups of variables, in the order in which a solver is told to decide them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum SearchPhase {
    Lengths,
    Instructions,
    Picks,
    Cycles,
    Places,
}

impl SearchPhase {
    const ALL: [SearchPhase; 5] =
        [SearchPhase::Lengths, SearchPhase::Instructions, SearchPhase::Picks, SearchPhase::Cycles, SearchPhase::Places];
}

#[derive(Default)]
struct MiniZincText {
    lines: Vec<String>,
    decisions: BTreeMap<SearchPhase, Vec<String>>,
    /// The terms of the objective.
    cost: Vec<String>,
}

impl MiniZincText {
    fn require(&mut self, constraint: String) {
        self.lines.push(format!("constraint {constraint};"));
    }

    fn declare(&mut self, phase: SearchPhase, domain: &str, name: &str) {
        self.lines.push(format!("var {domain}: {name};"));
        self.decisions.entry(phase).or_default().push(name.to_owned());
    }

    fn finish(self, objective: Objective) -> String {
        let unit = match objective {
            Objective::Cycles => format!("1/{WEIGHT_OF_ENTRY} cycle"),
            Objective::Size => "a byte".to_owned(),
        };
        let searches = SearchPhase::ALL.map(|phase| {
            let names = list(self.decisions.get(&phase).into_iter().flatten());
            format!("\n  int_search([{names}], input_order, indomain_min)")
        });
        format!(
            "% Scheduling and register allocation of one function. The cost is in units of {unit}.\n\
             % Places are the machine's registers in order, and then spill slots. Instruction 0 is inactive.\n\
             include \"cumulative.mzn\";\ninclude \"diffn.mzn\";\n\n{}\n\nvar int: cost = sum([{}]);\n\
             solve :: seq_search([{}\n]) minimize cost;\noutput [\"cost = \\(cost)\\n\"];\n",
            self.lines.join("\n"),
            list(&self.cost),
            list(searches),
        )
    }
}

/// `known_cost` is that of some solution, which bounds the lengths.
pub(super) fn model(problem: &FunctionProblem, objective: Objective, known_cost: u64, machine: MachineModel) -> String {
    let mut text = MiniZincText::default();
    let congruences: BTreeSet<_> = problem.labels().flat_map(|label| problem.blocks[label].congruences()).collect();
    for id in congruences {
        text.declare(SearchPhase::Places, &set(problem.congruences[id].allowed), &format!("congruence{}", id.index()));
    }
    for label in problem.labels() {
        let block = &problem.blocks[label];
        let serial = serial_length(block, machine);
        let horizon = match objective {
            Objective::Cycles => (known_cost / block.weight).min(serial.into()) as u32,
            Objective::Size => serial,
        };
        block::write(&mut text, label, block, horizon, objective, machine);
    }
    text.finish(objective)
}

fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

fn set(places: TempPlaces) -> String {
    format!("{{{}}}", list(places.iter().map(|place| place.index())))
}
