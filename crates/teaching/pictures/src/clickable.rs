//! A board game as a person at a page sees it: the rules, the last moves, and what may be clicked.

use arad_boards::{
    ConnectFour, Discs, Kalah, Marks, Othello, OthelloBoard, Pits, Placement, TicTacToe,
};
use arad_draw::{Colour, Figure, Pen, Point};
use arad_game::{Game, Player, TwoPlayer};
use arad_text::counted;

use crate::Tabletop;
use crate::board_pictures::{HALF, SQUARE, cell_centre, centre, pit_centre};

const MARKER: Colour = Colour(0xB0_1E8E);
const LAST_MOVE: Pen = Pen::line(MARKER, 4.0);

/// A game after some moves.
#[derive(Clone, Debug)]
pub struct ClickableBoard {
    /// The rules, and what the marks on the board mean.
    pub rules: String,
    /// The name of the side that moves first, and of the other.
    pub sides: [&'static str; 2],
    /// The board, with the latest player's moves marked, and a target on each place.
    pub figure: Figure,
    /// The name of each place that is no move now, and the rule that it would break.
    pub objections: Vec<(String, String)>,
    /// What each move did besides, such as `turns 2 discs over`.
    pub effects: Vec<Option<String>>,
}

/// Somewhere on the board that a person may click.
pub struct Place {
    centre: Point,
    half: Point,
    /// As the game's notation reads it.
    name: String,
    objection: Option<String>,
}

/// A board game that can be played by clicking.
pub trait Clickable: Tabletop + TwoPlayer {
    /// MAX's side, and MIN's.
    const SIDES: [&'static str; 2];

    /// See [`ClickableBoard::rules`].
    fn rules(&self) -> String;

    /// Every place, whether or not it is a move.
    fn places(&self, state: &Self::State) -> Vec<Place>;

    /// Marks `mv`, which was made in the position `before`.
    fn mark(&self, figure: &mut Figure, before: &Self::State, mv: &Self::Move);

    /// The two ends of each line that has won the game.
    fn winning_lines(&self, _state: &Self::State) -> Vec<[Point; 2]> {
        Vec::new()
    }

    /// What `mv` does that its name does not say.
    fn effect(&self, _before: &Self::State, _mv: &Self::Move) -> Option<String> {
        None
    }

    /// The game after the moves `played`.
    fn clickable_board(&self, played: &[Self::Move]) -> ClickableBoard {
        let mut state = self.start();
        let mut mover = self.first_player();
        let mut effects = Vec::new();
        let mut latest_mover = mover;
        let mut latest_moves = Vec::new();
        for mv in played {
            if std::mem::replace(&mut latest_mover, mover) != mover {
                latest_moves.clear();
            }
            latest_moves.push((state.clone(), mv));
            effects.push(self.effect(&state, mv));
            mover = self.next_player(&state, mv, mover);
            state = self.apply(&state, mv);
        }
        let mut figure = self.figure(&state);
        for (before, mv) in &latest_moves {
            self.mark(&mut figure, before, mv);
        }
        for ends in self.winning_lines(&state) {
            figure.path(ends, Pen::line(MARKER, 7.0));
        }
        let mut objections = Vec::new();
        for Place { centre, half, name, objection } in self.places(&state) {
            figure.target(centre, half, &name);
            objections.extend(objection.map(|rule| (name, rule)));
        }
        let first = self.first_player();
        let sides = [first, first.opponent()].map(|player| Self::SIDES[player.seat()]);
        ClickableBoard { rules: self.rules(), sides, figure, objections, effects }
    }
}

/// The ends of each straight line of `length` equal letters. Rows count from the top.
fn lines_of(
    length: u8,
    (columns, rows): (u8, u8),
    letter: impl Fn(u8, u8) -> Option<char>,
) -> Vec<[Point; 2]> {
    let line = |(column, row): (u8, u8), (across, down): (i8, i8)| {
        let square = |steps: u8| {
            let column =
                column.checked_add_signed(across * steps as i8).filter(|&at| at < columns)?;
            Some((column, row.checked_add_signed(down * steps as i8).filter(|&at| at < rows)?))
        };
        let (first, last) = (letter(column, row)?, square(length - 1)?);
        let is_whole = (1..length).filter_map(square).all(|(x, y)| letter(x, y) == Some(first));
        is_whole.then(|| [centre(column, row), centre(last.0, last.1)])
    };
    let squares = (0..columns).flat_map(|column| (0..rows).map(move |row| (column, row)));
    let ways = [(1, 0), (0, 1), (1, 1), (1, -1)];
    squares.flat_map(|from| ways.map(|way| line(from, way))).flatten().collect()
}

impl Clickable for TicTacToe {
    const SIDES: [&'static str; 2] = ["X", "O"];

    fn rules(&self) -> String {
        "Take turns to mark an empty cell. Three in a row wins: across, down or diagonally. \
         The last move is framed."
            .into()
    }

    fn places(&self, marks: &Marks) -> Vec<Place> {
        let place = |cell: u8| Place {
            centre: cell_centre(cell),
            half: HALF,
            name: self.move_label(marks, &cell),
            objection: marks.letter(cell).map(|_| "a mark must go in an empty cell".into()),
        };
        (1..=9).map(place).collect()
    }

    fn winning_lines(&self, marks: &Marks) -> Vec<[Point; 2]> {
        lines_of(3, (3, 3), |column, row| marks.letter(3 * row + column + 1))
    }

    fn mark(&self, figure: &mut Figure, _: &Marks, &cell: &u8) {
        figure.rectangle(cell_centre(cell), (24.0, 24.0), 6.0, Pen::line(MARKER, 2.0));
    }
}

impl Clickable for ConnectFour {
    const SIDES: [&'static str; 2] = ["X", "O"];

    fn rules(&self) -> String {
        "Take turns to drop a disc into a column. Four in a row wins: across, down or diagonally. \
         The last move is ringed."
            .into()
    }

    fn places(&self, discs: &Discs) -> Vec<Place> {
        let place = |column: u8| Place {
            centre: (centre(column - 1, 0).0, 3.0 * SQUARE),
            half: (HALF.0, 3.0 * SQUARE),
            name: self.move_label(discs, &column),
            objection: discs.letter(column, 5).map(|_| "a full column takes no more discs".into()),
        };
        (1..=7).map(place).collect()
    }

    fn winning_lines(&self, discs: &Discs) -> Vec<[Point; 2]> {
        lines_of(4, (7, 6), |column, row| discs.letter(column + 1, 5 - row))
    }

    fn mark(&self, figure: &mut Figure, before: &Discs, &column: &u8) {
        let height = (0..6).filter(|&row| before.letter(column, row).is_some()).count() as u8;
        figure.circle(centre(column - 1, 5 - height), 22.0, LAST_MOVE);
    }
}

fn squares(board: &OthelloBoard) -> impl Iterator<Item = (u8, u8)> + use<> {
    let side = board.side();
    (0..side).flat_map(move |row| (0..side).map(move |column| (column, row)))
}

/// The squares whose discs `placement` turns over.
fn flips(game: &Othello, before: &OthelloBoard, placement: Placement) -> Vec<(u8, u8)> {
    let after = game.apply(before, &placement);
    let is_turned = |&(column, row): &(u8, u8)| {
        before.disc(column, row).is_some_and(|owner| after.disc(column, row) != Some(owner))
    };
    squares(before).filter(is_turned).collect()
}

impl Clickable for Othello {
    const SIDES: [&'static str; 2] = ["Black", "White"];

    fn rules(&self) -> String {
        "Place a disc so that it traps a line of the other side's against one of yours: they turn \
         over. Small circles show where you can; with none, you pass. Most discs at the end wins. \
         The last move is ringed, and the discs that it turned are dotted."
            .into()
    }

    fn places(&self, board: &OthelloBoard) -> Vec<Place> {
        let legal: Vec<(u8, u8)> = self.moves(board).filter_map(Placement::square).collect();
        let place = |(column, row): (u8, u8)| {
            let rule = match board.disc(column, row) {
                Some(_) => "a disc must go on an empty square",
                None => "a disc must trap a line of the other side's against one of yours",
            };
            Place {
                centre: centre(column, row),
                half: HALF,
                name: format!("{}{}", char::from(b'a' + column), row + 1),
                objection: (!legal.contains(&(column, row))).then(|| rule.into()),
            }
        };
        squares(board).map(place).collect()
    }

    fn mark(&self, figure: &mut Figure, before: &OthelloBoard, &placement: &Placement) {
        if let Some((column, row)) = placement.square() {
            figure.circle(centre(column, row), 23.0, LAST_MOVE);
        }
        for (column, row) in flips(self, before, placement) {
            figure.circle(centre(column, row), 7.0, Pen::line(Colour::MIST, 1.0).filled(MARKER));
        }
    }

    fn effect(&self, before: &OthelloBoard, &placement: &Placement) -> Option<String> {
        Some(match flips(self, before, placement).len() {
            0 => "is forced, as no disc can be placed".into(),
            count => format!("turns {} over", counted(count, "disc")),
        })
    }
}

impl Clickable for Kalah {
    const SIDES: [&'static str; 2] = ["South, the bottom row", "North, the top row"];

    fn rules(&self) -> String {
        "Pick one of your pits. Its seeds are sown anticlockwise, one to a pit, and into your own \
         store. End in your store to move again, or in an empty pit of yours to capture the seeds \
         opposite. When a side is empty, most seeds wins. The pits last sown are ringed."
            .into()
    }

    fn places(&self, pits: &Pits) -> Vec<Place> {
        let mover = self.whose_turn(pits);
        let mut places = Vec::new();
        for (player, owner) in [(Player::Max, "South"), (Player::Min, "North")] {
            for (&seeds, pit) in pits.side(player).iter().zip(1..) {
                let own_name = self.move_label(pits, &pit);
                let (name, objection) = match seeds {
                    _ if mover != Some(player) => {
                        (format!("{owner}'s {own_name}"), Some("you may sow only your own pits"))
                    }
                    0 => (own_name, Some("an empty pit has nothing to sow")),
                    _ => (own_name, None),
                };
                let centre = pit_centre(pits, player, pit);
                places.push(Place {
                    centre,
                    half: HALF,
                    name,
                    objection: objection.map(Into::into),
                });
            }
        }
        places
    }

    fn mark(&self, figure: &mut Figure, before: &Pits, &pit: &u8) {
        let mover = self.whose_turn(before).unwrap_or(Player::Max);
        figure.circle(pit_centre(before, mover, pit), 23.0, LAST_MOVE);
    }

    fn effect(&self, before: &Pits, &pit: &u8) -> Option<String> {
        let mover = self.whose_turn(before)?;
        let after = self.apply(before, &pit);
        if self.is_goal(&after) {
            return Some("ends the game".into());
        } else if self.whose_turn(&after) == Some(mover) {
            return Some("ends in the store, and so earns another turn".into());
        }
        // Sowing puts one seed in the store on each lap. Any more were captured.
        let side = before.side(mover);
        let reach = usize::from(pit) + usize::from(side[usize::from(pit) - 1]);
        let sown = (reach + side.len()) / (2 * side.len() + 1);
        let captured = usize::from(after.store(mover) - before.store(mover)) - sown;
        (captured > 0).then(|| format!("captures {}", counted(captured, "seed")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_winning_line_is_marked() {
        let game = ConnectFour::new();
        let after =
            |columns: &[u8]| columns.iter().fold(game.start(), |discs, mv| game.apply(&discs, mv));
        assert!(game.winning_lines(&after(&[1, 1, 2, 2, 3, 3])).is_empty());
        assert_eq!(
            game.winning_lines(&after(&[1, 1, 2, 2, 3, 3, 4])),
            [[centre(0, 5), centre(3, 5)]]
        );
    }

    #[test]
    fn kalah_tells_of_an_extra_turn_and_a_capture() {
        let effects = |position: &str, pit: u8| {
            let game = Kalah::new(3, 2).unwrap().starting_from(position).unwrap();
            game.clickable_board(&[pit]).effects.remove(0)
        };
        assert!(effects("*2,2,2:0 2,2,2:0", 2).unwrap().contains("another turn"));
        assert_eq!(effects("*2,2,2:0 2,2,2:0", 3), None);
        assert_eq!(effects("*1,0,2:0 3,4,2:0", 1).unwrap(), "captures 5 seeds");
    }

    #[test]
    fn every_square_of_othello_is_a_move_or_has_its_objection() {
        let game = Othello::new(6).unwrap();
        let first = game.moves(&game.start()).next().unwrap();
        let clickable_board = game.clickable_board(&[first]);
        assert_eq!(clickable_board.effects, [Some("turns 1 disc over".into())]);
        let replies = game.moves(&game.apply(&game.start(), &first)).count();
        assert_eq!(clickable_board.objections.len() + replies, 36);
    }
}
