//! A pack as one file.

use std::{
    fs::File,
    io::{Cursor, Write},
};

use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::support::Folder;

fn zipped(entries: &[(&str, &[u8])]) -> Folder {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    let folder = Folder::with(&[]);
    folder.write("a.zip", zip.finish().unwrap().into_inner());
    folder
}

#[test]
fn a_zip_plays_as_its_folder_does_and_carries_its_proof() {
    let files =
        [("p/level.ron", r#"(author: "Me")"#), ("p/1.txt", "@.o."), ("p/2.txt", "!>"), ("p/diary.md", "private")];
    let folder = Folder::with(&files);
    assert!(folder.inkdelve("pack p").succeeds().stdout.contains("proven winnable"));
    let mut zip = ZipArchive::new(File::open(folder.path("p.zip")).unwrap()).unwrap();
    let names = Vec::from_iter((0..zip.len()).map(|index| zip.by_index(index).unwrap().name().unwrap().into_owned()));
    assert_eq!(names, ["1.txt", "2.txt", "level.ron", "picture.png", "proof.commands"]);

    let proof = std::io::read_to_string(zip.by_name("proof.commands").unwrap()).unwrap();
    let state = folder.run("p.zip --seed 0", &proof).json();
    assert!(state["status"] == "won" && state == folder.run("p --seed 0", &proof).json());
}

#[test]
fn a_pack_that_cannot_be_won_gets_no_proof() {
    let output = Folder::with(&[("p/1.txt", "@#>")]).inkdelve("pack p").succeeds();
    assert!(output.stdout.contains("no proof") && output.stderr.contains("no win was found"));
}

#[test]
fn a_false_proof_proves_nothing() {
    let folder = zipped(&[("1.txt", b"@#>"), ("proof.commands", b"move e; move e; descend")]);
    assert_eq!(folder.check("a.zip")["floors"][0]["verdict"], "impossible");
    assert!(folder.faults("a.zip").iter().any(|fault| fault.starts_with("broken-proof")));
}

#[test]
fn a_folder_round_the_pack_and_a_zip_tools_litter_change_nothing() {
    let folder = zipped(&[("tale/1.txt", b"@>"), ("tale/.DS_Store", b"\0"), ("__MACOSX/tale/._1.txt", b"\0")]);
    assert_eq!(folder.run("a.zip", "move e; descend").json()["status"], "won");
    assert_eq!(zipped(&[("tale\\1.txt", b"@>")]).faults("a.zip"), [""; 0]);
}

#[test]
fn entries_that_leave_the_pack_or_unpack_past_the_limit_are_refused() {
    for name in ["../1.txt", "/1.txt", "a/../../1.txt", "C:\\1.txt"] {
        zipped(&[("1.txt", b"@>"), (name, b"@>")]).inkdelve("run a.zip").fails_with("leads out of the pack");
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.add_symlink("1.txt", "elsewhere.txt", SimpleFileOptions::default()).unwrap();
    let folder = Folder::with(&[("text.zip", "@>")]);
    folder.write("link.zip", zip.finish().unwrap().into_inner());
    folder.inkdelve("run link.zip").fails_with("leads out of the pack");
    folder.inkdelve("run text.zip").fails_with("cannot be read");

    let folder = zipped(&[("1.txt", b"@>")]);
    let mut bytes = std::fs::read(folder.path("a.zip")).unwrap();
    let stated_size = bytes.windows(4).position(|start| start == b"PK\x01\x02").unwrap() + 24;
    bytes[stated_size..][..4].copy_from_slice(&(49_u32 << 20).to_le_bytes());
    folder.write("a.zip", bytes);
    folder.inkdelve("run a.zip").fails_with("over the limit");
}

#[test]
fn pack_replaces_only_a_zip_that_it_made() {
    let folder = Folder::with(&[("p/1.txt", "@>")]);
    let made_by = |zip: &str| {
        folder.write(
            "p.zip",
            std::fs::read(crate::support::repository().join("tests/fixtures/v2/packs").join(zip)).unwrap(),
        );
        folder.inkdelve("pack p")
    };
    made_by("campaign.zip").fails_with("--out");
    made_by("tactics.zip").succeeds();
    folder.inkdelve("pack p").succeeds();
}
