/** The clock stood still at this time while each fixture was made. */
export const FIXTURE_TIME = Date.parse('2030-01-15T12:00:00Z');

export const FIXTURE_ACCOUNT = { name: 'Ada', password: 'correct horse' };
