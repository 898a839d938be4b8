//! Breakpoints and watchpoints, which share their numbers.

use crate::expression::{Expression, Object, Value, parse};
use crate::inspect::{address_text, object_text};
use crate::program::{ProgramMap, Site, SpotId};
use crate::{Debugger, Done, Refusal};
use mdl_runtime::Simulation;

/// What is watched is compared after each store.
const MAX_WATCHED_BYTES: u64 = 1 << 16;

enum Trigger {
    /// By ascending position.
    Code(Vec<Site>),
    /// With the elements that it last had.
    Change(Object, Vec<u64>),
}

struct Point {
    number: u32,
    /// As the user gave it.
    what: String,
    trigger: Trigger,
    condition: Option<(String, Expression)>,
    is_temporary: bool,
    is_enabled: bool,
    hits: u64,
    ignored: u64,
}

impl Point {
    fn title(&self) -> String {
        let kind = match (&self.trigger, self.is_temporary) {
            (Trigger::Change(..), _) => "Watchpoint",
            (Trigger::Code(_), true) => "Temporary breakpoint",
            (Trigger::Code(_), false) => "Breakpoint",
        };
        format!("{kind} {}", self.number)
    }

    /// Counts a hit if the condition holds. One that cannot be computed stops the program too, with a note of why.
    fn stops(&mut self, simulation: &mut Simulation) -> Option<String> {
        match self.condition.as_ref().map(|(_, condition)| condition.integer(simulation)) {
            Some(Ok(0)) => return None,
            Some(Err(cause)) => return Some(format!("{} (its condition failed: {cause})", self.title())),
            _ => {}
        }
        self.hits += 1;
        let is_ignored = self.ignored > 0;
        self.ignored -= u64::from(is_ignored);
        (!is_ignored).then(|| self.title())
    }
}

#[derive(Default)]
pub(crate) struct Points {
    all: Vec<Point>,
    last_number: u32,
}

impl Points {
    /// The title of the first breakpoint that stops the program before the bundle at `position`, and its line.
    pub fn reach(&mut self, position: usize, simulation: &mut Simulation) -> Option<(String, Option<SpotId>)> {
        let mut first = None;
        self.all.retain_mut(|point| {
            let Trigger::Code(sites) = &point.trigger else { return true };
            let site = sites.binary_search_by_key(&position, |&(own, _)| own).ok().filter(|_| point.is_enabled);
            let Some((_, spot)) = site.map(|index| sites[index]) else { return true };
            let Some(title) = point.stops(simulation) else { return true };
            first.get_or_insert((title, spot));
            !point.is_temporary
        });
        first
    }

    /// A report for each watchpoint that stops the program.
    pub fn changes(&mut self, simulation: &mut Simulation) -> Vec<String> {
        let mut reports = Vec::new();
        for point in &mut self.all {
            let Trigger::Change(object, known) = &mut point.trigger else { continue };
            let now = object.read(u32::MAX, simulation).expect("it was read when the watchpoint was set");
            let Some(index) = known.iter().zip(&now).position(|(old, new)| old != new) else { continue };
            let element = Object { count: None, ..*object };
            let [old, new] = [known[index], now[index]].map(|bits| object_text(element, &[bits], None));
            let part = object.count.map(|_| format!(", element {index}")).unwrap_or_default();
            *known = now;
            if point.is_enabled
                && let Some(title) = point.stops(simulation)
            {
                reports.push(format!("{title}: {}{part}\nOld value = {old}\nNew value = {new}", point.what));
            }
        }
        reports
    }

    /// For a new run.
    pub fn reset(&mut self, simulation: &mut Simulation) {
        for point in &mut self.all {
            point.hits = 0;
            if let Trigger::Change(object, known) = &mut point.trigger {
                *known = object.read(u32::MAX, simulation).expect("every run has the same memory");
            }
        }
    }

    fn add(
        &mut self,
        what: &str,
        trigger: Trigger,
        condition: Option<(String, Expression)>,
        is_temporary: bool,
    ) -> String {
        self.last_number += 1;
        let (number, what) = (self.last_number, what.to_owned());
        let point = Point { number, what, trigger, condition, is_temporary, is_enabled: true, hits: 0, ignored: 0 };
        let title = point.title();
        self.all.push(point);
        title
    }

    fn index_of(&self, number: &str) -> Result<usize, Refusal> {
        let index = self.all.iter().position(|point| number.parse() == Ok(point.number));
        index.ok_or_else(|| format!("there is no breakpoint `{number}`").into())
    }

    /// No numbers stand for all.
    fn chosen(&self, numbers: &str) -> Result<Vec<usize>, Refusal> {
        if numbers.is_empty() {
            return Ok((0..self.all.len()).collect());
        }
        numbers.split_whitespace().map(|number| self.index_of(number)).collect()
    }
}

fn read_condition(text: &str, program: &ProgramMap) -> Result<(String, Expression), Refusal> {
    Ok((text.trim().to_owned(), parse(text, program)?))
}

/// `WHAT if CONDITION`.
fn split_condition(arguments: &str) -> (&str, Option<&str>) {
    let split = arguments.split_once(" if ").or_else(|| Some(("", arguments.strip_prefix("if ")?)));
    split.map_or((arguments, None), |(what, condition)| (what.trim(), Some(condition)))
}

fn sites_text(sites: &[Site], program: &ProgramMap) -> String {
    let (position, spot) = sites[0];
    let mut text = match spot.map(|spot| program.spots[spot].line()) {
        Some((file, line)) => format!("{file}:{line}"),
        None => address_text(program.bundles[position].listed.address, true, program),
    };
    if sites.len() > 1 {
        text += &format!(" ({} places)", sites.len());
    }
    text
}

impl Debugger<'_> {
    fn read_sites(&mut self, text: &str) -> Result<Vec<Site>, Refusal> {
        if let Some(expression) = text.strip_prefix('*').or(text.is_empty().then_some("$pc")) {
            let (program, simulation) = self.machine()?;
            let address = parse(expression, program)?.integer(simulation)? as u32;
            let position = program.position_of(address).ok_or_else(|| format!("no bundle starts at {address:#x}"))?;
            return Ok(vec![(position, program.usual_spot(position))]);
        }
        let (mut sites, absence) = match self.read_line_number(text)? {
            Some((file, line)) => {
                (self.program.sites_of_line(&file, line), format!("`{file}` has no code from line {line} on"))
            }
            None => (
                self.program.sites_of_function(text),
                format!("the program has no function `{text}`, or nothing is left of it"),
            ),
        };
        sites.sort_by_key(|&(position, _)| position);
        sites.dedup_by_key(|&mut (position, _)| position);
        if sites.is_empty() { Err(absence.into()) } else { Ok(sites) }
    }

    pub(crate) fn add_breakpoint(&mut self, arguments: &str, is_temporary: bool) -> Done {
        let (what, condition) = split_condition(arguments);
        let sites = self.read_sites(what)?;
        let condition = condition.map(|text| read_condition(text, &self.program)).transpose()?;
        let place = sites_text(&sites, &self.program);
        let title = self.points.add(what, Trigger::Code(sites), condition, is_temporary);
        Ok(writeln!(self.out, "{title} at {place}")?)
    }

    /// The address is computed once, as by GDB's `watch -location`.
    pub(crate) fn watch(&mut self, arguments: &str) -> Done {
        let arguments = ["-location ", "-l "].iter().find_map(|flag| arguments.strip_prefix(flag)).unwrap_or(arguments);
        let (what, condition) = split_condition(arguments);
        let (program, simulation) = self.machine()?;
        let Value::Object(object) = parse(what, program)?.evaluate(simulation)? else {
            return Err("only memory can be watched, as in `watch total` or `watch *0x1000`".into());
        };
        if object.bytes() > MAX_WATCHED_BYTES {
            return Err(format!("at most {MAX_WATCHED_BYTES} bytes can be watched; `FIRST@COUNT` names a part").into());
        }
        let trigger = Trigger::Change(object, object.read(u32::MAX, simulation)?);
        let condition = condition.map(|text| read_condition(text, program)).transpose()?;
        let title = self.points.add(what, trigger, condition, false);
        Ok(writeln!(self.out, "{title}: {what}")?)
    }

    pub(crate) fn delete(&mut self, numbers: &str) -> Done {
        let chosen: Vec<u32> =
            self.points.chosen(numbers)?.into_iter().map(|index| self.points.all[index].number).collect();
        self.points.all.retain(|point| !chosen.contains(&point.number));
        Ok(())
    }

    pub(crate) fn enable(&mut self, numbers: &str, is_enabled: bool) -> Done {
        self.points.chosen(numbers)?.into_iter().for_each(|index| self.points.all[index].is_enabled = is_enabled);
        Ok(())
    }

    pub(crate) fn ignore(&mut self, arguments: &str) -> Done {
        let (number, count) =
            arguments.split_once(char::is_whitespace).ok_or("expected a breakpoint's number and a count")?;
        let index = self.points.index_of(number)?;
        self.points.all[index].ignored = count.trim().parse().map_err(|_| format!("`{count}` is not a count"))?;
        Ok(())
    }

    pub(crate) fn info_breakpoints(&mut self, numbers: &str) -> Done {
        if self.points.all.is_empty() {
            writeln!(self.out, "No breakpoints or watchpoints.")?;
        }
        for point in self.points.chosen(numbers)?.into_iter().map(|index| &self.points.all[index]) {
            let mut text = match &point.trigger {
                Trigger::Code(sites) => format!("{} at {}", point.title(), sites_text(sites, &self.program)),
                Trigger::Change(..) => format!("{}: {}", point.title(), point.what),
            };
            text.extend(point.condition.iter().map(|(condition, _)| format!(" if {condition}")));
            text += &format!(", hit {} time{}", point.hits, if point.hits == 1 { "" } else { "s" });
            text.extend((point.ignored > 0).then(|| format!(", ignoring {} more", point.ignored)));
            text.extend((!point.is_enabled).then_some(", disabled"));
            writeln!(self.out, "{text}")?;
        }
        Ok(())
    }
}
