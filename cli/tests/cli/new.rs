//! `mdlc new`. The release check builds the Rust project.

use crate::{Folder, Outcome};

const MAC: &str =
    "op mac(d: r, a: r, x: r) on mul latency MULTIPLY_LATENCY read d at MULTIPLY_LATENCY - 1 { d = d + a * x }
encode mac = 40 { stop, op:6, d:6, a:6, source(x), _ }\n";

/// The ends of the ranges that the description's comments give.
const EXTREMES: [&str; 2] = [
    "--set WIDTH=1 --set REGISTERS=16 --set LOAD_LATENCY=8 --set MULTIPLY_LATENCY=8",
    "--set WIDTH=16 --set MULTIPLIERS=16 --set MEMORY_UNITS=16 --set REGISTERS=64 --set LOAD_LATENCY=1 \
     --set MULTIPLY_LATENCY=1",
];

fn with_kite() -> Folder {
    let folder = Folder::new();
    folder.mdlc("new kite").success();
    folder
}

#[test]
fn the_machine_works_over_its_ranges() {
    let folder = with_kite();
    assert_eq!(folder.names(), ["hello.ll", "kite", "tiny.mdl"]);
    for settings in ["", EXTREMES[0], EXTREMES[1]] {
        assert!(folder.mdlc(&format!("check kite/kite.mdl {settings}")).success().starts_with("`kite` can compile"));
        folder.mdlc(&format!("run hello.ll -m kite/kite.mdl {settings}")).assert_says_hello();
    }
}

#[test]
fn the_operation_in_the_comment_can_be_added() {
    let folder = with_kite();
    let machine = folder.read("kite/kite.mdl").replace("//     ", "");
    assert!(machine.contains("\nop max") && machine.contains("\nencode max"));
    folder.with("kite/kite.mdl", &machine).mdlc("check kite/kite.mdl").success();
}

#[test]
fn nothing_is_overwritten() {
    let folder = Folder::new().with("kite/notes", "mine").with("wren", "mine");
    std::fs::create_dir(folder.0.path().join("empty")).unwrap();
    let before = folder.names();
    for name in ["kite", "kite/", "wren", "empty"] {
        folder.mdlc(&format!("new {name}")).assert_fails(1, &[name, "already exists"]);
    }
    assert_eq!(
        (folder.names(), folder.read("kite/notes"), folder.read("wren")),
        (before, "mine".into(), "mine".into())
    );
}

#[test]
fn bad_arguments_leave_nothing() {
    let folder = Folder::new();
    for name in [".", "..", "/", "4way", "my kite", "kite.mdl", "kite\"", "épervier", &"k".repeat(65)] {
        Outcome::of(folder.command().args(["new", name])).assert_fails(1, &[name.trim_end_matches('"'), "cannot name"]);
    }
    folder.mdlc("new absent/kite").assert_fails(1, &["cannot create absent/kite"]);
    folder.mdlc("new kite --crate").assert_fails(2, &["--path", "--git"]);
    folder.mdlc("new kite --path .").assert_fails(2, &["--crate"]);
    folder.mdlc("new kite --crate --path . --git file:///mdlc").assert_fails(2, &["cannot be used with"]);
    folder.mdlc("new kite --crate --path absent").assert_fails(1, &["absent"]);
    folder.mdlc("new kite --crate --path .").assert_fails(1, &["not the root of a checkout"]);
    folder.mdlc("new kite --crate --git ../mdlc").assert_fails(1, &["`../mdlc` is not a URL"]);
    assert_eq!(folder.names(), ["hello.ll", "tiny.mdl"]);
}

#[test]
fn paths_and_urls_stay_text() {
    let odd = "é \"a\" 'b' \\ # @NAME@ $x\n[c]";
    let folder = Folder::new().with(&format!("{odd}/runtime/Cargo.toml"), "");
    let folder = folder.with(&format!("{odd}/mdl-macros/Cargo.toml"), "");
    let manifest = |project: &str| folder.read(&format!("{project}/Cargo.toml")).parse::<toml::Table>().unwrap();

    Outcome::of(folder.command().args(["new", "Kite_2", "--crate", "--path", odd])).success();
    let runtime = folder.0.path().canonicalize().unwrap().join(odd).join("runtime");
    assert_eq!(manifest("Kite_2")["dependencies"]["mdl-runtime"]["path"].as_str(), runtime.to_str());
    assert!(folder.read("Kite_2/src/main.rs").contains("\"../Kite_2.mdl\""));

    let (project, url) = (format!("{odd}/wren"), format!("file:///{odd}"));
    let advice = Outcome::of(folder.command().args(["new", &project, "--crate", "--git", &url])).success();
    assert_eq!(manifest(&project)["dev-dependencies"]["mdl-runtime"]["git"].as_str(), Some(&*url));
    assert_eq!(shlex::split(advice.split_once("Try:").unwrap().1).unwrap()[..2], ["cd", &project]);
}

#[test]
#[ignore = "needs clang"]
fn the_advice_works_and_the_program_gains_from_a_better_machine() {
    let folder = Folder::new();
    let advice = folder.mdlc("new kite").success();
    let mdlc = |arguments: &str| {
        let mut command = folder.command();
        command.current_dir(folder.0.path().join("kite")).env("PATH", std::env::var_os("PATH").unwrap());
        Outcome::of(command.args(arguments.split_whitespace())).success()
    };
    let commands: Vec<&str> = advice.lines().filter_map(|line| line.strip_prefix("  mdlc ")).collect();
    let printed: Vec<String> = commands.into_iter().map(mdlc).collect();
    // As the same C prints on a host.
    assert!(printed[0].ends_with("period 64: peak 1000 |###############################\n"), "{}", printed[0]);

    let cycles = |settings: &str| {
        assert_eq!(mdlc(&format!("run main.c -m kite.mdl --stats run.json {settings}")), printed[0]);
        folder.json("kite/run.json")["cycles"].as_u64().unwrap()
    };
    let [narrowest, widest] = EXTREMES.map(cycles);
    let plain = cycles("");
    assert!(2 * widest < plain && plain < narrowest, "{widest} {plain} {narrowest}");
    std::fs::write(folder.0.path().join("kite/kite.mdl"), folder.read("kite/kite.mdl") + MAC).unwrap();
    assert!(cycles("") < plain * 9 / 10);
}
