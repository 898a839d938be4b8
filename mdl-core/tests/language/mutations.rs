//! Damaged descriptions load or are refused, and never panic. `MUTATIONS=100000` runs a longer search.

use crate::support::descriptions_in;
use fastrand::Rng;
use mdl_core::read;

const ODDITIES: &[&str] =
    &["0", "-1", "1", "64", "255", "4294967296", "1.5", "é", "\"", "/*", "{", "}", "(", ";", "\\", "\0", "\t", "next"];

/// Words, and single characters between them.
fn tokens(text: &str) -> Vec<&str> {
    let is_break = |character: char| !character.is_alphanumeric() && character != '_';
    let pieces = text.split_inclusive(is_break).flat_map(|piece| {
        let (word, rest) = piece.split_at(piece.trim_end_matches(is_break).len());
        [word, rest]
    });
    pieces.filter(|piece| !piece.is_empty()).collect()
}

fn mutate(text: &str, random: &mut Rng) -> String {
    let mut tokens = tokens(text);
    let words: Vec<&str> = tokens.iter().copied().filter(|token| token.starts_with(char::is_alphanumeric)).collect();
    for _ in 0..random.usize(1..4) {
        let at = random.usize(..tokens.len());
        match random.u8(..8) {
            0 => tokens[at] = "",
            1 => tokens.insert(at, random.choice(ODDITIES).unwrap()),
            2 => tokens[at] = tokens[random.usize(..tokens.len())],
            3 if random.bool() => tokens.truncate(at + 1),
            // A word for a word mostly still parses, and so reaches the checks.
            kind => {
                if let Some(word) = tokens[at..].iter_mut().find(|token| token.starts_with(char::is_alphanumeric)) {
                    *word = random.choice(if kind == 4 { ODDITIES } else { &words }).unwrap();
                }
            }
        }
    }
    tokens.concat()
}

#[test]
fn damaged_descriptions_never_panic() {
    let paths = [descriptions_in("machines"), descriptions_in("mdl-core/tests/errors")];
    let count = std::env::var("MUTATIONS").map_or(600, |count| count.parse().unwrap());
    for seed in 0..count {
        let mut random = Rng::with_seed(seed);
        let path = random.choice(&paths[usize::from(seed % 3 == 0)]).unwrap();
        let text = mutate(&(std::fs::read_to_string(path).unwrap() + "\nparam EXTRA = 1;\n"), &mut random);
        let outcome = std::panic::catch_unwind(|| read::from_text(path.to_str().unwrap(), &text, &[]).map(drop));
        let outcome = outcome.unwrap_or_else(|_| panic!("seed {seed} panicked on:\n{text}"));
        assert!(outcome.err().is_none_or(|errors| errors.iter().len() > 0), "seed {seed} failed silently on:\n{text}");
    }
}

#[test]
fn extreme_settings_never_panic() {
    for path in descriptions_in("machines") {
        for (name, _) in read::from_path(&path, &[]).unwrap().description.parameters {
            for value in [i64::MIN, 0, 1, 512, i64::MAX] {
                let outcome = read::from_path(&path, &[(name.clone(), value)]);
                assert!(outcome.err().is_none_or(|errors| errors.iter().len() > 0), "{name}={value}");
            }
        }
    }
}
