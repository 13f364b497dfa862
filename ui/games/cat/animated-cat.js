/** @import { Pen, Point } from '../../board/paint.js' */
/** @import { CatStatus, Mind } from '../../engine/types.js' */
/** @import { Geometry } from './geometry.js' */
/** @import { Mood, Pose } from './skins/parts.js' */
import { around, union } from '../../board/boxes.js';
import { arch, clamp, mix, progress } from '../../board/motion.js';
import { figure, oval } from '../../board/paint.js';
import { CHARACTERS } from './characters.js';
import { drawCat, drawPaw } from './sprite.js';

const LAND_MS = 140;
const GLOAT_MS = 380;
const FLEE_MS = 480;
/** It fidgets for this long after the last input, then sits still so that no frames are drawn. */
const IDLE_MS = 5000;

/** @type {Record<CatStatus, Mood>} */
const MOODS = {
  roaming: 'watchful',
  enclosed: 'sulking',
  trapped: 'caught',
  escaped: 'smug',
  outOfWalls: 'smug',
};

/** The cat's movement and mood. Positions are in cell widths from the board's middle. */
export class AnimatedCat {
  /** @type {CatStatus} */
  status = 'roaming';
  /** @type {Mind} */
  mind = 'shortest';
  /** @type {Point | null} what it looks at */
  focus = null;
  #from = { x: 0, y: 0 };
  #to = { x: 0, y: 0 };
  #hoppedAt = -Infinity;
  #rousedAt = -Infinity;

  get #gait() {
    return CHARACTERS[this.mind].hop;
  }

  /** @param {Point} place */
  put(place) {
    this.#from = place;
    this.#to = place;
    this.#hoppedAt = -Infinity;
    this.#rousedAt = performance.now();
  }

  /**
   * Hops from wherever it is, even in mid-air, so that it keeps up with quick taps.
   * @param {Point} place
   */
  hop(place) {
    const now = performance.now();
    this.#from = this.#placeAt(progress(now, this.#hoppedAt, this.#gait.ms));
    this.#to = place;
    this.#hoppedAt = now;
    this.#rousedAt = now;
  }

  /** Stops fidgeting. A move shows sooner when no frame is on its way to the display. */
  freeze() {
    this.#rousedAt = -Infinity;
  }

  /**
   * The area that it can cover until its next hop, unless it escapes.
   * @param {Geometry} geometry
   */
  reach(geometry) {
    /** @param {Point} place */
    const standing = ({ x, y }) => around(geometry.toStage({ x, y: y - 0.4 }), 1.3 * geometry.size);
    return union(standing(this.#from), standing(this.#to));
  }

  /** @param {number} share */
  #placeAt(share) {
    return { x: mix(this.#from.x, this.#to.x, share), y: mix(this.#from.y, this.#to.y, share) };
  }

  /**
   * @param {number} now
   * @returns {Pose}
   */
  #pose(now) {
    const hop = progress(now, this.#hoppedAt, this.#gait.ms);
    const heading = {
      x: clamp(this.#to.x - this.#from.x, -1, 1),
      y: clamp(this.#to.y - this.#from.y, -1, 1),
    };
    if (hop < 1) {
      const mood = this.status === 'roaming' || this.status === 'escaped' ? 'hopping' : MOODS[this.status];
      return {
        mood,
        gaze: heading,
        lift: this.#gait.height * arch(hop),
        squash: -0.12 * arch(hop),
        lean: 0.25 * heading.x * arch(hop),
      };
    }
    const idle = progress(now, this.#rousedAt, IDLE_MS);
    const toFocus = this.focus && { x: this.focus.x - this.#to.x, y: this.focus.y - this.#to.y };
    const reach = toFocus ? Math.max(1, Math.hypot(toFocus.x, toFocus.y)) : 1;
    return {
      mood: MOODS[this.status],
      gaze: toFocus ? { x: toFocus.x / reach, y: toFocus.y / reach } : heading,
      squash: idle < 1 ? 0.14 * arch(progress(now, this.#hoppedAt + this.#gait.ms, LAND_MS)) : 0,
      wag: Math.sin(idle * 26) * (1 - idle),
      blinks: Math.abs(idle - 0.35) < 0.014 || Math.abs(idle - 0.9) < 0.014,
    };
  }

  /** @param {number} now */
  isMoving(now) {
    if (this.status === 'escaped') return this.#flight(now) < 1;
    return progress(now, this.#hoppedAt, this.#gait.ms) < 1 || progress(now, this.#rousedAt, IDLE_MS) < 1;
  }

  /** @param {number} now */
  #flight(now) {
    return this.status === 'escaped' ? progress(now, this.#hoppedAt + this.#gait.ms + GLOAT_MS, FLEE_MS) : 0;
  }

  /**
   * @param {Pen} pen
   * @param {Geometry} geometry
   * @param {number} now
   */
  draw(pen, geometry, now) {
    const size = geometry.size * 1.08;
    const flight = this.#flight(now);
    if (flight === 0) {
      const place = this.#placeAt(progress(now, this.#hoppedAt, this.#gait.ms));
      figure(pen, geometry.toStage(place), size, () => drawCat(pen, { ...this.#pose(now), mind: this.mind }));
      return;
    }
    const { x, y } = this.#to;
    const onward = 1 + (2.5 * flight) / Math.hypot(x, y);
    figure(pen, geometry.toStage(this.#to), size, () => {
      oval(pen, 'tile-edge', 0, 0, 26);
      drawPaw(pen);
    });
    figure(pen, geometry.toStage({ x: x * onward, y: y * onward }), size, () => {
      pen.globalAlpha = Math.min(1, 3 * (1 - flight));
      drawCat(pen, {
        mind: this.mind,
        mood: 'running',
        lift: 0.6 * arch((flight * 3) % 1),
        lean: 0.3 * Math.sign(x),
      });
    });
  }
}
