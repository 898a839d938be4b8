//! Makes a held value for each operation, store and edge that needs one and is given its words.

use super::{Origin, Survey, Word, new_local, offset_of_word};
use crate::Target;
use crate::builder::IrBuilder;
use crate::meaning::transfers::JoinedWord;
use crate::merging::base_and_offset;
use mdl_core::{Op, Width};
use mdl_ir::{Block, Function, Inst, Kind, Operand, Type, Value, narrate};
use rustc_hash::FxHashMap;

/// Returns whether it made any.
pub(super) fn make(function: &mut Function, target: &Target) -> bool {
    let mut joiner = Joiner {
        survey: &Survey::of(function),
        target,
        function,
        added: FxHashMap::default(),
        made: FxHashMap::default(),
    };
    for (block, data) in joiner.survey.function.blocks.iter_enumerated() {
        for (position, inst) in data.insts.iter().enumerate() {
            for (index, width) in held_arguments(inst, target) {
                let whole = joiner.join(joiner.survey.words(inst.args[index], width), width, (block, position));
                joiner.function.blocks[block].insts[position].args[index] = whole;
            }
        }
    }
    let Joiner { function, mut added, made, .. } = joiner;
    for (block, data) in function.blocks.iter_mut_enumerated() {
        let old = std::mem::take(&mut data.insts).into_iter().enumerate();
        data.insts = old
            .flat_map(|(position, inst)| added.remove(&(block, position)).into_iter().flatten().chain([inst]))
            .collect();
    }
    !made.is_empty()
}

/// The position and the width of each argument that must be held.
fn held_arguments(inst: &Inst, target: &Target) -> Vec<(usize, Width)> {
    match inst.kind {
        Kind::Op(opcode) if opcode.op == Op::Store && opcode.width.is_vector() => vec![(1, opcode.width)],
        Kind::Intrinsic(form) => {
            let form = &target.machine.forms[form];
            let held = |(index, operand)| {
                let class = form.class_of(operand).filter(|_| !form.is_control(operand))?;
                Some((index, target.abilities.held_type(class)?.width()))
            };
            form.arguments().enumerate().filter_map(held).collect()
        }
        _ => Vec::new(),
    }
}

/// Just before the instruction at this position of a block.
type Point = (Block, usize);

struct Joiner<'a> {
    survey: &'a Survey,
    target: &'a Target<'a>,
    function: &'a mut Function,
    added: FxHashMap<Point, Vec<Inst>>,
    /// Each value with the point from which it is known. It serves only its block, and all blocks if it is a parameter.
    made: FxHashMap<(Vec<Word>, Option<Block>), (Operand, usize)>,
}

impl Joiner<'_> {
    fn join(&mut self, words: Vec<Word>, width: Width, point: Point) -> Operand {
        let first = words[0].whole;
        let is_whole = words.iter().enumerate().all(|(index, &word)| word == Word { whole: first, index });
        if is_whole && self.survey.type_of(first) == Type::Held(width) {
            return first;
        }
        let known = [None, Some(point.0)].into_iter().find_map(|block| self.made.get(&(words.clone(), block)));
        if let Some(&(whole, _)) = known.filter(|&&(_, from)| from <= point.1) {
            return whole;
        }
        if let Some(whole) = self.as_parameter(&words, width).or_else(|| self.as_load(&words, width)) {
            return whole;
        }
        let point = self.earliest(&words, point);
        let target = self.target;
        let whole = self.write_at(point, |builder| {
            let values: Vec<Operand> = words.iter().map(|&word| builder.word_of(word.whole, word.index)).collect();
            by_operation(builder, &words, &values, width, target)
                .unwrap_or_else(|| through_stack(builder, values, width, target))
        });
        self.made.insert((words, Some(point.0)), (whole, point.1));
        whole
    }

    fn write_at(&mut self, point: Point, write: impl FnOnce(&mut IrBuilder) -> Operand) -> Operand {
        let mut builder = IrBuilder::new(self.function, self.survey.function.blocks[point.0].insts[point.1].location);
        let whole = write(&mut builder);
        self.added.entry(point).or_default().append(&mut builder.insts);
        whole
    }

    /// A value that a loop of one block does not change is made before it.
    fn earliest(&self, words: &[Word], point @ (block, _): Point) -> Point {
        let blocks = &self.survey.function.blocks;
        let leads_here = |from: &Block| blocks[*from].edges.iter().any(|edge| edge.to == block);
        let is_inside = |word: &Word| matches!(self.survey.origin(word.whole), Some(Origin::Inst(own, _) | Origin::Param(own, _)) if own == block);
        if !leads_here(&block) || words.iter().any(is_inside) {
            return point;
        }
        match blocks.indices().filter(|from| *from != block && leads_here(from)).collect::<Vec<_>>()[..] {
            [before] => (before, blocks[before].insts.len() - 1),
            _ => point,
        }
    }

    fn as_parameter(&mut self, words: &[Word], width: Width) -> Option<Operand> {
        let survey = self.survey;
        let Origin::Param(block, _) =
            survey.origin(words[0].whole).filter(|_| words.iter().any(|word| *word != words[0]))?
        else {
            return None;
        };
        let position_of = |word: &Word| match survey.origin(word.whole) {
            Some(Origin::Param(own, position)) if own == block && block != Function::ENTRY => Some(position),
            _ => None,
        };
        let positions: Vec<usize> = words.iter().map(position_of).collect::<Option<_>>()?;
        let param: Value = self.function.values.push(Type::Held(width));
        let slot = self.function.blocks[block].params.len();
        self.function.blocks[block].params.push(param);
        self.made.insert((words.to_vec(), None), (param.into(), 0));

        let edges = survey
            .function
            .blocks
            .iter_enumerated()
            .flat_map(|(from, data)| (0..data.edges.len()).map(move |edge| (from, edge)));
        let incoming: Vec<_> =
            edges.filter(|&(from, edge)| survey.function.blocks[from].edges[edge].to == block).collect();
        // A join below may give the block further parameters, so each edge first gets a place for this one.
        incoming.iter().for_each(|&(from, edge)| self.function.blocks[from].edges[edge].args.push(param.into()));
        for (from, edge) in incoming {
            let data = &survey.function.blocks[from];
            let passed = |(word, &position): (&Word, &usize)| {
                survey.trace(Word { whole: data.edges[edge].args[position], ..*word })
            };
            let whole =
                self.join(words.iter().zip(&positions).map(passed).collect(), width, (from, data.insts.len() - 1));
            self.function.blocks[from].edges[edge].args[slot] = whole;
        }
        Some(param.into())
    }

    /// The new load stands where the last of the old ones does.
    fn as_load(&mut self, words: &[Word], width: Width) -> Option<Operand> {
        let Joiner { survey, target, .. } = *self;
        let Origin::Inst(block, _) = survey.origin(words[0].whole)? else { return None };
        let mut loads = Vec::new();
        let mut start = None;
        for (index, word) in words.iter().enumerate() {
            let Origin::Inst(own, position) = survey.origin(word.whole)? else { return None };
            let (base, offset) = survey.place_of(survey.inst_of(word.whole)?, word.index, target)?;
            let own_start = (own, base, offset.wrapping_sub(offset_of_word(width, index, target) as i32));
            if *start.get_or_insert(own_start) != own_start {
                return None;
            }
            loads.push(position);
        }
        let (_, base, offset) = start?;
        let insts = &survey.function.blocks[block].insts;
        let [first, last] = [*loads.iter().min()?, *loads.iter().max()?];
        if !insts[first..last]
            .iter()
            .all(|inst| inst.only_computes() || inst.opcode().is_some_and(|opcode| opcode.op.is_load()))
        {
            return None;
        }
        target.byte_order().arrange(&mut loads);
        // The value may start in the middle of a wider load, whose alignment it then lacks.
        let starts_a_load = base_and_offset(insts[loads[0]].args[0], &survey.definitions).1 == offset;
        if !starts_a_load && !target.machine.memory.unaligned {
            return None;
        }
        let access =
            survey.merged_access(&loads.iter().map(|&position| &insts[position]).collect::<Vec<_>>(), width, target)?;
        // A register with guard bits would lose some of those that are loaded, as the operation expects it to.
        let load = |builder: &mut IrBuilder| {
            builder.load(Op::Load.at(width), Type::Held(width), (base, offset as u32), access)
        };
        let whole = self.write_at((block, last), load);
        self.made.insert((words.to_vec(), None), (whole, 0));
        Some(whole)
    }
}

fn by_operation(
    builder: &mut IrBuilder,
    words: &[Word],
    values: &[Operand],
    width: Width,
    target: &Target,
) -> Option<Operand> {
    target.repertoire().transfers.joins.iter().filter(|join| join.words.len() == width.words()).find_map(|join| {
        let mut arguments: Vec<Option<usize>> = vec![None; join.arguments];
        for (index, wanted) in join.words.iter().enumerate() {
            let fits = match *wanted {
                JoinedWord::Fixed(bits) => words[index].whole == Operand::Const(bits.into()),
                JoinedWord::Argument(argument) => words[*arguments[argument].get_or_insert(index)] == words[index],
            };
            fits.then_some(())?;
        }
        let arguments: Vec<Operand> =
            arguments.into_iter().map(|index| index.map_or(Operand::Const(0), |index| values[index])).collect();
        Some(builder.make(Kind::Intrinsic(join.form), &arguments, Type::Held(width)))
    })
}

fn through_stack(builder: &mut IrBuilder, values: Vec<Operand>, width: Width, target: &Target) -> Operand {
    narrate!(Legalise, "{} bits at line {} are joined on the stack", width.bits(), builder.location.line);
    let (address, access) = new_local(builder, width, target);
    for (index, value) in values.into_iter().enumerate() {
        builder.store(Op::Store.w32(), (address, offset_of_word(width, index, target)), value, access(4));
    }
    builder.load(Op::Load.at(width), Type::Held(width), (address, 0), access(width.bytes()))
}
