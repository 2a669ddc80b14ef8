//! Says which folder of assets is built in. `include_dir` does not notice changed files, so cargo is
//! told about them here too.

use std::env;

fn main() -> Result<(), env::VarError> {
    // Not `env!`: checkouts that share a target folder share this script's binary too.
    let checkout = env::var("CARGO_MANIFEST_DIR")?;
    // `scripts/web` names a copy with smaller sounds.
    let assets = env::var("INKDELVE_BUILT_IN_ASSETS").unwrap_or(format!("{checkout}/assets"));
    println!("cargo::rerun-if-env-changed=INKDELVE_BUILT_IN_ASSETS");
    println!("cargo::rustc-env=ASSETS_FOLDER={assets}");
    println!("cargo::rerun-if-changed={assets}");
    println!("cargo::rerun-if-changed=levels");
    Ok(())
}
