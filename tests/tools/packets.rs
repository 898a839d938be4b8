//! Hexagon's packets keep the rules of LLVM's packetiser that its assembler and linker do not check.

use crate::platform::Platform;
use mdl_runtime::{Backend, Engine, Level, Options, Preprocessor, Program};
use mdl_tests::in_repository;

fn hexagon() -> &'static Backend {
    mdl_machines::find("hexagon").unwrap().backend()
}

#[test]
fn a_loop_is_not_set_up_beside_a_new_value_jump() {
    for level in [Level::Normal, Level::Size] {
        let mut preprocessor = Preprocessor::default();
        preprocessor.level = level;
        let program = Program::read(&[in_repository("tests/packets/loop_set_up.c")], &preprocessor, hexagon()).unwrap();
        let mut options = Options::default();
        options.level = level;
        let object = hexagon().compile(&program, &options).unwrap();
        let set_ups: Vec<&str> = object.assembly().split('}').filter(|packet| packet.contains("loop0(")).collect();
        assert!(!set_ups.is_empty() && set_ups.iter().all(|packet| !packet.contains("if (cmp.")), "{set_ups:?}");
        assert!(set_ups.iter().all(|packet| !packet.contains("if (!cmp.")), "{set_ups:?}");
    }
}

#[test]
fn assembly_that_sets_up_a_loop_in_bad_company_is_refused() {
    let link = |first: &str, second: &str| {
        let text = format!(".globl main\nmain:\n{{\n{first}\n{second}\n}}\n.Lend:\n{{\njumpr r31\n}}\n");
        let program = Program::from_assembly("packet.s", &text, hexagon())?;
        hexagon().link(&program, &Options::default()).map(drop)
    };
    for set_up in ["loop0(.Lend,r1)", "loop1(.Lend,#3)"] {
        link(set_up, "jump .Lend").unwrap();
        for company in [
            "r2 = r3\nif (cmp.eq(r2.new,#0)) jump:t .Lend",
            "p1 = cmp.eq(r2,#0)\nif (p1.new) jumpr:t r31",
            "call .Lend",
            "callr r2",
        ] {
            link("", company).unwrap();
            assert!(link(set_up, company).is_err(), "{set_up} with {company}");
        }
    }
}

/// The assembler has its default of pairing operations into duplexes.
pub fn assert_addresses_survive_pairing(platform: &Platform) {
    let program = platform.read(&in_repository("tests/packets/pairing.c"), None);
    for engine in [Engine::List, Engine::Auto] {
        assert_eq!(platform.run(&[&platform.by_mdlc(&program, engine)], "run"), "", "{engine}");
    }
}
