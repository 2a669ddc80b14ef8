use std::sync::Arc;

use rand::{RngExt, SeedableRng};

use super::{for_each_seed, random_pack, search, start_of};
use crate::{
    check::{
        Patience, check,
        verdict::{Verdict, judge},
    },
    mapgen::Random,
    rules::{Dungeon, Hero, Outset},
    solver::{Answer, Without},
};

fn no_shortcut_calls_impossible_what_can_be_won(packs: u64, commands: usize) {
    let (mut walks, mut shortcuts, mut wins) = (0, 0, 0);
    for_each_seed(packs, |seed| {
        let mut random = Random::seed_from_u64(seed);
        let (rooms, size) = [(1, (7, 1)), (1, (5, 2)), (2, (3, 2))][random.random_range(0..3)];
        let (pack, text) = random_pack(1, rooms, size, &mut random);
        let (class, dungeon) = (&pack.classes[0], Dungeon::new(pack.clone(), 0, 0, 0, Arc::default()));
        let is_won = |without| matches!(search(&pack, start_of(&pack), without, commands), Answer::Won(_));

        if let Ok(without) = Without::of(&["lever".into()], &pack)
            && Outset::new(&dungeon, class, Hero::fresh(&pack, class)).is_hopeless(&|id| without.supply(id))
        {
            shortcuts += 1;
            assert!(!is_won(without), "pack {seed} is won without its lever:\n{text}");
        }
        let mut report = check(&pack, Patience::Brief);
        if report.diagnostics.has_errors() {
            walks += 1;
            assert!(!is_won(Without::default()), "pack {seed} is won:\n{}\n{text}", report.diagnostics);
        } else if is_won(Without::default()) && seed % 4 == 0 {
            wins += 1;
            let verdict = judge(&pack, None, &mut report)[0].verdict;
            assert!(verdict != Verdict::Impossible && !report.diagnostics.has_errors(), "pack {seed}:\n{text}");
        }
    });
    assert!(walks > packs / 20 && shortcuts > packs / 50 && wins > packs / 30, "{walks}, {shortcuts}, {wins}");
}

#[test]
fn what_is_called_impossible_is_never_won() {
    no_shortcut_calls_impossible_what_can_be_won(100, 600);
}

#[test]
#[ignore = "slow"]
fn what_is_called_impossible_is_never_won_in_many_packs() {
    no_shortcut_calls_impossible_what_can_be_won(8000, 6000);
}
