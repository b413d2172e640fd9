import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { KeptWord } from '../../contract/kept-words.ts';
import { counted } from '../../core/text.ts';
import { api } from '../api/client.ts';
import { keptWordsChanged } from '../api/keeping.ts';
import { IconButton } from '../ui/button.tsx';
import { ConfirmRequest } from '../ui/dialog.tsx';
import { Badge } from '../ui/states.tsx';
import { TileWord } from '../ui/tile.tsx';
import { Definition } from './definition.tsx';

const ORIGINS: Readonly<Record<KeptWord['source'], string>> = {
  review: 'Missed in a game',
  tap: 'Kept by you',
  refused: 'You tried it, but it is not in the word list',
  'mixed-in': 'A real word, to set beside one that was refused',
  hangman: 'Missed in Hangman',
};

export function KeptWordList({ words }: { words: readonly KeptWord[] }): ReactNode {
  const [dropping, setDropping] = useState<KeptWord>();
  const close = (): void => setDropping(undefined);
  return (
    <>
      <ul className="plain-list divided">
        {words.map((kept) => (
          <li key={kept.id}>
            <KeptWordFace kept={kept} />
            <IconButton icon={X} label={`Drop ${kept.word}`} onClick={() => setDropping(kept)} />
          </li>
        ))}
      </ul>
      {dropping && (
        <ConfirmRequest
          title={`Drop ${dropping.word}?`}
          action="Drop it"
          send={() => api.dropKeptWord({ id: dropping.id }).then(keptWordsChanged).finally(close)}
          onClose={close}
        >
          Its card leaves your “Missed words” deck, with its progress.
        </ConfirmRequest>
      )}
    </>
  );
}

function KeptWordFace({ kept }: { kept: KeptWord }): ReactNode {
  const { word, source, meaning, turn, timesMissed, timesUsed, pointsEarned, practicePoints, learned } = kept;
  return (
    <div>
      <div className="row">
        <TileWord word={word} size={`min(1.8rem, ${60 / word.length}vw)`} />
        {source === 'refused' && <Badge tone="bad">Not a word</Badge>}
        {timesMissed > 1 && <Badge tone="warn">Missed {timesMissed} times</Badge>}
        {learned && <Badge tone="good">Learned</Badge>}
        {timesUsed > 0 && <Badge tone="accent">Played {counted(timesUsed, 'time')}</Badge>}
        {pointsEarned > 0 && <Badge tone="good">Earned {counted(pointsEarned, 'point')}</Badge>}
        {practicePoints > 0 && <Badge>{counted(practicePoints, 'point')} in practice</Badge>}
      </div>
      {meaning && (
        <p className="small">
          <Definition text={meaning} />
        </p>
      )}
      <p className="muted small">{turn ? <Link href={turn.href}>{turn.label}</Link> : ORIGINS[source]}</p>
    </div>
  );
}
