//! What a machine with vector registers must keep to, and the loads and stores of those.

use super::expressions::{Setting, Typer};
use super::forms::Origin;
use super::reader::{Checked, Reader, check_all};
use super::value::{Element, Sort, Value};
use crate::{Description, Expr, FormId, Op, Width, pieces};
use index_vec::IndexVec;
use mdl_parser::ast::{self, ItemKind, Name};

impl Reader<'_> {
    /// The type after `vector`.
    pub fn vector_element(&self, bits: &ast::Expr) -> Checked<Element> {
        let width = self.vector_width(self.constant(bits)?, bits)?;
        Ok(Element { bits: width.bits() as u16, float: false })
    }

    pub fn vector_width(&self, bits: i128, written: &ast::Expr) -> Checked<Width> {
        let width = u32::try_from(bits).ok().and_then(Width::of_bits).filter(|&width| width >= Width::W64);
        width.ok_or_else(|| self.error(written.span, format!("a vector has 64, 128, 256 or 512 bits, not {bits}")))
    }

    /// Checks the vector files against the ABI, and writes out the pieces of each form that has a vector.
    pub fn finish_vectors(&self, machine: &mut Description, origins: &IndexVec<FormId, Origin>) -> Checked<()> {
        for (form, origin) in machine.forms.iter_mut().zip(origins) {
            let width_of =
                |operand: u8| form.class_of(operand).map_or(Width::W32, |class| machine.classes[class].width);
            let has_vector_operand = (0..form.operands.len() as u8).any(|operand| width_of(operand).is_vector());
            if has_vector_operand || form.effects.iter().flat_map(|effect| effect.expressions()).any(Expr::has_vector) {
                if form.jump().is_some() || form.dismissible || form.effects.is_empty() {
                    let message = "an operation with a vector cannot jump, be dismissible, or have an empty body";
                    return Err(self.error(origin.span, message));
                }
                form.vector_pieces = pieces::of_effects(&form.effects, machine.layout.byte_order, width_of);
            }
        }
        let files = self.items().iter().filter_map(|item| match &item.value {
            ItemKind::RegisterFile(written) => Some(&written.name),
            _ => None,
        });
        check_all(files.map(|name| self.check_vector_file(name, machine))).map(drop)
    }

    fn check_vector_file(&self, name: &Name, machine: &Description) -> Checked<()> {
        let Some(file) = machine.files.iter().find(|file| file.name == name.value && file.width().is_vector()) else {
            return Ok(());
        };
        let bytes = file.width().bytes();
        let problem = if !(file.registers & (machine.abi.preserved | machine.abi.reserved)).is_empty() {
            "a vector register cannot be preserved or reserved".to_owned()
        } else if !machine.memory.unaligned && machine.abi.stack_alignment < bytes {
            format!("spills of these registers need a stack that is aligned to {bytes}, or `unaligned` memory")
        } else {
            return Ok(());
        };
        Err(self.error(name.span, problem))
    }
}

impl<'a> Typer<'_, 'a> {
    /// `load_vector(address, bits)`
    pub fn load_vector(&mut self, name: &Name, arguments: &'a [ast::Expr]) -> Checked<Value> {
        if self.setting != Setting::Operation {
            return Err(self.reader.error(name.span, "only an operation can load"));
        }
        let address = self.word(&arguments[0])?;
        let bits = self.small_number(&arguments[1], "the number of bits", 1, u16::MAX.into())?;
        let width = self.reader.vector_width(bits.into(), &arguments[1])?;
        Ok(Value::new(Sort::Integer, width, Expr::Apply(Op::Load.at(width), vec![address])))
    }
}
