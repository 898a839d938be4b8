//! What the names in an expression mean at one point of a file.
//!
//! The difference of two labels is a number, but it is known only once the file has been laid out, and may itself change
//! the layout. So a file that has one is read again with the places from the last reading, until those stay as they are.

use super::sections::SectionId;
use index_vec::IndexVec;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;

/// These start the names that stand for `.` and for numbered labels. No unquoted name has a space.
const HERE: &str = ".L here ";
const NUMBERED: &str = ".L numbered ";

/// A point in a section, as [`Section::end`](super::sections::Section::end) gives it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Point {
    pub section: SectionId,
    pub position: u32,
}

/// Where one reading of a file put everything.
#[derive(Default, PartialEq)]
pub(super) struct Survey {
    /// Each label, with the distance from its point.
    pub labels: HashMap<String, (Point, i32)>,
    /// For each section of code, the offset of each position.
    pub offsets: IndexVec<SectionId, Option<Vec<u32>>>,
}

pub(super) struct Vocabulary {
    /// The names that `.set` has given numbers so far.
    pub constants: HashMap<String, i128>,
    pub here: Point,
    /// How often each numbered label has been defined so far.
    definitions: HashMap<u64, u32>,
    /// `None` in the first reading.
    pub survey: Option<Survey>,
    pub has_differences: Cell<bool>,
    /// Why the last difference had no value.
    pub complaint: RefCell<Option<String>>,
}

impl Vocabulary {
    pub fn new(survey: Option<Survey>) -> Vocabulary {
        Vocabulary {
            constants: HashMap::new(),
            here: Point { section: SectionId::new(0), position: 0 },
            definitions: HashMap::new(),
            survey,
            has_differences: Cell::new(false),
            complaint: RefCell::new(None),
        }
    }

    /// The name of the label that `word` means, if it is `.`, or such as `1b` or `1f`.
    pub fn relative_label(&self, word: &str) -> Option<String> {
        if word == "." {
            return Some(format!("{HERE}{} {}", self.here.section.index(), self.here.position));
        }
        let number: u64 = word.strip_suffix(['b', 'f'])?.parse().ok()?;
        let earlier = self.definitions.get(&number).copied().unwrap_or(0);
        Some(numbered_name(number, earlier + u32::from(word.ends_with('f'))))
    }

    /// The name for one more definition of a numbered label.
    pub fn next_numbered(&mut self, number: u64) -> String {
        let count = self.definitions.entry(number).or_default();
        *count += 1;
        numbered_name(number, *count)
    }

    pub fn distance(&self, from: &str, to: &str) -> Option<i128> {
        self.has_differences.set(true);
        let Some(survey) = &self.survey else { return Some(0) };
        let place = |name: &str| {
            let (point, offset) =
                point_named(name).map(|point| (point, 0)).or_else(|| survey.labels.get(name).copied())?;
            let within = match survey.offsets.get(point.section)? {
                Some(offsets) => *offsets.get(point.position as usize)?,
                None => point.position,
            };
            Some((point.section, i128::from(within) + i128::from(offset)))
        };
        match (place(from), place(to)) {
            (Some((first, start)), Some((second, end))) if first == second => Some(end - start),
            _ => {
                let [to, from] = [to, from].map(as_written);
                let cause =
                    format!("`{to} - {from}` has no value here, as the two are not labels of one section of this file");
                self.complaint.replace(Some(cause));
                None
            }
        }
    }
}

fn numbered_name(number: u64, count: u32) -> String {
    format!("{NUMBERED}{number} {count}")
}

/// The point for which a name stands, if it came from `.`.
pub(super) fn point_named(name: &str) -> Option<Point> {
    let (section, position) = name.strip_prefix(HERE)?.split_once(' ')?;
    Some(Point { section: SectionId::from_raw_unchecked(section.parse().ok()?), position: position.parse().ok()? })
}

/// The number of a numbered label, and whether no definition of it came before the use that gave this name.
pub(super) fn number_named(name: &str) -> Option<(&str, bool)> {
    name.strip_prefix(NUMBERED)?.split_once(' ').map(|(number, count)| (number, count == "0"))
}

fn as_written(name: &str) -> &str {
    if point_named(name).is_some() { "." } else { number_named(name).map_or(name, |(number, _)| number) }
}
