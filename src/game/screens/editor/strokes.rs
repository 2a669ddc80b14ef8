//! What a tool does between going down on a cell and letting go, whether by mouse, finger or key.

use super::{Desk, board::Board};
use crate::{
    editor::{Brush, Outcome},
    game::core::{
        authoring::studio::Studio,
        menus::editing::{EditorTab, Implement},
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
    /// As they stood when it began. One more ends it.
    pub outside_edits: usize,
    pub is_by_pointer: bool,
}

impl Desk {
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
        self.selection = self.selection.filter(|_| moved.is_some() || tool == Implement::Hand);
        match tool {
            Implement::Pick if is_inside => return self.pick(studio, cell),
            Implement::Fill if is_inside => {
                let (cells, brush) = (studio.bench.patch_at(&studio.bench.spot(cell)), self.brush(studio)?);
                return studio.bench.change(|bench| bench.paint(cells, &brush));
            }
            _ => {}
        }
        let tool = if is_inside { tool } else { Implement::Hand };
        self.gesture =
            Some(Gesture { tool, cells: Vec::new(), moved, outside_edits: studio.outside_edits, is_by_pointer });
        // Each stroke is a step of its own to undo.
        studio.bench.change(|_| Ok(()))?;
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
        let inside = |at: Point, most: Point| Point::new(at.x.min(most.x).max(0), at.y.min(most.y).max(0));
        studio.cursor = inside(to, size - Point::new(1, 1));
        let area = Rect::between(first, studio.cursor);
        match (*tool, *moved) {
            (Implement::Pencil, _) => studio.bench.amend(|bench| bench.paint(cells.clone(), &brush)),
            (Implement::Rectangle, _) => studio.bench.amend(|bench| bench.paint(area.cells(), &brush)),
            (_, Some(moved)) => {
                let corner = inside(moved.corner + to - first, size - moved.size);
                self.selection = Some(Rect { corner, ..moved });
                studio.bench.amend(|bench| bench.shift(moved, corner - moved.corner))
            }
            _ => {
                self.selection = Some(area);
                Ok(())
            }
        }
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
