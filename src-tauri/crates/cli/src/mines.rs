//! The commands for Minesweeper.

use std::{collections::BTreeSet, io, path::PathBuf, process::ExitCode};

use clap::{ArgGroup, Args, Subcommand};
use ninelives_games::{
    Cell, Chance, Game, Outcome, Puzzle, RuleError, Seed,
    mines::{
        self, Clicks, Clues, Counting, Figures, Grid, Layout, Mines, MinesTeacher, Options, Rating,
        Refusal, Sight, Totals, WantedGrade, best_guess, judge_digs, levels, odds, safe_cells,
    },
};
use ninelives_play::{Error, MinesFileFault, mines_files::MinesFile, text_input::id};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{files, lines, meter::Meter, puzzles::Puzzles};

pub const ODDS_EXAMPLE: &str = r#"Example:
  $ echo '{"mines": 1, "view": [".1.."]}' | ninelives-cli mines odds
  {"exact":true,"p":[[0.5,null,0.5,0.0]]}"#;

const HINT_EXAMPLE: &str = r#"Example:
  $ echo '{"mines": 1, "view": [".1.."]}' | ninelives-cli mines hint
  {"open":[[0,3]],"sure":true}"#;

const DEAL_EXAMPLE: &str = "Example:
  $ ninelives-cli mines deal --rows 9 --cols 9 --mines 10 --first 4,4 --no-guess --seed 1 --count 3";

const RATE_EXAMPLE: &str = r#"Example:
  $ echo '{"layout": ["..*.", "...."], "first": [0, 0]}' | ninelives-cli mines rate
  {"3bv":4,"grade":null,"no_guess":false}"#;

const REVIEW_EXAMPLE: &str = r#"Example:
  $ echo '{"layout": ["*..."], "digs": [[0, 1], [0, 2]]}' | ninelives-cli mines review
  {"digs":[{"exact":true,"p":0.0,"verdict":"safe"},{"exact":true,"p":0.5,"verdict":"needless"}]}"#;

#[derive(Subcommand)]
pub enum Command {
    /// Give the chance of a mine in every covered cell
    ///
    /// Reads the total of mines and a view: rows of . (covered) and 0 to 8. Writes p, with null for
    /// open cells, and exact, which is false if the chances are estimates. Without the total, p is 0
    /// or 1 where the numbers prove it, and null elsewhere.
    ///
    /// For another field it also reads grid, clues, rowTotals and colTotals, and in the view 9 and a to
    /// c (up to 12), ? (a blank) and _ (no cell).
    #[command(after_help = ODDS_EXAMPLE)]
    Odds,
    /// Name the cells that are safe, or else the best guess
    ///
    /// Reads what `mines odds` reads. Writes the cells to open, and whether they are sure. Without
    /// the total of mines it makes no guess.
    #[command(after_help = HINT_EXAMPLE)]
    Hint,
    /// Deal layouts, as the app does
    #[command(after_help = DEAL_EXAMPLE)]
    Deal(Deal),
    /// List the levels of the journey
    ///
    /// Writes each one's field, its rows when solved, the cells that start open, its chapter and its
    /// difficulty.
    #[command(after_help = "Example:\n  $ ninelives-cli mines levels")]
    Levels,
    /// Give a layout's 3BV, and say whether logic alone clears it
    ///
    /// Reads a layout, rows of * (mine) and ., and the first dig. Without that, no_guess is null.
    #[command(after_help = RATE_EXAMPLE)]
    Rate,
    /// Make puzzles, as the app does
    ///
    /// Writes the total of mines, a view, its theme, and every cell that is proved safe or mined.
    #[command(
        after_help = "Example:\n  $ ninelives-cli mines puzzle --theme 1-2-1 --seed 1 --count 3"
    )]
    Puzzle(Puzzles),
    /// Give each dig of a game its verdict: safe, guess, needless or blunder
    ///
    /// Reads a layout, rows of * (mine) and ., and the digs in order.
    #[command(after_help = REVIEW_EXAMPLE)]
    Review,
    /// Play another program's replay: AVF, RMV, EVF, MVF or RAWVF
    ///
    /// Writes its layout, time, outcome, 3BV and clicks.
    #[command(after_help = "Example:\n  $ ninelives-cli mines replay expert.avf")]
    Replay { file: PathBuf },
}

#[derive(Args)]
#[command(group = ArgGroup::new("logical").multiple(true))]
pub struct Deal {
    /// From 4 to 100, or to 30 on a field that is not classic
    #[arg(long, default_value_t = 16)]
    rows: usize,
    /// From 4 to 100, or to 30 on a field that is not classic
    #[arg(long, default_value_t = 30)]
    cols: usize,
    /// The exact number of mines
    #[arg(long, default_value_t = 99)]
    mines: usize,
    /// The first dig; the middle by default
    #[arg(long, value_name = "ROW,COL", value_parser = cell)]
    first: Option<Cell>,
    /// Deal only layouts that logic alone clears from the first dig
    #[arg(long, group = "logical")]
    no_guess: bool,
    /// Which cells a number counts: square, hex, cross or knight. This and the next three need no guess
    #[arg(long, group = "logical", value_parser = id::parse::<Grid>)]
    grid: Option<Grid>,
    /// What a number shows: plain, liar or double
    #[arg(long, group = "logical", value_parser = id::parse::<Clues>)]
    clues: Option<Clues>,
    /// Some safe cells show no number
    #[arg(long, group = "logical")]
    blanks: bool,
    /// Some rows and columns show their number of mines
    #[arg(long, group = "logical")]
    totals: bool,
    /// The hardest reasoning needed: any, easy, tricky or hard
    #[arg(long, requires = "logical", value_parser = id::parse::<WantedGrade>)]
    grade: Option<WantedGrade>,
    /// Keep only the first dig safe, and not its neighbours
    #[arg(long)]
    no_opening: bool,
    /// The seed of the first deal; each later one takes the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many layouts to write
    #[arg(long, default_value_t = 1)]
    count: u64,
}

fn cell(typed: &str) -> Result<Cell, &'static str> {
    id::plain(typed).parse().map_err(|_| "expected a row and a column from 0, such as 3,4")
}

#[derive(Deserialize)]
struct TypedView {
    mines: Option<usize>,
    view: Vec<String>,
    grid: Option<Grid>,
    clues: Option<Clues>,
    // Keys are read in lower case.
    #[serde(rename = "rowtotals")]
    row_totals: Option<Vec<Option<u8>>>,
    #[serde(rename = "coltotals")]
    col_totals: Option<Vec<Option<u8>>>,
}

impl TypedView {
    fn read(self) -> Result<Sight, RuleError> {
        let counting =
            Counting { grid: self.grid.unwrap_or_default(), clues: self.clues.unwrap_or_default() };
        let [row_totals, col_totals] =
            [self.row_totals, self.col_totals].map(Option::unwrap_or_default);
        Sight::read_field(&self.view, self.mines, counting, Totals { row_totals, col_totals })
    }
}

#[derive(Deserialize)]
struct TypedLayout {
    layout: Vec<String>,
    first: Option<Cell>,
}

#[derive(Deserialize)]
struct TypedGame {
    layout: Vec<String>,
    digs: Vec<Cell>,
}

impl Command {
    pub fn run(self) -> io::Result<ExitCode> {
        let each_sight = |answer: fn(&Sight) -> Result<Value, RuleError>| {
            lines::answer_each(|typed: TypedView| answer(&typed.read()?))
        };
        match self {
            Self::Odds => each_sight(chances),
            Self::Hint => each_sight(hint),
            Self::Deal(deal) => deal.run(),
            Self::Levels => write_levels(),
            Self::Rate => lines::answer_each(rate),
            Self::Puzzle(puzzles) => puzzles.write(&MinesTeacher, describe),
            Self::Review => lines::answer_each(review),
            Self::Replay { file } => {
                lines::write(&files::read(&file, |bytes| {
                    replay(bytes).map_err(io::Error::other)
                })?)?;
                Ok(ExitCode::SUCCESS)
            }
        }
    }
}

/// The keys that describe a field and solve it. `opened` are the cells that its first dig opens.
fn field(layout: &Layout, opened: Vec<Cell>) -> Value {
    let (Counting { grid, clues }, Totals { row_totals, col_totals }) =
        (layout.counting(), layout.totals());
    let mut keys = json!({
        "grid": grid, "clues": clues, "mines": layout.mines(), "solved": layout.solved(), "open": opened,
    });
    if !row_totals.is_empty() {
        (keys["rowTotals"], keys["colTotals"]) = (json!(row_totals), json!(col_totals));
    }
    keys
}

fn write_levels() -> io::Result<ExitCode> {
    for (index, level) in levels::all().iter().enumerate() {
        let layout = level.layout();
        let mut line = field(&layout, layout.open_at_start().collect());
        line["chapter"] = json!(index / levels::CHAPTER_LENGTH + 1);
        (line["difficulty"], line["grade"]) = (json!(level.difficulty), json!(level.options.grade));
        lines::write(&line)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn chances(sight: &Sight) -> Result<Value, RuleError> {
    let odds = odds(sight)?;
    let exactly =
        |row: &Vec<Option<Chance>>| Vec::from_iter(row.iter().map(|it| it.map(|it| it.0)));
    let p = Vec::from_iter(odds.rows(sight.size()).iter().map(exactly));
    Ok(json!({ "exact": odds.exact, "p": p }))
}

fn hint(sight: &Sight) -> Result<Value, RuleError> {
    let safe = safe_cells(sight)?;
    if !safe.is_empty() {
        return Ok(json!({ "open": safe, "sure": true }));
    }
    if sight.mines().is_none() {
        let odds = odds(sight)?;
        let is_done = |index| sight.number(index).is_some() || odds.chance(index) == Some(1.0);
        return Ok(match (0..sight.size().area()).all(is_done) {
            true => json!({ "open": [], "sure": true }),
            false => json!({ "open": [], "p": null, "sure": false }),
        });
    }
    match best_guess(sight) {
        Ok(guess) => Ok(json!({ "open": [guess.cell], "p": guess.mine_chance, "sure": false })),
        Err(RuleError::GameOver) => Ok(json!({ "open": [], "sure": true })),
        Err(refusal) => Err(refusal),
    }
}

fn rate(typed: TypedLayout) -> Result<Value, RuleError> {
    let layout = Layout::read(&typed.layout)?;
    let (no_guess, grade) = match typed.first.map(|first| layout.rate(first)).transpose()? {
        Some(Rating::NoGuess(grade)) => (Some(true), Some(grade)),
        Some(Rating::NeedsGuess) => (Some(false), None),
        Some(Rating::Unknown) | None => (None, None),
    };
    Ok(json!({ "3bv": layout.bbbv(), "grade": grade, "no_guess": no_guess }))
}

/// A view has no flags, so the mines that the app shows flagged are among those proved.
fn describe(Puzzle { board, picks, flags, .. }: &Puzzle) -> Value {
    let rows =
        Vec::from_iter(board["cells"].as_array().into_iter().flatten().filter_map(Value::as_str));
    let shown = rows
        .iter()
        .enumerate()
        .flat_map(|(row, text)| text.match_indices('F').map(move |(col, _)| Cell::new(row, col)));
    let mined: BTreeSet<_> = shown.chain(flags.iter().copied()).collect();
    let view: Vec<_> = rows.iter().map(|row| row.replace('F', ".")).collect();
    json!({ "mines": board["mines"], "view": view, "safe": picks, "mined": mined })
}

fn review(TypedGame { layout, digs }: TypedGame) -> Result<Value, RuleError> {
    let judged = judge_digs(&layout, &digs)?.into_iter();
    let digs = judged.map(
        |it| json!({ "verdict": it.verdict, "p": it.risk.map(|risk| risk.0), "exact": it.exact }),
    );
    Ok(json!({ "digs": Vec::from_iter(digs) }))
}

fn replay(bytes: &[u8]) -> Result<Value, Error> {
    let file = MinesFile::read(bytes)?;
    let layout = file.layout()?.rows();
    let MinesFile::Replay(recording) = file else { return Err(MinesFileFault::IsBoard.into()) };
    let (game, Clicks { left, right, chords }, _) = recording.play()?;
    let Figures { ms, bbbv, solved, openings, .. } = Figures::of(&game)?;
    let won = Mines::outcome(&game.now) == Some(Outcome::Won);
    Ok(json!({
        "3bv": bbbv, "chords": chords, "layout": layout, "left": left, "ms": ms,
        "openings": openings, "right": right, "solved": solved, "won": won,
    }))
}

impl Deal {
    fn run(self) -> io::Result<ExitCode> {
        let names_field = self.grid.is_some() || self.clues.is_some() || self.blanks || self.totals;
        let options = Options {
            opening: !self.no_opening,
            no_guess: self.no_guess || names_field,
            grid: self.grid.unwrap_or_default(),
            clues: self.clues.unwrap_or_default(),
            blanks: self.blanks,
            totals: self.totals,
            grade: self.grade.unwrap_or_default(),
            ..Options::classic(self.rows, self.cols, self.mines)
        };
        let first = self.first.unwrap_or(options.size().middle());
        let meter = Meter::of(Some(self.count));
        for done in 0..self.count {
            let seed = Seed(self.seed.wrapping_add(done));
            let (layout, grade) = meter
                .during(done, || mines::deal(&options, first, seed))
                .map_err(|refusal| io::Error::other(self.with_advice(&refusal)))?;
            let mut line =
                if names_field { field(&layout, layout.opened_by(first)) } else { json!({}) };
            (line["first"], line["grade"]) = (json!(first), json!(grade));
            line["layout"] = json!(layout.rows());
            lines::write(&line)?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn with_advice(&self, refusal: &RuleError) -> String {
        let Some(Refusal::NoLogicalBoard { nearest: Some(nearest) }) = refusal.own() else {
            return refusal.to_string();
        };
        let mines = (nearest.mines != self.mines).then(|| format!(" --mines {}", nearest.mines));
        let grade = self.grade.map_or("", |_| " --grade any");
        format!("{refusal}; try{}{grade}", mines.unwrap_or_default())
    }
}
