//! Serves the code that reads a part of a held value, or all of one as an integer.

use super::{Origin, Survey, Word, new_local, offset_of_word};
use crate::Target;
use crate::builder::IrBuilder;
use mdl_core::{Op, Width};
use mdl_ir::{Access, Function, Inst, Kind, Operand, Type, Value, narrate};
use rustc_hash::FxHashMap;

/// A store of some words of a held value, by where all of that value would start.
struct PartialStore {
    position: usize,
    whole: Operand,
    start: (Operand, i32),
    first_word: usize,
    words: usize,
}

impl PartialStore {
    fn of(position: usize, inst: &Inst, survey: &Survey, target: &Target) -> Option<PartialStore> {
        let opcode = inst.opcode().filter(|opcode| opcode.op == Op::Store)?;
        let words = survey.words(inst.args[1], opcode.width);
        let Word { whole, index: first_word } = words[0];
        let Type::Held(width) = survey.type_of(whole) else { return None };
        let (base, offset) = survey.place_of(inst, 0, target)?;
        let start = (base, offset.wrapping_sub(offset_of_word(width, first_word, target) as i32));
        let is_run = (first_word..).zip(&words).all(|(index, &word)| word == Word { whole, index });
        (is_run && opcode.width < width).then_some(PartialStore {
            position,
            whole,
            start,
            first_word,
            words: words.len(),
        })
    }
}

/// Replaces each run of stores that together store one held value.
pub(super) fn merge_stores(function: &mut Function, target: &Target) {
    let survey = Survey::of(function);
    for (block, data) in survey.function.blocks.iter_enumerated() {
        let mut places: Vec<Vec<Inst>> = data.insts.iter().map(|inst| vec![inst.clone()]).collect();
        let mut run: Vec<PartialStore> = Vec::new();
        for (position, inst) in data.insts.iter().enumerate().filter(|(_, inst)| !inst.only_computes()) {
            let Some(new) = PartialStore::of(position, inst, &survey, target) else {
                run.clear();
                continue;
            };
            let is_apart = |old: &PartialStore| {
                old.first_word + old.words <= new.first_word || new.first_word + new.words <= old.first_word
            };
            if !run.iter().all(|old| (old.whole, old.start) == (new.whole, new.start) && is_apart(old)) {
                run.clear();
            }
            let PartialStore { whole, start: (base, offset), .. } = new;
            let width = survey.type_of(whole).width();
            run.push(new);
            if run.iter().map(|store| store.words).sum::<usize>() < width.words() {
                continue;
            }
            run.sort_by_key(|store| offset_of_word(width, store.first_word, target));
            let insts: Vec<&Inst> = run.iter().map(|store| &data.insts[store.position]).collect();
            if let Some(access) = survey.merged_access(&insts, width, target) {
                let mut builder = IrBuilder::new(function, inst.location);
                builder.store(Op::Store.at(width), (base, offset as u32), whole, access);
                run.iter().for_each(|store| places[store.position].clear());
                places[position] = builder.insts;
            }
            run.clear();
        }
        function.blocks[block].insts = places.concat();
    }
}

/// Gives integers to whatever reads a held value and cannot take one.
pub(super) fn fetch(function: &mut Function, target: &Target) {
    let survey = Survey::of(function);
    for (block, data) in survey.function.blocks.iter_enumerated() {
        let mut fetcher = Fetcher {
            builder: IrBuilder::for_end_of(function, block),
            survey: &survey,
            target,
            copies: FxHashMap::default(),
        };
        let mut edges = data.edges.clone();
        for (position, inst) in data.insts.iter().enumerate() {
            fetcher.builder.location = inst.location;
            for edge in edges.iter_mut().filter(|_| position + 1 == data.insts.len()) {
                let params = &survey.function.blocks[edge.to].params;
                let plain =
                    edge.args.iter_mut().zip(params).filter(|(_, param)| !survey.function.values[**param].is_held());
                plain.for_each(|(arg, _)| *arg = fetcher.as_integer(*arg));
            }
            fetcher.rewrite(inst);
        }
        let insts = fetcher.builder.insts;
        function.blocks[block].insts = insts;
        function.blocks[block].edges = edges;
    }
}

impl Survey {
    /// Whether a loop of one block takes it from a held value. It is fetched where it is read, which is mostly after the loop.
    fn is_part_in_loop(&self, operand: Operand) -> bool {
        let (Some(Origin::Inst(block, _)), Some(inst)) = (self.origin(operand), self.inst_of(operand)) else {
            return false;
        };
        inst.opcode().is_some_and(|opcode| matches!(opcode.op, Op::Low | Op::High | Op::Copy))
            && self.words(operand, self.type_of(operand).width()).iter().all(|word| self.type_of(word.whole).is_held())
            && self.function.blocks[block].edges.iter().any(|edge| edge.to == block)
    }
}

struct Fetcher<'a> {
    builder: IrBuilder<'a>,
    survey: &'a Survey,
    target: &'a Target<'a>,
    /// For each value that the block has put on the stack, its address and the facts of a load from there.
    copies: FxHashMap<Value, (Operand, Access)>,
}

impl Fetcher<'_> {
    fn rewrite(&mut self, inst: &Inst) {
        let survey = self.survey;
        let result = inst.results.first().map(|&result| (result, survey.function.values[result]));
        match (&inst.kind, result) {
            // What is left of these is dead once the words have been fetched.
            (Kind::Op(opcode), Some((_, ty))) if ty.is_held() && opcode.op.is_pure() => {}
            (_, Some((result, _))) if survey.is_part_in_loop(result.into()) => {}
            (Kind::Op(opcode), Some((result, ty)))
                if matches!(opcode.op, Op::Low | Op::High | Op::Copy) && survey.type_of(inst.args[0]).is_held() =>
            {
                let integer = self.integer(result.into(), ty.width());
                self.builder.define(result, integer);
            }
            _ => {
                let takes_held = matches!(inst.kind, Kind::Intrinsic(_)) || self.is_stored_whole(inst);
                let arg = |&arg: &Operand| {
                    if takes_held && survey.type_of(arg).is_held() { arg } else { self.as_integer(arg) }
                };
                let args = inst.args.iter().map(arg).collect();
                self.builder.insts.push(Inst { args, ..inst.clone() });
            }
        }
    }

    fn is_stored_whole(&self, store: &Inst) -> bool {
        if store.opcode().is_none_or(|opcode| opcode.op != Op::Store) {
            return false;
        }
        let Type::Held(width) = self.survey.type_of(store.args[1]) else { return false };
        let is_aligned = store.access.as_ref().is_some_and(|access| access.align >= width.bytes());
        width.is_vector() || is_aligned || self.target.machine.memory.unaligned
    }

    fn as_integer(&mut self, operand: Operand) -> Operand {
        let ty = self.survey.type_of(operand);
        if ty.is_held() || self.survey.is_part_in_loop(operand) {
            self.integer(operand, ty.width().min(Width::W64))
        } else {
            operand
        }
    }

    fn integer(&mut self, operand: Operand, width: Width) -> Operand {
        let words: Vec<Operand> = self.survey.words(operand, width).into_iter().map(|word| self.word(word)).collect();
        if let [only] = words[..] { only } else { self.builder.apply(Op::Pair.w64(), &words) }
    }

    fn word(&mut self, Word { whole, index }: Word) -> Operand {
        let (Type::Held(width), Operand::Value(value)) = (self.survey.type_of(whole), whole) else {
            return self.builder.word_of(whole, index);
        };
        let Fetcher { builder, target, .. } = self;
        if let Some(form) = target.repertoire().transfers.extraction(width, index) {
            return builder.make(Kind::Intrinsic(form), &[whole], Type::I32);
        }
        let &mut (address, access) = self.copies.entry(value).or_insert_with(|| {
            narrate!(Legalise, "{} bits at line {} are taken apart on the stack", width.bits(), builder.location.line);
            let (address, access) = new_local(builder, width, target);
            builder.store(Op::Store.at(width), (address, 0), whole, access(width.bytes()));
            (address, access(4))
        });
        builder.load(Op::Load.w32(), Type::I32, (address, offset_of_word(width, index, target)), access)
    }
}
