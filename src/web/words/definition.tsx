import type { ReactNode } from 'react';

/** A word's meaning as a dictionary sets it: "(noun) a fire" gets its part of speech in italics. */
export function Definition({ text }: { text: string }): ReactNode {
  const [, partOfSpeech, rest] = /^\(([a-z]+)\) (.*)$/s.exec(text) ?? [];
  if (!partOfSpeech) return text;
  return (
    <>
      <i className="muted">{partOfSpeech}</i> {rest}
    </>
  );
}
