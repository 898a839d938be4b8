//! Each file in `tests/errors` must give exactly the diagnostics in the snapshot beside it.
//! `INSTA_UPDATE=always cargo test -p mdl-core` rewrites the snapshots.

use crate::support::descriptions_in;
use mdl_core::read;

#[test]
fn diagnostics_match_their_snapshots() {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path("../errors");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    for path in descriptions_in("mdl-core/tests/errors") {
        let name = path.file_stem().unwrap().to_str().unwrap();
        // Tests run in the package's folder, and a relative path keeps the snapshots portable.
        let errors = read::from_path(format!("tests/errors/{name}.mdl").as_ref(), &[]).map(drop).expect_err(name);
        settings.bind(|| insta::assert_snapshot!(name, errors));
    }
}

#[test]
fn a_setting_of_an_unknown_parameter_gets_a_suggestion() {
    let text = format!("{}param WIDTH = 4;", crate::support::BASE);
    let errors = read::from_text("test.mdl", &text, &[("widht".to_owned(), 2)]).unwrap_err().to_string();
    assert!(errors.contains("no parameter `widht`") && errors.contains("did you mean `WIDTH`?"), "{errors}");
}
