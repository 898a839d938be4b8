//! Writing, merging and using profiles.

use crate::Folder;

/// A `static` function whose loop runs `n` times, and an external one that calls it.
fn counting(caller: &str, trips: u32) -> String {
    format!(
        "define internal i32 @count(i32 %n) {{
entry:
  br label %top
top:
  %i = phi i32 [ 0, %entry ], [ %next, %top ]
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %top, label %done
done:
  ret i32 0
}}
define i32 @{caller}() {{
  %r = call i32 @count(i32 {trips})
  ret i32 %r
}}
"
    )
}

const HEADING: &str = "mdl-profile 1\n";
const FUNCTION: &str = "function f 0123456789abcdef\n";

#[test]
fn profiling_changes_neither_the_output_nor_the_cycles() {
    let folder = Folder::new();
    folder.mdlc("run hello.ll -m tiny.mdl --stats plain.json").assert_says_hello();
    folder.mdlc("run hello.ll -m tiny.mdl --stats counted.json --profile-out p").assert_says_hello();
    let (plain, counted) = (folder.json("plain.json"), folder.json("counted.json"));
    for field in ["cycles", "ops", "code_bytes", "functions"] {
        assert_eq!(plain[field], counted[field], "{field}");
    }
    let number = |field: &str| counted[field].as_f64().unwrap();
    assert!((number("ops_per_mispredicted") - number("ops") / number("mispredicted")).abs() < 1e-9);
    assert!(number("best_mispredicted") <= number("mispredicted") && plain.get("branches").is_none());
    folder.mdlc("run hello.ll -m vex4 --profile p --profile p").assert_says_hello();
}

#[test]
fn static_namesakes_keep_their_own_counts_in_any_order() {
    let main = "declare i32 @a()\ndeclare i32 @b()
        define i32 @main() {\n%x = call i32 @a()\n%y = call i32 @b()\nret i32 %y\n}";
    let folder = Folder::new().with("main.ll", main).with("a.ll", &counting("a", 5)).with("b.ll", &counting("b", 9));
    folder.mdlc("run main.ll a.ll b.ll -m tiny.mdl --profile-out forward").success();
    folder.mdlc("run ./b.ll a.ll main.ll -m tiny.mdl --profile-out backward").success();
    let text = folder.read("forward");
    assert_eq!(text, folder.read("backward"));
    let after = |name: &str| text.split_once(name).unwrap().1.lines().nth(1).unwrap().trim();
    assert_eq!([after("function a:count "), after("function b:count ")], ["branch 4 1", "branch 8 1"]);
}

#[test]
fn a_stale_profile_gets_one_warning_and_is_ignored() {
    let folder = Folder::new().with("a.ll", &counting("main", 5));
    folder.mdlc("run a.ll -m tiny.mdl --profile-out p").success();
    let edited = counting("main", 5).replace("label %top, label %done", "label %done, label %top");
    let folder = folder.with("a.ll", &edited.replace("  ret i32 %r", "  br label %end\nend:\n  ret i32 %r"));
    let stale = folder.mdlc("compile a.ll -m tiny.mdl --profile p --profile p");
    assert!(stale.err.starts_with("warning: ") && stale.err.contains("`a:count`, `main`"), "{stale:?}");
    assert_eq!((stale.status, stale.err.lines().count()), (0, 1));
    assert_eq!(stale.out, folder.mdlc("compile a.ll -m tiny.mdl").success());
}

#[test]
fn merging_adds_and_saturates_however_the_text_was_saved() {
    let plain = format!("{HEADING}{FUNCTION}  branch 1 18446744073709551614\n");
    let saved = format!("\u{feff}{}", plain.replace(' ', "\t").replace('\n', " # déjà\r\n\r\n"));
    let other = format!("{HEADING}{FUNCTION}  branch 1 2 99999999999999999999999\n");
    let folder = Folder::new().with("plain", &plain).with("saved", &saved).with("other", &other);
    assert_eq!(folder.mdlc("merge saved").success(), plain);
    folder.mdlc("merge plain saved other -o sum").success();
    let most = u64::MAX;
    assert_eq!(folder.read("sum"), format!("{HEADING}{FUNCTION}  branch 2 {most}\n{FUNCTION}  branch 1 2 {most}\n"));
}

#[test]
fn a_bad_profile_is_refused_with_its_line() {
    let cases = [
        (String::new(), "p:1: expected `mdl-profile 1`"),
        ("\nmdl-profile 2".to_owned(), "p:2: the profile has version `2`"),
        (format!("{HEADING}branch 1 2"), "p:2: a `branch` must follow"),
        (format!("{HEADING}function f"), "p:2: expected `function NAME HASH`"),
        (format!("{HEADING}function f 12ab"), "p:2: `12ab` is not"),
        (format!("{HEADING}{FUNCTION}branch 1"), "p:3: a branch needs"),
        (format!("{HEADING}{FUNCTION}branch 1 -2"), "p:3: `-2` is not a count"),
        (HEADING.to_owned() + &" ".repeat(16 << 20), "p: a profile has at most 16 MiB"),
        (format!("{HEADING}{FUNCTION}edge 1 2"), "p:3: expected `function` or `branch`"),
    ];
    for (text, cause) in cases {
        let folder = Folder::new().with("p", &text);
        folder.mdlc("merge p").assert_fails(1, &[cause]);
        folder.mdlc("run hello.ll -m tiny.mdl --profile p").assert_fails(125, &[cause]);
    }
    Folder::new().mdlc("compile hello.ll -m tiny.mdl --profile absent").assert_fails(1, &["absent: "]);
}

#[test]
fn a_failed_run_leaves_no_profile() {
    let folder = Folder::new().with("old", HEADING);
    let before = folder.names();
    folder.mdlc("run hello.ll -m tiny.mdl --max-cycles 3 --profile-out p").assert_fails(125, &["cycle limit"]);
    folder.mdlc("run hello.ll -m tiny.mdl --profile-out absent/p").assert_fails(125, &["cannot write absent/p"]);
    folder.mdlc("run hello.ll -m tiny.mdl --profile old --profile-out old").assert_fails(125, &["one of the inputs"]);
    assert_eq!(folder.names(), before);
}
