//! Reads one instruction.

use super::metadata::NodeId;
use super::outline::Statement;
use super::syntax::{
    Attributes, Binary, Call, Cast, Exit, InlineAssembly, Instruction, MemoryFlags, Notes, Operation, Outcomes, Phi,
    Typed, Update, Value,
};
use super::types::TypeId;
use super::value::alignment;
use super::{Pair, Pairs, Reader, Rule, count, excerpt, name_of, next, next_if, parse, unquote};
use crate::fault::{self, Result, malformed, refuse};
use mdl_core::Op;
use mdl_ir::{Block, Function, Manner};
use smallvec::SmallVec;

pub(super) enum Parsed {
    Phi(Phi),
    Operation(Operation),
    Exit(Exit, SmallVec<[Block; 2]>),
}

impl<'a> Reader<'a> {
    pub(super) fn instruction(&mut self, statement: &Statement<'a>) -> Result<Instruction<Parsed>> {
        self.line = statement.line;
        let mut pairs = parse(Rule::instruction, statement.text)?;
        let (mut pair, mut result) = (next(&mut pairs), None);
        if pair.as_rule() == Rule::local {
            result = Some(self.local(name_of(&pair)));
            pair = next(&mut pairs);
        }
        let action = match pair.as_rule() {
            Rule::phi => Parsed::Phi(self.phi(pair.into_inner())?),
            Rule::branch | Rule::switch | Rule::indirect | Rule::ret | Rule::unreachable => self.exit(pair)?,
            _ => Parsed::Operation(self.operation(pair)?),
        };
        let mut notes = Notes { line: statement.line, ..Notes::default() };
        for (kind, node) in pairs.filter_map(|attachment| attachment.as_str().split_once(' ')) {
            *match kind {
                "!dbg" => &mut notes.debug,
                "!tbaa" => &mut notes.tbaa,
                "!alias.scope" => &mut notes.scopes,
                "!noalias" => &mut notes.avoided_scopes,
                "!prof" => &mut notes.profile,
                _ => continue,
            } = NodeId::from_reference(node);
        }
        Ok(Instruction { result, action, notes })
    }

    fn flags(&mut self, parts: &mut Pairs<'a>) -> Result<&'a str> {
        let flags = next(parts).as_str();
        self.accept_words(flags).map(|()| flags)
    }

    fn label(&self, pair: &Pair<'a>) -> Result<Block> {
        match self.scope.labels.get(&name_of(pair)) {
            Some(&block) => Ok(block),
            None => malformed(format!("the label `{}` is not defined", excerpt(pair.as_str()))),
        }
    }

    fn phi(&mut self, mut parts: Pairs<'a>) -> Result<Phi> {
        self.flags(&mut parts)?;
        let ty = self.ty(&mut parts)?;
        let mut incoming = Vec::with_capacity(parts.len() / 2);
        while let Some(value) = parts.next() {
            incoming.push((self.label(&next(&mut parts))?, self.value(ty, value)?));
        }
        incoming.sort_by_key(|&(block, _)| block);
        Ok(Phi { ty, incoming })
    }

    fn exit(&mut self, pair: Pair<'a>) -> Result<Parsed> {
        let rule = pair.as_rule();
        let mut parts = pair.into_inner();
        let (mut operands, mut successors) = (Vec::new(), SmallVec::<[Block; 2]>::new());
        while let Some(part) = parts.next() {
            if part.as_rule() == Rule::ty {
                let ty = self.types.read(part.as_str())?;
                operands.push(Typed { ty, value: self.value(ty, next(&mut parts))? });
                continue;
            }
            // A computed goto is a switch over its labels' numbers. Any of the labels will do as the default.
            if let (Rule::indirect, Some(function), false) = (rule, self.scope.function, successors.is_empty()) {
                let number = self.block_number(function, name_of(&part));
                operands.push(Typed { ty: TypeId::POINTER, value: Value::Bits(number.into()) });
            }
            successors.push(self.label(&part)?);
        }
        if successors.contains(&Function::ENTRY) {
            return malformed("a branch leads to the entry block");
        }
        let mut operands = operands.into_iter();
        let exit = match (rule, operands.next()) {
            (Rule::ret, value) => Exit::Return(value),
            _ if successors.is_empty() => Exit::Unreachable,
            (_, None) => Exit::Jump,
            (Rule::branch, Some(condition)) => Exit::Branch(condition),
            (_, Some(selector)) => Exit::Switch(selector, operands.collect()),
        };
        Ok(Parsed::Exit(exit, successors))
    }

    pub(super) fn operation(&mut self, pair: Pair<'a>) -> Result<Operation> {
        let rule = pair.as_rule();
        let mut parts = pair.into_inner();
        let align = |parts: &mut Pairs| parts.next().map(|pair| alignment(pair.as_str())).transpose();
        let path = |parts: Pairs| parts.map(|index| count(&index)).collect::<Result<Vec<u32>>>();
        Ok(match rule {
            Rule::binary | Rule::constant_binary => {
                let name = next(&mut parts).as_str().trim_end();
                let flags = self.flags(&mut parts)?;
                let left = self.typed(&mut parts)?;
                let ty = if rule == Rule::binary { left.ty } else { self.ty(&mut parts)? };
                let right = next(&mut parts);
                // LLVM writes an offset from an aligned index as an `or`. As a sum, it folds into addresses.
                let is_offset = flags.contains("disjoint") && right.as_rule() == Rule::number;
                let op = binary(if is_offset { "add" } else { name }, flags)?;
                Operation::Binary(op, left, Typed { ty, value: self.value(ty, right)? })
            }
            Rule::cast | Rule::constant_cast => {
                let cast = cast(next(&mut parts).as_str().trim_end())?;
                self.flags(&mut parts)?;
                Operation::Cast(cast, self.typed(&mut parts)?, self.ty(&mut parts)?)
            }
            Rule::address | Rule::constant_address => {
                self.flags(&mut parts)?;
                let (element, base) = (self.ty(&mut parts)?, self.typed(&mut parts)?);
                Operation::Address { element, base, indices: self.typed_list(parts)? }
            }
            Rule::select => {
                self.flags(&mut parts)?;
                Operation::Select(self.three_operands(parts)?)
            }
            Rule::constant_select => Operation::Select(self.three_operands(parts)?),
            Rule::load => {
                let volatile = next_if(&mut parts, Rule::volatile).is_some();
                let (ty, pointer) = (self.ty(&mut parts)?, self.typed(&mut parts)?);
                Operation::Load { ty, pointer, flags: memory_flags(parts, volatile)? }
            }
            Rule::store => {
                let volatile = next_if(&mut parts, Rule::volatile).is_some();
                let (value, pointer) = (self.typed(&mut parts)?, self.typed(&mut parts)?);
                Operation::Store { value, pointer, flags: memory_flags(parts, volatile)? }
            }
            Rule::update => {
                let update = update(next(&mut parts).as_str())?;
                let (pointer, value) = (self.typed(&mut parts)?, self.typed(&mut parts)?);
                Operation::Update { update, pointer, value, flags: memory_flags(parts, true)? }
            }
            Rule::exchange => {
                let operands = [self.typed(&mut parts)?, self.typed(&mut parts)?, self.typed(&mut parts)?];
                Operation::CompareExchange(Box::new(operands), memory_flags(parts, true)?)
            }
            Rule::fence => Operation::Fence,
            Rule::alloca => {
                let ty = self.ty(&mut parts)?;
                let count = if parts.len() >= 2 { Some(self.typed(&mut parts)?) } else { None };
                Operation::Alloca { ty, count, align: align(&mut parts)? }
            }
            Rule::unary => {
                let is_negation = next(&mut parts).as_str().trim_end() == "fneg";
                self.flags(&mut parts)?;
                let operand = self.typed(&mut parts)?;
                if is_negation { Operation::Negate(operand) } else { Operation::Freeze(operand) }
            }
            Rule::extract => Operation::Extract { aggregate: self.typed(&mut parts)?, path: path(parts)? },
            Rule::insert => {
                let (aggregate, element) = (self.typed(&mut parts)?, self.typed(&mut parts)?);
                Operation::Insert { aggregate, element, path: path(parts)? }
            }
            Rule::lanes => match (next(&mut parts).as_str().trim_end(), parts.len() / 2) {
                ("extractelement", 2) => {
                    Operation::ExtractLane { vector: self.typed(&mut parts)?, index: self.typed(&mut parts)? }
                }
                ("insertelement", 3) => Operation::InsertLane(self.three_operands(parts)?),
                ("shufflevector", 3) => Operation::Shuffle(self.three_operands(parts)?),
                (name, count) => return malformed(format!("{name} cannot have {count} operands")),
            },
            Rule::va_arg => Operation::NextVariadic { list: self.typed(&mut parts)?, ty: self.ty(&mut parts)? },
            Rule::call => Operation::Call(Box::new(self.call(parts)?)),
            Rule::exception => return refuse(fault::EXCEPTIONS),
            _ => return refuse("`asm goto`"),
        })
    }

    fn three_operands(&mut self, mut parts: Pairs<'a>) -> Result<Box<[Typed; 3]>> {
        Ok(Box::new([self.typed(&mut parts)?, self.typed(&mut parts)?, self.typed(&mut parts)?]))
    }

    fn call(&mut self, mut parts: Pairs<'a>) -> Result<Call> {
        let is_tail = next_if(&mut parts, Rule::must_tail).is_some();
        let result = self.attributes(next(&mut parts).as_str())?;
        let (ty, callee) = (next(&mut parts), next(&mut parts));
        let ty = self.types.read(ty.as_str())?;
        let callee = match callee.as_rule() {
            Rule::assembly => inline_assembly(callee.into_inner()),
            _ => self.value(TypeId::POINTER, callee)?,
        };
        let mut last = || parts.next_back().expect("the grammar requires this child").as_str();
        self.accept_bundles(last())?;
        let manner = match self.properties(last())?.supported()? {
            _ if is_tail => Manner::Tail,
            properties if properties.returns_twice => Manner::ReturnsTwice,
            _ => Manner::Ordinary,
        };
        let mut args = Vec::new();
        while let Some(first) = parts.next() {
            args.push(if first.as_rule() == Rule::metadata {
                let node = first.as_str().split_once(' ').and_then(|(_, node)| NodeId::from_reference(node));
                (Typed { ty: TypeId::VOID, value: Value::Metadata(node) }, Attributes::default())
            } else {
                let ty = self.types.read(first.as_str())?;
                let attributes = self.attributes(next(&mut parts).as_str())?;
                (Typed { ty, value: self.value(ty, next(&mut parts))? }, attributes)
            });
        }
        Ok(Call { ty, result, callee, args, manner })
    }
}

fn inline_assembly(mut parts: Pairs) -> Value {
    let is_volatile = next(&mut parts).as_str().contains("sideeffect");
    let [template, constraints] = [(); 2].map(|()| unquote(next(&mut parts).as_str()).into_owned());
    Value::Assembly(Box::new(InlineAssembly { template, constraints, is_volatile }))
}

/// From the orderings and the alignment that end an access.
fn memory_flags(parts: Pairs, volatile: bool) -> Result<MemoryFlags> {
    let mut flags = MemoryFlags { align: None, volatile, releases: false, acquires: false };
    for part in parts {
        if part.as_rule() != Rule::ordering {
            flags.align = Some(alignment(part.as_str())?);
            continue;
        }
        let ordering = part.as_str().rsplit(' ').next().unwrap_or_default();
        flags.volatile = true;
        flags.releases |= matches!(ordering, "release" | "acq_rel" | "seq_cst");
        flags.acquires |= matches!(ordering, "acquire" | "acq_rel" | "seq_cst");
    }
    Ok(flags)
}

fn update(name: &str) -> Result<Update> {
    Ok(match name {
        "xchg" => Update::Exchange,
        "nand" => Update::Nand,
        "add" | "sub" | "and" | "or" | "xor" | "fadd" | "fsub" => Update::Binary(arithmetic(name)),
        "min" => Update::Intrinsic("smin"),
        "max" => Update::Intrinsic("smax"),
        "umin" => Update::Intrinsic("umin"),
        "umax" => Update::Intrinsic("umax"),
        "fmin" => Update::Intrinsic("minnum"),
        "fmax" => Update::Intrinsic("maxnum"),
        "fminimum" => Update::Intrinsic("minimum"),
        "fmaximum" => Update::Intrinsic("maximum"),
        _ => return refuse(format_args!("the atomic operation `{}`", excerpt(name))),
    })
}

fn binary(name: &str, flags: &str) -> Result<Binary> {
    let predicate = flags.trim_end().rsplit(' ').next().unwrap_or_default();
    let comparison = match name {
        "icmp" => integer_comparison(predicate),
        "fcmp" => float_comparison(predicate),
        _ => return Ok(arithmetic(name)),
    };
    comparison.map_or_else(|| malformed(format!("`{}` is not a predicate of {name}", excerpt(predicate))), Ok)
}

fn arithmetic(name: &str) -> Binary {
    Binary::Integer(match name {
        "add" => Op::Add,
        "sub" => Op::Sub,
        "mul" => Op::Mul,
        "and" => Op::And,
        "or" => Op::Or,
        "xor" => Op::Xor,
        "shl" => Op::Shl,
        "lshr" => Op::ShrU,
        "ashr" => Op::ShrS,
        "udiv" => Op::DivU,
        "sdiv" => Op::DivS,
        "urem" => Op::RemU,
        "srem" => Op::RemS,
        "fadd" => return Binary::Float(Op::FAdd),
        "fsub" => return Binary::Float(Op::FSub),
        "fmul" => return Binary::Float(Op::FMul),
        "fdiv" => return Binary::Float(Op::FDiv),
        _ => return Binary::FloatRemainder,
    })
}

fn integer_comparison(predicate: &str) -> Option<Binary> {
    let op = match predicate {
        "eq" => Op::Eq,
        "ne" => Op::Ne,
        "slt" | "sgt" => Op::LtS,
        "sle" | "sge" => Op::LeS,
        "ult" | "ugt" => Op::LtU,
        "ule" | "uge" => Op::LeU,
        _ => return None,
    };
    Some(Binary::Compare { op, swapped: predicate.contains('g') })
}

fn float_comparison(predicate: &str) -> Option<Binary> {
    // LLVM's own numbering, in which each bit is one outcome.
    let names = [
        "false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une",
        "true",
    ];
    let code = names.iter().position(|&name| name == predicate)?;
    let [equal, greater, less, unordered] = [1, 2, 4, 8].map(|bit| code & bit != 0);
    Some(Binary::CompareFloats(Outcomes { less, equal, greater, unordered }))
}

fn cast(name: &str) -> Result<Cast> {
    Ok(match name {
        "trunc" => Cast::Truncate,
        "zext" => Cast::ZeroExtend,
        "sext" => Cast::SignExtend,
        "bitcast" => Cast::Bits,
        "ptrtoint" | "ptrtoaddr" => Cast::PointerToInteger,
        "inttoptr" => Cast::IntegerToPointer,
        "sitofp" | "uitofp" => Cast::IntegerToFloat { signed: name == "sitofp" },
        "fptosi" | "fptoui" => Cast::FloatToInteger { signed: name == "fptosi" },
        "fpext" | "fptrunc" => Cast::FloatToFloat,
        _ => return refuse("a named address space"),
    })
}
