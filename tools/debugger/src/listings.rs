//! The commands that show code: `list` and `disassemble`.

use crate::expression::parse;
use crate::inspect::address_text;
use crate::{Debugger, Done, Refusal};
use std::ops::Range;

const LISTED_LINES: u32 = 10;

impl Debugger<'_> {
    /// The file that a bare line number refers to, and the current line there.
    fn current_line(&self) -> Result<(String, u32), Refusal> {
        let of_main = || self.program.sites_of_function("main").into_iter().find_map(|(_, spot)| spot);
        let spot = self.focus.or_else(of_main).or_else(|| self.program.spots.indices().next());
        let (file, line) = self.program.spots[spot.ok_or("the program has no source lines")?].line();
        Ok((file.to_owned(), line))
    }

    /// `LINE` or `FILE:LINE`. `None` if `text` is neither.
    pub(crate) fn read_line_number(&self, text: &str) -> Result<Option<(String, u32)>, Refusal> {
        let (file, number) = text.rsplit_once(':').map_or((None, text), |(file, number)| (Some(file), number));
        let Ok(line) = number.trim().parse() else { return Ok(None) };
        let file = match (file, &self.listed_to) {
            (Some(name), _) => self.program.file(name.trim())?,
            (None, Some((listed, _))) => listed.clone(),
            (None, None) => self.current_line()?.0,
        };
        Ok(Some((file, line)))
    }

    fn read_listed_place(&self, text: &str) -> Result<(String, u32), Refusal> {
        if let Some(line) = self.read_line_number(text)? {
            return Ok(line);
        }
        let spots = self.program.sites_of_function(text).into_iter().filter_map(|(_, spot)| spot);
        let first = spots.map(|spot| self.program.spots[spot].line()).min();
        let (file, line) = first.ok_or_else(|| format!("the program has no function `{text}` with source lines"))?;
        Ok((file.to_owned(), line))
    }

    pub(crate) fn list(&mut self, arguments: &str) -> Done {
        let centred = |(file, line): (String, u32)| (file, line.saturating_sub(LISTED_LINES / 2));
        let (start, last) =
            arguments.split_once(',').map_or((arguments, None), |(start, last)| (start.trim(), Some(last.trim())));
        let (file, first) = match (start, self.listed_to.clone()) {
            ("", Some(next)) => next,
            ("", None) => centred(self.current_line()?),
            _ if last.is_some() => self.read_listed_place(start)?,
            _ => centred(self.read_listed_place(start)?),
        };
        let first = first.max(1);
        let last = match last {
            None | Some("") => first.saturating_add(LISTED_LINES - 1),
            Some(text) => text.parse().map_err(|_| format!("`{text}` is not a line number"))?,
        };
        let lines =
            self.texts.lines(&file).ok_or_else(|| format!("`{file}` cannot be read from the working folder"))?;
        if first as usize > lines.len() {
            return Err(format!("`{file}` has only {} lines", lines.len()).into());
        }
        for (number, text) in (first..=last).zip(&lines[first as usize - 1..]) {
            writeln!(self.out, "{}", format!("{number:<5} {text}").trim_end())?;
        }
        self.listed_to = Some((file, last.saturating_add(1)));
        Ok(())
    }

    /// Says nothing if the file cannot be read, and returns whether it could.
    pub(crate) fn show_source_line(&mut self, file: &str, line: u32) -> Result<bool, Refusal> {
        let Some(text) = self.texts.line(file, line) else { return Ok(false) };
        writeln!(self.out, "{}", format!("{line:<5} {text}").trim_end())?;
        Ok(true)
    }

    pub(crate) fn disassemble(&mut self, arguments: &str) -> Done {
        let with_source = arguments.strip_prefix("/s").or_else(|| arguments.strip_prefix("/m"));
        let text = with_source.unwrap_or(arguments).trim();
        let (program, simulation) = self.machine()?;
        let here = simulation.address();
        let mut address_of = |text: &str| Ok::<u32, Refusal>(parse(text, program)?.integer(simulation)? as u32);
        let position = |address: u32| program.bundles.partition_point(|bundle| bundle.listed.address < address);
        let positions = match text.split_once(',') {
            Some((start, end)) => {
                let start = address_of(start)?;
                let end = match end.trim().strip_prefix('+') {
                    Some(length) => start.saturating_add(address_of(length)?),
                    None => address_of(end)?,
                };
                position(start)..position(end)
            }
            None => {
                let address = if text.is_empty() { here } else { address_of(text)? };
                program.position_of(address).ok_or_else(|| format!("no bundle starts at {address:#x}"))?;
                program.function_round(address)
            }
        };
        self.show_bundles(positions, with_source.is_some())
    }

    /// One line for each operation, with its source line after it. An arrow marks the bundle that issues next.
    pub(crate) fn show_bundles(&mut self, positions: Range<usize>, with_source: bool) -> Done {
        let here = self.require_process().ok().and(self.simulation.as_ref()).map(|simulation| simulation.address());
        for position in positions {
            for spot in self.program.bundles[position].starts.clone().into_iter().filter(|_| with_source) {
                let (file, line) = self.program.spots[spot].line();
                let file = file.to_owned();
                self.show_source_line(&file, line)?;
            }
            let bundle = &self.program.bundles[position];
            let arrow = if here == Some(bundle.listed.address) { "=>" } else { "" };
            let mut label = format!("{arrow:<2} {}:", address_text(bundle.listed.address, true, &self.program));
            let width = label.chars().count().max(32);
            if bundle.listed.operations.is_empty() {
                writeln!(self.out, "{label:<width$} nop")?;
            }
            for (operation, spot) in bundle.listed.operations.iter().zip(&bundle.spots) {
                let line = spot.map(|spot| self.program.spots[spot].line());
                let name = |file: &str| file.rsplit(['/', '\\']).next().unwrap_or(file).to_owned();
                let place = line.map(|(file, line)| format!("{}:{line}", name(file))).unwrap_or_default();
                let text = format!("{:<width$} {:<36} {place}", std::mem::take(&mut label), operation.text.trim());
                writeln!(self.out, "{}", text.trim_end())?;
            }
        }
        Ok(())
    }
}
