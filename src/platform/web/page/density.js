/**
 * The game's pixels to a point of the page. A phone may have 3 or 4, which nobody can tell from 2,
 * and which would take twice as long or more to draw.
 */
export const density = () => Math.min(devicePixelRatio, 2);
