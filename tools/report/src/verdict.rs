//! Decides what limits a loop, and says it in words.

use crate::bounds::Demand;
use crate::data::Limit;
use crate::loops::{Circuit, Evidence};

/// A bound explains an interval of which it is at least this share.
const EXPLAINS: f64 = 0.8;
/// Stalls that take this share of a loop's cycles are its limit.
const MANY_STALLS: f64 = 0.4;
/// Spills are the limit if they are this share of a loop's operations, or of the work of its busiest unit.
const MANY_SPILLS: f64 = 0.2;
/// A cost below this share goes unmentioned.
const NOTABLE: f64 = 0.05;
/// How many operations of a recurrence, and how many callees, are named.
const MAX_OPERATIONS: usize = 8;
const MAX_CALLEES: usize = 3;

impl Evidence<'_> {
    fn each(&self, total: u64) -> f64 {
        total as f64 / self.iterations as f64
    }

    pub fn interval(&self) -> f64 {
        self.each(self.cycles.total())
    }

    pub fn callee_cycles(&self) -> u64 {
        self.callees.iter().map(|(_, cycles)| cycles).sum()
    }

    pub fn resource_bound(&self) -> f64 {
        self.demands.first().map_or(0.0, Demand::cycles) / self.iterations as f64
    }

    pub fn branch_bound(&self) -> f64 {
        self.each(self.jump_cycles)
    }

    pub fn recurrence_bound(&self) -> f64 {
        self.recurrence_in_code().max(self.recurrence_in_plan())
    }

    fn recurrence_in_code(&self) -> f64 {
        self.circuit.as_ref().map_or(0.0, |circuit| circuit.cycles * circuit.share)
    }

    /// The pipeliner also knows of the order of accesses, and of what may not pass the loop's test. Its bound is a
    /// whole number, so it adds something only where it exceeds the others rounded up.
    fn recurrence_in_plan(&self) -> f64 {
        let known = self.circuit.as_ref().map_or(0.0, |circuit| circuit.cycles).max(self.branch_bound()).ceil();
        let planned = self.kernel.map(|kernel| f64::from(kernel.recurrence_bound));
        planned.filter(|&bound| known < bound && bound <= self.interval()).unwrap_or(0.0)
    }

    fn is_pipelined(&self) -> bool {
        self.kernel.is_some_and(|kernel| kernel.stages > 1)
    }

    /// It leaves out inner loops.
    fn own_limit(&self) -> Limit {
        let interval = self.interval();
        if self.callee_cycles() > self.cycles.total() {
            return Limit::Calls;
        } else if self.each(self.cycles.blocking) >= MANY_STALLS * interval {
            return Limit::Stalls;
        }
        // No unit works during these stalls. Of equal bounds the last wins, since more units would not lift it.
        let frozen = self.each(self.cycles.blocking + self.cycles.taken);
        let bounds = [
            (Limit::Unit, self.resource_bound() + frozen),
            (Limit::Recurrence, self.recurrence_bound()),
            (Limit::Branches, self.branch_bound()),
        ];
        let (tightest, bound) = bounds.into_iter().fold(bounds[0], |a, b| if b.1 >= a.1 { b } else { a });
        let are_many = |spills: u64, all: u64| spills > 0 && spills as f64 >= MANY_SPILLS * all as f64;
        let lacks_registers = self.kernel.is_some_and(|kernel| kernel.lacks_registers);
        match tightest {
            _ if are_many(self.spills, self.operations) => Limit::Registers,
            Limit::Unit if self.demands.first().is_some_and(|it| are_many(it.by_spills, it.reservations)) => {
                Limit::Registers
            }
            _ if bound >= EXPLAINS * interval || bound.ceil() >= interval => tightest,
            _ if lacks_registers => Limit::Registers,
            _ if self.each(self.calls) >= 0.5 => Limit::Calls,
            _ if self.each(self.jumps) > 1.5 => Limit::Branches,
            _ if !self.is_pipelined() && self.chain.is_some_and(|chain| chain > bound) => Limit::Latency,
            _ => Limit::Schedule,
        }
    }

    /// The limit, and sentences of which the first explains it.
    pub fn verdict(&self) -> (Limit, Vec<String>) {
        let (limit, interval) = (self.own_limit(), self.interval());
        let is_notable = |cycles: u64| self.each(cycles) >= NOTABLE * interval;
        let others = [
            (Limit::Unit, self.resource_bound() >= EXPLAINS * interval),
            (Limit::Recurrence, self.recurrence_bound() >= EXPLAINS * interval),
            (
                Limit::Branches,
                self.branch_bound() >= EXPLAINS * interval || is_notable(self.cycles.taken + self.cycles.delay),
            ),
            (Limit::Registers, self.spills > 0),
            (Limit::Calls, is_notable(self.callee_cycles())),
            (Limit::Stalls, is_notable(self.cycles.blocking)),
        ];
        let others = others.into_iter().filter(|&(other, matters)| matters && other != limit).map(|(other, _)| other);
        let mut sentences: Vec<String> = [limit].into_iter().chain(others).map(|topic| self.explain(topic)).collect();
        for (cycles, what) in [(self.cycles.interlock, "Interlocks"), (self.cycles.empty, "Empty bundles")] {
            let cost = amount(self.each(cycles), "cycle");
            sentences.extend(is_notable(cycles).then(|| format!("{what} spend {cost} waiting for results.")));
        }
        sentences.extend(self.remark.map(|remark| format!("By the pipeliner's own model, {remark}.")));
        if self.inner_cycles > self.cycles.total() + self.callee_cycles() {
            sentences.insert(0, self.explain(Limit::InnerLoops));
            return (Limit::InnerLoops, sentences);
        }
        sentences.extend((self.inner_cycles > 0).then(|| self.explain(Limit::InnerLoops)));
        (limit, sentences)
    }

    fn explain(&self, topic: Limit) -> String {
        let cycles = |total: u64| amount(self.each(total), "cycle");
        match topic {
            Limit::Unit => self.explain_units(),
            Limit::Recurrence => self.explain_recurrence(),
            Limit::Registers => self.explain_registers(),
            Limit::Calls => self.explain_calls(),
            Limit::Branches => self.explain_branches(),
            Limit::InnerLoops => format!(
                "Its inner loops take {} an iteration, beside its own {}, which include entering and leaving them.",
                cycles(self.inner_cycles),
                number(self.interval())
            ),
            Limit::Stalls => format!(
                "Operations that stall the machine, chiefly `{}`, cost {} an iteration.",
                self.blocker.unwrap_or_default(),
                cycles(self.cycles.blocking)
            ),
            Limit::Latency => format!(
                "Iterations do not overlap, and the longest chain of dependent operations in one takes {}.",
                amount(self.chain.unwrap_or_default(), "cycle")
            ),
            Limit::Schedule => format!(
                "No single bound explains the interval: the tightest would allow {}.",
                amount(self.resource_bound().max(self.recurrence_bound()).max(self.branch_bound()), "cycle")
            ),
        }
    }

    fn explain_units(&self) -> String {
        let Some((busiest, others)) = self.demands.split_first() else { return String::new() };
        let name = |demand: &Demand| format!("`{}`", demand.units.join(" | "));
        let is_apart = |other: &&Demand| other.units.iter().all(|unit| !busiest.units.contains(unit));
        let next = others.iter().find(is_apart).filter(|next| next.reservations > 0).map(|next| {
            format!(" Next comes {}, with {}.", name(next), amount(next.cycles() / self.iterations as f64, "cycle"))
        });
        format!(
            "An iteration needs {} {}, and the machine has {}, so that takes {}.{}",
            name(busiest),
            amount(self.each(busiest.reservations), "time"),
            busiest.instances,
            amount(self.resource_bound(), "cycle"),
            next.unwrap_or_default()
        )
    }

    fn explain_recurrence(&self) -> String {
        let circuit = self.circuit.as_ref().filter(|_| self.recurrence_in_plan() == 0.0);
        let Some(Circuit { recurrence, names, cycles, share }) = circuit else {
            let cost = amount(self.recurrence_bound(), "cycle");
            return format!("Each iteration waits {cost} for the memory accesses or the exit test of the one before.");
        };
        let named: Vec<String> = names.iter().take(MAX_OPERATIONS).map(|name| format!("`{name}`")).collect();
        let more =
            if names.len() > named.len() { format!(" and {} more", names.len() - named.len()) } else { String::new() };
        let when = if *share < 1.0 - NOTABLE {
            format!("in {:.0}% of iterations", 100.0 * share)
        } else {
            "an iteration".to_owned()
        };
        let memory =
            if recurrence.is_through_memory { " It includes a load that may read what a store wrote." } else { "" };
        format!("A recurrence through {}{more} takes {} {when}.{memory}", named.join(" → "), amount(*cycles, "cycle"))
    }

    fn explain_registers(&self) -> String {
        let cost = match self.spills {
            0 => "A shorter kernel would need more registers.".to_owned(),
            spills => format!(
                "Spills and reloads are {} of an iteration's {}.",
                number(self.each(spills)),
                amount(self.each(self.operations), "operation")
            ),
        };
        let fullest =
            self.fullest.map(|(bank, live, all)| format!(" Up to {live} of the {all} registers in `{bank}` are live."));
        let calls = if self.calls > 0 { " Only the preserved ones survive its calls." } else { "" };
        format!("{cost}{}{calls}", fullest.unwrap_or_default())
    }

    fn explain_calls(&self) -> String {
        let calls = format!("An iteration makes {}", amount(self.each(self.calls), "call"));
        let named = &self.callees[..self.callees.len().min(MAX_CALLEES)];
        if named.is_empty() {
            return format!("{calls}, and no work overlaps a call.");
        }
        let is_primitive = |name: &str| mdl_opt::ROUTINES.iter().any(|(own, opcode)| *own == name && opcode.is_some());
        let lacking = match named.iter().find(|(name, _)| is_primitive(name)) {
            Some((name, _)) => format!(" `{name}` stands in for an operation that the machine lacks."),
            None => String::new(),
        };
        let parts: Vec<String> =
            named.iter().map(|&(name, cycles)| format!("{} in `{name}`", number(self.each(cycles)))).collect();
        let total = amount(self.each(self.callee_cycles()), "cycle");
        format!("{calls}, and so spends {total} beside its own: {}.{lacking}", parts.join(", "))
    }

    fn explain_branches(&self) -> String {
        let jumps = amount(self.each(self.jumps + self.calls), "jump");
        let losses = [(self.cycles.delay, "Empty delay slots"), (self.cycles.taken, "Stalls of taken jumps")];
        let losses = losses.into_iter().filter(|&(cycles, _)| cycles > 0);
        let losses: String =
            losses.map(|(cycles, what)| format!(" {what} lose {}.", amount(self.each(cycles), "cycle"))).collect();
        let pieces = if self.each(self.jumps) > 1.5 {
            " They cut the body into short pieces, which overlap little."
        } else {
            ""
        };
        format!(
            "An iteration has {jumps}, which alone would take {}.{losses}{pieces}",
            amount(self.branch_bound(), "cycle")
        )
    }
}

/// With the digits that matter.
fn number(value: f64) -> String {
    let text = format!("{value:.*}", if value < 10.0 { 2 } else { 1 });
    let text = text.trim_end_matches('0').trim_end_matches('.');
    if text == "0" && value > 0.0 { "under 0.01".to_owned() } else { text.to_owned() }
}

fn amount(value: f64, noun: &str) -> String {
    let number = number(value);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}
