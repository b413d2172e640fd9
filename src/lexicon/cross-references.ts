import { spellingOf } from './spelling.ts';

/** Club lists write `<walk=v>` for a form of the verb WALK, and `{walk=v}` where a definition uses that verb. */
const REFERENCE = /[<{](\p{L}+)=(\w+)[>}]|^[Ss]ee (\p{Lu}{2,})\b/gu;
const MOST_STEPS = 3;

/** A definition with the meaning of each word that it refers to. */
export function followReferences(
  definition: string,
  meaningsOf: (word: string) => string[],
  steps = MOST_STEPS,
): string {
  let isFirst = true;
  return definition.replace(REFERENCE, (whole, marked?: string, partOfSpeech?: string, seen?: string) => {
    const word = marked ?? seen ?? '';
    // Only one reference of each is followed, so that a list cannot make a definition grow without bound.
    const senses = steps > 0 && isFirst ? meaningsOf(spellingOf(word)).flatMap((text) => text.split(' / ')) : [];
    isFirst = false;
    const sense = senses.find((text) => text.includes(`[${partOfSpeech}`)) ?? senses[0];
    const meaning = sense && followReferences(sense.replace(/ ?\[[^[\]]*\]$/, ''), meaningsOf, steps - 1);
    if (whole.startsWith('{')) return meaning ? `${word} (${meaning})` : word;
    const lead = `${seen ? 'see' : 'form of'} ${spellingOf(word)}`;
    return meaning ? `${lead}: ${meaning}` : lead;
  });
}
