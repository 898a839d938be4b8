//! The hexadecimal fields of a trace, which may have digits that are unknown or unspecified.
//!
//! A Verilog simulator prints `x` or `z` for a digit that it does not know, which is a fault of the hardware. mdlc prints
//! `?` for one that the description leaves unspecified, for which any digit is right. So `????002a` agrees with
//! `xxxx002a`, but `0000002a` does not.

use std::fmt;

/// A hexadecimal field.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum HexField {
    Known(u64),
    /// It has a `?`, for which any digit is right.
    Partial(Digits),
    /// It has an `x` or a `z`.
    Unknown(Box<str>),
}

/// A value that prints with `?` for each digit that has an unspecified bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Digits {
    pub value: u64,
    pub unspecified: u64,
}

const UNKNOWN_DIGITS: [char; 4] = ['x', 'X', 'z', 'Z'];

impl HexField {
    /// Unknown bits agree only with unspecified ones, and not even with themselves.
    pub fn agrees(&self, other: &HexField) -> bool {
        let unspecified = self.unspecified() | other.unspecified();
        match (self.without(unspecified), other.without(unspecified)) {
            (Some(left), Some(right)) => left == right,
            _ => false,
        }
    }

    fn unspecified(&self) -> u64 {
        if let HexField::Partial(digits) = self { digits.unspecified } else { 0 }
    }

    /// The value with the `ignored` bits clear, if all the others are known.
    fn without(&self, ignored: u64) -> Option<u64> {
        match self {
            HexField::Known(value) | HexField::Partial(Digits { value, .. }) => Some(value & !ignored),
            HexField::Unknown(text) => {
                let (value, unknown) = with_wildcards(text, &UNKNOWN_DIGITS)?;
                (unknown & !ignored == 0).then_some(value & !ignored)
            }
        }
    }

    pub fn parse(text: &str) -> Result<HexField, String> {
        if !text.chars().all(|digit| digit.is_ascii_hexdigit() || UNKNOWN_DIGITS.contains(&digit)) {
            return Err(format!("`{}` is not a hexadecimal number", text.escape_debug()));
        }
        if text.contains(UNKNOWN_DIGITS) {
            return Ok(HexField::Unknown(text.into()));
        }
        u64::from_str_radix(text, 16).map(HexField::Known).map_err(|_| format!("`{text}` has more than 64 bits"))
    }

    /// As [`HexField::parse`], but a digit may be `?`.
    pub fn parse_partial(text: &str) -> Result<HexField, String> {
        if !text.contains('?') {
            return HexField::parse(text);
        }
        match with_wildcards(text, &['?']) {
            Some((value, unspecified)) => Ok(HexField::Partial(Digits { value, unspecified })),
            None => Err(format!("`{}` is not a hexadecimal number of 64 bits", text.escape_debug())),
        }
    }
}

/// The value with zeros for the `wildcards`, and a mask of where they stand.
fn with_wildcards(text: &str, wildcards: &[char]) -> Option<(u64, u64)> {
    let mut value = 0_u64;
    let mut mask = 0_u64;
    for digit in text.chars() {
        value = value.checked_mul(16)?;
        mask = mask.checked_mul(16)?;
        if wildcards.contains(&digit) {
            mask |= 0xf;
        } else {
            value |= u64::from(digit.to_digit(16)?);
        }
    }
    Some((value, mask))
}

impl fmt::Display for Digits {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let bits = if (self.value | self.unspecified) >> 32 == 0 { 32 } else { 64 };
        for low in (0..bits).step_by(4).rev() {
            match self.unspecified >> low & 0xf {
                0 => write!(out, "{:x}", self.value >> low & 0xf)?,
                _ => out.write_str("?")?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for HexField {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            HexField::Known(value) => write!(out, "{value:#x}"),
            HexField::Partial(digits) => write!(out, "0x{digits}"),
            HexField::Unknown(digits) => write!(out, "the unknown value {digits}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unspecified_digit_agrees_with_any_other() {
        let written = Digits { value: 0x3f80_0000, unspecified: 0xffff_ffff << 32 }.to_string();
        assert_eq!(written, "????????3f800000");
        let model = HexField::parse_partial(&written).unwrap();
        for (hardware, agrees) in [
            ("3f800000", true),
            ("12345678_3f800000", true),
            ("xxxxzzzz_3f800000", true),
            ("12345678_3f800001", false),
            ("00000000_3f80000x", false),
        ] {
            let hardware = HexField::parse(&hardware.replace('_', "")).unwrap();
            assert_eq!(model.agrees(&hardware), agrees, "{hardware}");
            assert_eq!(hardware.agrees(&model), agrees, "{hardware}");
        }
    }
}
