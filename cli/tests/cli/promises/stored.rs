//! The files in `tests/stored` still mean what they did.

use crate::Folder;
use std::path::Path;

impl Folder {
    /// Also has a copy of each stored file.
    pub fn stored() -> Folder {
        let folder = Folder::new();
        for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored").read_dir().unwrap() {
            let entry = entry.unwrap();
            std::fs::copy(entry.path(), folder.0.path().join(entry.file_name())).unwrap();
        }
        folder
    }
}

#[test]
fn the_description_compiles_both_kinds_of_ir() {
    let folder = Folder::stored();
    assert!(folder.mdlc("check keel.mdl").success().starts_with("`keel` can compile all supported C."));
    for program in ["sum.ll", "sum.mir"] {
        let outcome = folder.mdlc(&format!("run {program} -m keel.mdl"));
        assert_eq!((outcome.status, &*outcome.err), (42, ""), "{program}");
    }
}

#[test]
fn assembly_and_images_run_as_the_trace_says() {
    let folder = Folder::stored();
    for program in ["sum.s", "text.map", "raw.map", "hashed.map"] {
        let outcome = folder.mdlc(&format!("run {program} -m keel.mdl --trace now.trace"));
        assert_eq!((outcome.status, &*outcome.err), (42, ""), "{program}");
        assert_eq!(folder.mdlc("diff sum.trace now.trace").success(), "The traces agree in 11 bundles.\n");
    }
    assert_eq!(folder.mdlc("diff partial.trace now.trace").success(), "The traces agree in 11 bundles.\n");
}

#[test]
fn the_encoding_gives_the_same_bits() {
    let folder = Folder::stored();
    folder.mdlc("asm sum.s -m keel.mdl --emit hex -o now").success();
    assert_eq!(folder.read("now.code.hex"), folder.read("text.code.hex"));
}

#[test]
fn the_profile_fits_its_program() {
    let folder = Folder::stored();
    assert!(folder.mdlc("merge sum.profile sum.profile").success().contains("\n  branch 4 2\n"));
    let other = folder.read("sum.profile").replace("main a8", "main 00");
    let folder = folder.with("other.profile", &other);
    for program in ["sum.ll", "sum.mir"] {
        let warnings = |profile: &str| folder.mdlc(&format!("compile {program} -m keel.mdl --profile {profile}")).err;
        assert_eq!(warnings("sum.profile"), "");
        assert!(warnings("other.profile").contains("stale"), "the function is no longer found by its name");
    }
}

#[test]
fn the_shards_merge_into_these_columns() {
    let folder = Folder::stored();
    folder.mdlc("merge 1.shard 2.shard -o sweep.csv").success();
    let refused = "the description is refused: keel.mdl:9:11: a unit's count must be from 1 to 64, but is 0";
    for (column, cells) in [
        ("ALUS", ["0", "1", "2"]),
        ("cost", ["", "10", "20"]),
        ("status", ["impossible", "ok", "ok"]),
        ("reason", [refused, "", ""]),
        ("cycles:sum", ["", "5", "5"]),
        ("bytes:sum", ["", "36", "36"]),
        ("geomean_cycles", ["", "5.0", "5.0"]),
        ("geomean_bytes", ["", "36.0", "36.0"]),
        ("pareto", ["false", "true", "false"]),
    ] {
        assert_eq!(folder.column("sweep.csv", column), cells, "{column}");
    }
}
