//! The symbols of a program, and its lines.
//!
//! A bundle holds operations of several lines, and a line's operations are spread over many bundles. So a line *starts*
//! at the first bundle of each basic block that has one of its operations, and only there does anything stop for it.
//!
//! A *spot* is a line in one copy of its function. Those of an inlined copy have the spot of the call as their parent,
//! and an operation belongs to its own spot and to all round it:
//!
//! ```text
//! bundle 0    main:9 > scale:2     main:8       starts main:8, main:9 and scale:2, in that order
//! bundle 1    main:9 > scale:3     main:8       starts scale:3
//! ```

use crate::Refusal;
use index_vec::IndexVec;
use mdl_runtime::{Executable, ListedBundle, ListedSymbol, StackFrame};
use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::Range;
use std::path::Path;

mdl_core::index!(pub(crate) SpotId: u32);

pub(crate) struct Spot {
    /// It has a line. Its address is that of its first bundle.
    pub frame: StackFrame,
    pub parent: Option<SpotId>,
}

impl Spot {
    pub fn line(&self) -> (&str, u32) {
        let (file, line) = self.frame.line.as_ref().expect("only a frame with a line becomes a spot");
        (file, *line)
    }
}

pub(crate) struct Bundle {
    pub listed: ListedBundle,
    /// The innermost spot of each operation.
    pub spots: Vec<Option<SpotId>>,
    /// In the order of the source, with each before those inside it.
    pub starts: Vec<SpotId>,
}

/// Where a breakpoint lies: a bundle's position, and the line that it stands for there.
pub(crate) type Site = (usize, Option<SpotId>);

pub(crate) struct ProgramMap {
    pub symbols: Vec<ListedSymbol>,
    pub bundles: Vec<Bundle>,
    pub spots: IndexVec<SpotId, Spot>,
    positions: FxHashMap<u32, usize>,
}

impl ProgramMap {
    pub fn of(executable: &Executable) -> ProgramMap {
        let mut map = ProgramMap {
            symbols: executable.symbols(),
            bundles: Vec::new(),
            spots: IndexVec::new(),
            positions: FxHashMap::default(),
        };
        let mut ids = FxHashMap::default();
        let mut started = FxHashSet::default();
        for listed in executable.bundles() {
            let mut spot_of = |frames: &[StackFrame]| {
                frames.iter().rev().filter(|frame| frame.line.is_some()).fold(None, |parent, frame| {
                    let key = (frame.function.clone(), frame.line.clone(), parent);
                    Some(*ids.entry(key).or_insert_with(|| map.spots.push(Spot { frame: frame.clone(), parent })))
                })
            };
            let spots: Vec<Option<SpotId>> =
                listed.operations.iter().map(|operation| spot_of(&operation.frames)).collect();
            if listed.starts_block {
                started.clear();
            }
            let all = spots.iter().flat_map(|&spot| map.outwards(spot));
            let mut starts: Vec<SpotId> = all.filter(|&spot| started.insert(spot)).collect();
            starts.sort_by_cached_key(|&spot| map.lines_inwards(spot));
            map.positions.insert(listed.address, map.bundles.len());
            map.bundles.push(Bundle { listed, spots, starts });
        }
        map
    }

    pub fn position_of(&self, address: u32) -> Option<usize> {
        self.positions.get(&address).copied()
    }

    /// A spot and those round it.
    pub fn outwards(&self, spot: Option<SpotId>) -> impl Iterator<Item = SpotId> {
        std::iter::successors(spot, |&spot| self.spots[spot].parent)
    }

    fn lines_inwards(&self, spot: SpotId) -> Vec<u32> {
        let mut lines: Vec<u32> = self.outwards(Some(spot)).map(|spot| self.spots[spot].line().1).collect();
        lines.reverse();
        lines
    }

    /// The line to show for a bundle, if nothing has singled one out.
    pub fn usual_spot(&self, position: usize) -> Option<SpotId> {
        self.bundles[position].spots.iter().flatten().copied().min_by_key(|&spot| self.lines_inwards(spot))
    }

    /// The spot whose frames these are.
    pub fn spot_of(&self, frames: &[StackFrame]) -> Option<SpotId> {
        let own = frames.iter().position(|frame| !frame.is_inlined)?;
        frames[..=own].iter().rev().try_fold(None, |parent, frame| {
            let is_it = |spot: &Spot| {
                spot.parent == parent && (&spot.frame.function, &spot.frame.line) == (&frame.function, &frame.line)
            };
            self.spots.position(is_it).map(Some)
        })?
    }

    pub fn variable(&self, name: &str) -> Option<&ListedSymbol> {
        self.symbols.iter().find(|symbol| !symbol.is_code && symbol.name == name)
    }

    pub fn function(&self, name: &str) -> Option<&ListedSymbol> {
        self.symbols.iter().find(|symbol| symbol.is_code && symbol.name == name)
    }

    /// The symbol that has `address`, as `name` or `name+8`.
    pub fn name_of(&self, address: u32, is_code: bool) -> Option<String> {
        let symbol = self.symbols.iter().rfind(|symbol| symbol.is_code == is_code && symbol.address <= address)?;
        match (address - symbol.address, symbol.layout) {
            (0, _) => Some(symbol.name.clone()),
            (offset, Some((size, _))) if offset >= size => None,
            (_, None) if !is_code => None,
            (offset, _) => Some(format!("{}+{offset}", symbol.name)),
        }
    }

    /// The positions of the bundles from the symbol before `address` to the next.
    pub fn function_round(&self, address: u32) -> Range<usize> {
        let mut starts = self.symbols.iter().filter(|symbol| symbol.is_code).map(|symbol| symbol.address);
        let start = starts.clone().rfind(|&start| start <= address).unwrap_or(0);
        let end = starts.find(|&start| start > address);
        let position = |address: u32| self.bundles.partition_point(|bundle| bundle.listed.address < address);
        position(start)..end.map_or(self.bundles.len(), position)
    }

    /// Its own start, and the first line of each copy that has been inlined.
    pub fn sites_of_function(&self, name: &str) -> Vec<Site> {
        let mut first_lines: FxHashMap<Option<SpotId>, SpotId> = FxHashMap::default();
        for (id, spot) in self.spots.iter_enumerated() {
            if spot.frame.is_inlined && spot.frame.function.as_deref().is_some_and(|own| is_called(own, name)) {
                let first = first_lines.entry(spot.parent).or_insert(id);
                *first = std::cmp::min_by_key(*first, id, |&id| self.spots[id].line().1);
            }
        }
        let own = self.symbols.iter().filter(|symbol| symbol.is_code && is_called(&symbol.name, name));
        let entries = own.filter_map(|symbol| self.position_of(symbol.address));
        let mut sites: Vec<Site> =
            entries.map(|position| (position, self.outwards(self.usual_spot(position)).last())).collect();
        sites.extend(self.sites_where(|id| first_lines.get(&self.spots[id].parent) == Some(&id)));
        sites
    }

    /// Those of the first line from `line` on that has code.
    pub fn sites_of_line(&self, file: &str, line: u32) -> Vec<Site> {
        let later = self.spots.iter().map(Spot::line).filter(|&(own, number)| own == file && number >= line);
        let first = later.min();
        self.sites_where(|id| Some(self.spots[id].line()) == first)
    }

    fn sites_where(&self, is_wanted: impl Fn(SpotId) -> bool) -> Vec<Site> {
        let site = |(position, bundle): (usize, &Bundle)| {
            Some((position, Some(*bundle.starts.iter().find(|&&id| is_wanted(id))?)))
        };
        self.bundles.iter().enumerate().filter_map(site).collect()
    }

    /// The source file whose path is `name`, or ends with it.
    pub fn file(&self, name: &str) -> Result<String, Refusal> {
        let mut files: Vec<&str> =
            self.spots.iter().map(|spot| spot.line().0).filter(|file| Path::new(file).ends_with(name)).collect();
        files.sort_unstable();
        files.dedup();
        match files[..] {
            _ if files.contains(&name) => Ok(name.to_owned()),
            [only] => Ok(only.to_owned()),
            [] => Err(format!("the program has no code from a file `{name}`").into()),
            _ => Err(format!("`{name}` could be {}", files.join(" or ")).into()),
        }
    }
}

/// Linking tells `static` functions of one name apart as `name.1` and so on.
fn is_called(symbol: &str, name: &str) -> bool {
    let is_numbering =
        |rest: &str| rest.starts_with('.') && rest.chars().all(|letter| letter == '.' || letter.is_ascii_digit());
    symbol.strip_prefix(name).is_some_and(|rest| rest.is_empty() || is_numbering(rest))
}
