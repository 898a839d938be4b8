//! The TextMate grammar keeps up with the language.

use serde_json::Value;

const LANGUAGE: &str = include_str!("../../../mdl-parser/src/mdl.pest");
const HIGHLIGHTING: &str = include_str!("../../../editors/vscode/syntaxes/mdl.tmLanguage.json");

#[test]
fn every_keyword_is_highlighted() {
    let keywords: Vec<&str> =
        LANGUAGE.lines().filter(|line| line.starts_with("kw_")).map(|line| line.split('"').nth(1).unwrap()).collect();
    assert!(keywords.contains(&"regfile"), "the keywords are no longer rules named kw_*");

    let grammar: Value = serde_json::from_str(HIGHLIGHTING).unwrap();
    let patterns = grammar["patterns"].as_array().unwrap().iter();
    let highlighted: Vec<&str> = patterns
        .filter(|pattern| pattern["name"].as_str().is_some_and(|scope| scope.starts_with("keyword.")))
        .flat_map(|pattern| pattern["match"].as_str().unwrap().split(['(', '|', ')']))
        .collect();
    let missing: Vec<_> = keywords.iter().filter(|keyword| !highlighted.contains(keyword)).collect();
    assert!(missing.is_empty(), "add {missing:?} to editors/vscode/syntaxes/mdl.tmLanguage.json");
}
