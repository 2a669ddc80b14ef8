//! `include_dir` does not notice changed files, so cargo is told about them here.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");
}
