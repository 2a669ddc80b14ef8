//! The editor's tools along the top, and its verdict along the bottom.

use bevy::prelude::*;

use super::{
    Desk, PADDING,
    board::marked,
    buttons::{self, Buttons},
};
use crate::{
    content::plural,
    editor::{Assessment, Standing},
    game::{
        core::{
            authoring::studio::Studio,
            controls::Control,
            menus::editing::{EditorAction, EditorTab, Implement},
        },
        ui::{Canvas, Labels, UiElement, column, row, text, theme, widgets},
    },
    grid::Point,
    language::capitalised,
    presentation::{meaning_name, shortened},
};

pub(super) const TOOLS: [(Implement, &str, &str); 6] = [
    (
        Implement::Pencil,
        "Pencil",
        "Paints each cell that you click or drag over. Typing a glyph paints it at the cursor.",
    ),
    (Implement::Rectangle, "Box", "Paints the rectangle that you drag."),
    (Implement::Fill, "Fill", "Paints a cell, and all like it that are joined to it."),
    (Implement::Pick, "Pick", "Takes what a cell holds as the brush. So does the right button."),
    (
        Implement::Select,
        "Select",
        "Drag to select, and drag the selection to move it. By key: Shift or Ctrl, with the arrows.",
    ),
    (Implement::Hand, "Pan", "Drags the view."),
];

pub(super) fn tools(studio: &Studio, desk: &Desk, labels: &Labels, buttons: &mut Buttons) -> UiElement {
    buttons.begin_group();
    let tool = |(number, (tool, name, about)): (usize, (Implement, &str, &str))| {
        let is_on = desk.tool == tool && desk.tab == EditorTab::Paint;
        buttons.switch(name, is_on, EditorAction::Use(tool)).explained(format!("{about} (Ctrl+{})", number + 1))
    };
    let tools = Vec::from_iter(TOOLS.into_iter().enumerate().map(tool));
    let (vary, play) = (labels.name(Control::Reveal), labels.name(Control::EditRoom));
    let close = if studio.way_back.is_some() { "Back to your run." } else { "Back to the main menu." };
    let groups = [
        vec![("Undo", EditorAction::Undo, "Ctrl+Z".into()), ("Redo", EditorAction::Redo, "Ctrl+Y".into())],
        vec![
            ("Copy", EditorAction::Copy, "Copies the selection as text. (Ctrl+C)".into()),
            ("Paste", EditorAction::Paste, "Pastes the text of a room at the cursor. (Ctrl+V)".into()),
            (
                "Erase",
                EditorAction::Eraser,
                "Turns the selection into floor, or else what you then click. (Delete)".into(),
            ),
        ],
        vec![
            (" − ", EditorAction::Zoom(-1), "Zoom out. (Ctrl+−)".into()),
            (" + ", EditorAction::Zoom(1), "Zoom in. (Ctrl++)".into()),
        ],
        vec![
            ("Vary", EditorAction::Vary, format!("Shows the next way that chance can make this room. ({vary})")),
            ("▶ Play", EditorAction::Play(false), "Plays the level from its start.".into()),
            (
                "▶ Here",
                EditorAction::Play(true),
                format!("Plays from the white cursor. ({play}, which also comes back)"),
            ),
            ("Share", EditorAction::Share, "As a zip with its proof, a link or text.".into()),
            ("Close", EditorAction::Close, format!("{close} Every change is already saved. (Esc)")),
        ],
    ];
    let mut group = |group: Vec<(&str, EditorAction, String)>| {
        let mut all =
            Vec::from_iter(group.into_iter().map(|(name, action, about)| buttons.plain(name, action).explained(about)));
        all.insert(0, row(0.0).width(8.0));
        all
    };
    widgets::flow(3.0).children(tools).children(groups.into_iter().flat_map(&mut group))
}

fn lines_of_foot(canvas: &Canvas) -> usize {
    if canvas.size.x < 1100.0 { 4 } else { 3 }
}

pub(super) fn foot_height(canvas: &Canvas) -> f32 {
    buttons::HEIGHT + 4.0 + lines_of_foot(canvas) as f32 * theme::LINE_HEIGHT + 2.0 * PADDING
}

/// In a few words, with their colour, and then in a sentence.
fn standing_text(finding: &Assessment, studio: &Studio) -> (String, Color, String) {
    let (seed, start) = (studio.seed, if finding.depth > 1 { " from a fresh start on this floor" } else { "" });
    let has_stairs = finding.faults.iter().all(|fault| fault.code != "unreachable-exit");
    match &finding.standing {
        Standing::Searching => ("Not yet known".into(), theme::DIM, "The search for a win goes on.".into()),
        Standing::Broken => ("✗ It has errors".into(), theme::ALARM, String::new()),
        Standing::Proven(win) => {
            let seed = if win.may_vary {
                format!(" That is for seed {}; Vary tries the next.", win.start.state.seed)
            } else {
                String::new()
            };
            (
                format!("✓ Proven: won in {}", plural(win.turns as usize, "turn")),
                theme::GREEN,
                format!("The green dots are the way.{seed}"),
            )
        }
        Standing::Impossible if has_stairs => (
            "✗ Impossible".into(),
            theme::ALARM,
            format!("Every way to play it{start} was tried, with seed {seed}, and none gets out."),
        ),
        Standing::Impossible => ("✗ Impossible".into(), theme::ALARM, String::new()),
        Standing::Unknown => (
            "Not known".into(),
            theme::GOLD,
            format!("The search found no win{start} in its time. Play it, and record one with F6."),
        ),
        Standing::Part => (
            format!("Part of floor {}", finding.depth),
            theme::BLUE,
            "A generator sets this room into its floor.".into(),
        ),
    }
}

/// `pointed` is the cell under the mouse.
pub(super) fn foot(
    studio: &Studio,
    pointed: Option<Point>,
    width: f32,
    canvas: &Canvas,
    buttons: &mut Buttons,
) -> UiElement {
    buttons.begin_group();
    let (bench, unjudged) = (&studio.bench, Assessment::default());
    let finding = studio.finding.as_deref().unwrap_or(&unjudged);
    let (verdict, colour, more) = standing_text(finding, studio);
    let mut top = row(4.0).height(buttons::HEIGHT).child(text(verdict + " ", colour).bold().one_line().announced());
    let fault = marked(studio, finding).find(|(_, fault)| {
        fault.is_error() || fault.code != "unreachable-exit" || !matches!(finding.standing, Standing::Proven(_))
    });
    if let Standing::Proven(win) = &finding.standing {
        let keep =
            "Keeps this win in the level's file, so that it need not be searched for again. Sharing works without it.";
        top = top.child(buttons.plain("Watch", EditorAction::WatchWin).explained("Plays the win back."));
        top = top.child((!win.is_kept).then(|| buttons.plain("Keep", EditorAction::KeepWin).explained(keep)));
    }
    let show = fault.as_ref().and_then(|(spot, _)| spot.clone());
    let fits = canvas.width_of(&top) + 64.0 < width;
    top = top.child(show.filter(|_| fits).map(|spot| {
        buttons.plain("Show", EditorAction::GoTo(spot)).explained("Puts the cursor on the cell that is meant.")
    }));
    let cell =
        pointed.filter(|&cell| bench.glyphs(&bench.room).is_some_and(|it| it.contains(cell))).unwrap_or(studio.cursor);
    let under = bench.meaning_at(&bench.spot(cell)).map_or("nothing known".into(), |it| meaning_name(it, &bench.known));
    let place = text(format!("{}, {}: {}", cell.x, cell.y, shortened(&under, 24)), theme::DIM).one_line();
    let place = Some(place).filter(|place| canvas.width_of(&top) + canvas.width_of(place) + 12.0 < width);
    let fault = fault.map(|(spot, fault)| {
        let file = std::path::Path::new(&*fault.at.file.path).file_name().unwrap_or_default().display();
        let at = if spot.is_some_and(|spot| spot.room == bench.room) {
            String::new()
        } else {
            format!("{file}, line {}: ", fault.at.line)
        };
        let others = Some(finding.faults.iter().count() - 1)
            .filter(|&more| more > 0)
            .map_or(String::new(), |more| format!(" And {more} more."));
        let own_help = match fault.code {
            "idle-plate" => Some("Join it to something under Triggers"),
            "idle-gate" => Some("Add one that opens it, under Triggers"),
            "unknown-glyph" | "space-in-row" | "ragged-row" => Some("Paint over it"),
            _ => None,
        };
        let help = own_help.or(fault.help.as_deref()).map_or(String::new(), |help| {
            format!(" {}", capitalised(help.trim_end_matches('.')) + if help.ends_with('?') { "" } else { "." })
        });
        text(
            format!("{}.{help}{others}", capitalised(&(at + &fault.message))),
            if fault.is_error() { theme::ALARM } else { theme::GOLD },
        )
    });
    let fights = finding.fights.map(|[(careful, of), (reckless, _)]| {
        let who = if finding.depth > 1 { format!(", typical of floor {}", finding.depth) } else { String::new() };
        text(
            format!("Of {of} tries{who}, a careful bot survives {careful} and a reckless one {reckless}."),
            theme::TEXT,
        )
    });
    let is_empty =
        bench.glyphs(&bench.room).is_none().then_some("This room's file is gone, or has no rows that can be painted.");
    let failure = studio.failure.as_deref().or(is_empty).map(|cause| text(cause, theme::ALARM).announced());
    let remark = (!studio.remark.is_empty()).then(|| text(&studio.remark, theme::BLUE).announced());
    let more = (!more.is_empty()).then(|| text(more, theme::DIM));
    let mut left = lines_of_foot(canvas);
    let fit = |paragraph: UiElement| {
        let lines = ((canvas.height_of(&paragraph, width) / theme::LINE_HEIGHT) as usize).min(left);
        left -= lines;
        (lines > 0).then(|| paragraph.lines(lines))
    };
    let words = column(0.0).children([failure, remark, fault, fights, more].into_iter().flatten().filter_map(fit));
    column(4.0).width(width).child(top.child(row(0.0).fill()).child(place)).child(words)
}
