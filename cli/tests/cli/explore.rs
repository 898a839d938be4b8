//! `mdlc explore`: its rows, its checks and its plot.

use crate::{Folder, Outcome, TINY, UNDEFINED};

/// Four independent chains, so that each further ALU saves cycles.
const CHAINS: &str = "@seed = global i32 7
define i32 @main() {
  %x = load volatile i32, ptr @seed
  %a = xor i32 %x, 11
  %b = or i32 %x, 22
  %c = and i32 %x, 33
  %d = sub i32 44, %x
  %e = and i32 %a, %d
  %f = xor i32 %b, %c
  %g = add i32 %e, %f
  ret i32 %g
}
";

/// Also has `chains.ll`, and `costly.mdl`, whose cost is in the include `cost.mdl`.
pub fn workshop() -> Folder {
    let machine = format!("{TINY}include \"cost.mdl\";\n");
    let cost = "mdl 1;\nparam WASTE = 0;\ncost 10 * ALUS + WASTE;\n";
    Folder::new().with("chains.ll", CHAINS).with("costly.mdl", &machine).with("cost.mdl", cost)
}

impl Folder {
    pub fn column(&self, file: &str, name: &str) -> Vec<String> {
        let mut reader = csv::Reader::from_path(self.0.path().join(file)).unwrap();
        let position = reader.headers().unwrap().iter().position(|heading| heading == name).expect(name);
        reader.records().map(|row| row.unwrap()[position].to_owned()).collect()
    }
}

#[test]
fn rows_agree_with_single_runs() {
    let folder = workshop();
    let sweep = "explore chains.ll hello.ll -m costly.mdl -e list --vary ALUS=1,2 --set WASTE=3 -o s.csv";
    assert_eq!(folder.mdlc(sweep).success(), "2 points: 2 ok, 0 impossible, 0 wrong; 2 on the Pareto front\n");
    let mut expected = "ALUS,cost,status,reason,cycles:chains,bytes:chains,cycles:hello,bytes:hello,\
        geomean_cycles,geomean_bytes,pareto\n"
        .to_owned();
    for alus in [1, 2] {
        let [[a, b], [c, d]] = ["chains", "hello"].map(|program| {
            folder.mdlc(&format!("run {program}.ll -m costly.mdl -e list --set ALUS={alus} --stats run.json"));
            ["cycles", "code_bytes"].map(|field| folder.json("run.json")[field].as_f64().unwrap())
        });
        let (cost, cycles, bytes) = (10 * alus + 3, (a * c).sqrt(), (b * d).sqrt());
        expected += &format!("{alus},{cost},ok,,{a},{b},{c},{d},{cycles:.1},{bytes:.1},true\n");
    }
    assert_eq!(folder.read("s.csv"), expected);
    assert!(!folder.names().contains(&"s.csv.journal".into()));
}

#[test]
fn a_sweep_over_a_cache_s_size_shows_its_stalls_and_keeps_them_in_shards() {
    let memory = "param CACHE = 64;
        region rom { base 0; size 64 << 10; read_only; holds code, constants; }
        region ram { base 0x10000; size 4096; from rom; wait 2; holds data; }
        region fast { base 0x20000; size 8192; holds stack; }
        device output at 0x30000;
        cache instructions { size CACHE; line 16; miss 10; }";
    let folder = Folder::new().with("cached.mdl", &format!("{TINY}{memory} cost CACHE;"));
    let sweep = "explore hello.ll -m cached.mdl --vary CACHE=8,16,4096";
    folder.mdlc(&format!("{sweep} -o s.csv")).success();
    let runs = [16, 4096].map(|size| {
        folder.mdlc(&format!("run hello.ll -m cached.mdl --set CACHE={size} --stats run.json"));
        folder.json("run.json")
    });
    assert!(runs[0]["instruction_misses"].as_u64() > runs[1]["instruction_misses"].as_u64());
    for field in ["cycles", "fetch_stalls", "data_stalls", "bank_stalls", "instruction_misses", "data_misses"] {
        let expected = [String::new(), runs[0][field].to_string(), runs[1][field].to_string()];
        assert_eq!(folder.column("s.csv", &format!("{field}:hello")), expected);
    }
    // The third run resumes a shard that is whole.
    for shard in [1, 2, 2] {
        assert_eq!(folder.mdlc(&format!("{sweep} --shard {shard}/2 -o {shard}.shard")).status, 0);
    }
    folder.mdlc("merge 1.shard 2.shard -o merged.csv").success();
    assert_eq!(folder.read("merged.csv"), folder.read("s.csv"));
}

#[test]
fn the_front_has_what_nothing_beats() {
    let folder = workshop().with("cost.mdl", "mdl 1; param WASTE = 0; param IDLE = 0; cost 10 * ALUS + WASTE * 10;");
    folder
        .mdlc("explore chains.ll -m costly.mdl --vary ALUS=1,2,7,8 --vary WASTE=0,1 --vary IDLE=0,1 -o s.csv")
        .success();
    let numbers = |name| folder.column("s.csv", name).into_iter().map(|cell| cell.parse::<f64>().unwrap());
    let points: Vec<(f64, f64)> = numbers("cost").zip(numbers("geomean_cycles")).collect();
    let is_beaten = |own: &(f64, f64)| points.iter().any(|it| it != own && it.0 <= own.0 && it.1 <= own.1);
    let expected: Vec<String> = points.iter().map(|point| (!is_beaten(point)).to_string()).collect();
    assert_eq!(folder.column("s.csv", "pareto"), expected);
    assert_eq!(expected[..8], ["true", "true", "false", "false", "true", "true", "false", "false"]);
    assert_eq!(expected[12], "false", "an eighth ALU is idle");
    assert!(folder.read("s.svg").contains("<title>ALUS=2 WASTE=0 IDLE=0: cost 20, "));
}

#[test]
fn an_impossible_point_is_a_row_with_its_reason() {
    let folder = workshop();
    let summary = folder.mdlc("explore chains.ll -m costly.mdl --vary ALUS=-1..2 --max-cycles 8 -o s.csv").success();
    assert_eq!(summary, "4 points: 1 ok, 3 impossible, 0 wrong; 1 on the Pareto front\n");
    let reasons = folder.column("s.csv", "reason");
    let starts = ["the description is refused: costly.mdl:4:", "", "`chains`: cycle limit", ""];
    assert!(reasons.iter().zip(starts).all(|(reason, start)| reason.starts_with(start)), "{reasons:#?}");
    assert_eq!(folder.column("s.csv", "status"), ["impossible", "impossible", "impossible", "ok"]);
    assert_eq!(folder.column("s.csv", "cost")[2..], ["10", "20"]);

    let Outcome { status, err, .. } = folder.mdlc("explore chains.ll -m costly.mdl --vary ALUS=-1 -o s.csv");
    assert!(status == 1 && err.starts_with("error: no point works:\n  ALUS=-1: the description"), "{err}");
}

#[test]
fn a_wrong_result_or_output_fails_the_sweep_even_if_all_points_agree() {
    let program = |ending: &str| {
        let start = "@g = global i32 0\ndeclare i32 @putchar(i32)\ndefine i32 @main() {\n";
        format!("{start} %a = ptrtoint ptr @g to i32\n %n = lshr i32 %a, 28\n {ending}\n}}\n")
    };
    let folder = workshop()
        .with("cost.mdl", "mdl 1; param PAGE = 1; cost ALUS; memory { base PAGE << 28; }")
        .with("returns.ll", &program("ret i32 %n"))
        .with("prints.ll", &program("%r = call i32 @putchar(i32 %n)\n ret i32 0"));
    for (name, cause) in
        [("returns", "the result is 2, but the interpreter's is 1"), ("prints", "line 1 of the output")]
    {
        let outcome = folder.mdlc(&format!("explore chains.ll {name}.ll -m costly.mdl --vary PAGE=2 -o s.csv"));
        let expected = format!("error: wrong results at 1 of 1 points:\n  PAGE=2: `{name}`: {cause}");
        assert!(outcome.status == 1 && outcome.err.starts_with(&expected), "{outcome:#?}");
        assert_eq!([folder.column("s.csv", "status"), folder.column("s.csv", "pareto")], [["wrong"], ["false"]]);
    }
    assert_eq!(folder.mdlc("explore returns.ll -m costly.mdl --vary PAGE=1,2 --shard 2/2 -o 2").status, 1);
    folder.mdlc("explore returns.ll -m costly.mdl --vary PAGE=1,2 --shard 1/2 -o 1").success();
    let merged = folder.mdlc("merge 1 2");
    assert!(merged.status == 1 && merged.err.contains("PAGE=2: `returns`: the result is 2"), "{merged:#?}");
}

#[test]
fn the_reference_knows_several_files_exit_handlers_and_named_operations() {
    let main = "declare i32 @atexit(ptr)\ndeclare void @last()\ndeclare i32 @__mdl_sub(i32, i32)
        define i32 @main() {\n %a = call i32 @atexit(ptr @last)
        %b = call i32 @__mdl_sub(i32 %a, i32 5)\n ret i32 %b\n}\n";
    let last = "declare i32 @putchar(i32)\ndefine void @last() {\n %r = call i32 @putchar(i32 65)\n ret void\n}\n";
    let folder = workshop().with("main.ll", main).with("last.ll", last).with("other/main.ll", CHAINS);
    folder.mdlc("explore main.ll,last.ll other/main.ll -m costly.mdl --vary ALUS=2 -o s.csv").success();
    assert_ne!(folder.column("s.csv", "cycles:main.ll,last.ll"), folder.column("s.csv", "cycles:other/main.ll"));
}

#[test]
fn names_stay_text() {
    let name = "=<é> & \"a,b\"";
    let (program, machine) = (format!("{name}.ll"), format!("{name}.mdl"));
    let folder = workshop().with(&program, CHAINS).with(&machine, &format!("{TINY}cost ALUS;"));
    Outcome::of(folder.command().args(["explore", &program, "-m", &machine, "--vary=ALUS=1", "-os.csv"])).success();
    assert_eq!(folder.column("s.csv", &format!("cycles:{name}")).len(), 1);
    let plot = folder.read("s.svg");
    assert!(plot.contains(">=&lt;é&gt; &amp; \"a,b\": cycles") && !plot.contains("<é"), "{plot}");
}

#[test]
fn without_a_cost_there_is_only_the_csv() {
    let folder = workshop();
    let outcome = folder.mdlc("explore chains.ll -m tiny.mdl --vary ALUS=1 -o s.csv");
    assert!(outcome.status == 0 && outcome.err.contains("such as `cost "), "{outcome:#?}");
    assert!(
        folder
            .read("s.csv")
            .starts_with("ALUS,status,reason,cycles:chains,bytes:chains,geomean_cycles,geomean_bytes\n")
    );
    assert!(!folder.names().contains(&"s.svg".into()));
    assert_eq!(folder.mdlc("explore chains.ll -m tiny.mdl --vary ALUS=1 -o s.csv --plot s.svg").status, 1);
}

#[test]
fn a_bad_sweep_is_refused_and_leaves_nothing() {
    let folder = workshop().with("undefined.ll", UNDEFINED).with("empty.ll", "@data = global i32 0");
    let before = folder.names();
    for (arguments, status, cause) in [
        ("chains.ll --vary ALUS -o s.csv", 2, "expected NAME=VALUES"),
        ("chains.ll --vary ALUS=4..1 -o s.csv", 2, "`4..1` is empty"),
        ("chains.ll --vary ALUS=1..4:0 -o s.csv", 2, "step"),
        ("chains.ll --vary ALUS=1,two -o s.csv", 2, "`two` is not an integer"),
        ("chains.ll --vary ALUS=1 --shard 0/2 -o s", 2, "from 1/N to N/N"),
        ("chains.ll --vary ALUS=1 --shard 1/100001 -o s", 2, "at most 100000 shards"),
        ("chains.ll --vary ALUS=1..3,2 -o s.csv", 1, "have 2 twice"),
        ("chains.ll --vary ALUS=1 --vary ALUS=2 -o s.csv", 1, "varied twice"),
        ("chains.ll --vary ALUS=1 --set ALUS=2 -o s.csv", 1, "both set and varied"),
        ("chains.ll --vary ALU=1 -o s.csv", 1, "did you mean `ALUS`?"),
        ("chains.ll --vary ALUS=1 --set WAST=1 -o s.csv", 1, "did you mean `WASTE`?"),
        ("chains.ll --vary ALUS=0..0x7fffffffffffffff -o s.csv", 1, "at most 100000 points"),
        ("chains.ll --vary ALUS=1..400 --vary WASTE=1..400 -o s.csv", 1, "at most 100000 points"),
        ("chains.ll chains.ll --vary ALUS=1 -o s.csv", 1, "given twice"),
        ("chains.ll empty.ll --vary ALUS=1 -o s.csv", 1, "empty.ll: the program has no `main`"),
        ("undefined.ll --vary ALUS=1 -o s.csv", 1, "undefined.ll:3: in `main`: `absent` is not defined"),
        ("chains.ll --vary ALUS=1 -o chains.ll", 1, "one of the inputs"),
        ("chains.ll --vary ALUS=1 -o s.svg", 1, "both the CSV and the plot"),
        ("chains.ll --vary ALUS=1 --shard 1/2 --restart -o empty.ll", 1, "not a sweep's journal or shard"),
    ] {
        folder.mdlc(&format!("explore -m costly.mdl {arguments}")).assert_fails(status, &[cause]);
    }
    assert_eq!(folder.names(), before);
}

#[test]
#[cfg(unix)]
#[ignore = "needs clang"]
fn clang_runs_once_for_each_program_and_its_options_count() {
    use std::os::unix::fs::PermissionsExt;
    let folder = workshop()
        .with("clang", "#!/bin/sh\necho \"$@\" >> calls\nexec clang-19 \"$@\"\n")
        .with("include/own.h", "enum { OWN = 1 };")
        .with("main.c", "#include <stdio.h>\n#include <own.h>\nint main(void) { return puts(TEXT) + OWN; }");
    std::fs::set_permissions(folder.0.path().join("clang"), PermissionsExt::from_mode(0o755)).unwrap();
    let sweep = |text: &str| {
        let mut command = folder.command();
        command.env("PATH", std::env::var_os("PATH").unwrap()).env("MDLC_CLANG", "./clang");
        command.args("explore main.c -I include -m costly.mdl --vary ALUS=1..3 --shard 1/1 -o s".split(' '));
        Outcome::of(command.arg(format!("-DTEXT=\"{text}\"")))
    };
    sweep("one").success();
    assert_eq!(folder.read("calls").matches("main.c").count(), 1);
    assert_eq!(sweep("one").err, "resuming: s has 3 of 3 points\n");
    sweep("two").assert_fails(1, &["differs in the programs"]);
    std::fs::write(folder.0.path().join("include/own.h"), "enum { OWN = 2 };").unwrap();
    sweep("one").assert_fails(1, &["differs in the programs"]);
}
