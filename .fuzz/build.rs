//! The game's modules embed `assets/` and `levels/` from their package's folder, which is one up.

fn main() {
    println!("cargo::rustc-env=CARGO_MANIFEST_DIR={}/..", env!("CARGO_MANIFEST_DIR"));
println!("cargo::rustc-env=ASSETS_FOLDER={}/../assets", env!("CARGO_MANIFEST_DIR"));
}
