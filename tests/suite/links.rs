//! The links of the manual, and of the pages at the repository's root, lead to files and headings that exist.

use mdl_tests::{files_in, in_repository, read};
use std::path::{Path, PathBuf};

const PARTS: [&str; 3] = ["docs/guide", "docs/reference", "docs/internals"];

fn pages_in(folders: &[&str]) -> Vec<PathBuf> {
    folders.iter().flat_map(|folder| files_in(folder, "md")).collect()
}

/// The lines of a page that are outside fenced code.
fn prose(text: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut in_code = false;
    for line in text.lines() {
        if line.trim_start().starts_with("```") {
            in_code = !in_code;
        } else if !in_code {
            lines.push(line);
        }
    }
    lines
}

/// The targets of a page's links and images, apart from those on the web.
fn local_links(text: &str) -> Vec<String> {
    let outside_code_spans: String = prose(text).join("\n").split('`').step_by(2).collect();
    let targets = outside_code_spans.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
    targets.filter(|target| !target.contains("://")).map(String::from).collect()
}

/// The anchor that GitHub gives to a heading.
fn anchor_of(heading: &str) -> String {
    let title = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    title.chars().filter(|&letter| letter.is_alphanumeric() || letter == '-' || letter == '_').collect()
}

fn resolves(page: &Path, link: &str) -> bool {
    let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if path.is_empty() { page.to_owned() } else { page.parent().unwrap().join(path) };
    if !target.exists() {
        return false;
    }
    anchor.is_empty() || prose(&read(target)).iter().any(|line| line.starts_with('#') && anchor_of(line) == anchor)
}

#[test]
fn every_link_resolves() {
    let mut broken = Vec::new();
    for page in [pages_in(&[".", "docs"]), pages_in(&PARTS)].concat() {
        for link in local_links(&read(&page)) {
            if !resolves(&page, &link) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "these links lead nowhere:\n{}", broken.join("\n"));
}

#[test]
fn the_index_and_the_readme_list_every_page() {
    for (index, folder) in [("README.md", ""), ("docs/README.md", "docs")] {
        let folder = in_repository(folder);
        let listed: Vec<PathBuf> = local_links(&read(index)).iter().map(|link| folder.join(link)).collect();
        for page in pages_in(&PARTS) {
            assert!(listed.contains(&page), "{index} does not list {}", page.display());
        }
    }
}

#[test]
fn a_missing_file_or_heading_is_noticed() {
    let readme = in_repository("README.md");
    assert!(resolves(&readme, "docs/README.md#the-manual"));
    assert!(!resolves(&readme, "docs/README.md#no-such-heading"));
    assert!(!resolves(&readme, "docs/no-such-page.md"));
    assert_eq!(local_links("[`a`](a.md#b), `[c](d)`\n```\n[e](f)\n```\n[g](https://example.org)"), ["a.md#b"]);
}
