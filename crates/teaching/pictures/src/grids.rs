//! Grids and mazes, in characters and in pictures.

use std::collections::{HashMap, HashSet};

use arad_draw::{Align, Colour, DrawError, Figure, Pen, Point, SearchPicture, text_width};
use arad_game::Game;
use arad_graphs::{Cell, GridRoute, Terrain};
use arad_record::Recording;
use arad_search::{Answer, AnySearcher, Budget, Generated, NodeId, Observer, Run, Searcher};
use arad_tables::Table;
use arad_text::{counted, number};

const LARGEST_GRID: usize = 1024;
/// A larger grid would not fit a terminal.
const LARGEST_IN_TEXT: usize = 160;
const LARGEST_SIDE: f64 = 32.0;
/// The size of text on a grid that is stepped through.
const TEXT_SIZE: f64 = 21.0;
const GROUND: [(Colour, &str); 3] =
    [(Colour::SLATE, "blocked"), (Colour::BLUE, "water"), (Colour::BROWN, "costs more")];

/// The grid of `route` in characters, with `path` marked on it. None if it is too large for that.
pub fn grid_text(route: &GridRoute, path: &[Cell]) -> Option<Table> {
    let rows = grid_letters(route, path)?;
    Some(Table::drawing(rows.iter().map(|row| row.trim_end().to_owned())))
}

/// The grid with the path drawn on it in letters, as rows of equal length.
fn grid_letters(route: &GridRoute, path: &[Cell]) -> Option<Vec<String>> {
    let grid = route.grid();
    let (width, height) = grid.size();
    if width.max(height) > LARGEST_IN_TEXT {
        return None;
    }
    let path: HashSet<&Cell> = path.iter().collect();
    let letter = |cell: Cell| match grid.terrain(cell) {
        _ if cell == route.start() => 'S',
        _ if route.marked_goals().contains(&cell) => 'G',
        _ if path.contains(&cell) => '*',
        Terrain::Open if grid.cost(cell) == 1 => ' ',
        Terrain::Open => char::from_digit(grid.cost(cell).into(), 10).unwrap_or('+'),
        Terrain::Water => '~',
        _ => '#',
    };
    let letters: Vec<char> = grid.cells().map(letter).collect();
    Some(letters.chunks(width).map(|row| row.iter().collect()).collect())
}

/// Whether each cell that was generated was also expanded.
struct Footprints<F> {
    cells: HashMap<Cell, bool>,
    cell_of: F,
}

impl<G: Game, F: Fn(&G::State) -> Cell> Observer<G> for Footprints<F> {
    fn generated(&mut self, node: &Generated<'_, G>) {
        self.cells.entry((self.cell_of)(node.state)).or_default();
    }

    fn expanded(&mut self, _: NodeId, state: &G::State) {
        self.cells.insert((self.cell_of)(state), true);
    }
}

/// The grid of `route`, up to 1,024 cells a side, with what `searcher` explores if one is given.
pub fn grid_figure(
    route: &GridRoute,
    searcher: Option<&dyn AnySearcher<GridRoute>>,
    budget: &Budget,
) -> Result<Figure, DrawError> {
    grid_figure_of(route, route, |&cell| cell, searcher, budget)
}

/// Like [`grid_figure`], for any `game` that is played on the grid, given the cell of each of its states.
pub fn grid_figure_of<G: Game>(
    route: &GridRoute,
    game: &G,
    cell_of: impl Fn(&G::State) -> Cell,
    searcher: Option<&dyn AnySearcher<G>>,
    budget: &Budget,
) -> Result<Figure, DrawError> {
    let grid = route.grid();
    let width = grid.size().0;
    let side = cell_side(route)?;
    let mut footprints = Footprints { cells: HashMap::new(), cell_of: &cell_of };
    let mut path = Vec::new();
    let mut caption = String::new();
    if let Some(searcher) = searcher {
        let report = searcher
            .search_with(Run::new(game).budget(budget.clone()).observer(&mut footprints))?;
        let found = report.found().and_then(Answer::path);
        let result = found.map_or(report.outcome.name().into(), |path| {
            format!("cost {}", number((path.cost * 100.0).round() / 100.0))
        });
        caption = format!(
            "{}. {} expanded; {result}.",
            searcher.profile(),
            counted(report.counters.expanded, "node")
        );
        path.extend(found.iter().flat_map(|path| &path.states).map(&cell_of));
    }
    let keys =
        GROUND.into_iter().chain([(Colour::PALE_BLUE, "expanded"), (Colour::ORANGE, "frontier")]);
    let colour = |cell: Cell| match footprints.cells.get(&cell) {
        Some(true) => Colour::PALE_BLUE,
        Some(false) => Colour::ORANGE,
        None => ground_colour(route, cell),
    };
    let colours: Vec<Colour> = grid.cells().map(colour).collect();
    let centre = |cell: &Cell| centre_of(*cell, side);
    let mut figure = Figure::new(&caption);
    paint_cells(&mut figure, &colours, width, side);
    if path.len() > 1 {
        figure.path(path.iter().map(centre).collect::<Vec<_>>(), Pen::line(Colour::RED, 3.0));
    }
    for cell in grid.cells().filter(|&cell| grid.cost(cell) > 1 && side >= 12.0) {
        let (x, y) = centre(&cell);
        // In a corner, where the path does not strike through it.
        let corner = (x - 0.28 * side, y - 0.26 * side);
        figure.text(corner, grid.cost(cell).to_string(), 0.42 * side, Align::Middle, Colour::INK);
    }
    let ends: Vec<(Cell, &str)> = [(route.start(), "S")]
        .into_iter()
        .chain(route.marked_goals().iter().map(|&goal| (goal, "G")))
        .collect();
    for (cell, letter) in &ends {
        figure.circle(centre(cell), 9.0, Pen::solid(Colour::INK));
        figure.text(centre(cell), *letter, 12.0, Align::Middle, Colour::WHITE);
    }
    let used = keys.filter(|(colour, _)| colours.contains(colour));
    figure.legend(&used.map(|(colour, meaning)| (Pen::solid(colour), meaning)).collect::<Vec<_>>());
    figure.caption(&caption);
    let marks: HashMap<Cell, &str> = path.iter().map(|&cell| (cell, "•")).chain(ends).collect();
    let cells: Vec<_> = grid
        .cells()
        .zip(colours)
        .map(|(cell, colour)| (colour, marks.get(&cell).copied().unwrap_or("").into()))
        .collect();
    figure.as_table(cells.chunks(width).map(<[_]>::to_vec));
    Ok(figure)
}

/// A recorded search of `route`, to step through on its grid.
pub fn grid_steps(route: &GridRoute, recording: Recording) -> Result<SearchPicture, DrawError> {
    let grid = route.grid();
    let side = cell_side(route)?;
    let colours: Vec<Colour> = grid.cells().map(|cell| ground_colour(route, cell)).collect();
    let mut ground = Figure::new("The grid");
    paint_cells(&mut ground, &colours, grid.size().0, side);
    paint_coordinates(&mut ground, grid.size(), side);
    for (colour, meaning) in GROUND.into_iter().filter(|(colour, _)| colours.contains(colour)) {
        ground.explain_box(0, meaning, Pen::solid(colour));
    }
    let centres: HashMap<String, Point> =
        grid.cells().map(|cell| (route.label(&cell), centre_of(cell, side))).collect();
    // On a larger grid, text would be too small to read.
    let write = |figure: &mut Figure, cell, text: String, ink| {
        if side == LARGEST_SIDE {
            figure.text(centre_of(cell, side), text, TEXT_SIZE, Align::Middle, ink)
        }
    };
    let mud = grid.cells().filter(|&cell| grid.cost(cell) > 1 && side == LARGEST_SIDE);
    let costs: Vec<_> =
        mud.map(|cell| (centre_of(cell, side), grid.cost(cell).to_string())).collect();
    let landmarks = |figure: &mut Figure| {
        let goals = route.marked_goals().iter().map(|&goal| (goal, "G", "goal", Colour::PURPLE));
        for (cell, letter, meaning, colour) in
            goals.chain([(route.start(), "S", "start", Colour::INK)])
        {
            figure.circle(centre_of(cell, side), (0.45 * side).max(7.0), Pen::solid(colour));
            figure.explain_box(0, meaning, Pen::solid(colour));
            write(figure, cell, letter.into(), Colour::WHITE);
        }
    };
    Ok(SearchPicture::on_cells(
        &ground,
        side,
        &costs,
        // After a colon, a state says which goals are left to visit.
        |label| centres.get(label.split(':').next()?).copied(),
        landmarks,
        recording,
    ))
}

/// The side of a cell in pixels, if the grid can be drawn.
fn cell_side(route: &GridRoute) -> Result<f64, DrawError> {
    let (width, height) = route.grid().size();
    if width.max(height) > LARGEST_GRID {
        return Err(DrawError::Refused(format!(
            "a grid of {width}×{height} is too large to draw: the limit is 1,024 a side"
        )));
    }
    Ok(((720 / width.max(height)) as f64).clamp(1.0, LARGEST_SIDE))
}

fn centre_of(cell: Cell, side: f64) -> Point {
    ((f64::from(cell.x) + 0.5) * side, (f64::from(cell.y) + 0.5) * side)
}

fn ground_colour(route: &GridRoute, cell: Cell) -> Colour {
    match route.grid().terrain(cell) {
        Terrain::Open if route.grid().cost(cell) > 1 => Colour::BROWN,
        Terrain::Open => Colour::WHITE,
        Terrain::Water => Colour::BLUE,
        _ => Colour::SLATE,
    }
}

/// Numbers the columns along the top and the rows down the left, as many as there is room for.
fn paint_coordinates(figure: &mut Figure, (width, height): (usize, usize), side: f64) {
    let longest = (width.max(height) - 1).to_string();
    let room = text_width(&longest, TEXT_SIZE) + 6.0;
    let stride = [1, 2, 5, 10, 20, 50].into_iter().find(|&cells| cells as f64 * side >= room);
    let stride = stride.unwrap_or(100);
    let middle = |cell: usize| (cell as f64 + 0.5) * side;
    for x in (0..width).step_by(stride) {
        figure.text((middle(x), -14.0), x.to_string(), TEXT_SIZE, Align::Middle, Colour::SLATE);
    }
    for y in (0..height).step_by(stride) {
        figure.text((-6.0, middle(y)), y.to_string(), TEXT_SIZE, Align::End, Colour::SLATE);
    }
}

/// Draws the cells, a rectangle for each run of one colour, and a frame round them.
fn paint_cells(figure: &mut Figure, colours: &[Colour], width: usize, side: f64) {
    for (y, row) in colours.chunks(width).enumerate() {
        let mut x = 0.0;
        for run in row.chunk_by(|a, b| a == b) {
            let half = run.len() as f64 * side / 2.0;
            figure.rectangle(
                (x + half, (y as f64 + 0.5) * side),
                (half, side / 2.0),
                0.0,
                Pen::solid(run[0]),
            );
            x += 2.0 * half;
        }
    }
    let half = (width as f64 * side / 2.0, (colours.len() / width) as f64 * side / 2.0);
    figure.rectangle(half, half, 0.0, Pen::line(Colour::INK, 1.0));
}
