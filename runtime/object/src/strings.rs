//! Quoted text and numbers, as assembly and symbol maps write them.

/// The bytes of the quoted string that starts `text`, and what follows it.
pub(crate) fn quoted(text: &str) -> Option<(Vec<u8>, &str)> {
    let mut rest = text.strip_prefix('"')?;
    let mut bytes = Vec::new();
    loop {
        let (plain, after) = rest.split_at(rest.find(['"', '\\'])?);
        bytes.extend(plain.bytes());
        let Some(escape) = after.strip_prefix('\\') else { return Some((bytes, &after[1..])) };
        let digits = |text: &str, radix: u32, most: usize| {
            text.chars().take(most).take_while(|digit| digit.is_digit(radix)).count()
        };
        let (byte, length) = match escape.bytes().next()? {
            b'0'..=b'7' => (u8::from_str_radix(&escape[..digits(escape, 8, 3)], 8).ok()?, digits(escape, 8, 3)),
            b'x' => {
                let length = 1 + digits(&escape[1..], 16, 2);
                (u8::from_str_radix(&escape[1..length], 16).ok()?, length)
            }
            b'n' => (b'\n', 1),
            b'r' => (b'\r', 1),
            b't' => (b'\t', 1),
            byte @ (b'"' | b'\\') => (byte, 1),
            _ => return None,
        };
        bytes.push(byte);
        rest = &escape[length..];
    }
}

pub(crate) fn quoted_text(text: &str) -> Option<(String, &str)> {
    quoted(text).map(|(bytes, rest)| (String::from_utf8_lossy(&bytes).into_owned(), rest))
}

/// The unsigned number that starts `text`, and what follows it. As in C, a leading zero means octal.
pub(crate) fn number(text: &str) -> Option<(u64, &str)> {
    let (word, rest) =
        text.split_at(text.find(|character: char| !character.is_ascii_alphanumeric()).unwrap_or(text.len()));
    let value = match word.split_at_checked(2) {
        Some(("0x" | "0X", digits)) => u64::from_str_radix(digits, 16),
        Some(("0b" | "0B", digits)) => u64::from_str_radix(digits, 2),
        _ if word.starts_with('0') => u64::from_str_radix(word, 8),
        _ => word.parse(),
    };
    Some((value.ok()?, rest))
}

/// Each line with its number, past any byte-order mark.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    (1..).zip(text.trim_start_matches('\u{feff}').lines())
}

/// The start of `text`, to show in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let shown: String =
        text.trim().chars().take(80).map(|character| if character.is_control() { ' ' } else { character }).collect();
    if text.trim().chars().nth(80).is_some() { shown + "..." } else { shown }
}
