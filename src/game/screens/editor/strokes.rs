//! What a tool does between going down on a cell and letting go, whether by mouse, finger or key.

use super::{Desk, board::Board};
use crate::{
    editor::{Brush, Outcome, Workbench},
    game::core::{
        authoring::studio::Studio,
        menus::editing::{EditorAction, EditorTab, FormField, Implement},
    },
    grid::Point,
    mapgen::Rect,
};

pub(super) struct Gesture {
    tool: Implement,
    /// All that it has passed over.
    cells: Vec<Point>,
    /// The selection that it drags.
    moved: Option<Rect>,
    pub is_by_pointer: bool,
}

/// A selection as it was before it moved, or the text that it was pasted from.
pub(super) struct Floating {
    pub from: Result<Rect, String>,
    pub revision: u64,
}

impl Desk {
    /// However far it goes, that is one step to undo.
    pub fn move_selection(&mut self, studio: &mut Studio, corner: Point) -> Outcome {
        let (bench, Some(area)) = (&mut studio.bench, self.selection) else { return Ok(()) };
        let most = bench.size() - area.size;
        let corner = Point::new(corner.x.min(most.x).max(0), corner.y.min(most.y).max(0));
        let floating = self.floating.take().filter(|floating| floating.revision == bench.revision);
        let (goes_on, from) = (floating.is_some(), floating.map_or(Ok(area), |floating| floating.from));
        let put = |bench: &mut Workbench| {
            self.selection = Some(match &from {
                Ok(first) => bench.shift(*first, corner - first.corner).map(|()| Rect { corner, ..*first })?,
                Err(text) => bench.paste(corner, text)?,
            });
            Ok(())
        };
        if goes_on { bench.amend(put) } else { bench.change(put) }?;
        self.floating = Some(Floating { from, revision: bench.revision });
        Ok(())
    }

    pub fn select(&mut self, area: Option<Rect>) {
        (self.selection, self.floating) = (area, None);
    }

    pub fn brush(&self, studio: &Studio) -> Result<Brush, String> {
        self.brush.clone().map_or_else(|| studio.bench.brush("wall"), Ok)
    }

    pub fn pick(&mut self, studio: &Studio, cell: Point) -> Outcome {
        self.brush = Some(studio.bench.brush_at(&studio.bench.spot(cell)).ok_or("There is nothing to pick there.")?);
        self.tool =
            if matches!(self.tool, Implement::Rectangle | Implement::Fill) { self.tool } else { Implement::Pencil };
        Ok(())
    }

    /// Only the Paint tab paints. On the others, a click chooses a cell.
    pub fn go_down(&mut self, studio: &mut Studio, board: &mut Board, cell: Point, is_by_pointer: bool) -> Outcome {
        let tool = if self.tab == EditorTab::Paint { self.tool } else { Implement::Hand };
        let is_inside = Rect::of(studio.bench.size()).contains(cell);
        if self.variation.take().is_some() {
            return Ok(());
        }
        let holds_it = |(room, corner): &(_, Point)| {
            studio.bench.glyphs(room).is_some_and(|glyphs| glyphs.contains(cell - *corner))
        };
        if let Some((room, corner)) = (!is_inside).then(|| studio.bench.corners().into_iter().find(holds_it)).flatten()
        {
            super::actions::go_to(studio, self, crate::editor::LevelCell { room, cell: cell - corner });
            return Ok(());
        }
        studio.cursor = if is_inside { cell } else { studio.cursor };
        let moved = self.selection.filter(|area| tool == Implement::Select && area.contains(cell));
        if moved.is_none() && tool != Implement::Hand {
            self.select(None);
        }
        match tool {
            Implement::Pick if is_inside => return self.pick(studio, cell),
            Implement::Fill if is_inside => {
                let (cells, brush) = (studio.bench.patch_at(&studio.bench.spot(cell)), self.brush(studio)?);
                return studio.bench.change(|bench| bench.paint(cells, &brush));
            }
            _ => {}
        }
        let tool = if is_inside { tool } else { Implement::Hand };
        self.gesture = Some(Gesture { tool, cells: Vec::new(), moved, is_by_pointer });
        // Each stroke is a step of its own to undo.
        if matches!(tool, Implement::Pencil | Implement::Rectangle) {
            studio.bench.change(|_| Ok(()))?;
        }
        self.drag(studio, board, cell)
    }

    pub fn drag(&mut self, studio: &mut Studio, board: &mut Board, to: Point) -> Outcome {
        let (brush, size) = (self.brush(studio)?, studio.bench.size());
        let Some(Gesture { tool, cells, moved, .. }) = &mut self.gesture else { return Ok(()) };
        let (first, last) = (*cells.first().unwrap_or(&to), cells.last().copied());
        if *tool == Implement::Hand {
            (board.corner, board.is_panned) = (board.corner + first - to, board.is_panned || first != to);
            cells.push(first);
            return Ok(());
        } else if last == Some(to) {
            return Ok(());
        }
        let (from, way) = (last.unwrap_or(to), to - last.unwrap_or(to));
        let steps = from.steps_to(to).max(1);
        let part = |length: i32, step: i32| (length as f32 * step as f32 / steps as f32).round() as i32;
        cells.extend((1..=steps).map(|step| from + Point::new(part(way.x, step), part(way.y, step))));
        studio.cursor = Point::new(to.x.min(size.x - 1).max(0), to.y.min(size.y - 1).max(0));
        let area = Rect::between(first, studio.cursor);
        match (*tool, *moved) {
            (Implement::Pencil, _) => studio.bench.amend(|bench| bench.paint(cells.clone(), &brush)),
            (Implement::Rectangle, _) => studio.bench.amend(|bench| bench.paint(area.cells(), &brush)),
            (_, Some(moved)) => self.move_selection(studio, moved.corner + to - first),
            _ => {
                self.select(Some(area));
                Ok(())
            }
        }
    }

    /// A sign that has just been painted asks for its words.
    pub fn let_go(&mut self, studio: &Studio) -> Option<EditorAction> {
        let has_painted = self.gesture.take().is_some_and(|it| it.tool == Implement::Pencil && it.cells.len() == 1);
        let is_blank = has_painted && studio.bench.sign_at(studio.cursor).is_some_and(|words| words.is_empty());
        is_blank.then_some(EditorAction::Ask(FormField::Sign(studio.cursor)))
    }

    /// By key, a rectangle and a selection take a second press to end.
    pub fn press(&mut self, studio: &mut Studio, board: &mut Board) -> Outcome {
        if self.gesture.take().is_some() {
            return Ok(());
        }
        let outcome = self.go_down(studio, board, studio.cursor, false);
        self.gesture.take_if(|gesture| !matches!(gesture.tool, Implement::Rectangle | Implement::Select));
        if self.gesture.is_some() {
            studio.remark = "Go on with the arrows, and press Enter again.".into();
        }
        outcome
    }
}
