//! `mdlc completions`.

use crate::{Folder, Outcome};
use std::process::Command;

#[test]
fn each_shell_gets_the_commands() {
    let folder = Folder::new();
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = folder.mdlc(&format!("completions {shell}")).success();
        assert!(script.contains("verify") && script.contains("max-cycles"), "{shell}: {script}");
    }
    folder.mdlc("completions csh").assert_fails(2, &["csh", "bash"]);
}

#[test]
#[ignore = "needs bash"]
fn bash_completes_commands_options_machines_and_engines() {
    let folder = Folder::new();
    let script = folder.mdlc("completions bash").success();
    let folder = folder.with("mdlc.bash", &script);
    // Calls the function as bash does at a tab.
    let press_tab = r#"source ./mdlc.bash; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _mdlc mdlc "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[*]}""#;
    let offers = |line: &str| {
        let mut bash = Command::new("bash");
        Outcome::of(bash.current_dir(&folder.0).args(["-c", press_tab, "bash"]).args(line.split(' '))).success()
    };
    assert_eq!(offers("mdlc ver"), "verify\n");
    assert_eq!(offers("mdlc run main.c --max"), "--max-cycles\n");
    assert_eq!(offers("mdlc run main.c -m he"), "hetero hexagon\n");
    assert_eq!(offers("mdlc check ve"), "vex4\n");
    assert_eq!(offers("mdlc compile main.c -e tr"), "trace trace-yield\n");
    assert_eq!(offers("mdlc compile main.c --narrate al"), "allocate all\n");
    // With nothing on offer, `-o default` has bash complete a file's name.
    assert_eq!(offers("mdlc run main.c -m tin"), "\n");
    assert!(script.contains("-o default mdlc"));
}
