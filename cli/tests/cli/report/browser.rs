//! The page in headless Chromium. A script that is added to a copy of it acts as the reader, and says what it saw.

use super::{MARKUP, data_of, hostile_folder, in_repository, list, with_line_table};
use crate::{Folder, Outcome};
use serde_json::{Value, json};
use std::os::unix::fs::MetadataExt;
use std::process::Command;

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --window-size=1400,900 --virtual-time-budget=10000 --dump-dom";

const READER: &str = r#"
    const all = (selector) => [...document.querySelectorAll(selector)];
    const texts = (selector) => all(selector).map((element) => element.textContent);
    const follow = (link) => new Promise((done) => { addEventListener("hashchange", done); link.click(); });
    const linkTo = (name) => all("td a").find((link) => link.textContent === name);
    const isInSight = (element) => {
        const [inner, outer] = [element, element.closest(".pane")].map((it) => it.getBoundingClientRect());
        return inner.height > 0 && inner.top >= outer.top && inner.bottom <= outer.bottom;
    };
    const say = (seen) => {
        const escape = (character) => "\\u00" + character.charCodeAt(0).toString(16);
        document.body.replaceChildren("SEEN" + JSON.stringify(seen).replace(/[<>&]/g, escape) + "SEEN");
    };
"#;

/// Runs the body of an async function on `report.html`, and gives what it returns. No error may occur.
fn browse(folder: Folder, steps: &str) -> Value {
    let watch =
        r#"<head><script>const errors = []; addEventListener("error", (it) => errors.push(it.message));</script>"#;
    let act = format!(
        "<script>{{ {READER} (async () => {{ {steps} }})().catch((it) => errors.push(it.stack))
            .then((seen) => say({{ seen, errors }})); }}</script></body>"
    );
    let page = folder.read("report.html").replacen("<head>", watch, 1).replacen("</body>", &act, 1);
    let folder = folder.with("driven.html", &page);
    let mut command = Command::new(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()));
    command.current_dir(folder.0.path()).args(FLAGS.split_whitespace()).arg("--user-data-dir=profile");
    // Chromium's sandbox refuses root.
    command.args((folder.0.path().metadata().unwrap().uid() == 0).then_some("--no-sandbox"));
    let outcome = Outcome::of(command.arg(folder.0.path().join("driven.html")));
    let encoded = outcome.out.split("SEEN").nth(1).unwrap_or_else(|| panic!("the page said nothing: {}", outcome.err));
    let said: Value = serde_json::from_str(encoded).unwrap();
    assert_eq!(said["errors"], json!([]));
    said["seen"].clone()
}

/// Reports on a program of the corpus, which needs clang.
fn corpus_report(program: &str, machine: &str) -> Folder {
    let (folder, corpus) = (Folder::new(), in_repository("tests/bench/corpus"));
    let mut command = Command::new(env!("CARGO_BIN_EXE_mdlc"));
    command.current_dir(folder.0.path()).args(["report", "-m", machine, "-I"]).arg(corpus.join("include"));
    Outcome::of(command.arg(corpus.join(program))).success();
    folder
}

#[test]
#[ignore = "needs chromium"]
fn markup_is_shown_as_text() {
    let folder = hostile_folder();
    folder.mdlc("report hostile.ll -m tiny.mdl").success();
    let steps = r#"
        await follow(all("td a").find((link) => link.textContent !== "main"));
        return [texts("h1"), texts(".file"), texts(".line code")[1], all("img, main script").length];"#;
    assert_eq!(
        browse(folder, steps),
        json!([[MARKUP], ["<b>é dir/</script>.c"], format!("\treturn 7; // {MARKUP}"), 0])
    );
}

#[test]
#[ignore = "needs chromium"]
fn every_function_opens_and_a_missing_source_is_said() {
    let program = with_line_table("f", "gone.c").replace("%r = ", "%said = call i32 @puts(ptr @text)\n%r = ");
    let program = program + "@text = constant [1 x i8] zeroinitializer\ndeclare i32 @puts(ptr)\n";
    let folder = Folder::new().with("f.ll", &program);
    folder.mdlc("report f.ll -m dsp8").success();
    let data = data_of(&folder.read("report.html"));
    let steps = r#"
        const seen = {};
        for (const { name } of report.functions) {
            await follow(linkTo(name));
            seen[name] = { rows: all(".chunk .row").length, problems: texts(".problem").join() };
            await follow(all("header a")[0]);
        }
        return seen;"#;
    let seen = browse(folder, steps);
    for function in list(&data["functions"]) {
        assert_eq!(seen[function["name"].as_str().unwrap()]["rows"], list(&function["rows"]).len());
    }
    assert_eq!(seen["f"]["problems"], "This source file was not found from the working folder.");
    assert_eq!(seen["main"]["problems"], "");
    assert!(seen["puts"]["problems"].as_str().unwrap().contains("mdlc's own library"));
}

#[test]
#[ignore = "needs chromium and clang"]
fn source_and_schedule_lead_to_each_other() {
    let steps = r#"
        const gridsAtFirst = all(".grid").length;
        await follow(all(".loop h3 a")[0]);
        const loopIsInSight = isInSight(all(".row.inside")[0]);
        all(".row.inside .op.memory")[0].click();
        const line = texts(".line.chosen code")[0].trim();
        all(".line").find((line) => line.textContent.includes("y[i] = total")).click();
        const operations = all(".op.chosen");
        const stores = operations.some((it) => it.textContent.startsWith("sth"));
        return [gridsAtFirst, texts("h1"), loopIsInSight, line, stores, operations.some(isInSight)];"#;
    let line = "for (int k = 0; k < length; k++) total += x[i + k] * h[k];";
    assert_eq!(browse(corpus_report("programs/fir.c", "vex4"), steps), json!([0, ["fir"], true, line, true, true]));
}

#[test]
#[ignore = "needs chromium"]
fn an_image_shows_the_stalls_of_its_caches() {
    let machine = mdl_machines::find("vex4").unwrap().description().to_owned();
    let folder = Folder::new().with("cached.mdl", &(machine + "cache instructions { size 64; line 16; miss 9; }"));
    folder.mdlc("compile hello.ll -m cached.mdl --emit hex -o hello").success();
    folder.mdlc("report hello.map -m cached.mdl").success();
    let steps = r#"
        const causes = texts(".meters > span");
        const hasColumn = texts("th").includes("Fetch misses");
        await follow(linkTo("main"));
        const origin = texts(".title .note")[0].split(" · ").pop();
        return [causes.includes("Fetches"), causes.includes("Bank conflicts"), hasColumn, origin];"#;
    assert_eq!(browse(folder, steps), json!([true, false, true, "from assembly or an image"]));
}
