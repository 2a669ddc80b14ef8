//! Any bytes as a room file must give a room that can be built, or errors that can be printed.
//!
//! The game's lowest layers are compiled in directly, which spares an instrumented build of Bevy.

#![no_main]
// Only a part of each layer is used here.
#![allow(unused_macros, dead_code, unused_imports)]

#[path = "../src/content/mod.rs"]
mod content;
#[path = "../src/grid/mod.rs"]
mod grid;
#[path = "../src/mapgen/mod.rs"]
mod mapgen;
#[path = "../src/platform/desktop"]
mod platform {
    pub mod files;
}

use std::sync::LazyLock;

use content::{Library, Pack, PackAddress, Reading, SourceFile, room};

static SHIPPED: LazyLock<Pack> = LazyLock::new(|| {
    Reading::of(&PackAddress::Campaign, &Library::embedded()).compile().0.expect("the campaign is sound")
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let definitions = &SHIPPED.definitions;
    let parse =
        |bytes: &[u8]| room::parse("a.txt", &SourceFile::decode("a.txt", bytes), definitions, &definitions.tables);
    let (templates, faults) = parse(bytes);
    assert!(!faults.to_string().contains(|c: char| c.is_control() && c != '\n'));
    if faults.has_errors() {
        return;
    }
    assert!(!templates.is_empty());
    for template in templates {
        let build = |template| {
            let stock = mapgen::Stock::plain(definitions, &definitions.tables);
            mapgen::vary(template, stock, &mut mapgen::Stream::Play.of(bytes.len() as u64))
        };
        let mut built = build(&template);
        // Written rooms leave the words of signs out.
        built.snapshot.signs.0.clear();
        let (reread, _) = parse(room::to_text(&built.snapshot, built.marked_start, definitions).to_string().as_bytes());
        assert_eq!(build(&reread[0]).snapshot, built.snapshot);
    }
});
