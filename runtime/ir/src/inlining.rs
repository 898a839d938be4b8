//! The calls that have been inlined, by clang or by mdlc, so that a call stack can still show them.
//!
//! A [`Location`] names the innermost call whose copy it lies in. That call's site is a location too, and so on
//! outwards. If `main` inlines `f` on line 9, and `f` inlines `g` on line 5, then line 2 of `g` is:
//!
//! ```text
//! line 2 in call1        call1: `g` at line 5 in call0        call0: `f` at line 9
//! ```

use crate::Location;
use index_vec::IndexVec;
use rustc_hash::FxHashMap;

mdl_core::index!(pub InlinedId: u32);

#[derive(Clone, Debug, PartialEq)]
pub struct InlinedCall {
    pub callee: String,
    /// Any call that it lies in comes earlier in the table.
    pub site: Location,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct InlinedCalls {
    calls: IndexVec<InlinedId, InlinedCall>,
    ids: FxHashMap<(String, crate::SourceId, u32, Option<InlinedId>), InlinedId>,
}

impl InlinedCalls {
    pub fn all(&self) -> &IndexVec<InlinedId, InlinedCall> {
        &self.calls
    }

    /// Calls of one function from one line count as the same.
    pub fn intern(&mut self, callee: &str, site: Location) -> InlinedId {
        let key = (callee.to_owned(), site.source, site.line, site.inlined);
        *self.ids.entry(key).or_insert_with(|| self.calls.push(InlinedCall { callee: callee.to_owned(), site }))
    }
}

/// Gives the locations of a function's copy, when one call of it is inlined.
pub struct InlinedCopy<'a> {
    table: &'a mut InlinedCalls,
    call: InlinedId,
    /// The counterpart of each call that had been inlined into the function itself.
    copies: FxHashMap<InlinedId, InlinedId>,
}

impl<'a> InlinedCopy<'a> {
    pub fn new(table: &'a mut InlinedCalls, callee: &str, site: Location) -> Self {
        InlinedCopy { call: table.intern(callee, site), table, copies: FxHashMap::default() }
    }

    pub fn location(&mut self, original: Location) -> Location {
        if original.line == 0 {
            return original;
        }
        let chain = std::iter::successors(original.inlined, |&id| self.table.calls[id].site.inlined);
        let uncopied: Vec<InlinedId> = chain.take_while(|id| !self.copies.contains_key(id)).collect();
        for id in uncopied.into_iter().rev() {
            let InlinedCall { callee, site } = self.table.calls[id].clone();
            let copy = self.table.intern(&callee, self.within_copy(site));
            self.copies.insert(id, copy);
        }
        self.within_copy(original)
    }

    fn within_copy(&self, original: Location) -> Location {
        Location { inlined: Some(original.inlined.map_or(self.call, |id| self.copies[&id])), ..original }
    }
}
