import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { senseOf } from './derived.ts';
import type { Sense } from './wordnet.ts';

// Debian's dict-gcide is the 1913 Webster with later additions, and names the source under each sense. Only what it
// marks as wholly from 1913 is in the public domain, and only that is read.

/** An entry's first sense, which either explains the word or points to another. */
type Entry = { readonly partOfSpeech: string; readonly isObsolete: boolean } & (
  | { readonly gloss: string }
  | { readonly sameAs: string; readonly isForm: boolean }
);

const SOURCE = /\[(?:[^\][]*(?:Webster|WordNet|PJC|Century)[^\][]*|[A-Z]{2,3})\]\s*(?:\w+\s*)?$/m;
const PUBLIC_DOMAIN = /^\[(?:1913 Webster|Webster 1913 Suppl\.)\]/;
const PARTS_OF_SPEECH: Record<string, string> = {
  n: 'noun',
  v: 'verb',
  a: 'adjective',
  adv: 'adverb',
  prep: 'preposition',
  conj: 'conjunction',
  pron: 'pronoun',
  interj: 'interjection',
};
const POINTER =
  /^(?:See|Same as|The same as|(?:An? )?(?:[Oo]bs\.|[Oo]bsolete|[Oo]ld|[Vv]ariant|[Cc]ontraction|[Cc]orruption)(?: form| spelling)? of) (?:the |\d\w+ )?\{(\w+)\}/;
const FORM = /^(?:(?:obs|imp|p|pr|pl|sing|pres|pers|[123]d|n|v)\.?,? |& |(?:archaic|strong) )*of \{(\w+)\}/i;
/** How 1913 spoke of other peoples, faiths and the ill. A word is better left with no meaning. Model-labelled. */
const DATED =
  /\b(?:negr[oe]|savages|barbarous|uncivilized|mohammed|mahomet|moslem|heathen|infidel|pagan|papist|popish|romish|mulatto|half-breed|hindoo|hottentot|ka[f]+ir|esquimau|eskimo|g[iy]ps[yi]|jew\b|chinam[ae]n|coolie|idiot|imbecile|lunatic|cripple|wench|slut|strumpet|harlot|hussy|effeminate|aborigin|races?\b)/i;
const LONGEST_GLOSS = 170;

/**
 * The first sense of each of a word's entries, the obsolete ones last. Another spelling gets the meaning of the usual
 * one, and an old inflection that of its base, from `modern` where that has it.
 */
export function readWebster(modern: ReadonlyMap<string, readonly Sense[]>): Map<string, Sense[]> {
  const entries = readEntries();
  function glossFor(word: string, entry: Entry): string | undefined {
    if ('gloss' in entry) return entry.isObsolete ? `${entry.gloss} (obsolete)` : entry.gloss;
    const { sameAs, isForm, partOfSpeech } = entry;
    const old = entries.get(sameAs)?.filter((other) => other.partOfSpeech === partOfSpeech) ?? [];
    // A pointer does not say which of several entries it means, nor, unless it is a spelling, which sense.
    if (old.length > 1 || !(isForm || areSpelledAlike(word, sameAs))) return undefined;
    const recent = modern.get(sameAs)?.filter((other) => other.partOfSpeech === partOfSpeech) ?? [];
    const meant = (isForm ? [...recent, ...old] : [...old, ...recent]).find((one) => 'gloss' in one);
    return meant && `${isForm ? 'an old form of' : 'same as'} ${sameAs.toUpperCase()}: ${meant.gloss}`;
  }
  const senses = new Map<string, Sense[]>();
  for (const [word, all] of entries) {
    const glosses = new Map(
      all
        .filter((entry) => 'gloss' in entry || entry.sameAs !== word)
        .toSorted((a, b) => Number(a.isObsolete) - Number(b.isObsolete))
        .map((entry) => [glossFor(word, entry), entry.partOfSpeech]),
    );
    const found = [...glosses].flatMap(([gloss, partOfSpeech]) => (gloss ? senseOf(partOfSpeech, gloss) : []));
    if (found.length > 0) senses.set(word, found);
  }
  return senses;
}

function areSpelledAlike(a: string, b: string): boolean {
  const shared = [...a].filter((letter) => b.includes(letter)).length;
  return Math.abs(a.length - b.length) <= 2 && shared >= 0.6 * a.length;
}

/** The entries of each word, in lower case, in the dictionary's order. */
function readEntries(): Map<string, Entry[]> {
  const text = gunzipSync(readFileSync('/usr/share/dictd/gcide.dict.dz')).toString('latin1');
  const entries = new Map<string, Entry[]>();
  const spellings: [string, Entry][] = [];
  const add = (word: string, entry: Entry): void => void entries.set(word, [...(entries.get(word) ?? []), entry]);
  for (const article of text.split(/\n\n(?=\S.* \\)/)) {
    const source = SOURCE.exec(article);
    if (!source || !PUBLIC_DOMAIN.test(source[0])) continue;
    const opening = withPlainLetters(article.slice(0, source.index));
    const words = [...opening.matchAll(/(?:^|[,\\] +|\bor )([A-Z][a-z]+) \\/g)].map(([, word = '']) =>
      word.toLowerCase(),
    );
    const entry = parseEntry(opening);
    if (!entry || !words[0]) continue;
    for (const word of words) add(word, entry);
    const others = /\[(?:Written|Spelt|Spelled)\s+also([^\]]*)\]/.exec(opening)?.[1] ?? '';
    const { partOfSpeech, isObsolete } = entry;
    for (const [, other = ''] of others.matchAll(/\{([a-z]+)\}/g)) {
      spellings.push([other, { partOfSpeech, isObsolete, sameAs: words[0], isForm: false }]);
    }
  }
  for (const [word, entry] of spellings) add(word, entry);
  return entries;
}

/** An article is a heading (spellings, part of speech, origin, field), and then its senses from the next line on. */
function parseEntry(article: string): Entry | undefined {
  const isObsolete = /\[Obs\b|\bobs\. /.test(article);
  const bare = withoutAll(withoutAll(article.replace(/\\[^\\]*\\/g, '\\'), /\[[^\][]*\]/g), /\([^()]*\)/g);
  const [heading = '', ...lines] = bare.slice(bare.lastIndexOf('\\') + 1).split('\n');
  // A heading that runs on to a second line has only abbreviations and forms in braces there.
  const start = lines.findIndex((line) => /^\s*(?:1\.\s+)?(?:[A-Z]|(?:imp|p|pl|obs)\..* of \{|of \{)/.test(line));
  const label = [heading, ...lines.slice(0, start)].join(' ');
  const [paragraph = ''] = lines
    .slice(start)
    .join('\n')
    .split(/\n\s*\n(?=\s*\S)|\n\s+2\. /);
  const sense = paragraph
    .replace(/^\s*1\./, '')
    .replace(/\s+/g, ' ')
    .replace(/ ([,.;])/g, '$1')
    .trim();
  if (start < 0 || /\bprop\./.test(label)) return undefined;

  const named = /(?:^|[\s,])(n|v|a|adv|prep|conj|pron|interj)\./.exec(label)?.[1];
  const formOf = FORM.exec(sense)?.[1];
  if (formOf) {
    const partOfSpeech = /\b(?:imp|p|pres)\./.test(label + sense) ? 'verb' : 'noun';
    return { partOfSpeech, isObsolete, sameAs: formOf.toLowerCase(), isForm: true };
  }
  const partOfSpeech = PARTS_OF_SPEECH[named ?? ''];
  if (!partOfSpeech) return undefined;
  const sameAs = POINTER.exec(sense)?.[1];
  if (sameAs) return { partOfSpeech, isObsolete, sameAs: sameAs.toLowerCase(), isForm: false };
  const gloss = glossOf(sense);
  return gloss ? { partOfSpeech, isObsolete, gloss } : undefined;
}

/** The first sentence, without its examples and asides, in WordNet's style: no capital and no full stop. */
function glossOf(sense: string): string | undefined {
  const [sentence = ''] = sense
    .replace(/[{}]/g, '')
    .split(/(?<!\b(?:St|Mt|[A-Z]|esp|i\. e|viz))\.(?: |$)|[;,:]? +(?:-- ?|")|[;:,] (?:as|thus),/);
  const clauses = sentence.split('; ');
  const fitting = clauses.filter((_, at) => clauses.slice(0, at + 1).join('; ').length <= LONGEST_GLOSS).join('; ');
  const gloss = (fitting || sentence.slice(0, sentence.lastIndexOf(', ', LONGEST_GLOSS) + 1)).replace(/[,;: ]+$/, '');
  const isWhole =
    /^[A-Z][\w ,;:'/-]+$/.test(gloss) &&
    !/^(?:See|Same as|Cf|Note|Alt|A word|A city|A genus of [A-Z])\b|\bsee\b [A-Z]/.test(gloss);
  return isWhole && !DATED.test(sense) ? gloss.charAt(0).toLowerCase() + gloss.slice(1) : undefined;
}

/** An accented letter is written in brackets, as `['e]`, `[imac]` or `[ae]`. */
function withPlainLetters(text: string): string {
  return text.replace(/\[(?:['"`^=~.,*-]([a-zA-Z]{1,2})|([a-z])\^|([ao]e)|([a-z])(?:mac|um))\]/g, '$1$2$3$4');
}

/** Removes nested brackets from the inside out, and keeps the line that the last of them ended. */
function withoutAll(text: string, innermost: RegExp): string {
  const less = text.replace(innermost, '');
  return less === text ? text : withoutAll(less, innermost);
}
