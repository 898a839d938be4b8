//! The operations that only move whole words between integer registers and a vector or an accumulator.

use super::computation::Computation;
use super::slices::{Bit, Slicer};
use mdl_core::{FormId, Width};

#[derive(Clone, Copy)]
pub(crate) enum JoinedWord {
    Fixed(u32),
    /// By its position among the operation's arguments.
    Argument(usize),
}

/// An operation that makes a held value, such as one that clears it or gives all its lanes one word.
pub(crate) struct Join {
    pub form: FormId,
    pub arguments: usize,
    /// The lowest comes first.
    pub words: Vec<JoinedWord>,
}

#[derive(Default)]
pub(crate) struct Transfers {
    pub joins: Vec<Join>,
    /// Each with the width of its only argument, and the word of that which it gives.
    extractions: Vec<(FormId, Width, usize)>,
}

impl Transfers {
    /// `row` has the bits of the computation's only result.
    pub(super) fn add(&mut self, computation: &Computation, row: &[Bit], slicer: &Slicer) {
        let Computation { form, ports, results, .. } = computation;
        let is_word = |port: &super::computation::Port| port.width == Width::W32 && port.immediate.is_none();
        if results[0].is_held && ports.iter().all(is_word) {
            let word = |bits: &[Bit]| match slicer.as_word_of_port(bits) {
                Some((port, _)) => Some(JoinedWord::Argument(port)),
                None => Bit::number_of(bits).map(|number| JoinedWord::Fixed(number as u32)),
            };
            let words: Option<Vec<_>> = row.chunks(32).map(word).collect();
            self.joins.extend(words.map(|words| Join { form: *form, arguments: ports.len(), words }));
            self.joins.sort_by_key(|join| join.arguments);
        } else if let ([port], true) = (&ports[..], is_word(&results[0]))
            && port.is_held
        {
            self.extractions.extend(slicer.as_word_of_port(row).map(|(_, word)| (*form, port.width, word)));
        }
    }

    pub fn extraction(&self, width: Width, word: usize) -> Option<FormId> {
        self.extractions.iter().find(|&&(_, own, given)| (own, given) == (width, word)).map(|&(form, ..)| form)
    }

    pub fn forms(&self) -> impl Iterator<Item = FormId> {
        self.joins.iter().map(|join| join.form).chain(self.extractions.iter().map(|&(form, ..)| form))
    }
}
