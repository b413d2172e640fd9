export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** The smallest phone that every screen must fit. */
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** A name that the test browser maps to loopback. Unlike `localhost`, it is no secure context. */
export const HOME_HOST = 'wordkeep.test';
