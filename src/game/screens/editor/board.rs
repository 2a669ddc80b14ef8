//! The editor's board: which cells it shows, its picture, and the cursor and the names over that.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Desk;
use crate::{
    editor::{self, Assessment, LevelCell, Markings, RoomId, Standing},
    game::{
        core::{
            authoring::studio::Studio,
            controls::Pointer,
            menus::editing::{EditorAction, EditorTab},
            pacing::Settling,
            tiles::{Tiles, texture_of},
        },
        ui::{Canvas, Hovered, OnClick, UiElement, picture, row, text, theme},
    },
    grid::Point,
    mapgen,
    presentation::shortened,
};

/// A cell's side, in the screen's pixels.
const SIDES: [f32; 11] = [4.0, 8.0, 16.0, 32.0, 48.0, 64.0, 80.0, 96.0, 128.0, 160.0, 192.0];
/// The editor chooses no smaller side by itself, in units, unless it shows the whole level.
const LEAST_TO_PAINT: f32 = 16.0;
const MOST_LABELS: usize = 24;

/// What its picture is of: the revision, the view, a cell's side, the variation's seed and the finding's address.
type Motif = (u64, (Point, Point), u32, Option<u64>, Option<usize>);

#[derive(Resource, Default)]
pub(super) struct Board {
    area: Rect,
    /// The first cell in view, from the open room's first, and how many there are.
    pub corner: Point,
    size: Point,
    /// In units.
    cell: f32,
    /// As a place in [`SIDES`].
    scale: usize,
    /// Whether the author has chosen the scale, and the place.
    is_zoomed: bool,
    pub is_panned: bool,
    /// The cursor that it last followed, in its room and tab.
    followed: Option<(Point, RoomId, bool)>,
    painted: Option<(Motif, Handle<Image>, Vec<(Point, String)>)>,
}

impl Board {
    fn view(&self) -> mapgen::Rect {
        mapgen::Rect { corner: self.corner, size: self.size }
    }

    fn origin(&self) -> Vec2 {
        (self.area.center() - Vec2::new(self.size.x as f32, self.size.y as f32) * self.cell / 2.0).round()
    }

    /// It may be out of view.
    pub fn cell_at(&self, at: Vec2) -> Point {
        let cell = ((at - self.origin()) / self.cell.max(0.1)).floor().clamp(Vec2::splat(-9999.0), Vec2::splat(9999.0));
        self.corner + Point::new(cell.x as i32, cell.y as i32)
    }

    pub fn shown_at(&self, at: Vec2) -> Option<Point> {
        Some(self.cell_at(at)).filter(|&cell| self.view().contains(cell))
    }

    pub fn zoom(&mut self, by: i32, about: Point) {
        let scale = self.scale.saturating_add_signed(by as isize).min(SIDES.len() - 1);
        let part = |length: i32| (length as f32 * SIDES[self.scale] / SIDES[scale]).round() as i32;
        self.corner = about - Point::new(part(about.x - self.corner.x), part(about.y - self.corner.y));
        (self.scale, self.is_zoomed, self.is_panned) = (scale, true, true);
    }

    /// It shows the room whole, or on the Level tab the level, until the author zooms or drags. It keeps up with the cursor.
    pub fn frame(&mut self, area: Rect, studio: &Studio, desk: &Desk, canvas: &Canvas) {
        let (bench, is_level) = (&studio.bench, desk.tab == EditorTab::Level && desk.variation.is_none());
        let before = self.followed.replace((studio.cursor, bench.room.clone(), is_level));
        if before.as_ref().is_none_or(|(_, room, was_level)| (room, *was_level) != (&bench.room, is_level)) {
            (self.is_zoomed, self.is_panned) = (false, false);
        }
        let own =
            mapgen::Rect::of(desk.variation.as_ref().map_or(bench.size(), |(_, room)| room.snapshot.terrain.size()));
        let others = is_level.then(|| bench.corners()).into_iter().flatten();
        let others =
            others.filter_map(|(room, corner)| Some(mapgen::Rect { corner, size: bench.glyphs(&room)?.size() }));
        let subject = others.fold(own, mapgen::Rect::joined);
        let cells = |scale: usize| (area.size() * canvas.density / SIDES[scale]).floor().max(Vec2::ONE);
        if !self.is_zoomed {
            let fits = |&scale: &usize| {
                cells(scale)
                    .cmpge(Vec2::new(
                        subject.size.x as f32 + if is_level { 1.0 } else { 4.0 },
                        subject.size.y as f32 + 1.0,
                    ))
                    .all()
            };
            let is_paintable = |&scale: &usize| is_level || SIDES[scale] >= LEAST_TO_PAINT * canvas.density;
            let least = (0..SIDES.len()).find(is_paintable).unwrap_or(0);
            let is_modest = |scale: &usize| SIDES[*scale] <= 64.0 * canvas.density;
            self.scale = (least..SIDES.len()).filter(is_modest).rfind(fits).unwrap_or(least);
        }
        let size = Point::new(cells(self.scale).x as i32, cells(self.scale).y as i32);
        let is_new = before.is_none_or(|(cursor, room, _)| cursor != studio.cursor || room != bench.room);
        let follows = is_new && !desk.gesture.as_ref().is_some_and(|gesture| gesture.is_by_pointer);
        let place = |axis: fn(Point) -> i32| {
            let (shown, first, length, cursor) =
                (axis(size), axis(subject.corner), axis(subject.size), axis(studio.cursor));
            match axis(self.corner) {
                _ if length <= shown && !self.is_panned => first - (shown - length) / 2,
                corner if follows => {
                    corner.min(cursor - i32::from(shown > 2)).max(cursor + 1 + i32::from(shown > 2) - shown)
                }
                corner => corner.min(first + length - 1).max(first + 1 - shown),
            }
        };
        (self.corner, self.size) = (Point::new(place(|at| at.x), place(|at| at.y)), size);
        (self.area, self.cell) = (area, SIDES[self.scale] / canvas.density);
    }

    /// A box round some cells, as far as they are in view.
    fn outline(&self, cells: mapgen::Rect, colour: Color) -> Option<UiElement> {
        let place =
            |cell: Point| Vec2::new((cell.x - self.corner.x) as f32, (cell.y - self.corner.y) as f32) * self.cell;
        let all = Rect::from_corners(Vec2::ZERO, place(self.corner + self.size));
        let area = Rect::from_corners(place(cells.corner), place(cells.corner + cells.size)).intersect(all);
        let frame = row(0.0).width(area.width()).height(area.height()).border(UiRect::all(px(theme::PIXEL)), colour);
        (!area.is_empty()).then(|| frame.pinned(px(area.min.x), px(area.min.y), auto(), auto()))
    }
}

/// The cells that a finding's faults are in.
pub(super) fn marked<'a>(
    studio: &'a Studio,
    finding: &'a Assessment,
) -> impl Iterator<Item = (Option<LevelCell>, &'a crate::content::Diagnostic)> {
    finding.faults.iter().take(200).map(|fault| {
        let document = studio.bench.documents().find(|(_, document)| document.source.path == fault.at.file.path);
        let cell =
            document.and_then(|(file, document)| Some((file, document.cell_at(fault.at.line, fault.at.column)?)));
        (cell.map(|(file, (index, cell))| LevelCell { room: RoomId { file: file.clone(), index }, cell }), fault)
    })
}

#[derive(SystemParam)]
pub(super) struct BoardPainter<'w> {
    tiles: Res<'w, Tiles>,
    pointer: Res<'w, Pointer>,
    hovered: Res<'w, Hovered>,
    images: ResMut<'w, Assets<Image>>,
    settling: ResMut<'w, Settling>,
}

impl BoardPainter<'_> {
    pub fn pointed(&self, board: &Board) -> Option<Point> {
        board.shown_at(self.pointer.0.filter(|_| self.hovered.0.is_none())?)
    }

    /// What the button under the mouse or the keys would do.
    pub fn hovered<'a>(&self, desk: &'a Desk) -> Option<&'a EditorAction> {
        match self.hovered.0 {
            Some(OnClick::Choice(number)) => desk.buttons.clicked(number),
            _ => desk.buttons.action(desk.focus?),
        }
    }

    pub fn board(&mut self, board: &mut Board, studio: &Studio, desk: &Desk) -> UiElement {
        let (bench, side) = (&studio.bench, self.tiles.set.tile_size.min(SIDES[board.scale] as u32));
        let finding = studio.finding.as_ref().map(|finding| Arc::as_ptr(finding) as usize);
        let motif =
            (bench.revision, (board.corner, board.size), side, desk.variation.as_ref().map(|_| studio.seed), finding);
        if self.tiles.is_changed() || board.painted.as_ref().is_none_or(|(old, ..)| *old != motif) {
            let mut marks =
                Markings { links: bench.links(), variation: desk.variation.clone().map(|it| it.1), ..default() };
            if let Some(finding) = &studio.finding {
                marks.faults =
                    marked(studio, finding).filter_map(|(spot, fault)| Some((spot?, fault.is_error()))).collect();
                marks.path = if let Standing::Proven(win) = &finding.standing { win.path.clone() } else { Vec::new() };
            }
            let image = self.images.add(texture_of(editor::draw(bench, board.view(), side, &marks, &self.tiles.set)));
            board.painted =
                Some((motif, image, if desk.variation.is_some() { Vec::new() } else { labels(studio, board) }));
            self.settling.one_more_frame();
        }
        let (size, one) = (Vec2::new(board.size.x as f32, board.size.y as f32) * board.cell, |cell| {
            mapgen::Rect::between(cell, cell)
        });
        let Some((_, image, labels)) = &board.painted else { return row(0.0) };
        let label = |(cell, name): &(Point, String)| {
            let at = Vec2::new((cell.x - board.corner.x) as f32, (cell.y - board.corner.y) as f32) * board.cell;
            let name = text(name, theme::BLUE).one_line().background(theme::INK.with_alpha(0.8));
            name.pinned(px(at.x), px((at.y - theme::LINE_HEIGHT).max(0.0)), auto(), auto())
        };
        let frames = [
            self.pointed(board)
                .filter(|&cell| mapgen::Rect::of(bench.size()).contains(cell))
                .map(|cell| (one(cell), theme::DIM)),
            desk.selection.map(|area| (area, theme::BLUE)),
            Some((one(studio.cursor), if desk.focus.is_none() { Color::WHITE } else { theme::DIM })),
        ];
        let frames = frames.into_iter().flatten().filter(|_| desk.variation.is_none());
        let over = row(0.0).width(size.x).height(size.y).style(|node| node.overflow = Overflow::clip());
        let over = over
            .children(frames.filter_map(|(cells, colour)| board.outline(cells, colour)))
            .children(labels.iter().map(label));
        let under =
            bench.meaning_at(&bench.spot(studio.cursor)).map(|it| crate::presentation::meaning_name(it, &bench.known));
        let origin = board.origin();
        let board = picture(image.clone(), size).child(
            over.named(format!("{}, {}: {}", studio.cursor.x, studio.cursor.y, under.unwrap_or_default())).announced(),
        );
        board.pinned(px(origin.x), px(origin.y), auto(), auto())
    }
}

/// The names of the cells in view, each once, and of the other rooms.
fn labels(studio: &Studio, board: &Board) -> Vec<(Point, String)> {
    let (bench, corners) = (&studio.bench, studio.bench.corners());
    let corner = |room: &RoomId| corners.iter().find(|(other, _)| other == room).map(|(_, corner)| *corner);
    let mut names = if board.cell >= LEAST_TO_PAINT { bench.names() } else { Vec::new() };
    names.dedup_by(|one, other| one.0 == other.0);
    let cells = names.into_iter().filter_map(|(name, spot)| Some((corner(&spot.room)? + spot.cell, name.to_string())));
    let rooms = corners.iter().filter(|(_, at)| corners.len() > 1 && board.view().contains(*at));
    let all = rooms.map(|(room, at)| (*at, bench.room_name(room))).chain(cells);
    all.filter(|(at, _)| board.view().contains(*at))
        .map(|(at, name)| (at, shortened(&name, 20)))
        .take(MOST_LABELS)
        .collect()
}
