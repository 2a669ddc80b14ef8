use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::*;

fn cave() -> impl Strategy<Value = Grid<bool>> {
    vec(vec(proptest::bool::weighted(0.75), 11), 9).prop_map(|mut rows| {
        rows[4][5] = true;
        Grid::from_rows(rows).unwrap()
    })
}

const CENTRE: Point = Point::new(5, 4);

proptest! {
    #![proptest_config(Config { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn sight_is_symmetric(open in cave(), radius in 1..10) {
        let sight = Grid::from_fn(11, 9, |from| cells_in_sight(from, radius, |cell| open.is_set(cell)));
        for from in open.points().filter(|&cell| open[cell]) {
            for &to in sight[from].iter().filter(|&&cell| open.is_set(cell)) {
                prop_assert!(sight[to].contains(&from));
            }
        }
    }

    #[test]
    fn sight_matches_another_implementation(open in cave(), radius in 1..10) {
        let point = |(x, y): (isize, isize)| Point::new(x as i32, y as i32);
        let mut expected = Vec::new();
        symmetric_shadowcasting::compute_fov((5, 4), &mut |cell| !open.is_set(point(cell)), &mut |cell| expected.push(point(cell)));
        expected.retain(|cell| cell.is_within(radius, CENTRE));
        expected.sort();
        expected.dedup();
        prop_assert_eq!(cells_in_sight(CENTRE, radius, |cell| open.is_set(cell)), expected);
    }

    #[test]
    fn asking_about_one_cell_agrees_with_looking_at_all(open in cave()) {
        let is_clear = |cell| open.is_set(cell);
        let seen = cells_in_sight(CENTRE, 20, is_clear);
        for cell in open.points() {
            prop_assert_eq!(is_in_sight(CENTRE, cell, is_clear), seen.contains(&cell));
        }
    }

    #[test]
    fn a_search_between_two_cells_finds_the_steps_that_a_whole_search_does(open in cave()) {
        let mut between = Distances::default();
        for target in open.points().filter(|&cell| cell != CENTRE) {
            let whole = Distances::search(open.size(), CENTRE, Point::neighbours, |cell| open[cell], |cell| cell == target);
            let is_found = between.search_between(open.size(), CENTRE, target, |cell| open[cell]);
            prop_assert_eq!(is_found, whole.found().is_some());
            for step in target.neighbours().into_iter().filter(|_| is_found) {
                prop_assert_eq!(between.leads_closer(target, step), whole.leads_closer(target, step));
            }
        }
    }

    #[test]
    fn distances_and_areas_match_another_implementation(open in cave()) {
        let distances = Distances::search(open.size(), CENTRE, Point::neighbours, |cell| open[cell], |_| false);
        let areas = Areas::of(&open);
        for goal in open.points() {
            let steps = |cell: &Point| cell.neighbours().into_iter().filter(|&next| open.is_set(next));
            let path = pathfinding::prelude::bfs(&CENTRE, steps, |&cell| cell == goal);
            prop_assert_eq!(areas.at(goal) == areas.at(CENTRE), path.is_some());
            prop_assert_eq!(distances.to(goal), path.map(|path| path.len() as u32 - 1));
        }
    }
}

#[test]
fn neighbours_and_sides_come_in_the_order_of_the_ways() {
    let cell = Point::new(3, 7);
    assert_eq!(cell.neighbours(), Direction::ALL.map(|way| cell + way));
    assert_eq!(cell.sides(), Edge::ALL.map(|edge| cell + edge.outward()));
}
