//! A game's [`Live`] rules, with JSON in place of its types.

use ninelives_games::{Game, LiveStyle, RuleError, Seed};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    any_state::{AnyState, State},
    rules::Rules,
};
use crate::{error::Error, record::Record};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Style {
    Turns,
    Ticks,
    Race,
}

pub(crate) trait LiveRules: Sync {
    /// `None` if the game cannot be played live. The other methods then fail.
    fn style(&self) -> Option<Style>;
    fn live_options(
        &self,
        board: Option<&str>,
        favoured: Option<u8>,
        wins: [u8; 2],
    ) -> Result<Value, Error>;
    /// The deal, and the move that opens a race.
    fn deal_live(&self, options: &Value, seed: Seed) -> Result<(Value, Option<String>), Error>;
    fn start_live(&self, record: &Record) -> Result<Box<dyn LiveState>, Error>;
    /// The move that ends the slower run of a race.
    fn beaten(&self) -> Option<String>;
}

pub(crate) trait LiveState: AnyState {
    /// The state after a seat's action, and the move that it made.
    fn after(
        &self,
        seat: u8,
        action: &Value,
    ) -> Result<(Box<dyn LiveState>, Option<String>), Error>;
    fn tick(&mut self) -> Result<Option<String>, Error>;
    /// `None` if both may act.
    fn to_move(&self) -> Option<u8>;
    fn blunders(&self) -> usize;
}

fn not_live() -> Error {
    RuleError::illegal("live").into()
}

fn take<G: Game>(state: &mut G::State, action: G::Action) -> Result<Option<String>, Error> {
    if G::outcome(state).is_some() {
        return Err(RuleError::GameOver.into());
    }
    let played = G::decide(state, action)?;
    played.iter().try_for_each(|played| G::apply(state, played))?;
    Ok(played.map(|played| played.to_string()))
}

impl<G: Game> LiveRules for Rules<G> {
    fn style(&self) -> Option<Style> {
        Some(match G::LIVE?.style {
            LiveStyle::Turns(_) => Style::Turns,
            LiveStyle::Ticks(_) => Style::Ticks,
            LiveStyle::Race(_) => Style::Race,
        })
    }

    fn live_options(
        &self,
        board: Option<&str>,
        favoured: Option<u8>,
        wins: [u8; 2],
    ) -> Result<Value, Error> {
        let live = G::LIVE.ok_or_else(not_live)?;
        let options = (live.options)(favoured, wins);
        Ok(json!(match board {
            Some(name) => (live.on_board)(options, name).ok_or_else(not_live)?,
            None => options,
        }))
    }

    fn deal_live(&self, options: &Value, seed: Seed) -> Result<(Value, Option<String>), Error> {
        let options = G::Options::deserialize(options)?;
        let deal = G::deal(&options, seed)?;
        let opening = match G::LIVE.ok_or_else(not_live)?.style {
            LiveStyle::Race(race) => {
                take::<G>(&mut G::start(&options, &deal, seed)?, (race.opening)(&options))?
            }
            _ => None,
        };
        Ok((json!(deal), opening))
    }

    fn start_live(&self, record: &Record) -> Result<Box<dyn LiveState>, Error> {
        Ok(Box::new(State::<G>(Self::first_state(record)?)))
    }

    fn beaten(&self) -> Option<String> {
        let LiveStyle::Race(race) = G::LIVE?.style else { return None };
        Some((race.beaten)().to_string())
    }
}

impl<G: Game> LiveState for State<G> {
    fn after(
        &self,
        seat: u8,
        action: &Value,
    ) -> Result<(Box<dyn LiveState>, Option<String>), Error> {
        let action =
            (G::LIVE.ok_or_else(not_live)?.action_of)(seat, G::Action::deserialize(action)?);
        let mut state = self.0.clone();
        let played = take::<G>(&mut state, action.ok_or_else(not_live)?)?;
        Ok((Box::new(Self(state)), played))
    }

    fn tick(&mut self) -> Result<Option<String>, Error> {
        let LiveStyle::Ticks(tick) = G::LIVE.ok_or_else(not_live)?.style else {
            return Err(not_live());
        };
        take::<G>(&mut self.0, tick())
    }

    fn to_move(&self) -> Option<u8> {
        if let LiveStyle::Turns(to_move) = G::LIVE?.style { Some(to_move(&self.0)) } else { None }
    }

    fn blunders(&self) -> usize {
        match G::LIVE.map(|live| live.style) {
            Some(LiveStyle::Race(race)) => (race.blunders)(&self.0),
            _ => 0,
        }
    }
}
