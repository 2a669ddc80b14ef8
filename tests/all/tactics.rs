use std::fs;

use inkdelve::{Run, Status, View};
use pathfinding::prelude::bfs;

use crate::support::repository;

const STEPS: [(&str, i32, i32); 8] =
    [("n", 0, -1), ("ne", 1, -1), ("e", 1, 0), ("se", 1, 1), ("s", 0, 1), ("sw", -1, 1), ("w", -1, 0), ("nw", -1, -1)];

/// The pack, with its first puzzles solved.
fn after(puzzles: usize) -> Run {
    let mut run = Run::start(Some(&repository().join("levels/tactics")), 1).unwrap();
    for puzzle in 1..=puzzles {
        let script =
            fs::read_to_string(repository().join(format!("tests/fixtures/tactics/{puzzle:02}.commands"))).unwrap();
        for command in script.split([';', '\n']).filter(|command| !command.trim().is_empty()) {
            run.step(command.parse().unwrap())
                .unwrap_or_else(|refusal| panic!("puzzle {puzzle}, {command}: {refusal}"));
        }
    }
    run
}

fn towards_the_nearest_monster(view: &View) -> String {
    let is_open = |&(x, y): &(i32, i32)| {
        let cell = view.room.rows.get(y as usize).and_then(|row| row.chars().nth(x as usize));
        cell.is_some_and(|cell| !"pH*L|V&W".contains(cell))
    };
    let here = (view.player.x, view.player.y);
    let neighbours = |&(x, y): &(i32, i32)| STEPS.map(|(_, dx, dy)| (x + dx, y + dy)).into_iter().filter(is_open);
    let path = bfs(&here, neighbours, |&cell| view.monsters.iter().any(|monster| (monster.x, monster.y) == cell));
    let step = path.and_then(|path| STEPS.into_iter().find(|(_, dx, dy)| (here.0 + dx, here.1 + dy) == path[1]));
    step.map_or("wait".into(), |(way, ..)| format!("move {way}"))
}

#[test]
fn each_puzzle_has_a_solution() {
    assert_eq!(after(18).view().status, Status::Won);
}

#[test]
fn walking_up_and_hitting_loses_each_puzzle() {
    for solved in 0..18 {
        let mut run = after(solved);
        assert_eq!(run.view().floor, solved + 1);
        for _ in 0..200 {
            let command = towards_the_nearest_monster(&run.view());
            if run.step(command.parse().unwrap()).is_err() {
                drop(run.step(inkdelve::Command::Wait));
            }
        }
        assert_eq!(run.view().status, Status::Dead, "puzzle {}", solved + 1);
    }
}
