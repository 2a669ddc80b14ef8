use inkdelve::{Run, View};

use super::Folder;

/// Glyphs for scenarios: the three scrolls, a monster that does no harm and one that kills at a blow.
/// A post never moves or strikes, and a straw follows without striking.
const DATA: &str = r#"(
    monsters: {
        "dummy": (name: "dummy", hp: 100, defense: 5, power: 2),
        "killer": (name: "killer", hp: 100, power: 99),
        "post": (name: "post", hp: 100, power: 0, traits: [rooted]),
        "straw": (name: "straw", hp: 100, power: 0),
    },
    legend: {'f': "fireball_scroll", 'c': "confusion_scroll", 'l': "lightning_scroll", 'd': "dummy", 'k': "killer", '8': "post", '9': "straw"},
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

    /// A room under headers, which are split by `;`.
    pub fn scene(headers: &str, rows: &str) -> Self {
        Self::defining("", headers, rows)
    }

    /// The same, in a pack with definitions of its own.
    pub fn defining(data: &str, headers: &str, rows: &str) -> Self {
        let text = format!("{}\n{}", headers.replace("; ", "\n"), rows.replace(' ', "\n"));
        Self::of(Folder::with(&[("0.txt", &text), ("data/own.ron", &format!("({data})"))]), 1)
    }

    /// Rooms in a row, each as its header lines and then its rows, which are split by spaces.
    pub fn story(data: &str, rooms: &[(&str, &str)]) -> Self {
        let folder = Folder::with(&[("data/own.ron", &format!("({data})"))]);
        for (index, (headers, rows)) in rooms.iter().enumerate() {
            folder.write(&format!("{index}.txt"), format!("{headers}\n{}", rows.replace(' ', "\n")));
        }
        Self::of(folder, 1)
    }

    pub fn pack(&mut self) -> Vec<String> {
        self.view().player.inventory
    }

    /// Goes on from a save.
    pub fn reloaded(&mut self) -> &mut Self {
        self.run.save(&self.folder.path("s.sav")).unwrap();
        self.run = Run::load(&self.folder.path("s.sav")).unwrap();
        self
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

    pub fn ground(&mut self) -> String {
        self.view().room.rows.join(" ")
    }

    /// The cells that hold fire or one kind of gas.
    pub fn air(&mut self, id: &str) -> Vec<(i32, i32)> {
        self.view().air.iter().filter(|cell| cell.id == id).map(|cell| (cell.x, cell.y)).collect()
    }

    pub fn conditions(&mut self) -> Vec<String> {
        self.view().player.conditions.into_keys().collect()
    }

    /// Those of the first monster.
    pub fn monster_conditions(&mut self) -> Vec<String> {
        self.view().monsters.remove(0).conditions.into_keys().collect()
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
