//! The variables and constraints of one block, in MiniZinc.
//!
//! They come in this order: each operation with its uses, the exits, the order of accesses, the resources and bundle
//! rules, and last the rectangles of the temporaries, whose heights depend on all of their readers.

use super::{MiniZincText, SearchPhase, list, set};
use crate::constraints::gaps::{Gap, PortOf, gaps};
use crate::constraints::problem::{
    BlockOperationId, InstructionOption, LinearBlock, Presence, TempId, TempPlaces, TempSource, UseSite, ValueId,
};
use crate::constraints::resources::{clash, has_bundle_rule, resources_of_block};
use crate::progress::Objective;
use index_vec::{IndexVec, index_vec};
use mdl_code::MachineModel;
use mdl_core::{MAX_LATENCY, MAX_REGISTERS};
use mdl_ir::schedule::Label;

/// An expression that counts only if a condition holds.
#[derive(Clone)]
struct ConditionalText {
    condition: String,
    value: String,
}

/// The cycles at which a temporary's rectangle starts, and by which its write has landed.
struct RectangleStart {
    start: String,
    landed: String,
}

struct BlockText<'a> {
    text: &'a mut MiniZincText,
    label: Label,
    block: &'a LinearBlock,
    /// The greatest length.
    horizon: u32,
    machine: MachineModel<'a>,
    /// For each use that can pick a temporary, the cycle until which that is then live.
    live_until: IndexVec<TempId, Vec<ConditionalText>>,
}

pub(super) fn write(
    text: &mut MiniZincText,
    label: Label,
    block: &LinearBlock,
    horizon: u32,
    objective: Objective,
    machine: MachineModel,
) {
    text.lines.push(format!("\n% Block {}", label.index()));
    let mut writer =
        BlockText { text, label, block, horizon, machine, live_until: index_vec![Vec::new(); block.temps.len()] };
    writer.text.declare(SearchPhase::Lengths, &format!("0..{horizon}"), &writer.length());
    for (reader, operation) in block.present() {
        writer.write_operation(reader);
        writer.write_pairs(reader);
        for read in 0..operation.uses.len() {
            writer.write_use(UseSite { reader, read });
        }
    }
    writer.write_exits();
    for order in &block.access_orders {
        let gap = Gap { early: order.is_exclusive.then_some(0), safe: Some(order.latency) };
        writer.text.require(writer.keeps_gap(order.from, gap, order.to));
    }
    writer.write_resources();
    writer.write_bundle_rules();
    writer.write_rectangles();
    let cost = match objective {
        Objective::Cycles => vec![format!("{} * {}", block.weight, writer.length())],
        Objective::Size => writer.size_terms(),
    };
    text.cost.extend(cost);
}

impl BlockText<'_> {
    fn name(&self, what: &str, index: usize) -> String {
        format!("b{}_{what}{index}", self.label.index())
    }

    fn length(&self) -> String {
        format!("b{}_length", self.label.index())
    }

    fn instruction(&self, id: BlockOperationId) -> String {
        self.name("instruction", id.index())
    }

    fn cycle(&self, id: BlockOperationId) -> String {
        self.name("cycle", id.index())
    }

    fn place(&self, temp: TempId) -> String {
        self.name("place", temp.index())
    }

    fn pick(&self, site: UseSite) -> String {
        format!("{}_{}", self.name("pick", site.reader.index()), site.read)
    }

    /// A property of an operation's chosen instruction, which is 0 if it is inactive.
    fn of_chosen(&self, id: BlockOperationId, property: impl Fn(&InstructionOption) -> u16) -> String {
        let values = self.block.operations[id].instructions.iter().map(property);
        format!("[{}][{} + 1]", list(std::iter::once(0).chain(values)), self.instruction(id))
    }

    fn keeps_gap(&self, from: BlockOperationId, gap: Gap, to: BlockOperationId) -> String {
        let from = self.cycle(from);
        let to = self.cycle(to);
        let mut ways = Vec::new();
        if let Some(distance) = gap.early {
            ways.push(format!("{to} = {from} + {distance}"));
        }
        if let Some(distance) = gap.safe {
            ways.push(format!("{to} >= {from} + {distance}"));
        }
        format!("exists([{}])", list(ways))
    }

    fn write_operation(&mut self, id: BlockOperationId) {
        let operation = &self.block.operations[id];
        let chosen = self.instruction(id);
        let cycle = self.cycle(id);
        let length = self.length();
        let names = operation.instructions.iter().map(|instruction| &self.machine.form(instruction.form()).name);
        self.text.lines.push(format!("% {}", list(names)));
        let lowest = if operation.presence == Presence::Required { 1 } else { 0 };
        self.text.declare(SearchPhase::Instructions, &format!("{lowest}..{}", operation.instructions.len()), &chosen);
        self.text.declare(SearchPhase::Cycles, &format!("0..{}", self.horizon), &cycle);
        self.text.require(format!("{chosen} = 0 -> {cycle} = 0"));
        for (number, instruction) in (1..).zip(&operation.instructions) {
            let timing = self.machine.timing_of(instruction.form());
            let tail = if self.block.leaves_function { timing.exposed } else { timing.busy };
            self.text.require(format!("{chosen} = {number} -> {cycle} + {tail} <= {length}"));
            if timing.jump > 0 {
                self.text.require(format!("{chosen} = {number} -> {cycle} + {} = {length}", timing.jump));
            }
            for (port, &temp) in instruction.writes.iter().zip(&operation.defs) {
                self.text.require(format!("{chosen} = {number} -> {} in {}", self.place(temp), set(port.allowed)));
            }
        }
    }

    /// The two operands of a pair name the halves of one of the machine's register pairs.
    fn write_pairs(&mut self, id: BlockOperationId) {
        let Some(first) = self.block.operations[id].instructions.first() else { return };
        for &[low_operand, high_operand] in &self.machine.form(first.form()).pairs {
            for low in self.named_places(id, low_operand) {
                for high in self.named_places(id, high_operand) {
                    let pairs = self.machine.description.pairs.iter().map(|pair| {
                        format!(
                            "{} = {} /\\ {} = {}",
                            low.value,
                            pair.halves[0].index(),
                            high.value,
                            pair.halves[1].index()
                        )
                    });
                    self.text.require(format!("{} /\\ {} -> exists([{}])", low.condition, high.condition, list(pairs)));
                }
            }
        }
    }

    /// The places that an operand may name.
    fn named_places(&self, reader: BlockOperationId, operand: u8) -> Vec<ConditionalText> {
        let operation = &self.block.operations[reader];
        if let Some(def) = operation.instructions[0].written_by(operand) {
            return vec![ConditionalText { condition: "true".to_owned(), value: self.place(operation.defs[def]) }];
        }
        let Some(read) = operation.instructions[0].read_by(operand) else { return Vec::new() };
        let pick = self.pick(UseSite { reader, read });
        let named =
            |temp: TempId| ConditionalText { condition: format!("{pick} = {}", temp.index()), value: self.place(temp) };
        self.block.candidates(operation.uses[read].value, Some(reader)).map(named).collect()
    }

    /// Declares a pick among the temporaries of a value, and returns those. The picked one is live until `until`.
    fn declare_pick(
        &mut self,
        pick: &str,
        value: ValueId,
        reader: Option<BlockOperationId>,
        until: &str,
    ) -> Vec<TempId> {
        let temps: Vec<TempId> = self.block.candidates(value, reader).collect();
        let domain = std::iter::once(-1).chain(temps.iter().map(|temp| temp.index() as i64));
        self.text.declare(SearchPhase::Picks, &format!("{{{}}}", list(domain)), pick);
        for &temp in &temps {
            self.live_until[temp]
                .push(ConditionalText { condition: format!("{pick} = {}", temp.index()), value: until.to_owned() });
        }
        temps
    }

    fn write_use(&mut self, site: UseSite) {
        let pick = self.pick(site);
        let until = format!("{} + {}", self.cycle(site.reader), self.block.read_delay(site));
        let temps = self.declare_pick(&pick, self.block.used_at(site).value, Some(site.reader), &until);
        let is_read = self.of_chosen(site.reader, |instruction| instruction.reads[site.read].is_some().into());
        self.text.require(format!("{pick} >= 0 <-> {is_read} = 1"));
        for temp in temps {
            let picked = format!("{pick} = {}", temp.index());
            self.write_classes(site, temp, &picked);
            self.write_dependence(site, temp, &picked);
        }
    }

    /// Where a picked temporary must be, for each instruction of the reader.
    fn write_classes(&mut self, site: UseSite, temp: TempId, picked: &str) {
        let operation = &self.block.operations[site.reader];
        let chosen = self.instruction(site.reader);
        let place = self.place(temp);
        for (number, instruction) in (1..).zip(&operation.instructions) {
            let Some(port) = instruction.reads[site.read] else { continue };
            let is_forwarded = PortOf { instruction, port }.forwarded_from(self.machine).is_some();
            let forwards_entry = is_forwarded && self.block.definer(temp).is_none();
            let mut demand =
                if forwards_entry { "false".to_owned() } else { format!("{place} in {}", set(port.allowed)) };
            if let Some(def) = instruction.tied_to(site.read) {
                demand += &format!(" /\\ {place} = {}", self.place(operation.defs[def]));
            }
            self.text.require(format!("{picked} /\\ {chosen} = {number} -> {demand}"));
        }
    }

    /// A picked temporary's writer is active, and far enough ahead.
    fn write_dependence(&mut self, site: UseSite, temp: TempId, picked: &str) {
        let Some(writer) = self.block.definer(temp) else { return };
        let writing = self.instruction(writer);
        let reading = self.instruction(site.reader);
        self.text.require(format!("{picked} -> {writing} > 0"));
        for case in gaps(self.block, temp, site, self.machine) {
            let chosen = format!("{writing} = {} /\\ {reading} = {}", case.writing + 1, case.reading + 1);
            self.text.require(format!("{picked} /\\ {chosen} -> {}", self.keeps_gap(writer, case.gap, site.reader)));
        }
    }

    fn write_exits(&mut self) {
        let after_all = (self.horizon + u32::from(MAX_LATENCY)).to_string();
        for (index, exit) in self.block.exits.iter().enumerate().filter(|(_, exit)| !exit.is_dead) {
            let pick = self.name("exit", index);
            let temps = self.declare_pick(&pick, exit.used.value, None, &after_all);
            self.text.require(format!("{pick} >= 0"));
            for temp in temps {
                let congruence = exit.congruence.index();
                self.text.require(format!(
                    "{pick} = {} -> {} = congruence{congruence}",
                    temp.index(),
                    self.place(temp)
                ));
            }
        }
    }

    /// Each cycle in which an operation may hold a resource is a job of its own.
    fn write_resources(&mut self) {
        for resource in resources_of_block(self.block, self.machine) {
            let mut starts = Vec::new();
            let mut amounts = Vec::new();
            for (id, _) in self.block.present() {
                for offset in resource.offsets() {
                    starts.push(format!("{} + {offset}", self.cycle(id)));
                    amounts.push(self.of_chosen(id, |instruction| resource.demand(instruction.form(), offset)));
                }
            }
            let durations = format!("1 | job in 1..{}", starts.len());
            self.text.require(format!(
                "cumulative([{}], [{durations}], [{}], {})",
                list(starts),
                list(amounts),
                resource.capacity
            ));
        }
    }

    fn write_bundle_rules(&mut self) {
        let machine = self.machine;
        for (id, operation) in self.block.present() {
            let numbered = (1..).zip(&operation.instructions);
            for (number, ruled) in numbered.filter(|(_, instruction)| has_bundle_rule(instruction.form(), machine)) {
                for (other, _) in self.block.present().filter(|&(other, _)| other != id) {
                    let clashes =
                        self.of_chosen(other, |instruction| clash(ruled.form(), instruction.form(), machine).into());
                    let apart = format!("{} != {}", self.cycle(id), self.cycle(other));
                    self.text.require(format!("{} = {number} /\\ {clashes} = 1 -> {apart}", self.instruction(id)));
                }
            }
        }
    }

    fn write_rectangles(&mut self) {
        let most_height = self.horizon + u32::from(MAX_LATENCY) + 1;
        let mut places = Vec::new();
        let mut starts = Vec::new();
        let mut heights = Vec::new();
        for temp in self.block.temps.indices() {
            let Some(RectangleStart { start, landed }) = self.declare_place(temp) else { continue };
            let reads =
                self.live_until[temp].iter().map(|until| format!("bool2int({}) * ({})", until.condition, until.value));
            let ends = list(reads.chain([landed]));
            let height = self.name("height", temp.index());
            self.text.lines.push(format!("var 0..{most_height}: {height} = max([{ends}]) - ({start});"));
            places.push(self.place(temp));
            starts.push(start);
            heights.push(height);
        }
        let widths = format!("1 | temporary in 1..{}", places.len());
        self.text.require(format!("diffn([{}], [{}], [{widths}], [{}])", list(places), list(starts), list(heights)));
    }

    /// `None` for a temporary that is never live.
    fn declare_place(&mut self, temp: TempId) -> Option<RectangleStart> {
        match self.block.temps[temp].source {
            TempSource::Entry(entry) if !entry.is_dead => {
                self.text.lines.push(format!(
                    "var int: {} = congruence{};",
                    self.place(temp),
                    entry.congruence.index()
                ));
                Some(RectangleStart { start: "-1".to_owned(), landed: "0".to_owned() })
            }
            TempSource::Written { writer, def } if self.block.operations[writer].presence != Presence::Absent => {
                Some(self.declare_result(temp, writer, def))
            }
            _ => None,
        }
    }

    /// The result of an inactive operation is parked in a place of its own, past all the real ones.
    fn declare_result(&mut self, temp: TempId, writer: BlockOperationId, def: usize) -> RectangleStart {
        let block = self.block;
        let place = self.place(temp);
        let chosen = self.instruction(writer);
        let parked = MAX_REGISTERS + temp.index();
        let ports = block.operations[writer].instructions.iter().map(|instruction| instruction.writes[def]);
        let allowed = ports.fold(TempPlaces::default(), |all, port| all | port.allowed);
        self.text.declare(SearchPhase::Places, &format!("{} union {{{parked}}}", set(allowed)), &place);
        self.text.require(format!("{chosen} = 0 -> {place} = {parked}"));
        if block.operations[writer].presence == Presence::Optional {
            let picks = list(self.live_until[temp].iter().map(|until| &until.condition));
            self.text.require(format!("{chosen} > 0 -> exists([{picks}])"));
        }
        // A write under the opposite guard may go to the same register while this one is in flight.
        let is_shared = block.temps.indices().any(|other| block.exclusive_partner(other) == Some(temp));
        let latency =
            self.of_chosen(writer, |instruction| if is_shared { 0 } else { instruction.writes[def].delay.into() });
        RectangleStart { start: self.cycle(writer), landed: format!("{} + {latency}", self.cycle(writer)) }
    }

    fn size_terms(&self) -> Vec<String> {
        let description = self.machine.description;
        let width = description.fixed_bundle_bytes();
        let length = self.length();
        let mut terms = Vec::new();
        if width.is_none() {
            for (id, _) in self.block.present() {
                terms.push(self.of_chosen(id, |instruction| self.machine.form(instruction.form()).bytes.into()));
            }
        }
        for now in 0..self.horizon {
            let elsewhere = |(id, _)| format!("({} = 0 \\/ {} != {now})", self.instruction(id), self.cycle(id));
            let is_idle = format!("forall([{}])", list(self.block.present().map(elsewhere)));
            // With interlocks, a cycle in which nothing issues takes no bundle.
            terms.push(match (width, self.machine.timing.has_interlocks) {
                (Some(width), true) => format!("{width} * bool2int(not {is_idle})"),
                (Some(width), false) => format!("{width} * bool2int({length} > {now})"),
                (None, true) => break,
                (None, false) => {
                    format!("{} * bool2int({length} > {now} /\\ {is_idle})", description.assembly.nop_bytes)
                }
            });
        }
        terms
    }
}
