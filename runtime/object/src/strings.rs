//! Quoted text and numbers, as assembly and symbol maps write them.

/// The bytes of the quoted string that starts `text`, and what follows it.
pub(crate) fn quoted(text: &str) -> Option<(Vec<u8>, &str)> {
    let mut rest = text.strip_prefix('"')?;
    let mut bytes = Vec::new();
    loop {
        let (plain, after) = rest.split_at(rest.find(['"', '\\'])?);
        bytes.extend(plain.bytes());
        let Some(escape) = after.strip_prefix('\\') else { return Some((bytes, &after[1..])) };
        let (byte, after) = escaped(escape)?;
        bytes.push(byte);
        rest = after;
    }
}

/// The byte for the escape whose backslash came just before `text`, and what follows it.
fn escaped(text: &str) -> Option<(u8, &str)> {
    let digits =
        |text: &str, radix: u32, most: usize| text.chars().take(most).take_while(|digit| digit.is_digit(radix)).count();
    let (byte, length) = match text.bytes().next()? {
        b'0'..=b'7' => (u8::from_str_radix(&text[..digits(text, 8, 3)], 8).ok()?, digits(text, 8, 3)),
        b'x' => {
            let length = 1 + digits(&text[1..], 16, 2);
            (u8::from_str_radix(&text[1..length], 16).ok()?, length)
        }
        b'a' => (0x07, 1),
        b'b' => (0x08, 1),
        b'f' => (0x0c, 1),
        b'n' => (b'\n', 1),
        b'r' => (b'\r', 1),
        b't' => (b'\t', 1),
        b'v' => (0x0b, 1),
        byte @ (b'"' | b'\'' | b'\\') => (byte, 1),
        _ => return None,
    };
    Some((byte, &text[length..]))
}

/// The character such as `'a'` or `'\n'` that starts `text`, and what follows it.
pub(crate) fn character(text: &str) -> Option<(u8, &str)> {
    let inner = text.strip_prefix('\'')?;
    let plain = || match inner.as_bytes() {
        [byte @ b' '..=b'~', b'\'', ..] => Some((*byte, &inner[2..])),
        _ => None,
    };
    let escape =
        inner.strip_prefix('\\').and_then(escaped).and_then(|(byte, rest)| Some((byte, rest.strip_prefix('\'')?)));
    escape.or_else(plain)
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
