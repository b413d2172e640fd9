export const PICTURES = ['gallows', 'snowman'] as const;
export type Picture = (typeof PICTURES)[number];

/** Each drawing is given whole, beside a mask that says which miss adds each character. 0 is there from the start. */
const DRAWINGS: Record<Picture, readonly (readonly [drawing: string, mask: string])[]> = {
  gallows: [
    ['  +---+  ', '  00000  '],
    ['  |   |  ', '  0   1  '],
    ['  |   O  ', '  0   2  '],
    ['  |  /|\\ ', '  0  435 '],
    ['  |  / \\ ', '  0  6 7 '],
    ['=====    ', '00000    '],
  ],
  snowman: [
    ['    _[_]_    ', '    77777    '],
    ['    (o.o)    ', '    36663    '],
    [' \\-(  :  )-/ ', ' 442  5  244 '],
    ['  (       )  ', '  1       1  '],
    ['~~~~~~~~~~~~~', '0000000000000'],
  ],
};

/** The picture as lines of text, with one part for each miss. */
export function drawPicture(picture: Picture, misses: number): string {
  return DRAWINGS[picture]
    .map(([drawing, mask]) => drawing.replace(/\S/g, (mark, at: number) => (Number(mask[at]) <= misses ? mark : ' ')))
    .map((line) => line.trimEnd())
    .join('\n');
}
