//! What an image knows of its source beyond each operation's line, and the frames of a call stack that follow from it.
//!
//! [`DebugInfo`] names code only by address and has its own list of files, so a file can hold it apart from the lines.
//! Since it may have been read from one, no index in it is trusted. An image without it runs as well.

use crate::image::Image;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::Range;

/// How the paths of the embedded library start.
pub const LIBRARY_PATH: &str = "<mdlc>/";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DebugInfo {
    pub files: Vec<String>,
    /// The inlined calls: each callee's name, and where it was called. One comes after the call that it lies in.
    pub calls: Vec<(String, CodeLine)>,
    /// The call that each inlined operation lies in, by its bundle's address and its position there, ascending.
    pub inlined: Vec<((u32, u16), u32)>,
    /// The addresses of the bundles that `unreachable` follows, ascending.
    pub dead_ends: Vec<(u32, CodeLine)>,
    /// The addresses of the functions that mdlc compiled, ascending. Other symbols of code may be mere labels.
    pub compiled: Vec<u32>,
    /// Ascending.
    pub objects: Vec<ObjectExtent>,
}

/// A line of one of [`DebugInfo::files`], within one of [`DebugInfo::calls`]. Line 0 is no place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CodeLine {
    pub file: u32,
    pub line: u32,
    pub call: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ObjectExtent {
    pub address: u32,
    pub size: u32,
    pub align: u32,
}

/// One function of a call stack, and how far it has come.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct StackFrame {
    /// Of the bundle that is running, or that made the call.
    pub address: u32,
    /// `None` in an image without symbols.
    pub function: Option<String>,
    /// The file and the line, if they are known. mdlc's own library has none.
    pub line: Option<(String, u32)>,
    /// The next frame's function has a copy of this one in place of a call.
    pub is_inlined: bool,
    /// The function ended by jumping to that of the frame before it.
    pub is_tail_call: bool,
}

impl fmt::Display for StackFrame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:#010x} in {}", self.address, self.function.as_deref().unwrap_or("??"))?;
        if let Some((file, line)) = &self.line {
            write!(out, " at {file}:{line}")?;
        }
        match (self.is_inlined, self.is_tail_call) {
            (true, _) => out.write_str(" (inlined)"),
            (false, true) => out.write_str(" (tail call)"),
            (false, false) => Ok(()),
        }
    }
}

impl DebugInfo {
    fn line(&self, place: CodeLine) -> Option<(&str, u32)> {
        Some((self.files.get(place.file as usize)?, place.line))
    }
}

impl Image {
    /// The last symbol of code at or before `address`, and the addresses up to the next.
    pub fn function_at(&self, address: u32) -> Option<(&str, Range<u32>)> {
        let following = self.functions.partition_point(|&(start, _)| start <= address);
        let (start, name) = &self.functions[following.checked_sub(1)?];
        Some((name, *start..self.functions.get(following).map_or(u32::MAX, |&(end, _)| end)))
    }

    /// The frames of one operation of the bundle at `position`: any inlined ones, and then its function's.
    pub fn frames_of(&self, position: usize, operation: usize) -> Vec<StackFrame> {
        let (address, bundle) = &self.code[position];
        let location = bundle[operation].location;
        let line = self.sources.get(location.source).map(|file| (file.as_str(), location.line));
        let found = self.debug.inlined.binary_search_by_key(&(*address, operation as u16), |&(key, _)| key);
        self.frames(*address, line, found.ok().map(|index| self.debug.inlined[index].1))
    }

    /// Those of `operation` if it has a line. Otherwise, those of the nearest operation of the function that has.
    pub fn frames_near(&self, position: usize, operation: Option<usize>) -> Vec<StackFrame> {
        /// Only the compiler's own jumps and nops have no line, and those come a few at a time.
        const MAX_DISTANCE: usize = 64;
        let address = self.code[position].0;
        let start = self.function_at(address).map_or(address, |(_, extent)| extent.start);
        let earlier = (0..=position).rev().take(MAX_DISTANCE).take_while(|&at| self.code[at].0 >= start);
        let others = earlier.flat_map(|at| (0..self.code[at].1.len()).map(move |index| (at, index)));
        let has_line =
            |&(at, index): &(usize, usize)| self.code[at].1.get(index).is_some_and(|it| it.location.line != 0);
        match operation.map(|index| (position, index)).into_iter().chain(others).find(has_line) {
            Some((at, index)) => {
                self.frames_of(at, index).into_iter().map(|frame| StackFrame { address, ..frame }).collect()
            }
            None => self.frames(address, None, None),
        }
    }

    /// The frame of the function at `address`, without a line.
    pub fn bare_frame(&self, address: u32) -> StackFrame {
        let function = self.function_at(address).map(|(name, _)| name.to_owned());
        StackFrame { address, function, line: None, is_inlined: false, is_tail_call: false }
    }

    /// The `unreachable` that follows the bundle at `position`, if one does.
    pub fn dead_end_after(&self, position: usize) -> Option<CodeLine> {
        let address = self.code[position].0;
        let index = self.debug.dead_ends.binary_search_by_key(&address, |&(last, _)| last).ok()?;
        let ends_counted_nop = self.code.get(position + 1).is_none_or(|&(next, _)| next != address);
        ends_counted_nop.then_some(self.debug.dead_ends[index].1)
    }

    pub fn frames_of_dead_end(&self, position: usize) -> Option<Vec<StackFrame>> {
        let place = self.dead_end_after(position)?;
        Some(self.frames(self.code[position].0, self.debug.line(place), place.call))
    }

    fn frames<'a>(&'a self, address: u32, mut line: Option<(&'a str, u32)>, mut call: Option<u32>) -> Vec<StackFrame> {
        let shown = |line: Option<(&str, u32)>| {
            let own = line.filter(|&(file, number)| number != 0 && !file.starts_with(LIBRARY_PATH));
            own.map(|(file, number)| (file.to_owned(), number))
        };
        let mut frames = Vec::new();
        while let Some(index) = call
            && let Some((callee, site)) = self.debug.calls.get(index as usize)
        {
            let function = Some(callee.clone());
            frames.push(StackFrame { address, function, line: shown(line), is_inlined: true, is_tail_call: false });
            line = self.debug.line(*site);
            call = site.call.filter(|&outer| outer < index);
        }
        frames.push(StackFrame { line: shown(line), ..self.bare_frame(address) });
        frames
    }
}
