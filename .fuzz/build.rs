//! The game's modules embed `assets/` and `levels/` from their package's folder, which is one up.

use std::env;

fn main() -> Result<(), env::VarError> {
    let fuzzer = env::var("CARGO_MANIFEST_DIR")?;
    println!("cargo::rustc-env=CARGO_MANIFEST_DIR={fuzzer}/..");
    println!("cargo::rustc-env=ASSETS_FOLDER={fuzzer}/../assets");
    Ok(())
}
