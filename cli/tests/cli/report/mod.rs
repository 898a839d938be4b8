//! `mdlc report`: the command here, its figures in `figures` and `stalls`, assembly and images in `bare`, and the page in `browser`.

mod bare;
mod browser;
mod figures;
mod stalls;

use crate::{Folder, Outcome};
use serde_json::Value;
use std::path::{Path, PathBuf};

const MARKUP: &str = "</script><img src=x onerror=alert(1)><!-- /* script */ & `";

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().join(path)
}

/// The JSON that a page draws.
fn data_of(html: &str) -> Value {
    let (_, rest) = html.split_once(r#"id="data">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// A function whose line table names line 2 of `source`.
fn with_line_table(function: &str, source: &str) -> String {
    format!(
        r#"define i32 @"{function}"() noinline !dbg !2 {{
  ret i32 7, !dbg !3
}}
define i32 @main() {{
  %r = call i32 @"{function}"()
  ret i32 %r
}}
!1 = !DIFile(filename: "{source}", directory: ".")
!2 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 1)
!3 = !DILocation(line: 2, column: 1, scope: !2)
"#
    )
}

/// `hostile.ll` has markup in a function's name, in its source's path and in that source.
fn hostile_folder() -> Folder {
    let source = "<b>é dir/</script>.c";
    let text = format!("int f(void) {{\n\treturn 7; // {MARKUP}\n}}\n");
    Folder::new().with("hostile.ll", &with_line_table(MARKUP, source)).with(source, &text)
}

impl Folder {
    fn report(&self, arguments: &str) -> Value {
        data_of(&self.mdlc(&format!("report {arguments} -o -")).success())
    }
}

#[test]
fn writes_one_file_and_the_same_each_time() {
    let folder = Folder::new();
    let said = folder.mdlc("report hello.ll -m tiny.mdl --stats stats.json").success();
    assert_eq!(said, format!("report.html: {} cycles, result 298\n", folder.json("stats.json")["cycles"]));
    assert_eq!(folder.names(), ["hello.ll", "report.html", "stats.json", "tiny.mdl"]);
    let mut on_one_thread = folder.command();
    on_one_thread.args("report hello.ll -m tiny.mdl -o -".split(' ')).env("RAYON_NUM_THREADS", "1");
    assert_eq!(Outcome::of(&mut on_one_thread).success(), folder.read("report.html"));
}

#[test]
fn a_failure_leaves_no_file() {
    let folder = Folder::new();
    folder.mdlc("report hello.ll -m tiny.mdl --max-cycles 3").assert_fails(1, &["still running after 3 cycles"]);
    folder.mdlc("report hello.ll -m tiny.mdl -o hello.ll").assert_fails(1, &["one of the inputs"]);
    folder.mdlc("report absent.ll -m tiny.mdl").assert_fails(1, &["absent.ll"]);
    assert_eq!(folder.names(), ["hello.ll", "tiny.mdl"]);
}

#[test]
fn markup_stays_inside_the_data() {
    let html = hostile_folder().mdlc("report hostile.ll -m tiny.mdl -o -").success();
    assert_eq!((html.matches("</script>").count(), html.contains("<img"), html.contains("<!--")), (2, false, false));
    let data = data_of(&html);
    assert!(list(&data["functions"]).iter().any(|function| function["name"] == MARKUP));
    assert!(list(&data["sources"]).iter().any(|source| source["lines"]["2"] == format!("\treturn 7; // {MARKUP}")));
}

fn quoted_source(folder: Folder, path: &str) -> Value {
    let data = folder.with("f.ll", &with_line_table("f", path)).report("f.ll -m tiny.mdl");
    list(&data["sources"]).iter().find(|source| source["path"] == path).unwrap().clone()
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    let clean = quoted_source(Folder::new().with("f.c", "int f(void) {\n return 7; }\n"), "f.c");
    assert_eq!(clean["lines"], serde_json::json!({"1": "int f(void) {", "2": " return 7; }"}));
    assert_eq!(quoted_source(Folder::new().with("f.c", "\u{feff}int f(void) {\r\n return 7; }"), "f.c"), clean);
}

#[test]
fn says_why_a_source_is_absent() {
    assert!(quoted_source(Folder::new(), "f.c")["problem"].as_str().unwrap().contains("not found"));
    let folder = Folder::new().with("f.c/inner", "");
    assert!(quoted_source(folder, "f.c")["problem"].as_str().unwrap().contains("not an ordinary file"));
}
