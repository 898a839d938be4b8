fn main() {
    // `include_dir!` cannot tell cargo which folders it read.
    println!("cargo::rerun-if-changed=c/include");
    println!("cargo::rerun-if-changed=c/ir");
}
