//! `--language`, `translate`, and a pack's own translations.

use crate::support::*;

const ROOM: &str = "sign: Mind the orc.\nname: Hall\n#####\n#@oS>\n#####";
const FIGHT: &str = "move e; move e; move e; move n";

#[test]
fn a_language_changes_the_log_and_neither_the_hash_nor_an_id() {
    let folder = Folder::with(&[("pack/1.txt", ROOM)]);
    let mut system = folder.command("run pack --seed 1 --commands -");
    system.envs([("LANG", "ru_RU.UTF-8"), ("LC_ALL", "ru_RU.UTF-8"), ("LANGUAGE", "ru")]);
    let english = Output::of(system, FIGHT).json();
    assert!(english["log"].to_string().contains("You hit the orc"));
    for tag in ["zh-CN", "ru", "es", "es-MX", "RU"] {
        let mut other = folder.run(&format!("pack --seed 1 --language {tag}"), FIGHT).json();
        assert!(!other["log"].to_string().contains("You"), "{}", other["log"]);
        other["log"] = english["log"].clone();
        assert_eq!(other, english);
    }
    assert!(folder.inkdelve("run --language tlh").stderr.contains("there is no language `tlh`"));
}

#[test]
fn a_save_in_one_language_goes_on_in_another() {
    let folder = Folder::with(&[("pack/1.txt", ROOM)]);
    folder.run("pack --seed 1 --save s.ron", "move e").succeeds();
    let log = folder.run("--load s.ron --language ru", "move e").json()["log"].to_string();
    assert!(log.contains("You hit the orc") && log.contains("Вы"), "{log}");
}

#[test]
fn a_pack_is_translated_from_what_translate_prints_and_check_follows_its_edits() {
    let folder = Folder::with(&[("pack/1.txt", ROOM)]);
    let form = folder.inkdelve("translate es pack").succeeds().stdout;
    assert!(form.contains("= Mind the orc.") && !form.contains("n_orc"), "{form}");
    let filled = form.replace("= Hall", "= Sala").replace("= Mind the orc.", "= Ojo.");
    folder.write("pack/languages/es.ftl", format!("\u{feff}{}", filled.replace('\n', "\r\n")));
    assert_eq!(folder.faults("pack"), [""; 0]);
    folder.inkdelve("pack pack --seconds 0").succeeds();
    for pack in ["pack", "pack.zip"] {
        assert_eq!(folder.run(&format!("{pack} --language es"), "").json()["room"]["name"], "Sala");
    }
    assert_eq!(folder.run("pack", "").json()["room"]["name"], "Hall");

    folder.edit("pack/1.txt", "Mind the orc.", "Mind the gap.");
    let faults = folder.inkdelve("check pack").succeeds().stderr;
    assert!(faults.contains("nothing has the key `t_mind-the-orc") && faults.contains("`t_mind-the-gap"), "{faults}");
}

#[test]
fn a_dropped_folder_is_a_language_and_check_names_its_faults() {
    let own = "refusal-blocked = Nein, {$ground}.\nnews-dies = {$wer} stirbt.\nswitch-on = { an\n";
    let folder = Folder::with(&[("pack/1.txt", ROOM), ("home/languages/de/all.ftl", own)]);
    let log = folder.run("pack --language de", "move n; move e").json()["log"].to_string();
    assert!(log.contains("Nein, wall.") && log.contains("You hit the orc"), "{log}");
    let faults = folder.inkdelve("translate de").succeeds().stderr;
    assert!(faults.contains("has no argument `$wer`") && faults.contains("bad-translation"), "{faults}");
}

#[test]
fn a_language_that_is_just_begun_reads_as_english_and_a_region_as_its_language() {
    let folder = Folder::with(&[("home/languages/es-MX/a.ftl", "switch-on = sí")]);
    folder.write("home/languages/de/all.ftl", folder.inkdelve("translate de").stdout);
    let samples = |tag| folder.inkdelve(&format!("translate {tag} --samples")).succeeds().stdout;
    assert_eq!((samples("de"), samples("es-MX")), (samples("en"), samples("es")));
}

#[test]
fn check_names_a_slip_of_the_pen_a_tab_and_a_wrong_encoding() {
    let slips: [(&[u8], _); 3] = [
        (b"t_hall = Sala {nope}", "nope"),
        (b"t_hall = Sala\n\t.f = x", "no tab"),
        (b"t_hall = \xc7\xe0\xeb", "UTF-8"),
    ];
    for (text, cause) in slips {
        let folder = Folder::with(&[("pack/1.txt", ROOM)]);
        folder.write("pack/languages/ru.ftl", text);
        folder.inkdelve("check pack").fails_with(cause);
    }
}
