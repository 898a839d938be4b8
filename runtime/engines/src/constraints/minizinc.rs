//! Writes a function's model in MiniZinc, for other solvers: all of its blocks, with relaxed edges. It states each
//! constraint in the paper's form, and shares none of the encoding that huub gets.

use super::gaps::{Gap, is_forwarded};
use super::presolve::serial_length;
use super::problem::{Block, OpId, Places, Presence, Problem, Source, TempId, Use, WEIGHT_OF_ENTRY};
use super::resources::{clash, has_bundle_rule, resources};
use crate::context::Context;
use crate::progress::Objective;
use mdl_core::{MAX_LATENCY, MAX_REGISTERS};
use std::collections::BTreeSet;

fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

fn set(places: Places) -> String {
    format!("{{{}}}", list(places.iter().map(|place| place.index())))
}

#[derive(Default)]
struct Text {
    lines: Vec<String>,
    /// The variables in the order of the search: lengths, instructions, picks, cycles and places.
    decisions: [Vec<String>; 5],
    cost: Vec<String>,
}

struct Writer<'a> {
    text: &'a mut Text,
    block: &'a Block,
    /// The start of the block's names.
    b: String,
    horizon: u32,
    context: Context<'a>,
}

/// `most` is the cost of a known solution, which bounds the lengths.
pub(super) fn model(problem: &Problem, objective: Objective, most: u64, context: Context) -> String {
    let mut text = Text::default();
    let congruences: BTreeSet<_> = problem.labels().flat_map(|label| problem.blocks[label].congruences()).collect();
    for id in congruences {
        text.lines.push(format!("var {}: congruence{};", set(problem.congruences[id].allowed), id.index()));
        text.decisions[4].push(format!("congruence{}", id.index()));
    }
    for label in problem.labels() {
        let block = &problem.blocks[label];
        let serial = serial_length(block, context);
        let horizon =
            if objective == Objective::Cycles { (most / block.weight).min(serial.into()) as u32 } else { serial };
        Writer { text: &mut text, block, b: format!("b{}_", label.index()), horizon, context }.write(objective);
    }
    let unit = if objective == Objective::Cycles { format!("1/{WEIGHT_OF_ENTRY} cycle") } else { "a byte".to_owned() };
    let phases =
        text.decisions.iter().map(|names| format!("\n  int_search([{}], input_order, indomain_min)", list(names)));
    format!(
        "% Scheduling and register allocation of one function. The cost is in units of {unit}.\n\
         % Places are the machine's registers in order, and then spill slots. Instruction 0 is inactive.\n\
         include \"cumulative.mzn\";\ninclude \"diffn.mzn\";\n\n{}\n\nvar int: cost = sum([{}]);\n\
         solve :: seq_search([{}\n]) minimize cost;\noutput [\"cost = \\(cost)\\n\"];\n",
        text.lines.join("\n"),
        list(&text.cost),
        list(phases),
    )
}

impl Writer<'_> {
    fn name(&self, what: &str, index: usize) -> String {
        format!("{}{what}{index}", self.b)
    }

    fn instruction(&self, op: OpId) -> String {
        self.name("instruction", op.index())
    }

    fn cycle(&self, op: OpId) -> String {
        self.name("cycle", op.index())
    }

    fn place(&self, temp: TempId) -> String {
        self.name("place", temp.index())
    }

    fn pick(&self, op: OpId, read: usize) -> String {
        format!("{}_{read}", self.name("pick", op.index()))
    }

    fn require(&mut self, constraint: String) {
        self.text.lines.push(format!("constraint {constraint};"));
    }

    fn decide(&mut self, phase: usize, domain: String, name: String) {
        self.text.lines.push(format!("var {domain}: {name};"));
        self.text.decisions[phase].push(name);
    }

    /// A property of an operation's chosen instruction, which is 0 if it is inactive.
    fn chosen(&self, op: OpId, property: impl Fn(&super::problem::Instruction) -> u16) -> String {
        format!(
            "[{}][{} + 1]",
            list([0].into_iter().chain(self.block.ops[op].instructions.iter().map(property))),
            self.instruction(op)
        )
    }

    fn write(&mut self, objective: Objective) {
        let (block, machine, length) = (self.block, self.context.selector.machine, format!("{}length", self.b));
        self.text.lines.push(format!("\n% Block {}", self.b.trim_matches(['b', '_'])));
        self.decide(0, format!("0..{}", self.horizon), length.clone());
        // Each temporary's readers: the condition, and the cycle until which it is then live.
        let mut readers: Vec<Vec<(String, String)>> = vec![Vec::new(); block.temps.len()];
        for (id, op) in block.present() {
            self.operation(id, &length);
            for (read, &used) in op.uses.iter().enumerate() {
                let until = format!("{} + {}", self.cycle(id), block.read_delay((id, read)));
                self.choose(self.pick(id, read), used, Some(id), &until, &mut readers);
                self.read(id, read);
            }
        }
        for (index, exit) in block.exits.iter().enumerate().filter(|(_, exit)| !exit.is_dead) {
            let (pick, until) = (self.name("exit", index), (self.horizon + u32::from(MAX_LATENCY)).to_string());
            self.choose(pick.clone(), exit.used, None, &until, &mut readers);
            self.require(format!("{pick} >= 0"));
            for temp in block.candidates(exit.used.value, None) {
                self.require(format!(
                    "{pick} = {} -> {} = congruence{}",
                    temp.index(),
                    self.place(temp),
                    exit.congruence.index()
                ));
            }
        }
        for order in &block.precedences {
            let gap = Gap { early: order.is_exclusive.then_some(0), safe: Some(order.latency) };
            self.require(self.gap(order.from, gap, order.to));
        }
        self.bundles();
        self.rectangles(&readers);
        if objective == Objective::Cycles {
            return self.text.cost.push(format!("{} * {length}", block.weight));
        }
        let (width, has_interlocks) = (machine.fixed_bundle_bytes(), self.context.model.timing.has_interlocks);
        for (id, _) in block.present().filter(|_| width.is_none()) {
            self.text.cost.push(self.chosen(id, |found| machine.forms[found.form()].bytes.into()));
        }
        for now in 0..self.horizon {
            let idle = block
                .present()
                .map(|(id, _)| format!("({} = 0 \\/ {} != {now})", self.instruction(id), self.cycle(id)));
            let (is_idle, nop) = (format!("forall([{}])", list(idle)), machine.assembly.nop_bytes);
            self.text.cost.push(match (width, has_interlocks) {
                (Some(width), true) => format!("{width} * bool2int(not {is_idle})"),
                (Some(width), false) => format!("{width} * bool2int({length} > {now})"),
                (None, true) => break,
                (None, false) => format!("{nop} * bool2int({length} > {now} /\\ {is_idle})"),
            });
        }
    }

    fn operation(&mut self, id: OpId, length: &str) {
        let (op, machine, chosen, cycle) =
            (&self.block.ops[id], self.context.selector.machine, self.instruction(id), self.cycle(id));
        self.text
            .lines
            .push(format!("% {}", list(op.instructions.iter().map(|found| &machine.forms[found.form()].name))));
        self.decide(
            1,
            format!("{}..{}", u8::from(op.presence == Presence::Required), op.instructions.len()),
            chosen.clone(),
        );
        self.decide(3, format!("0..{}", self.horizon), cycle.clone());
        self.require(format!("{chosen} = 0 -> {cycle} = 0"));
        for (number, instruction) in (1..).zip(&op.instructions) {
            let timing = &self.context.model.timing.forms[instruction.form()];
            let tail = if self.block.leaves_function { timing.exposed } else { timing.busy };
            self.require(format!("{chosen} = {number} -> {cycle} + {tail} <= {length}"));
            if timing.jump > 0 {
                self.require(format!("{chosen} = {number} -> {cycle} + {} = {length}", timing.jump));
            }
            for (port, &temp) in instruction.writes.iter().zip(&op.defs) {
                self.require(format!("{chosen} = {number} -> {} in {}", self.place(temp), set(port.allowed)));
            }
        }
        let Some(first) = op.instructions.first() else { return };
        for halves in &machine.forms[first.form()].pairs {
            let [lows, highs] = halves.map(|operand| self.holders(id, operand));
            for ((low, if_low), (high, if_high)) in
                lows.iter().flat_map(|low| highs.iter().map(move |high| (low, high)))
            {
                let pairs = machine
                    .pairs
                    .iter()
                    .map(|pair| format!("{low} = {} /\\ {high} = {}", pair.halves[0].index(), pair.halves[1].index()));
                self.require(format!("{if_low} /\\ {if_high} -> exists([{}])", list(pairs)));
            }
        }
    }

    /// The places that an operand may name, each with its condition.
    fn holders(&self, id: OpId, operand: u8) -> Vec<(String, String)> {
        let (op, first) = (&self.block.ops[id], &self.block.ops[id].instructions[0]);
        if let Some(def) = first.writes.iter().position(|port| port.operand == operand) {
            return vec![(self.place(op.defs[def]), "true".to_owned())];
        }
        let reads = (0..op.uses.len()).filter(|&read| first.reads[read].is_some_and(|port| port.operand == operand));
        let picked = |read, temp: TempId| (self.place(temp), format!("{} = {}", self.pick(id, read), temp.index()));
        reads
            .flat_map(|read| self.block.candidates(op.uses[read].value, Some(id)).map(move |temp| picked(read, temp)))
            .collect()
    }

    fn choose(
        &mut self,
        pick: String,
        used: Use,
        reader: Option<OpId>,
        until: &str,
        readers: &mut [Vec<(String, String)>],
    ) {
        let temps: Vec<TempId> = self.block.candidates(used.value, reader).collect();
        self.decide(
            2,
            format!("{{{}}}", list([-1].into_iter().chain(temps.iter().map(|temp| temp.index() as i64)))),
            pick.clone(),
        );
        temps
            .into_iter()
            .for_each(|temp| readers[temp.index()].push((format!("{pick} = {}", temp.index()), until.to_owned())));
    }

    fn gap(&self, from: OpId, gap: Gap, to: OpId) -> String {
        let (from, to) = (self.cycle(from), self.cycle(to));
        let early = gap.early.map(|distance| format!("{to} = {from} + {distance}"));
        format!(
            "exists([{}])",
            list(early.into_iter().chain(gap.safe.map(|distance| format!("{to} >= {from} + {distance}"))))
        )
    }

    fn read(&mut self, id: OpId, read: usize) {
        let (block, op, pick, chosen) = (self.block, &self.block.ops[id], self.pick(id, read), self.instruction(id));
        self.require(format!("{pick} >= 0 <-> {} = 1", self.chosen(id, |found| found.reads[read].is_some().into())));
        for temp in block.candidates(op.uses[read].value, Some(id)) {
            let (picked, place) = (format!("{pick} = {}", temp.index()), self.place(temp));
            for (number, instruction) in (1..).zip(&op.instructions) {
                let Some(port) = instruction.reads[read] else { continue };
                let cannot = block.definer(temp).is_none() && is_forwarded((instruction, port), self.context);
                let allowed = if cannot { "false".to_owned() } else { format!("{place} in {}", set(port.allowed)) };
                let tie = instruction.tied_to(read).map(|def| format!(" /\\ {place} = {}", self.place(op.defs[def])));
                self.require(format!("{picked} /\\ {chosen} = {number} -> {allowed}{}", tie.unwrap_or_default()));
            }
            let Some(writer) = block.definer(temp) else { continue };
            self.require(format!("{picked} -> {} > 0", self.instruction(writer)));
            for (first, second, gap) in block.gaps(temp, (id, read), self.context) {
                let both = format!("{} = {} /\\ {chosen} = {}", self.instruction(writer), first + 1, second + 1);
                self.require(format!("{picked} /\\ {both} -> {}", self.gap(writer, gap, id)));
            }
        }
    }

    fn bundles(&mut self) {
        let (block, context) = (self.block, self.context);
        for resource in resources(block, context) {
            let jobs: Vec<_> =
                block.present().flat_map(|(id, _)| resource.offsets().map(move |offset| (id, offset))).collect();
            let starts = list(jobs.iter().map(|&(id, offset)| format!("{} + {offset}", self.cycle(id))));
            let amounts =
                list(jobs.iter().map(|&(id, offset)| self.chosen(id, |found| resource.demand(found.form(), offset))));
            self.require(format!(
                "cumulative([{starts}], [1 | job in 1..{}], [{amounts}], {})",
                jobs.len(),
                resource.capacity
            ));
        }
        for (id, op) in block.present() {
            for (number, ruled) in
                (1..).zip(&op.instructions).filter(|(_, found)| has_bundle_rule(found.form(), context))
            {
                for (other, _) in block.present().filter(|(other, _)| *other != id) {
                    let clashes = self.chosen(other, |found| clash(ruled.form(), found.form(), context).into());
                    self.require(format!(
                        "{} = {number} /\\ {clashes} = 1 -> {} != {}",
                        self.instruction(id),
                        self.cycle(id),
                        self.cycle(other)
                    ));
                }
            }
        }
    }

    /// A temporary that is not live has a place of its own, past all the real ones.
    fn rectangles(&mut self, readers: &[Vec<(String, String)>]) {
        let (block, mut sides) = (self.block, [Vec::new(), Vec::new(), Vec::new()]);
        for ((temp, found), readers) in block.temps.iter_enumerated().zip(readers) {
            let (place, parked) = (self.place(temp), MAX_REGISTERS + temp.index());
            let (start, landed) = match found.source {
                Source::Entry(entry) if !entry.is_dead => {
                    self.text.lines.push(format!("var int: {place} = congruence{};", entry.congruence.index()));
                    ("-1".to_owned(), "0".to_owned())
                }
                Source::Op(id, def) if block.ops[id].presence != Presence::Absent => {
                    let allowed = block.ops[id]
                        .instructions
                        .iter()
                        .fold(Places::default(), |all, found| all | found.writes[def].allowed);
                    self.decide(4, format!("{} union {{{parked}}}", set(allowed)), place.clone());
                    self.require(format!("{} = 0 -> {place} = {parked}", self.instruction(id)));
                    if block.ops[id].presence == Presence::Optional {
                        self.require(format!(
                            "{} > 0 -> exists([{}])",
                            self.instruction(id),
                            list(readers.iter().map(|reader| &reader.0))
                        ));
                    }
                    let is_shared = block.temps.indices().any(|other| block.exclusive_partner(other) == Some(temp));
                    (
                        self.cycle(id),
                        format!(
                            "{} + {}",
                            self.cycle(id),
                            self.chosen(id, |found| if is_shared { 0 } else { found.writes[def].delay.into() })
                        ),
                    )
                }
                _ => continue,
            };
            let ends = readers.iter().map(|(picked, until)| format!("bool2int({picked}) * ({until})"));
            let height = self.name("height", temp.index());
            let most = self.horizon + u32::from(MAX_LATENCY) + 1;
            self.text
                .lines
                .push(format!("var 0..{most}: {height} = max([{}]) - ({start});", list(ends.chain([landed]))));
            sides.iter_mut().zip([place, start, height]).for_each(|(side, item)| side.push(item));
        }
        let [places, starts, heights] = sides.each_ref().map(list);
        self.require(format!("diffn([{places}], [{starts}], [1 | temporary in 1..{}], [{heights}])", sides[0].len()));
    }
}
