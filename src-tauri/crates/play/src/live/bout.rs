//! One round: both players' inputs, and the game that they lead to.

use ninelives_games::{Outcome, RuleError};

use super::{
    message::{Dealt, Input, Snapshot},
    race::Race,
};
use crate::{
    catalog::{self, AnyGame, LiveState, Style},
    error::Error,
    record::{Record, Timed},
    round::Round,
};

/// Twenty minutes of a duel.
const MAX_INPUTS: usize = 6000;
pub(super) const MAX_ACTIONS: usize = 3;

/// A game as far as it has been played.
pub(super) struct Run {
    pub state: Box<dyn LiveState>,
    /// Each with what the clock read.
    pub moves: Vec<(String, u64)>,
    pub elapsed_ms: u64,
}

impl Run {
    fn new(game: &dyn AnyGame, board: &Record, opening: Option<&String>) -> Result<Self, Error> {
        let mut state = game.start_live(board)?;
        opening.into_iter().try_for_each(|notation| state.apply(notation))?;
        Ok(Self { state, moves: Vec::from_iter(opening.map(|it| (it.clone(), 0))), elapsed_ms: 0 })
    }

    /// An input that is refused changes nothing.
    pub fn take(&mut self, seat: u8, Input(at_ms, actions): &Input) -> Result<(), Error> {
        let [action] = &actions[..] else { return Err(RuleError::illegal("input").into()) };
        let (state, played) = self.state.after(seat, action)?;
        (self.state, self.elapsed_ms) = (state, self.elapsed_ms.max(u64::from(*at_ms)));
        self.moves.extend(played.map(|played| (played, self.elapsed_ms)));
        Ok(())
    }
}

pub(super) enum Play {
    /// Both play on one board.
    Shared(Run),
    Race(Race),
}

pub(super) struct Bout {
    pub dealt: Dealt,
    pub game: &'static dyn AnyGame,
    pub style: Style,
    /// Without the opening.
    pub board: Record,
    pub logs: [Vec<Input>; 2],
    pub play: Play,
    /// The verdict, if a player has given up. Such a round counts in the score, and leaves no replay.
    pub given_up: Option<Outcome>,
}

impl Bout {
    /// Checks a deal, which may be the friend's, by the rules.
    pub fn new(dealt: Dealt) -> Result<Self, Error> {
        let Dealt { choice, wins, seed, deal, opening, .. } = &dealt;
        let game = catalog::find(&choice.game)?;
        let board = Record::dealt(choice.options(*wins)?, *seed, deal.clone());
        let (board, style) = (game.rewrite(board)?, game.style().ok_or(Error::NoRound)?);
        let is_laid = opening.as_ref().is_some_and(|it| game.layout(it).is_some());
        let run = || Run::new(game, &board, opening.as_ref());
        let play = match style {
            Style::Race if is_laid => Play::Race(Race::new([run()?, run()?], choice.favoured)),
            Style::Turns | Style::Ticks if opening.is_none() => Play::Shared(run()?),
            _ => return Err(RuleError::illegal("opening").into()),
        };
        // An input is sent one tick ahead of its own, so the first tick has none.
        let first = || Vec::from_iter((style == Style::Ticks).then(Input::default));
        let bout =
            Self { dealt, game, style, board, logs: [first(), first()], play, given_up: None };
        if bout.verdict().is_some() { Err(RuleError::GameOver.into()) } else { Ok(bout) }
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot { dealt: self.dealt.clone(), logs: self.logs.clone(), given_up: self.given_up }
    }

    pub fn run(&self, seat: u8) -> &Run {
        match &self.play {
            Play::Shared(run) => run,
            Play::Race(race) => &race.runs[usize::from(seat)],
        }
    }

    /// `Winner` or `Draw`.
    pub fn verdict(&self) -> Option<Outcome> {
        self.given_up.or(match &self.play {
            Play::Shared(run) => run.state.outcome(),
            Play::Race(race) => race.verdict(),
        })
    }

    /// Ends the round with this verdict, unless the inputs that are there end it by the rules.
    pub fn give_up(&mut self, verdict: Option<Outcome>) -> Result<(), Error> {
        if !matches!(verdict, None | Some(Outcome::Draw | Outcome::Winner(0 | 1))) {
            return Err(RuleError::illegal("verdict").into());
        }
        self.finish_ticks()?;
        self.given_up = verdict.filter(|_| self.verdict().is_none());
        Ok(())
    }

    pub fn may_act(&self, seat: u8) -> bool {
        self.verdict().is_none() && self.run(seat).state.to_move().is_none_or(|it| it == seat)
    }

    /// An input that is refused changes nothing. One after the ending is ignored, since it may have
    /// crossed with the last of the other side's.
    pub fn add(&mut self, seat: u8, input: Input) -> Result<(), Error> {
        if self.verdict().is_some() {
            return Ok(());
        }
        if !self.may_act(seat) {
            return Err(Error::Paused);
        }
        if self.logs[usize::from(seat)].len() == MAX_INPUTS || input.1.len() > MAX_ACTIONS {
            return Err(RuleError::illegal("input").into());
        }
        match &mut self.play {
            Play::Shared(run) if self.style == Style::Ticks => {
                input.1.iter().try_for_each(|action| run.state.after(seat, action).map(drop))?;
            }
            Play::Shared(run) => run.take(seat, &input)?,
            Play::Race(race) => race.take(seat, &input)?,
        }
        self.logs[usize::from(seat)].push(input);
        Ok(())
    }

    /// Adds the inputs that these logs have beyond its own, and plays the ticks that `seat` had played.
    pub fn catch_up(&mut self, logs: [&[Input]; 2], seat: u8) -> Result<(), Error> {
        let next = |bout: &Self, of: u8| {
            let input = logs[usize::from(of)].get(bout.logs[usize::from(of)].len());
            input.filter(|_| bout.may_act(of)).map(|input| (of, input.clone()))
        };
        while let Some((of, input)) = next(self, 0).or_else(|| next(self, 1)) {
            self.add(of, input)?;
        }
        while self.run(seat).moves.len() + 1 < self.logs[usize::from(seat)].len() && self.tick()? {}
        Ok(())
    }

    /// Plays the next tick, and returns whether both inputs for it were there.
    pub fn tick(&mut self) -> Result<bool, Error> {
        let Play::Shared(run) = &mut self.play else { return Ok(false) };
        let (Some(tick_ms), None) = (run.state.tick_ms(), run.state.outcome()) else {
            return Ok(false);
        };
        let [Some(first), Some(second)] = self.logs.each_ref().map(|log| log.get(run.moves.len()))
        else {
            return Ok(false);
        };
        for (seat, Input(_, actions)) in [(0, first), (1, second)] {
            for action in actions {
                run.state = run.state.after(seat, action)?.0;
            }
        }
        run.moves.push((run.state.tick()?.ok_or(Error::NoRound)?, 0));
        run.elapsed_ms += tick_ms;
        Ok(true)
    }

    /// Plays the ticks whose inputs are there, if they end the round. A friend who leaves may have seen
    /// that ending already.
    pub fn finish_ticks(&mut self) -> Result<(), Error> {
        let mut ahead = Self::new(self.dealt.clone())?;
        ahead.catch_up([&self.logs[0], &self.logs[1]], 0)?;
        while ahead.tick()? {}
        if ahead.verdict().is_some() {
            *self = ahead;
        }
        Ok(())
    }

    /// A seat's game, once there is a verdict. It is the same on both devices.
    pub fn record(&self, seat: u8) -> Record {
        let (moves, elapsed_ms) = match &self.play {
            Play::Shared(run) => (run.moves.clone(), run.elapsed_ms),
            Play::Race(race) => race.final_run(seat, self.game.beaten()),
        };
        let (mut timed, mut before_ms) = (Vec::new(), 0);
        for (notation, at_ms) in moves {
            let after_ms = at_ms - std::mem::replace(&mut before_ms, at_ms);
            Round::append(self.game, &mut timed, Timed { notation, after_ms });
        }
        Record { elapsed_ms, ..self.board.clone().with_moves(&timed) }
    }
}
