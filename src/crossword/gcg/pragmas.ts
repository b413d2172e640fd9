import { type Refused, refuse } from '../../core/refusal.ts';
import type { Warning } from '../warnings.ts';
import { shortened } from './players.ts';

type Pragmas = ReadonlyMap<string, string>;

/** The lists that both macondo and MAGPIE can load by name, and play with English tiles. */
const WELL_KNOWN_LIST = /^(?:CSW|NWL|TWL)\d\dX?$/i;
/** They refuse a pragma that they do not know, so any other list is named in a sentence. */
const PLAYED_WITH = 'Played in Wordkeep with the word list ';

const STANDARD_BOARD = /^(?:CrosswordGame|standard(?:15)?|classic|15x15|)$/i;
const ENGLISH_TILES = /^(?:english|en|standard|classic|)$/i;
/** With no `#tile-distribution`, other programs take the tiles from the start of the list's name. */
const TILES_BY_LIST = {
  Catalan: /^DISC/i,
  Dutch: /^DSW/i,
  French: /^(?:FRA|ODS)/i,
  German: /^(?:RD\d|Deutsch|CGL)/i,
  Norwegian: /^NSF/i,
  Polish: /^OSPS/i,
  Slovene: /^SLV/i,
  Spanish: /^FI[SL]E/i,
  Swedish: /^Swedish/i,
};

export function readPragmas(lines: readonly string[]): Map<string, string> {
  const pragmas = new Map<string, string>();
  for (const line of lines) {
    const [, name, value = ''] = /^#(\S+)(.*)$/.exec(line) ?? [];
    if (name) pragmas.set(name.toLowerCase(), value.trim());
  }
  return pragmas;
}

export function wordListPragma(name: string): string {
  return WELL_KNOWN_LIST.test(name) ? `#lexicon ${name.toUpperCase()}` : `#description ${PLAYED_WITH}${name}`;
}

/** The name of the list in a file that we wrote. */
export function ourWordListIn(pragmas: Pragmas): string | undefined {
  const description = pragmas.get('description');
  return description?.startsWith(PLAYED_WITH) ? description.slice(PLAYED_WITH.length) : undefined;
}

export function wordListIn(pragmas: Pragmas): string | undefined {
  return ourWordListIn(pragmas) ?? pragmas.get('lexicon');
}

/** The refusal of a file that declares a board or tiles that we do not have. */
export function refuseOtherSet(pragmas: Pragmas): Refused<'bad-gcg'> | undefined {
  const declared = (names: string[], ours: RegExp): string | undefined =>
    names.map((name) => pragmas.get(name) ?? '').find((value) => !ours.test(value));
  const board = declared(['board-layout', 'game-board'], STANDARD_BOARD) ?? declared(['game-type'], /^(?!.*super)/i);
  if (board) {
    return refuse('bad-gcg/board', { name: shortened(board) });
  }
  const tileSet = declared(['tile-distribution', 'tile-set'], ENGLISH_TILES);
  if (tileSet) return refuse('bad-gcg/tile-set', { name: shortened(tileSet) });
  const tile = declared(['tile'], /^(?:[A-Z?]\s|$)/i)?.split(/\s/)[0];
  return tile ? refuse('bad-gcg/tile', { tile: shortened(tile) }) : undefined;
}

/** The likely cause when English tiles do not fit a game: its word list is of another language. */
export function refuseOtherLanguage(pragmas: Pragmas): Refused<'bad-gcg'> | undefined {
  const list = pragmas.get('lexicon') ?? '';
  const [language] = Object.entries(TILES_BY_LIST).find(([, names]) => names.test(list)) ?? [];
  return language ? refuse('bad-gcg/language', { language, list: shortened(list) }) : undefined;
}

/** A warning for a game on our board whose rules differ, such as one in which any anagram of a word may be played. */
export function otherRulesIn(pragmas: Pragmas): Warning[] {
  const type = pragmas.get('game-type') ?? '';
  if (/^(?:classic|standard|crossword(?:game)?|)$/i.test(type)) return [];
  return [{ kind: 'other-rules', gameType: shortened(type) }];
}
