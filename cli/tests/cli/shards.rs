//! Sweeps that are killed and resumed, or sharded and merged.

use crate::explore::workshop;
use crate::{Folder, Outcome};
use std::process::{Command, Stdio};

const SWEEP: &str = "explore chains.ll hello.ll -m costly.mdl --vary ALUS=0..2 --vary WASTE=0,5";
const SHORT_SWEEP: &str = "explore chains.ll -m costly.mdl --vary ALUS=1..3";
/// The format and the heading.
const PREAMBLE_LINES: usize = 2;

impl Folder {
    #[track_caller]
    fn assert_same_sweep(&self, name: &str, other: &str) {
        for extension in ["csv", "svg"] {
            assert_eq!(self.read(&format!("{name}.{extension}")), self.read(&format!("{other}.{extension}")));
        }
    }

    /// Kills a sweep once it has a point, and gives the points that it kept, unless it ended first.
    fn kill(&self, sweep: &str, journal: &str) -> Option<usize> {
        let text = || std::fs::read_to_string(self.0.path().join(journal)).ok();
        let points = || text()?.matches('\n').count().checked_sub(PREAMBLE_LINES).filter(|&count| count > 0);
        let mut child = self.command().args(sweep.split(' ')).stdout(Stdio::null()).spawn().unwrap();
        while points().is_none() && child.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        child.kill().unwrap();
        child.wait().unwrap();
        points()
    }
}

#[test]
fn killed_and_sharded_sweeps_give_what_a_plain_one_does() {
    let folder = workshop();
    folder.mdlc(&format!("{SWEEP} -j 3 -o plain.csv")).success();

    let sweep = format!("{SWEEP} -j 1 -o resumed.csv");
    let kept = (0..10).find_map(|_| folder.kill(&sweep, "resumed.csv.journal")).expect("the sweep has a journal");
    let resumed = folder.mdlc(&sweep);
    assert_eq!((resumed.status, resumed.err), (0, format!("resuming: resumed.csv.journal has {kept} of 6 points\n")));
    folder.assert_same_sweep("resumed", "plain");

    for shard in 1..=4 {
        folder.mdlc(&format!("{SWEEP} --shard {shard}/4 -o {shard}.shard")).success();
    }
    folder.mdlc("merge 3.shard 1.shard 4.shard 2.shard -o merged.csv").success();
    folder.assert_same_sweep("merged", "plain");
    let saved_on_windows = format!("\u{feff}{}", folder.read("1.shard").trim_end().replace('\n', "\r\n"));
    let folder = folder.with("1.shard", &saved_on_windows);
    assert_eq!(folder.mdlc("merge 1.shard 2.shard 3.shard 4.shard").success(), folder.read("plain.csv"));
}

#[test]
fn a_journal_that_is_cut_or_damaged_loses_only_that_line() {
    let mut folder = workshop();
    folder.mdlc(&format!("{SHORT_SWEEP} -o plain.csv")).success();
    folder.mdlc(&format!("{SHORT_SWEEP} --shard 1/1 -o whole")).success();
    let whole = folder.read("whole");
    let ends: Vec<usize> = whole.match_indices('\n').map(|(at, _)| at).collect();
    let cuts = [(0, 0), (4, 0), (ends[0] + 30, 0), (ends[1] + 9, 0), (ends[2], 1), (ends[3] - 1, 1), (ends[4] + 1, 3)];
    let cut = cuts.map(|(length, kept)| (whole[..length].to_owned(), kept));
    for (journal, kept) in cut.into_iter().chain([(whole.replacen("\"cycles\":", "\"cycles\":1", 1), 2)]) {
        folder = folder.with("s", &journal);
        let note = if kept > 0 { format!("resuming: s has {kept} of 3 points\n") } else { String::new() };
        assert_eq!(folder.mdlc(&format!("{SHORT_SWEEP} --shard 1/1 -o s")).err, note, "{journal}");
        assert_eq!(folder.mdlc("merge s").success(), folder.read("plain.csv"), "{journal}");
        assert_eq!(folder.read("s").matches("}]}\n").count(), 3 + usize::from(kept == 2), "no point is measured twice");
    }
}

#[test]
fn another_sweeps_journal_is_refused() {
    let folder = workshop();
    folder.mdlc(&format!("{SHORT_SWEEP} --shard 1/1 -o s.csv.journal")).success();
    let journal = folder.read("s.csv.journal");
    let refuses = |folder: &Folder, options: &str, what: &str| {
        let outcome = folder.mdlc(&format!("{SHORT_SWEEP} {options} -o s.csv"));
        outcome.assert_fails(1, &["s.csv.journal is from another sweep", &format!("differs in {what}"), "--restart"]);
        assert_eq!(folder.read("s.csv.journal"), journal);
    };
    ["-e seq", "-O1", "--max-cycles 99", "--budget 5"]
        .iter()
        .for_each(|option| refuses(&folder, option, "the options"));
    refuses(&folder, "--set WASTE=1", "the parameters that are set");
    refuses(&folder, "--vary WASTE=1", "the parameters that are varied");
    refuses(&folder, "hello.ll", "the programs");
    folder.mdlc(&format!("{SHORT_SWEEP} --shard 1/2 -o s.csv.journal")).assert_fails(1, &["is shard 1/1, not 1/2"]);
    let edited = folder.read("chains.ll").replace("44", "45");
    let folder = folder.with("chains.ll", &edited);
    refuses(&folder, "", "the programs");
    let folder = folder.with("cost.mdl", "mdl 1; cost 77;");
    refuses(&folder, "", "the description and the programs");
    folder.mdlc(&format!("{SHORT_SWEEP} --restart -o s.csv")).success();
    assert!(folder.read("s.csv").contains("\n1,77,ok,"));
}

#[test]
fn two_sweeps_do_not_share_a_journal() {
    let folder = workshop();
    let held = std::fs::File::create(folder.0.path().join("s.csv.journal")).unwrap();
    held.lock().unwrap();
    folder.mdlc(&format!("{SHORT_SWEEP} -o s.csv")).assert_fails(1, &["another sweep is writing it"]);
}

#[test]
fn an_edit_during_a_sweep_ends_it() {
    let folder = workshop();
    let path = |name: &str| folder.0.path().join(name);
    let mut sweep = mdl_runtime::explore::Sweep::new(path("costly.mdl"));
    (sweep.programs, sweep.axes) = (vec![vec![path("chains.ll")]], vec!["ALUS=1,2".parse().unwrap()]);
    let error =
        sweep.run(&path("journal"), |_| std::fs::write(path("cost.mdl"), "mdl 1; cost 1;").unwrap()).unwrap_err();
    assert!(error.to_string().contains("changed during the sweep"), "{error}");
    assert_eq!(folder.read("journal").lines().count(), PREAMBLE_LINES);
}

#[test]
fn a_merge_names_each_shard_that_is_amiss() {
    let folder = workshop();
    for (options, file) in [("1/3", "a"), ("2/3", "b"), ("3/3", "c"), ("3/3 -e seq", "foreign"), ("2/2", "half")] {
        folder.mdlc(&format!("{SHORT_SWEEP} --shard {options} -o {file}")).success();
    }
    let (c, foreign) = (folder.read("c"), folder.read("foreign"));
    let spliced: Vec<&str> = c.lines().take(PREAMBLE_LINES).chain(foreign.lines().skip(PREAMBLE_LINES)).collect();
    let folder = folder
        .with("copy", &c)
        .with("spliced", &spliced.join("\n"))
        .with("newer", &c.replace("mdl-sweep 1", "mdl-sweep 2"))
        .with("damaged", &c.replace("ALUS", "MULS"));
    for (shards, causes) in [
        ("b", &["shard 1/3 is missing", "shard 3/3 is missing"][..]),
        ("a b c copy", &["c and copy are both shard 3/3"]),
        ("foreign a b", &["foreign is from another sweep than a, and differs in the options", "shard 3/3 is missing"]),
        ("a b c half", &["half is shard 2/2, but a is one of 3"]),
        ("a b spliced", &["spliced has 0 of its 1 points; run shard 3/3 again"]),
        ("a b newer", &["newer:1: it has version 2"]),
        ("a b damaged", &["damaged:2: the heading is damaged"]),
        ("a b c hello.ll", &["hello.ll:1: expected `mdl-sweep 1`"]),
        ("a b c absent", &["absent: "]),
    ] {
        folder.mdlc(&format!("merge {shards} -o s.csv")).assert_fails(1, causes);
    }
    assert!(!folder.names().contains(&"s.csv".into()));
}

#[test]
#[ignore = "needs parallel"]
fn gnu_parallel_runs_the_shards() {
    let folder = workshop();
    folder.mdlc(&format!("{SWEEP} -o plain.csv")).success();
    let mut parallel = Command::new("parallel");
    parallel.current_dir(folder.0.path()).env("PARALLEL_HOME", folder.0.path());
    parallel.args(["--quote", env!("CARGO_BIN_EXE_mdlc")]).args(SWEEP.split(' '));
    let outcome = Outcome::of(parallel.args("--jobs 1 --shard {}/3 -o {}.shard ::: 1 2 3".split(' ')));
    assert_eq!((outcome.status, outcome.out.lines().count()), (0, 3), "{outcome:#?}");
    folder.mdlc("merge 1.shard 2.shard 3.shard -o merged.csv").success();
    folder.assert_same_sweep("merged", "plain");
}
