//! A game of Minesweeper that can be asked for advice.

use ninelives_games::{
    Cell, Game, GameSoFar, Outcome, Seed,
    mines::{Action, Answer, Mines, Options, Question, WantedGrade},
};

pub struct Table(pub GameSoFar<Mines>);

impl Table {
    pub fn deal(options: &Options, seed: u64) -> Self {
        Self::start(options, &None, seed)
    }

    /// Rows between spaces.
    pub fn load(rows: &str) -> Self {
        let (options, deal) =
            Mines::load(&rows.split(' ').map(String::from).collect::<Vec<_>>()).expect("a layout");
        Self::start(&options, &deal, 0)
    }

    fn start(options: &Options, deal: &Option<Vec<String>>, seed: u64) -> Self {
        let start = Mines::start(options, deal, Seed(seed)).expect("good options");
        Self(GameSoFar { elapsed_ms: 2000, ..GameSoFar::new(start) })
    }

    pub fn act(&mut self, action: Action) {
        let played =
            Mines::decide(&mut self.0.now, action).expect("a legal action").expect("a move");
        Mines::apply(&mut self.0.now, &played).expect("a legal move");
        self.0.moves.push(played);
    }

    pub fn dig(&mut self, row: usize, col: usize) {
        self.act(Action::Dig(Cell::new(row, col)));
    }

    pub fn ask(&self, question: Question) -> Answer {
        Mines::advise(&self.0, question).expect("an answer")
    }

    pub fn cells(&self) -> Vec<String> {
        Mines::view(&self.0.now).cells
    }

    pub fn symbol(&self, cell: Cell) -> char {
        char::from(self.cells()[cell.row].as_bytes()[cell.col])
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Mines::outcome(&self.0.now)
    }
}

pub fn no_guess(rows: usize, cols: usize, mines: usize, grade: WantedGrade) -> Options {
    Options { no_guess: true, grade, ..Options::classic(rows, cols, mines) }
}
