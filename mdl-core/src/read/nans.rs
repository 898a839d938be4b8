//! The declaration of a machine's NaNs.

use super::reader::{Checked, Reader, check_all};
use crate::{Nans, Width, eval};
use mdl_parser::ast::{Expr, ItemKind, Name};

impl Reader<'_> {
    pub fn declare_nans(&mut self) {
        let declaration = self.only_item(|item| match &item.value {
            ItemKind::Nans { bits, propagating } => Some((bits, *propagating)),
            _ => None,
        });
        let Some(((written, propagate), _)) = declaration else { return };
        let mut nans = Nans { propagate, ..Nans::CANONICAL };
        let _ = self.check_distinct(written.iter().map(|(name, _)| name));
        let _ = check_all(written.iter().map(|(name, bits)| self.set_nan(name, bits, &mut nans)));
        self.nans = nans;
    }

    fn set_nan(&self, name: &Name, written: &Expr, nans: &mut Nans) -> Checked<()> {
        let width = match name.value.as_str() {
            "f32" => Width::W32,
            "f64" => Width::W64,
            _ => return Err(self.unknown("float type", name, ["f32", "f64"])),
        };
        let bits = self.number(written, "a NaN's bits", 0..=width.mask())?;
        if !eval::is_nan(bits, width) {
            let message = format!("{bits:#x} is not a NaN of `{}`", name.value);
            let help = "a NaN has every bit of its exponent set, and some bit of its fraction";
            return Err(self.error_with_help(written.span, message, help));
        }
        match width {
            Width::W32 => nans.single = bits as u32,
            _ => nans.double = bits,
        }
        Ok(())
    }
}
