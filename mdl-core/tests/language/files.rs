//! Files as people save them, and includes.

use crate::support::{BASE, descriptions_in};
use mdl_core::read;
use std::fs;

#[test]
fn line_ends_marks_tabs_and_accents_change_nothing() {
    for path in descriptions_in("machines") {
        let text = fs::read_to_string(&path).unwrap();
        let saved = format!("\u{feff}/* déjà\n vu */{}", text.replace("    ", "\t").replace("// ", "// naïve \"🙂 "));
        let load = |text: &str| read::from_text(path.to_str().unwrap(), text, &[]).unwrap().description;
        assert_eq!(load(saved.replace('\n', "\r\n").trim_end()), load(&format!("\n{text}")));
    }
}

#[test]
fn line_ends_do_not_move_errors() {
    let text = format!("{BASE}/* é */ op a(d: r) {{ d = nothing }}\n");
    let errors = |text: &str| read::from_text("test.mdl", text, &[]).unwrap_err().to_string();
    assert!(errors(&text).contains("test.mdl:8:26"), "{}", errors(&text));
    assert_eq!(errors(&format!("\u{feff}{}", text.replace('\n', "\r\n"))), errors(&text));
}

#[test]
fn includes_are_relative_and_read_once() {
    let folder = tempfile::tempdir().unwrap();
    let parts = folder.path().join("pièces détachées");
    fs::create_dir(&parts).unwrap();
    let paths = [folder.path().join("máquina.mdl"), parts.join("a.mdl"), parts.join("b.mdl")];
    let includes = r#"include "pièces détachées/a.mdl"; include "./pièces détachées/b.mdl";"#;
    fs::write(&paths[0], format!("{BASE} op first; {includes} op last;")).unwrap();
    fs::write(&paths[1], r#"mdl 1; include "b.mdl"; param N = 2; op a size N;"#).unwrap();
    fs::write(&paths[2], b"mdl 1; param N = 1; op b; // Latin-1: caf\xe9").unwrap();

    let loaded = read::from_path(&paths[0], &[]).unwrap();
    let forms: Vec<_> = loaded.description.forms.iter().map(|form| (form.name.as_str(), form.bytes)).collect();
    assert_eq!(forms, [("first", 4), ("b", 4), ("a", 2), ("last", 4)]);
    assert_eq!((loaded.description.name.as_str(), &loaded.files[..]), ("máquina", &paths[..]));

    let from_text = read::from_text(paths[0].to_str().unwrap(), &fs::read_to_string(&paths[0]).unwrap(), &[]).unwrap();
    assert_eq!((from_text.description, &from_text.files[..]), (loaded.description, &paths[1..]));
}

#[test]
fn files_that_cannot_be_read() {
    let folder = tempfile::tempdir().unwrap();
    let errors = |name: &str| read::from_path(&folder.path().join(name), &[]).unwrap_err().to_string();
    let write = |name: &str, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
    write("wide.mdl", b"\xff\xfem\0d\0l\0");
    write("large.mdl", &vec![b' '; (512 << 10) + 1]);
    write("lost.mdl", br#"mdl 1; include "absent.mdl";"#);
    write("ping.mdl", br#"mdl 1; include "pong.mdl";"#);
    write("pong.mdl", br#"mdl 1; include "ping.mdl";"#);
    let padding = " ".repeat(256 << 10);
    write("half.mdl", format!("mdl 1;{padding}").as_bytes());
    write("halves.mdl", format!(r#"mdl 1; include "half.mdl";{padding}"#).as_bytes());
    let copies = format!("for A in {} {{ op a {}; }}", ["1"; 300].join(","), " ".repeat(1000));
    write("repeat.mdl", format!("mdl 1; {copies}").as_bytes());
    write("repeats.mdl", format!(r#"mdl 1; include "repeat.mdl"; {copies}"#).as_bytes());
    write("folder.mdl", br#"mdl 1; include ".";"#);
    let includes: String = (0..64).map(|part| format!("include \"part{part}.mdl\";\n")).collect();
    write("many.mdl", format!("mdl 1; {includes}").as_bytes());
    (0..64).for_each(|part| write(&format!("part{part}.mdl"), b"mdl 1;"));
    for level in 0..20 {
        write(&format!("{level}.mdl"), format!(r#"mdl 1; include "{}.mdl";"#, level + 1).as_bytes());
    }
    let cases = [
        ("absent.mdl", "cannot read"),
        ("", "not a regular file"),
        ("wide.mdl", "save it as UTF-8"),
        ("large.mdl", "limit of 512 KiB"),
        ("halves.mdl", "half.mdl`, the description is larger than the limit of 512 KiB"),
        ("repeats.mdl", "repeats more than 512 KiB"),
        ("folder.mdl", "not a regular file"),
        ("many.mdl", "at most 64 files"),
        ("lost.mdl", "lost.mdl:1:16"),
        ("ping.mdl", "`ping.mdl` includes itself"),
        ("0.mdl", "nest more than 16 deep"),
    ];
    for (name, message) in cases {
        assert!(errors(name).contains(message), "{}", errors(name));
    }
}

#[test]
#[cfg(unix)]
fn links_hide_neither_a_cycle_nor_a_device() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("root.mdl");
    for (link, target, message) in [
        ("again.mdl", "root.mdl", "`again.mdl` includes itself"),
        ("loop.mdl", "loop.mdl", "cannot read"),
        ("device.mdl", "/dev/null", "not a regular file"),
    ] {
        std::os::unix::fs::symlink(target, folder.path().join(link)).unwrap();
        fs::write(&root, format!(r#"{BASE} include "{link}";"#)).unwrap();
        let errors = read::from_path(&root, &[]).unwrap_err().to_string();
        assert!(errors.contains(message), "{errors}");
    }
}
