/**
 * A source whose answer depends on its bound alone. Games that open alike then draw alike, in whatever order the
 * server plays them, so that their moves can be worked out beforehand.
 */
export const fixedDraws = (bound) => (Math.imul(bound, 0x9e3779b9) >>> 8) % bound;
