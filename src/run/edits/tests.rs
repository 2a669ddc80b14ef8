use std::fs;

use super::*;
use crate::{
    content::{Library, PackAddress},
    run::{Run, View},
};

/// A run on a level of three rooms, with the player in the second.
struct Author {
    folder: tempfile::TempDir,
    run: Run,
}

impl Author {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in [("1.txt", "@!"), ("3.txt", "--T"), ("5.txt", "---")] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        let mut author = Self { run: Run::start(Some(folder.path()), 1).unwrap(), folder };
        author.play("move e; get; move e; move e; move e");
        author
    }

    fn play(&mut self, script: &str) -> View {
        script.split(';').for_each(|command| self.run.step(command.parse().unwrap()).unwrap());
        self.run.view()
    }

    fn write(&mut self, name: &str, text: &str) -> &mut Self {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    /// The run afterwards, and the codes of the faults.
    fn take(&mut self, how: impl Fn(&Save, &Reading) -> Reload) -> (View, Vec<&'static str>) {
        let disk = Reading::of(&PackAddress::Path(self.folder.path().into()), &Library::embedded());
        let Reload { save, faults } = how(&self.run.snapshot(), &disk);
        if let Some(save) = save {
            self.run = Run::from_save(Save::from_text(&save.to_text().unwrap()).unwrap());
        }
        (self.run.view(), faults.iter().map(|fault| fault.code).collect())
    }

    fn reload(&mut self) -> (View, Vec<&'static str>) {
        self.take(|save, disk| take_edits(save, disk, |_| true, false))
    }
}

#[test]
fn the_current_room_is_rebuilt_around_the_player() {
    let mut author = Author::new();
    let (view, _) = author.write("3.txt", "o--T").reload();
    assert_eq!((view.player.x, view.monsters.len(), view.monsters[1].hp, view.edited), (1, 2, 16, true));
    assert_eq!(author.write("3.txt", "pp-").reload().0.player.x, 2);
}

#[test]
fn another_visited_room_is_rebuilt_on_return() {
    let mut author = Author::new();
    let (view, _) = author.write("1.txt", "!!-").reload();
    assert!(view.edited && view.monsters[0].hp < 16);
    assert_eq!(author.play("move w; move w").items.len(), 2);
}

#[test]
fn names_comments_unvisited_rooms_and_new_files_rebuild_nothing() {
    let mut author = Author::new();
    let before = author.run.view();
    let (view, _) = author.write("3.txt", "name: Den\n--T // a note").write("5.txt", "-!").write("2.txt", "-").reload();
    assert_eq!((view.room.index, view.room.name.as_str(), view.edited), (2, "Den", false));
    assert_eq!(view.monsters, before.monsters);
    assert_eq!(author.play("move w; move w").room.name, "2");
}

#[test]
fn a_broken_file_keeps_its_copy_and_holds_up_no_other() {
    let mut author = Author::new();
    let (view, faults) = author.write("1.txt", "@X").write("3.txt", "---!").write("new.txt", "").reload();
    assert_eq!((view.room.width, faults), (4, vec!["unknown-glyph", "no-rows"]));
    assert_eq!(author.play("move w; move w").room.rows, ["--"]);
}

#[test]
fn a_room_with_nowhere_to_stand_is_not_taken() {
    let (view, faults) = Author::new().write("3.txt", "ppp").reload();
    assert_eq!((view.room.rows, faults), (vec!["---".into()], vec!["not-reloaded"]));
}

#[test]
fn a_deleted_room_stays_until_it_is_dropped() {
    let mut author = Author::new();
    fs::remove_file(author.folder.path().join("3.txt")).unwrap();
    let (view, faults) = author.reload();
    assert_eq!((view.room.name.as_str(), faults), ("3", vec!["deleted"]));
    let (view, faults) = author.take(|save, disk| take_edits(save, disk, |_| true, true));
    assert_eq!((view.room.name.as_str(), faults), ("5", vec![]));
}

#[test]
fn a_renamed_room_keeps_its_state() {
    let mut author = Author::new();
    fs::rename(author.folder.path().join("3.txt"), author.folder.path().join("9.txt")).unwrap();
    let (view, faults) = author.reload();
    assert_eq!((view.room.index, view.monsters[0].hp < 16, view.edited, faults), (2, true, false, vec![]));
}

#[test]
fn a_pack_that_is_gone_changes_nothing() {
    let mut author = Author::new();
    let before = author.run.view();
    fs::remove_dir_all(author.folder.path()).unwrap();
    assert_eq!(author.reload(), (before, vec!["unreadable"]));
}

#[test]
fn new_definitions_apply_to_what_is_in_the_room() {
    let (view, _) =
        Author::new().write("data/a.ron", r#"(monsters: {"troll": (name: "troll", hp: 2, power: 0)})"#).reload();
    assert_eq!((view.monsters[0].hp, view.edited), (2, true));
}

#[test]
fn continue_takes_only_rooms_that_were_not_visited() {
    let mut author = Author::new();
    author
        .write("3.txt", "--")
        .write("5.txt", "-!")
        .write("data/a.ron", r#"(monsters: {"troll": (name: "t", hp: 2, power: 0)})"#);
    let (view, _) = author.take(take_unvisited_edits);
    assert_eq!((view.room.width, view.monsters[0].hp > 2, view.edited), (3, true, false));
    let room = author.play(&["move e"; 5].join(";"));
    assert_eq!((room.room.index, room.items.len()), (2, 1));
}

#[test]
fn an_edit_elsewhere_leaves_a_swimmer_in_the_water() {
    let mut author = Author::new();
    author.write("3.txt", "-WW").take(|save, disk| take_edits(save, disk, |_| true, false));
    let x = author.play("move e").player.x;
    assert_eq!(author.write("5.txt", "-o-").take(take_unvisited_edits).0.player.x, x);
}
