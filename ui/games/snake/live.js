// A duel on two devices. The meeting pauses it and counts down, so this only steers and keeps the pace.

/** @import { Heading, SnakeAction, SnakeOptions, SnakeView } from '../../engine/types.js' */
/** @import { Board, GameUi, LiveSession } from '../../app/game.js' */
import { el } from '../../kit/dom.js';
import { byInput } from '../../kit/input.js';
import { translator } from '../../kit/language.js';
import { settings } from '../../kit/preferences.js';
import { watchGamepads } from './gamepad.js';
import { Pace } from './pace.js';
import { directionPad, headingOfKey, watchSwipes } from './steering.js';
import { Surface } from './surface.js';
import { lifeStats } from './together.js';

const t = translator('snake.together');

/** A turn is sent with the next tick, and taken in the one after. */
const TURN_TICKS = 2;

/**
 * @param {LiveSession<SnakeOptions, SnakeView, SnakeAction>} session
 * @returns {Board<SnakeOptions, SnakeView>}
 */
function mount(session) {
  const { signal } = session;
  const [pace, seat] = [new Pace(), session.scene.seat ?? 0];
  const surface = new Surface({ signal, clock: readClock });
  /** @type {{ heading: Heading, until: number } | null} the last turn, which the head leans into meanwhile */
  let turn = null;
  let isTicking = false;

  /** @param {Heading} heading */
  function steer(heading) {
    turn = { heading, until: session.scene.view.ticks + TURN_TICKS };
    surface.glance(seat, heading);
    surface.drawNow();
    session.send({ type: 'play', action: { steer: heading } });
  }

  /** @param {number} now */
  async function tickIfDue(now) {
    const { ticks, tickMs } = session.scene.view;
    const start = isTicking ? null : pace.take(now, tickMs);
    if (start === null) return;
    isTicking = true;
    await session.tick();
    isTicking = false;
    if (session.scene.view.ticks > ticks) pace.confirm(start, tickMs);
    else pace.wait(now, 0);
  }

  /** @param {number} now */
  function readClock(now) {
    const { paused, view } = session.scene;
    if (!paused) tickIfDue(now);
    return { share: pace.share(now, view.tickMs), isRunning: !paused };
  }

  watchSwipes(steer, () => !session.scene.ending, signal);
  watchGamepads((control) => control === 'confirm' || steer(control), signal);
  const controls = el(
    'div',
    { class: `pilot-controls slim ${settings.hidesPad ? 'padless' : ''}` },
    directionPad(steer),
  );
  return {
    element: surface.element,
    controls,
    endingMs: 600,
    show(before) {
      const { view } = session.scene;
      surface.show(session.scene, before);
      if (turn && view.ticks < turn.until) surface.glance(seat, turn.heading);
      Object.assign(surface.element.dataset, {
        ticks: view.ticks,
        headings: [view, ...view.rivals].map((it) => it.heading),
      });
    },
    key(event) {
      const heading = headingOfKey(event);
      if (heading && !event.repeat) steer(heading);
      return Boolean(heading);
    },
  };
}

/** @type {GameUi<SnakeOptions, SnakeView, SnakeAction>['live']} */
export const live = {
  note: () => t('liveNote'),
  handicap: () => t('liveHandicap'),
  mount,
  status: ({ seat }) => t(byInput('liveSteer'), { colour: t(seat === 0 ? 'firstCoat' : 'secondCoat') }),
  stats: lifeStats,
};
