import type { GameDetails, MoveReply } from '../../../contract/games.ts';

// Serializers for the routes that every game calls. A game's details are an allow-list already, copied field by field,
// so they skip the second copy that their schema would make. A test holds the two to each other.

/** Most of a reply is the ruleset and the earlier plays, which never change, so each is written once. */
const written = new WeakMap<object, string>();

export const gameSerializer = (): ((game: GameDetails) => string) => gameJson;

export const moveReplySerializer = (): ((reply: MoveReply) => string) => moveReplyJson;

function moveReplyJson({ game, ...rest }: MoveReply): string {
  return `{"game":${gameJson(game)},${fieldsOf(rest)}}`;
}

function gameJson({ view: { ruleset, log, ...view }, ...game }: GameDetails): string {
  // A play looks the same from every seat, and all views of it share its tiles.
  const entries = log.map((entry) => (entry.kind === 'play' ? once(entry.tiles, entry) : JSON.stringify(entry)));
  return `{${fieldsOf(game)},"view":{${fieldsOf(view)},"ruleset":${once(ruleset, ruleset)},"log":[${entries.join()}]}}`;
}

function fieldsOf(value: object): string {
  return JSON.stringify(value).slice(1, -1);
}

function once(key: object, value: object): string {
  const json = written.get(key) ?? JSON.stringify(value);
  written.set(key, json);
  return json;
}
