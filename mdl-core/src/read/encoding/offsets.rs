//! Sums in layouts, such as `(target - 8)[7:2]`, and what they do to an operand's range.
//!
//! The field holds the sum, so it is the sum that must fit. With `target: label8` that field reaches from -120 to 132,
//! and not from -128 to 124. The form's operand gets that range, so everything that chooses a form or checks a value
//! agrees with the bits.

use crate::encoding::{Layout, Source};
use crate::read::reader::{Checked, Reader};
use crate::{Form, OperandKind, Range};
use mdl_parser::Span;
use mdl_parser::ast::{self, Binary, ExprKind, Name};

const MAX_ADDEND: i128 = 1 << 32;

impl Reader<'_> {
    /// The one name in `value` that `is_variable`, and the constant that is added to it. `None` if it has none.
    pub(super) fn sum_in_layout<'e>(
        &self,
        value: &'e ast::Expr,
        is_variable: &dyn Fn(&Name) -> bool,
    ) -> Checked<Option<(&'e Name, i64)>> {
        if !mentions(value, is_variable) {
            return Ok(None);
        }
        let (variable, addend) = match &value.value {
            ExprKind::Place(place) if place.index.is_none() => return Ok(Some((&place.name, 0))),
            ExprKind::Parenthesised(inner) => return self.sum_in_layout(inner, is_variable),
            ExprKind::Binary(Binary::Add, sides) if !mentions(&sides[0], is_variable) => {
                (&sides[1], self.constant(&sides[0])?)
            }
            ExprKind::Binary(Binary::Add, sides) if !mentions(&sides[1], is_variable) => {
                (&sides[0], self.constant(&sides[1])?)
            }
            ExprKind::Binary(Binary::Subtract, sides) if !mentions(&sides[1], is_variable) => {
                (&sides[0], -self.constant(&sides[1])?)
            }
            _ => {
                let message = "a layout can only add a constant to an operand, or subtract one from it";
                let help = "a range of bits scales it, as in `(target - 8)[11:2]`";
                return Err(self.error_with_help(value.span, message, help));
            }
        };
        let inner = self.nested(value.span, || self.sum_in_layout(variable, is_variable))?;
        let (name, earlier) = inner.expect("this side mentions the variable");
        let total = addend + i128::from(earlier);
        if total.abs() > MAX_ADDEND {
            return Err(self.error(value.span, format!("a layout adds at most {MAX_ADDEND}, but this adds {total}")));
        }
        Ok(Some((name, total as i64)))
    }

    /// Gives each immediate and label of the form the range that its field can hold.
    pub(super) fn move_ranges(&self, form: &mut Form, layout: &Layout, span: Span) -> Checked<()> {
        for (at, operand) in (0..).zip(&mut form.operands) {
            let (OperandKind::Immediate(range) | OperandKind::Label(range)) = &mut operand.kind else { continue };
            // Only the piece with the top bit can overflow.
            let top = layout.slices_of(Source::Operand(at)).max_by_key(|slice| slice.low + slice.count);
            let offset = top.map_or(0, |top| overflow(*range, top.addend, top.low + top.count));
            let moved = i32::try_from(offset).map(|offset| Range { offset, ..*range });
            let is_of_words = |moved: &Range| moved.least() >= i32::MIN.into() && moved.greatest() <= u32::MAX.into();
            *range = moved.ok().filter(is_of_words).ok_or_else(|| {
                let message = format!("with this sum, `{}` of `{}` would not fit 32 bits", operand.name, form.name);
                self.error(span, message)
            })?;
        }
        Ok(())
    }
}

fn mentions(value: &ast::Expr, is_variable: &dyn Fn(&Name) -> bool) -> bool {
    let is_itself = matches!(&value.value, ExprKind::Place(place) if is_variable(&place.name));
    is_itself || value.value.children().iter().any(|child| mentions(child, is_variable))
}

/// How far the sums of `range` and `addend` run past the upper end of a field that ends below bit `top`, or, if
/// negative, past its lower end.
fn overflow(range: Range, addend: i64, top: u8) -> i64 {
    // Words wrap round, so a field of a whole word holds any sum. A narrow field is an error of its own.
    if top >= 32 || top < range.bits + range.shift {
        return 0;
    }
    let field = Range::new(top - range.shift, range.shift, range.signed);
    // This bias makes a signed value unsigned.
    if addend == -field.least() {
        return 0;
    }
    let whole_steps = addend >> range.shift << range.shift;
    let above = range.greatest() + whole_steps - field.greatest();
    let below = range.least() + whole_steps - field.least();
    above.max(0) + below.min(0)
}
