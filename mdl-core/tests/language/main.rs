//! Tests of the machine description language, through `mdl_core::read`.

#[test]
fn shipped_machines_load() {
    for name in ["fisher", "hetero", "rv32", "uniform", "vex4"] {
        mdl_core::read::from_path(format!("../machines/{name}.mdl").as_ref(), &[]).unwrap();
    }
}
