/** @param {number} number */
const twoDigits = (number) => String(number).padStart(2, '0');

/**
 * The local date as `YYYY-MM-DD`.
 * @param {Date} date
 */
export const dayOf = (date) =>
  `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;

/**
 * Noon, which no change to summer time can move to another day.
 * @param {string} day
 */
export const dateOf = (day) => new Date(`${day}T12:00`);

/** A week is written as `W` and its Monday. @param {string} period or a day */
export const isWeek = (period) => period.startsWith('W');

/** @param {string} period a day or a week */
export const firstDayOf = (period) => period.replace('W', '');

export const msUntilTomorrow = () => new Date().setHours(24, 0, 0, 0) - Date.now();

/**
 * @param {string} month `YYYY-MM`
 * @param {number} by
 */
export function shiftMonth(month, by) {
  const date = dateOf(`${month}-01`);
  date.setMonth(date.getMonth() + by);
  return dayOf(date).slice(0, 7);
}

/**
 * @param {string} month `YYYY-MM`
 * @param {number} firstWeekday from 1 for Monday to 7 for Sunday
 * @returns {{ blanks: number, days: string[] }} `blanks` come before the first in its week
 */
export function monthDays(month, firstWeekday = 1) {
  const first = dateOf(`${month}-01`);
  const length = new Date(first.getFullYear(), first.getMonth() + 1, 0).getDate();
  const days = Array.from({ length }, (_, index) => `${month}-${twoDigits(index + 1)}`);
  return { blanks: (first.getDay() + 7 - firstWeekday) % 7, days };
}
