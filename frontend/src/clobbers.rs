//! Lets inline assembly list the machine's own registers as clobbered.
//!
//! clang knows only the registers of its target, and refuses any other name. mdlc has no use for the list, since it chooses
//! every register of a statement itself. So each register in it becomes `"cc"`, which all targets know.

/// What clang says of such a name.
const COMPLAINT: &str = "unknown register name";
const KEYWORDS: [&[u8]; 3] = [b"asm", b"__asm", b"__asm__"];
/// The template, the outputs and the inputs come first.
const COLONS_BEFORE_CLOBBERS: u32 = 3;

pub fn may_be_to_blame(diagnostics: &[u8]) -> bool {
    String::from_utf8_lossy(diagnostics).contains(COMPLAINT)
}

/// A statement whose keyword has been read, and whose last parenthesis has not.
struct Statement {
    /// That of the parentheses round its keyword.
    depth: usize,
    colons: u32,
}

/// The same preprocessed C or C++, with each line where it was.
pub fn without_registers(mut source: &[u8]) -> Vec<u8> {
    let mut result = Vec::with_capacity(source.len());
    let mut open: Vec<Statement> = Vec::new();
    let mut depth = 0;
    while !source.is_empty() {
        let mut token;
        (token, source) = source.split_at(token_length(source).min(source.len()));
        match (token, open.last_mut().filter(|statement| statement.depth + 1 == depth)) {
            (b"(", _) => depth += 1,
            (b")", statement) => {
                if statement.is_some() {
                    open.pop();
                }
                depth = depth.saturating_sub(1);
            }
            (b":", Some(statement)) => statement.colons += 1,
            ([b'"', ..], Some(Statement { colons: COLONS_BEFORE_CLOBBERS, .. })) if token != b"\"memory\"" => {
                token = b"\"cc\"";
            }
            _ if KEYWORDS.contains(&token) => open.push(Statement { depth, colons: 0 }),
            _ => {}
        }
        result.extend(token);
    }
    result
}

/// Of the literal, word or number that starts `text`, or else 1.
fn token_length(text: &[u8]) -> usize {
    let is_in_word = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$' || !byte.is_ascii();
    let run_of = |belongs: &dyn Fn(u8) -> bool| text.iter().take_while(|&&byte| belongs(byte)).count();
    match text[0] {
        quote @ (b'"' | b'\'') => {
            let mut length = 1;
            while text.get(length).is_some_and(|&byte| byte != quote && byte != b'\n') {
                length += if text[length] == b'\\' { 2 } else { 1 };
            }
            length + 1
        }
        // An apostrophe may part the digits.
        b'0'..=b'9' => run_of(&|byte| is_in_word(byte) || byte == b'\''),
        first if is_in_word(first) => {
            let (word, rest) = text.split_at(run_of(&is_in_word));
            word.len() + if word.ends_with(b"R") { raw_string_length(rest).unwrap_or(0) } else { 0 }
        }
        _ => 1,
    }
}

/// Of the `"mark(text)mark"` that starts `text`.
fn raw_string_length(text: &[u8]) -> Option<usize> {
    let mark = text.strip_prefix(b"\"")?.split(|&byte| byte == b'(').next()?;
    let end = [b")", mark, b"\""].concat();
    Some(text.windows(end.len()).position(|window| window == end)? + end.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewritten(source: &str) -> String {
        String::from_utf8(without_registers(source.as_bytes())).unwrap()
    }

    #[test]
    fn registers_among_the_clobbers_are_replaced() {
        let statement =
            |clobbers| format!(r#"__asm__ volatile("a:b" : "=r"(x[a ? 1'0 : ':']) :: {clobbers}); f("r9");"#);
        assert_eq!(rewritten(&statement(r#""r9", "memory""#)), statement(r#""cc", "memory""#));
        let nested = |name| format!(r#"asm("" :: "r"(({{ asm("" ::: "{name}"); 1; }})) : "{name}")"#);
        assert_eq!(rewritten(&nested("b0")), nested("cc"));
    }

    #[test]
    fn all_else_stays() {
        for source in [r#"register int x asm("r9");"#, r#""asm(::: \"r9\")""#, r#"R"x(" asm(::: "r9") )x""#, "'\\"] {
            assert_eq!(rewritten(source), source);
        }
    }
}
