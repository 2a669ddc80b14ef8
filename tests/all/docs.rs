//! The manual's examples, run as a reader would follow them.

use std::fs;

use crate::support::{Folder, repository};

#[test]
fn the_examples_in_the_level_guide_work() {
    assert_eq!(follow("docs/levels.md", (8, 4)).faults("cave examples"), [""; 0]);
}

#[test]
fn the_examples_in_the_floor_guide_work() {
    assert_eq!(follow("docs/floors.md", (7, 2)).faults("loop"), [""; 0]);
}

#[test]
fn the_examples_in_the_adventure_guide_work() {
    assert_eq!(follow("docs/adventures.md", (8, 4)).faults("tale"), [""; 0]);
}

#[test]
fn the_examples_in_the_story_guide_work() {
    assert_eq!(follow("docs/stories.md", (5, 3)).faults("case"), [""; 0]);
}

#[test]
fn the_examples_in_the_puzzle_guide_work() {
    assert_eq!(follow("docs/puzzles.md", (3, 3)).faults("scales two"), [""; 0]);
}

/// A block whose first line is `// PATH` is a file. A `console` block is commands, each followed
/// by lines that it must print. All of a page happens in one folder, in order.
fn follow(page: &str, least: (usize, usize)) -> Folder {
    let page = fs::read_to_string(repository().join(page)).unwrap();
    let folder = Folder::with(&[]);
    let (mut files, mut commands) = (0, 0);
    for block in page.split("```").skip(1).step_by(2) {
        let (language, text) = block.split_once('\n').unwrap();
        if language == "console" {
            for exchange in text.split("$ inkdelve ").skip(1) {
                let (arguments, expected) = exchange.split_once('\n').unwrap();
                let output = folder.inkdelve(&arguments.replacen("play ", "run ", 1));
                let printed = (output.stderr + &output.stdout).replace('\\', "/");
                assert_eq!(output.status, Some(expected.contains("error[").into()), "{arguments}: {printed}");
                assert!(printed.contains(expected.trim_end()), "{arguments} printed:\n{printed}");
                commands += 1;
            }
        } else {
            let name = text.lines().next().unwrap().strip_prefix("// ").expect("each example names its file");
            folder.write(name, text);
            files += 1;
        }
    }
    assert!(files >= least.0 && commands >= least.1);
    folder
}
