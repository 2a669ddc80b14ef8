use inkdelve::{Run, View};

use super::Folder;

/// Glyphs for scenarios: the three scrolls, a monster that does no harm and one that kills at a blow.
const DATA: &str = r#"(
    monsters: {
        "dummy": (name: "dummy", hp: 100, defense: 5, power: 2),
        "killer": (name: "killer", hp: 100, power: 99),
    },
    legend: {'f': "fireball_scroll", 'c': "confusion_scroll", 'l': "lightning_scroll", 'd': "dummy", 'k': "killer"},
)"#;

/// A run on a drawn map.
pub struct Game {
    pub run: Run,
    pub folder: Folder,
}

impl Game {
    /// Rows are split by spaces or line ends.
    pub fn room(rows: &str) -> Self {
        Self::level(&[rows])
    }

    pub fn level(rooms: &[&str]) -> Self {
        let folder = Folder::with(&[]);
        for (index, rows) in rooms.iter().enumerate() {
            folder.write(&format!("{index}.txt"), rows.split_whitespace().collect::<Vec<_>>().join("\n"));
        }
        Self::of(folder, 1)
    }

    pub fn of(folder: Folder, seed: u64) -> Self {
        folder.write("data/scenario.ron", DATA);
        Self { run: Run::start(Some(&folder.path(".")), seed).unwrap(), folder }
    }

    /// Every command must be accepted.
    #[track_caller]
    pub fn play(&mut self, script: &str) -> &mut Self {
        for command in script.split(';') {
            if let Err(refusal) = self.run.step(command.parse().unwrap()) {
                panic!("`{command}` was refused: {refusal}");
            }
        }
        self
    }

    /// The command must be refused, cost nothing and log a reason with these words.
    #[track_caller]
    pub fn refuses(&mut self, command: &str, words: &str) -> &mut Self {
        let before = self.view();
        let reason = self.run.step(command.parse().unwrap()).expect_err("it was accepted").to_string();
        let after = self.view();
        assert!(reason.contains(words), "{reason}");
        assert_eq!((after.turn, &after.hash), (before.turn, &before.hash));
        assert_eq!(after.log[before.log.len()..], [reason]);
        self
    }

    pub fn view(&mut self) -> View {
        self.run.view()
    }

    pub fn at(&mut self) -> (usize, i32, i32) {
        let view = self.view();
        (view.room.index, view.player.x, view.player.y)
    }

    pub fn hp(&mut self) -> i32 {
        self.view().player.hp
    }

    pub fn monster_hps(&mut self) -> Vec<i32> {
        self.view().monsters.iter().map(|monster| monster.hp).collect()
    }

    pub fn logged(&mut self, words: &str) -> bool {
        self.view().log.iter().any(|message| message.contains(words))
    }

    /// The room with the player and each monster's initial, rows split by spaces. Items are left out.
    pub fn picture(&mut self) -> String {
        let view = self.view();
        let mut rows: Vec<Vec<char>> = view.room.rows.iter().map(|row| row.chars().collect()).collect();
        for monster in &view.monsters {
            rows[monster.y as usize][monster.x as usize] = monster.id.chars().next().unwrap();
        }
        rows[view.player.y as usize][view.player.x as usize] = '@';
        rows.iter().map(String::from_iter).collect::<Vec<_>>().join(" ")
    }
}
