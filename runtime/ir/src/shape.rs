//! What each kind of instruction takes and gives: shared by the verifier and the text form.

use crate::{Function, Kind, Param, Type};
use mdl_core::{Description, Form, Opcode, OperandKind, Width};
use smallvec::{SmallVec, smallvec};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Edges {
    /// The instruction is not a terminator.
    Continues,
    Exactly(usize),
    AtLeastOne,
}

pub(crate) struct Shape {
    pub args: SmallVec<[Width; 4]>,
    /// The last argument may be left out.
    pub last_is_optional: bool,
    /// The natural type of each result.
    pub results: SmallVec<[Type; 2]>,
    pub edges: Edges,
    /// How many bytes it loads or stores, if it needs an access.
    pub access_bytes: Option<u32>,
}

impl Shape {
    /// `None` for a form that `machine` does not have.
    pub fn of(kind: &Kind, function: &Function, machine: Option<&Description>) -> Option<Shape> {
        let words = |args, results, edges| Shape {
            args: smallvec![Width::W32; args],
            last_is_optional: false,
            results: smallvec![Type::I32; results],
            edges,
            access_bytes: None,
        };
        let width = |param: &Param| param.ty.width();
        Some(match kind {
            Kind::Op(opcode) => Shape::of_primitive(*opcode),
            Kind::Guarded(opcode) => {
                let mut shape = Shape::of_primitive(*opcode);
                shape.args.insert(0, Width::W32);
                shape.args.extend(shape.results.first().map(|result| result.width()));
                Shape { last_is_optional: !shape.results.is_empty(), ..shape }
            }
            Kind::Form(form) | Kind::Intrinsic(form) => Shape::of_form(machine?.forms.get(*form)?, machine?),
            Kind::Assembly(assembly) => Shape {
                args: assembly.operands.iter().map(|ty| ty.width()).collect(),
                results: assembly.operands.iter().copied().take(assembly.outputs).collect(),
                ..words(0, 0, Edges::Continues)
            },
            Kind::Barrier => words(0, 0, Edges::Continues),
            Kind::FrameAddress | Kind::ReturnAddress => words(0, 1, Edges::Continues),
            Kind::LoopStart(_) => words(1, 2, Edges::Continues),
            Kind::LoopEnd(_) => words(2, 1, Edges::Exactly(2)),
            Kind::Call(signature) => Shape {
                args: std::iter::once(Width::W32).chain(signature.params.iter().map(width)).collect(),
                results: signature.results.iter().map(|result| result.ty).collect(),
                ..words(0, 0, Edges::Continues)
            },
            Kind::TailCall(signature) => Shape {
                args: std::iter::once(Width::W32).chain(signature.params.iter().map(width)).collect(),
                ..words(0, 0, Edges::Exactly(0))
            },
            Kind::SlotAddress(_) | Kind::StackSave | Kind::VariadicAddress | Kind::EntryAddress(_) => {
                words(0, 1, Edges::Continues)
            }
            Kind::Alloca(_) => words(1, 1, Edges::Continues),
            Kind::StackRestore => words(1, 0, Edges::Continues),
            Kind::CopyMemory { .. } | Kind::FillMemory { .. } => words(3, 0, Edges::Continues),
            Kind::Jump => words(0, 0, Edges::Exactly(1)),
            Kind::Branch => words(1, 0, Edges::Exactly(2)),
            Kind::Switch(cases) => words(1, 0, Edges::Exactly(cases.len() + 1)),
            Kind::JumpTo => words(1, 0, Edges::AtLeastOne),
            Kind::Return => {
                Shape { args: function.signature.results.iter().map(width).collect(), ..words(0, 0, Edges::Exactly(0)) }
            }
            Kind::Unreachable => words(0, 0, Edges::Exactly(0)),
        })
    }

    fn of_primitive(opcode: Opcode) -> Shape {
        Shape {
            args: (0..opcode.op.arity()).map(|index| opcode.input_width(index)).collect(),
            last_is_optional: false,
            results: smallvec![Type::of(opcode); usize::from(!opcode.op.is_store() && !opcode.op.is_pattern_root())],
            edges: Edges::Continues,
            access_bytes: opcode.access_bytes(),
        }
    }

    fn of_form(form: &Form, machine: &Description) -> Shape {
        let width = |operand: u8| machine.operand_width(form, operand);
        let edges = match form.jump() {
            None => Edges::Continues,
            Some(jump) if jump.guard.is_some() => Edges::Exactly(2),
            Some(_) if jumps_to_label(form) => Edges::Exactly(1),
            Some(_) => Edges::AtLeastOne,
        };
        let access_bytes = form.access().and_then(|(opcode, _)| opcode.access_bytes());
        Shape {
            args: form.arguments().map(width).collect(),
            last_is_optional: false,
            results: form.results().map(|operand| Type::new(width(operand), false)).collect(),
            edges,
            access_bytes,
        }
    }
}

pub(crate) fn jumps_to_label(form: &Form) -> bool {
    form.operands.iter().any(|operand| matches!(operand.kind, OperandKind::Label(_)))
}
