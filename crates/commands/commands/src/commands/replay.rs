use arad_game::{Game, Labels, Notation, TwoPlayer};
use arad_tables::Table;
use serde_json::{Value, json};

use super::shared::{own, time_and_memory};
use crate::command::Shown;
use crate::tournament_record::Excerpt;
use crate::{Command, Reply, Subject};
use arad_registry::context::Context;
use arad_registry::failure::{Result, refuse};
use arad_registry::option::{Opt, flags};
use arad_registry::options::Options;
use arad_registry::problem::Problem;
use arad_registry::{Failure, load};

const GAME: Opt<u64> = Opt::value("game", "N", "Which game").default(&1);

pub const REPLAY: Command = Command {
    subject: Subject {
        name: "RECORD",
        help: "The file that tournament -o wrote",
        is_required: true,
    },
    ..Command::new(
        "replay",
        "Show a game of a tournament, move by move",
        || vec![own(&flags![GAME]), time_and_memory()],
        run,
    )
};

fn texts(list: &Value) -> Vec<String> {
    list.as_array()
        .into_iter()
        .flatten()
        .map(|item| item.as_str().unwrap_or_default().into())
        .collect()
}

fn run(context: &Context<'_>) -> Result<Reply> {
    let number = context.options.get(&GAME);
    let Excerpt { name, problem, options, game } = Excerpt::read(number, context)?;
    let (options, _) = Options::from_words(texts(&options), &load::FLAGS)?;
    let problem = load::problem(&problem, &options, context)?;
    replay(&problem, &game, context)
        .map(Reply::of)
        .map_err(|error| error.at(format!("{name}, game {number}")))
}

fn replay(problem: &Problem, played: &Value, context: &Context<'_>) -> Result<Shown> {
    let game = problem.game()?;
    let names = texts(&played["players"]);
    if !game.has_two_players() || names.len() != 2 {
        refuse!("it is not a game between two players");
    }
    let notation = &problem.play().notation;
    let mut state = game.start();
    let mut player = game.first_player();
    let starter = player.seat() % 2;
    let mut moves = Vec::new();
    let mut states = vec![game.label(&state)];
    let board = |moves: &[_], state: &_, title| {
        Table::drawing(notation.show(game, moves, state).lines()).title(title)
    };
    let mut tables =
        vec![board(&moves, &state, format!("{} starts against {}.", names[0], names[1]))];
    for text in texts(&played["moves"]) {
        context.check_budget()?;
        let mv = Labels.read(game, &moves, &state, &text).map_err(Failure::new)?;
        let who = names.get(player.seat() ^ starter).map_or("chance", String::as_str);
        let is_drawn = player.seat() < 2 && played["opening"].as_u64() > Some(moves.len() as u64);
        let how = if is_drawn { ", in the random opening" } else { "" };
        let described = notation.describe(game, &moves, &state, &mv);
        let title = format!("{}. {who}{how}: {described}", states.len());
        player = game.next_player(&state, &mv, player);
        state = game.apply(&state, &mv);
        moves.push(mv);
        states.push(game.label(&state));
        tables.push(board(&moves, &state, title));
    }
    let forfeit =
        played["forfeit"].as_str().map(|why| format!(", by a forfeit: {why}")).unwrap_or_default();
    tables.push(Table::prose([format!(
        "A {} for {}{forfeit}.",
        played["result"].as_str().unwrap_or("result"),
        names[0]
    )]));
    let mut json = played.clone();
    json["states"] = json!(states);
    Ok(Shown(tables, json))
}
