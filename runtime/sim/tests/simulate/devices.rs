//! The standard devices, and those of a user.

use crate::{EXIT, assemble, booting_with, outcome};
use mdl_core::Description;
use mdl_sim::{Device, FaultKind, World, simulate};

const DEVICES: &str = "region ram { base 0x1000; size 0x100; wait 5; holds data; }
    device own at 0x300 size 16;
    device output at 0x200 size 1 ready 0x204 mask 2;
    device input at 0x200 ready 0x208 mask 8;
    device cycles at 0x210;";

/// Gives the result and the output.
fn converse(program: &str, mut input: &[u8]) -> (u32, String) {
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let world = World { input: Some(&mut input), ..World::new(&mut stdout, &mut stderr) };
    let outcome = simulate(None, &booting_with(DEVICES), &assemble(program), 1000, world).unwrap();
    (outcome.result, String::from_utf8(stdout).unwrap())
}

#[test]
fn input_gives_each_byte_once_and_then_all_ones() {
    let echo = format!("ldw r3 r0 0x200; ; lt r4 r3 0; br r4 @5; stb r0 0x200 r3 | goto @0; {EXIT}");
    assert_eq!(converse(&echo, b"echo"), (u32::MAX, "echo".to_owned()));
    let with_two_effects = format!("mov r4 0x200; ldw.inc r5 r4; ldw r3 r0 0x200; ; {EXIT}");
    assert_eq!(converse(&with_two_effects, b"abc").0, b'b'.into());
}

#[test]
fn a_device_is_always_ready() {
    assert_eq!(converse(&format!("ldbu r3 r0 0x204 | ldbu r4 r0 0x208; add r3 r3 r4; {EXIT}"), b"").0, 2 + 8);
}

#[test]
fn the_counter_gives_the_cycle_of_its_load_with_all_stalls() {
    let program = format!("ldb r4 r0 0x1000 | slow; add.i r5 r0 0; ldw r3 r5 0x210; ; {EXIT}");
    assert_eq!(outcome(&booting_with(DEVICES), &program).result, (1 + 5 + 2) + 4);
}

#[test]
fn a_run_ends_with_the_bundle_that_stores_to_exit() {
    let program = format!("mov r3 7; {EXIT} | slow | stb r0 0x200 65; stb r0 0x200 66; ldb r4 r0 0");
    assert_eq!(converse(&program, b""), (7, "A".to_owned()));
    let outcome = outcome(&booting_with(DEVICES), &program);
    assert_eq!((outcome.cycles, outcome.operations), (2 + 2, 4));
}

/// Notes each access, and refuses those at its last word.
#[derive(Default)]
struct Recorder(Vec<String>);

impl Device for Recorder {
    fn load(&mut self, offset: u32, bytes: u32, cycle: u64) -> Result<u64, String> {
        self.0.push(format!("{cycle}: {bytes} from {offset}"));
        Ok(0x1234_5678)
    }

    fn store(&mut self, offset: u32, bytes: u32, value: u64, cycle: u64) -> Result<(), String> {
        self.0.push(format!("{cycle}: {bytes} to {offset}, {value:x}"));
        if offset < 12 { Ok(()) } else { Err("it is locked".to_owned()) }
    }
}

fn record(machine: &Description, program: &str) -> (Result<u32, mdl_sim::Fault>, Vec<String>) {
    let (mut stdout, mut stderr, mut recorder) = (Vec::new(), Vec::new(), Recorder::default());
    let own = machine.memory.devices.iter().position(|device| device.name == "own").unwrap();
    let world = World { devices: vec![(own, &mut recorder)], ..World::new(&mut stdout, &mut stderr) };
    let result = simulate(None, machine, &assemble(program), 1000, world).map(|outcome| outcome.result);
    (result, recorder.0)
}

#[test]
fn a_user_s_device_gets_numbers_in_either_byte_order() {
    for order in ["", "endian big;"] {
        let program = format!("ldhu r3 r0 0x302; sth r0 0x304 -2; {EXIT}; stw r0 0x300 r0");
        let (result, accesses) = record(&booting_with(&format!("{DEVICES} {order}")), &program);
        assert_eq!(result.unwrap(), 0x5678);
        assert_eq!(accesses, ["0: 2 from 2", "1: 2 to 4, fffe"]);
    }
}

#[test]
fn an_access_that_a_device_does_not_take_is_a_fault() {
    let machine = booting_with(DEVICES);
    let fault = |program: &str| record(&machine, program).0.unwrap_err();
    let refused = fault("stw r0 0x30c r0");
    assert!(refused.kind() == FaultKind::Device && refused.to_string().contains("`own` failed: it is locked"));
    for program in ["stw r0 0x210 r0", "ldb r4 r0 0x100", "stw r0 0x200 r0"] {
        assert_eq!(fault(program).kind(), FaultKind::BadAddress, "{program}");
    }
}
