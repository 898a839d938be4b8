//! What a file of assembly has put in each of its sections so far.

use super::syntax::Reading;
use mdl_ir::link::sections::is_in_family;
use mdl_ir::{Data, SymbolId};

mdl_core::index!(pub SectionId: u32);

/// Each file's part of these starts at a multiple of 8, so that one which never asks for alignment can be loaded
/// from. The parts of any other follow each other without a gap, as a table needs.
const ALIGNED_FAMILIES: [&str; 6] = [".data", ".rodata", ".bss", ".sdata", ".srodata", ".sbss"];
/// More zeros than this in a row are not stored.
const MAX_STORED_ZEROS: u32 = 4096;

/// An operation whose form may yet depend on how far its label is.
pub(super) struct Statement {
    /// By size, and then by the reach of their labels.
    pub readings: Vec<Reading>,
    pub line: u32,
}

pub(super) enum CodeItem {
    Bundle(Vec<Statement>),
    /// So many empty bundles in one word.
    CountedNop(u8),
    Alignment {
        bytes: u32,
        line: u32,
    },
}

pub(super) enum Contents {
    Code(Vec<CodeItem>),
    Data(DataPieces),
}

pub(super) struct Section {
    pub name: String,
    pub align: u32,
    pub contents: Contents,
    /// Where it was first entered.
    pub line: u32,
}

impl Section {
    pub fn new(name: &str, is_code: bool, line: u32) -> Section {
        let is_aligned = !is_code && ALIGNED_FAMILIES.iter().any(|family| is_in_family(name, family));
        let contents = if is_code { Contents::Code(Vec::new()) } else { Contents::Data(DataPieces::default()) };
        Section { name: name.to_owned(), align: if is_aligned { 8 } else { 1 }, contents, line }
    }

    /// Where a label here would point: the number of an item of code, or an offset in data.
    pub fn end(&self) -> u32 {
        match &self.contents {
            Contents::Code(items) => items.len() as u32,
            Contents::Data(data) => data.size,
        }
    }
}

/// Data in consecutive pieces, each of which ends with the zeros before the next. Its addresses name labels.
#[derive(Default)]
pub(super) struct DataPieces {
    pub pieces: Vec<Data>,
    pub size: u32,
    /// How many zeros it ends with.
    zeros: u32,
}

impl DataPieces {
    pub fn add_zeros(&mut self, count: u32) {
        if self.pieces.is_empty() {
            self.pieces.push(Data::default());
        }
        self.pieces.last_mut().expect("there is a piece").size += count;
        self.size += count;
        self.zeros += count;
    }

    pub fn add_bytes(&mut self, bytes: &[u8]) {
        let (piece, offset) = self.reserve(bytes.len() as u32);
        piece.bytes.resize(offset as usize, 0);
        piece.bytes.extend(bytes);
    }

    pub fn add_address(&mut self, label: SymbolId, addend: i32) {
        let (piece, offset) = self.reserve(4);
        piece.addresses.push((offset, label, addend));
    }

    /// Returns the piece that has the new bytes, and their offset in it.
    fn reserve(&mut self, bytes: u32) -> (&mut Data, u32) {
        if std::mem::take(&mut self.zeros) > MAX_STORED_ZEROS || self.pieces.is_empty() {
            self.pieces.push(Data::default());
        }
        self.size += bytes;
        let piece = self.pieces.last_mut().expect("there is a piece");
        let offset = piece.size;
        piece.size += bytes;
        (piece, offset)
    }
}
