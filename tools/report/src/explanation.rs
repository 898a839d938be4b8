//! Puts a loop's verdict into sentences. Names from the machine or the program stand between backticks.

use crate::data::{Cycles, Limit};
use crate::evidence::{BankUse, LoopEvidence, MeasuredRecurrence};
use crate::tuning::{MANY_JUMPS, MAX_NAMED_CALLEES, MAX_NAMED_OPERATIONS, NOTABLE_SHARE};
use crate::verdict::{LoopVerdict, is_notable};

/// The first sentence explains the limit, and the others the lesser costs.
pub fn explain(evidence: &LoopEvidence, verdict: &LoopVerdict) -> Vec<String> {
    let mut sentences = vec![explain_limit(evidence, verdict.own_limit)];
    sentences.extend(verdict.lesser_limits.iter().map(|&limit| explain_limit(evidence, limit)));
    for (cycles, cause) in [(evidence.cycles.interlock, "Interlocks"), (evidence.cycles.empty, "Empty bundles")] {
        if is_notable(evidence, cycles) {
            sentences.push(format!("{cause} spend {} waiting for results.", average(evidence, cycles, "cycle")));
        }
    }
    if let Some(remark) = evidence.remark {
        sentences.push(format!("By the pipeliner's own model, {remark}."));
    }
    if evidence.inner_cycles > 0 {
        let position = if verdict.is_mostly_inner_loops { 0 } else { sentences.len() };
        sentences.insert(position, explain_limit(evidence, Limit::InnerLoops));
    }
    sentences
}

fn explain_limit(evidence: &LoopEvidence, limit: Limit) -> String {
    match limit {
        Limit::Unit => explain_units(evidence),
        Limit::Recurrence => explain_recurrence(evidence),
        Limit::Registers => explain_registers(evidence),
        Limit::Calls => explain_calls(evidence),
        Limit::Branches => explain_branches(evidence),
        Limit::InnerLoops => format!(
            "Its inner loops take {} an iteration, beside its own {}, which include entering and leaving them.",
            average(evidence, evidence.inner_cycles, "cycle"),
            number(evidence.interval())
        ),
        Limit::Stalls => explain_stalls(evidence),
        Limit::Memory => explain_memory(evidence),
        Limit::Latency => format!(
            "Iterations do not overlap, and the longest chain of dependent operations in one takes {}.",
            amount(evidence.chain.expect("this verdict rests on the chain"), "cycle")
        ),
        Limit::Schedule => {
            let tightest = evidence.resource_bound().max(evidence.recurrence_bound()).max(evidence.branch_bound());
            format!("No single bound explains the interval: the tightest would allow {}.", amount(tightest, "cycle"))
        }
    }
}

fn explain_stalls(evidence: &LoopEvidence) -> String {
    let Cycles { blocking, varying, .. } = evidence.cycles;
    let mut sentences = Vec::new();
    if blocking > 0 || varying == 0 {
        let cost = average(evidence, blocking, "cycle");
        sentences.push(match evidence.blocker {
            Some(name) => format!("Operations that stall the machine, chiefly `{name}`, cost {cost} an iteration."),
            None => format!("The machine's stall after each bundle costs {cost} an iteration."),
        });
    }
    if varying > 0 {
        let cost = average(evidence, varying, "cycle");
        sentences.push(format!("Results whose latency depends on their operands keep it waiting {cost} an iteration."));
    }
    sentences.join(" ")
}

fn explain_memory(evidence: &LoopEvidence) -> String {
    let Cycles { fetch, data, banks, .. } = evidence.cycles;
    let causes = [(fetch, "fetches"), (data, "loads and stores"), (banks, "conflicts between banks")];
    let parts = causes.iter().filter(|(cycles, _)| *cycles > 0);
    let parts: Vec<String> =
        parts.map(|&(cycles, cause)| format!("{} for {cause}", number(evidence.per_iteration(cycles)))).collect();
    let total = average(evidence, evidence.cycles.memory(), "cycle");
    let mut text = format!("Memory stalls the machine for {total} an iteration: {}.", parts.join(", "));
    for (misses, cache) in [(evidence.misses.instructions, "instruction"), (evidence.misses.data, "data")] {
        if misses > 0 {
            text += &format!(" The {cache} cache misses {}.", average(evidence, misses, "line"));
        }
    }
    text
}

fn explain_units(evidence: &LoopEvidence) -> String {
    let Some((busiest, others)) = evidence.demands.split_first() else {
        // On a machine without units, only stalls count towards this bound.
        return explain_limit(evidence, Limit::Stalls);
    };
    let mut text = format!(
        "An iteration needs `{}` {}, and the machine has {}, so that takes {}.",
        busiest.name(),
        average(evidence, busiest.reservations, "time"),
        busiest.instances,
        amount(evidence.resource_bound(), "cycle"),
    );
    // This is what would limit the loop if the busiest units were multiplied.
    let next = others.iter().find(|other| other.units.iter().all(|unit| !busiest.units.contains(unit)));
    if let Some(next) = next
        && next.reservations > 0
    {
        let cycles = amount(next.cycles() / evidence.iterations as f64, "cycle");
        text += &format!(" Next comes `{}`, with {cycles}.", next.name());
    }
    text
}

fn explain_recurrence(evidence: &LoopEvidence) -> String {
    let (Some(MeasuredRecurrence { path, cycles, share }), None) =
        (&evidence.recurrence, evidence.pipeliners_recurrence())
    else {
        let cost = amount(evidence.recurrence_bound(), "cycle");
        return format!("Each iteration waits {cost} for the memory accesses or the exit test of the one before.");
    };
    let named = path.operations.iter().take(MAX_NAMED_OPERATIONS);
    let names: Vec<String> = named.map(|operation| format!("`{}`", operation.form.name)).collect();
    let mut text = format!("A recurrence through {}", names.join(" → "));
    if path.operations.len() > names.len() {
        text += &format!(" and {} more", path.operations.len() - names.len());
    }
    text += &format!(" takes {}", amount(*cycles, "cycle"));
    if *share < 1.0 - NOTABLE_SHARE {
        text += &format!(" in {:.0}% of iterations.", 100.0 * share);
    } else {
        text += " an iteration.";
    }
    if path.is_through_memory {
        text += " It includes a load that may read what a store wrote.";
    }
    text
}

fn explain_registers(evidence: &LoopEvidence) -> String {
    let mut text = match evidence.spills {
        0 => "A shorter kernel would need more registers.".to_owned(),
        spills => format!(
            "Spills and reloads are {} of an iteration's {}.",
            number(evidence.per_iteration(spills)),
            average(evidence, evidence.operations, "operation")
        ),
    };
    if let Some(BankUse { name, live, registers }) = evidence.fullest_bank {
        text += &format!(" Up to {live} of the {registers} registers in `{name}` are live.");
    }
    if evidence.calls > 0 {
        text += " Only the preserved ones survive its calls.";
    }
    text
}

fn explain_calls(evidence: &LoopEvidence) -> String {
    let calls = format!("An iteration makes {}", average(evidence, evidence.calls, "call"));
    let named = &evidence.callees[..evidence.callees.len().min(MAX_NAMED_CALLEES)];
    if named.is_empty() {
        return format!("{calls}, and no work overlaps a call.");
    }
    let parts =
        named.iter().map(|callee| format!("{} in `{}`", number(evidence.per_iteration(callee.cycles)), callee.name));
    let total = average(evidence, evidence.callee_cycles(), "cycle");
    let mut text = format!("{calls}, and so spends {total} beside its own: {}.", parts.collect::<Vec<_>>().join(", "));
    if let Some(callee) = named.iter().find(|callee| stands_for_operation(callee.name)) {
        text += &format!(" `{}` stands in for an operation that the machine lacks.", callee.name);
    }
    text
}

/// Whether the compiler calls this routine in place of a primitive, such as a division.
fn stands_for_operation(function: &str) -> bool {
    mdl_opt::ROUTINES.iter().any(|(routine, opcode)| *routine == function && opcode.is_some())
}

fn explain_branches(evidence: &LoopEvidence) -> String {
    let mut text = format!(
        "An iteration has {}, which alone would take {}.",
        average(evidence, evidence.jumps + evidence.calls, "jump"),
        amount(evidence.branch_bound(), "cycle")
    );
    for (cycles, cause) in
        [(evidence.cycles.delay, "Empty delay slots"), (evidence.cycles.taken, "Stalls of taken jumps")]
    {
        if cycles > 0 {
            text += &format!(" {cause} lose {}.", average(evidence, cycles, "cycle"));
        }
    }
    if evidence.per_iteration(evidence.jumps) > MANY_JUMPS {
        text += " They cut the body into short pieces, which overlap little.";
    }
    text
}

/// A count of the whole run as an [`amount`] for each iteration.
fn average(evidence: &LoopEvidence, total: u64, noun: &str) -> String {
    amount(evidence.per_iteration(total), noun)
}

/// Such as `1 cycle` or `2.5 cycles`.
fn amount(value: f64, noun: &str) -> String {
    let number = number(value);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// With the digits that matter.
fn number(value: f64) -> String {
    let text = format!("{value:.*}", if value < 10.0 { 2 } else { 1 });
    let text = text.trim_end_matches('0').trim_end_matches('.');
    if text == "0" && value > 0.0 { "under 0.01".to_owned() } else { text.to_owned() }
}
