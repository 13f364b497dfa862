/** @import { Calendar, CalendarDay, Entry } from '../../engine/types.js' */

import { arriveOnce } from '../../app/arrivals.js';
import {
  dateOf,
  dayOf,
  firstDayOf,
  isWeek,
  monthDays,
  msUntilTomorrow,
  shiftMonth,
} from '../../app/dates.js';
import { report } from '../../app/errors.js';
import { medalName, medalRule } from '../../app/medals.js';
import { medalPicture } from '../../art/medal.js';
import { askProgress } from '../../engine/client.js';
import { webAddress } from '../../engine/host.js';
import { GAMES, gameById } from '../../games/index.js';
import { button } from '../../kit/button.js';
import { copy } from '../../kit/clipboard.js';
import { el } from '../../kit/dom.js';
import { icon } from '../../kit/icons.js';
import { firstWeekday, formatDate, translator } from '../../kit/language.js';
import { openSheet } from '../../kit/sheet.js';
import { toast } from '../../kit/toast.js';
import { gameRow, outcomeOf } from './entries.js';

const common = translator('common');
const link = translator('redeem');
const t = translator('progress');

const DAYS_FROM_A_MONDAY = monthDays('2024-01').days;

/**
 * @param {Calendar} calendar
 * @param {string} day
 * @returns {CalendarDay}
 */
const playedOn = ({ days }, day) =>
  days.find((played) => played.day === day) ?? { day, results: [], underWay: [], inStreak: false };

/** @param {Entry} entry */
const resultOf = (entry) => (entry.late ? t('late', { words: outcomeOf(entry) }) : outcomeOf(entry));

/**
 * @param {string} day
 * @param {Entry[]} results
 * @param {number} streak
 */
const summary = (day, results, streak) =>
  [
    `${common('appName')} ${isWeek(day) ? t('specialsOf', { date: firstDayOf(day) }) : day}`,
    ...results.map((entry) =>
      [gameById(entry.game).name(), entry.medal && medalName(entry.medal), resultOf(entry)]
        .filter(Boolean)
        .join(' · '),
    ),
    ...(streak > 1 ? [t('dayStreak', { n: streak })] : []),
    `${webAddress ? `${webAddress}#` : 'ninelives://'}daily/${day}`,
  ].join('\n');

/**
 * @param {CalendarDay} played
 * @param {Calendar['medals']} medals
 * @param {() => string} dayToPlay asked at the tap, as today may have become another day
 * @param {Calendar['specials']} [specials] their options, if it is a week
 */
function boards({ results, underWay }, medals, dayToPlay, specials) {
  const rows = GAMES.map((game) => {
    const [options, rule = medals[game.id]] = specials?.[game.id] ?? [];
    const rules = options ? game.describeModes?.(options) || game.describe(options) : null;
    const result = results.find((entry) => entry.game === game.id);
    const isUnderWay = underWay.includes(game.id);
    const note =
      [isUnderWay && t('underWay'), result && resultOf(result)].filter(Boolean).join(' · ') ||
      rules ||
      t('notPlayed');
    const row = gameRow(
      {
        action: specials ? 'play-special' : 'play-daily',
        game: game.id,
        title: game.name(),
        note,
        end: result?.medal
          ? medalPicture(result.medal)
          : icon(!result || isUnderWay ? 'play' : result.score ? 'tick' : 'restart'),
      },
      () => arriveOnce({ kind: 'daily', game: game.id, day: dayToPlay() }),
    );
    if (rule) row.append(el('small', { class: 'rule' }, medalRule(game, rule)));
    return row;
  });
  return el('div', { class: 'rows' }, ...rows);
}

/**
 * @param {CalendarDay} played
 * @param {number} streak
 */
const copyButton = ({ day, results }, streak) =>
  results.length > 0 &&
  button({ action: isWeek(day) ? 'copy-specials' : 'copy', label: t('copyResult'), icon: 'copy' }, () =>
    copy(summary(day, results, streak)),
  );

/**
 * @param {Calendar} calendar
 * @param {{ chosen: string, today: string }} days
 * @param {(day: string) => void} choose
 */
function monthView(calendar, { chosen, today }, choose) {
  const month = chosen.slice(0, 7);
  const weekStart = firstWeekday();
  const { blanks, days } = monthDays(month, weekStart);
  const cells = days.map((day, index) => {
    const { results, inStreak } = playedOn(calendar, day);
    const specials = playedOn(calendar, `W${day}`).results.length;
    const label = t(inStreak ? 'dayInStreak' : 'dayPlayed', {
      date: formatDate(dateOf(day)),
      n: results.length,
    });
    const dots = results.map(({ game, medal }) =>
      el('i', { 'data-accent': game, 'data-medal': medal ?? false }),
    );
    const attributes = {
      type: 'button',
      'data-day': day,
      'data-in-streak': `${inStreak}`,
      'data-specials': specials > 0,
      'aria-label': [
        label,
        ...(specials > 0 ? [t('specialsPlayed', { n: specials })] : []),
        ...results.flatMap(({ medal }) => (medal ? medalName(medal) : [])),
      ].join(', '),
      'aria-pressed': `${day === chosen}`,
    };
    const cell = el(
      'button',
      { ...attributes, 'aria-current': day === today && 'date', disabled: day > today && dots.length === 0 },
      String(index + 1),
      el('span', {}, ...dots),
    );
    cell.addEventListener('click', () => choose(day));
    return cell;
  });
  /** @type {(action: 'earlier' | 'later', by: number) => HTMLButtonElement} */
  const turn = (action, by) =>
    button({ action, label: t(action), icon: by < 0 ? 'back' : 'forward', look: 'round' }, () => {
      const next = shiftMonth(month, by);
      choose(today.startsWith(next) ? today : `${next}-01`);
    });
  const later = Object.assign(turn('later', 1), { disabled: month >= today.slice(0, 7) });
  const title = el('h3', {}, formatDate(dateOf(chosen), { year: 'numeric', month: 'long' }));
  const weekdays = DAYS_FROM_A_MONDAY.slice(weekStart - 1, weekStart + 6).map((day) =>
    el('small', { 'aria-hidden': 'true' }, formatDate(dateOf(day), { weekday: 'narrow' })),
  );
  const grid = el(
    'div',
    { class: 'month' },
    ...weekdays,
    ...Array.from({ length: blanks }, () => el('span')),
    ...cells,
  );
  return el(
    'section',
    { class: 'box calendar' },
    el('div', { class: 'spread' }, turn('earlier', -1), title, later),
    grid,
    el('small', { class: 'form-note' }, t('streakRule')),
  );
}

/** Turns the calendar that is open to a day. @type {((day: string) => Promise<void>) | null} */
let turnTo = null;

/** @param {import('../../app/route.js').RouteTo<'daily'>} route */
export async function show({ day, isLinked, toSpecials }) {
  await showDay(day && firstDayOf(day), isLinked);
  if (toSpecials || (day && isWeek(day)))
    document.querySelector('.specials')?.scrollIntoView({ block: 'nearest' });
}

/**
 * @param {string} [day]
 * @param {boolean} [isLinked]
 */
async function showDay(day, isLinked) {
  if (!day || !isLinked) return openCalendar(day);
  const isReal = dayOf(dateOf(day)) === day;
  // A friend further east may already be on a day that has not come here.
  const hasBegun = isReal && day <= dayOf(new Date());
  await openCalendar(hasBegun ? day : undefined);
  if (!hasBegun) toast(isReal ? link('dayToCome', { date: formatDate(dateOf(day)) }) : link('noSuchDay'));
}

/** @param {string} [first] the day to show, if not today */
async function openCalendar(first) {
  if (turnTo) return turnTo(first ?? dayOf(new Date())).catch(report);
  const sheet = openSheet('tall wide days');
  turnTo = choose;
  /** `null` stands for today, whichever day that has become. @type {string | null} */
  let picked = null;
  let midnight = 0;
  const shownDay = () => picked ?? dayOf(new Date());
  /** @param {string} day */
  function choose(day) {
    picked = day === dayOf(new Date()) ? null : day;
    return draw();
  }

  async function draw() {
    const [today, chosen] = [dayOf(new Date()), shownDay()];
    clearTimeout(midnight);
    midnight = setTimeout(() => draw().catch(report), msUntilTomorrow());
    const calendar = await askProgress({ type: 'calendar', today, chosen });
    const { streak, bestStreak } = calendar;
    const streaks = [
      streak > 0 && t('dayStreak', { n: streak }),
      bestStreak > streak && t('longestStreak', { n: bestStreak }),
    ];
    const left = el(
      'div',
      { class: 'page' },
      el(
        'div',
        { class: 'lead' },
        el('h3', {}, formatDate(dateOf(chosen), { dateStyle: 'full' })),
        el('small', { 'data-streak': streak }, streaks.filter(Boolean).join(' · ') || t('dailyNote')),
      ),
      boards(playedOn(calendar, chosen), calendar.medals, shownDay),
      copyButton(playedOn(calendar, chosen), streak),
    );
    const week = playedOn(calendar, calendar.week);
    const monday = formatDate(dateOf(firstDayOf(week.day)), { month: 'long', day: 'numeric' });
    const specials = el(
      'div',
      { class: 'page specials' },
      el(
        'div',
        { class: 'lead' },
        el('h3', {}, t('specialsOf', { date: monday })),
        el('small', {}, t('specialsNote')),
      ),
      boards(week, calendar.medals, () => week.day, calendar.specials),
      copyButton(week, 0),
    );
    left.append(specials);
    const month = monthView(calendar, { chosen, today }, (day) => choose(day).catch(report));
    sheet.show(t('dailyTitle'), el('div', { class: 'columns' }, left, month));
  }
  // A timer does not run while the device sleeps.
  document.addEventListener('visibilitychange', () => draw().catch(report), { signal: sheet.signal });
  sheet.signal.addEventListener('abort', () => {
    clearTimeout(midnight);
    turnTo = null;
  });
  await choose(first ?? dayOf(new Date())).catch((thrown) => report(thrown) || sheet.close());
}
