import { type ReactNode, useState } from 'react';
import { emptyBoard } from '../../crossword/board.ts';
import { MAX_NAME_LENGTH } from '../../crossword/gcg/players.ts';
import { standard } from '../../crossword/ruleset.ts';
import { withRack } from '../../crossword/sheet/edit.ts';
import { Button } from '../ui/button.tsx';
import { Choice, Select, TextArea, TextField } from '../ui/field.tsx';
import { RackField } from './move-entry.tsx';
import styles from './panels.module.css';
import type { Bench } from './use-bench.ts';
import type { Engine } from './use-engine.ts';
import { nameOf } from './wording.ts';
import { relabelled, setUp } from './work.ts';

export function SetUpPanel({ bench, engine }: { bench: Bench; engine: Engine }): ReactNode {
  const { work, sheet, at, moment, position, faults, change } = bench;
  const { players } = sheet;
  const placeOf = (seat: number): number => (seat - bench.seat + players.length) % players.length;
  return (
    <>
      <p className="muted small">
        Choose a square and type. Choose it again to turn the arrow. Shift, or ? first, makes a letter a blank.
      </p>
      {players.map((name, seat) => (
        <div key={seat} className={styles.player}>
          <TextField
            label={`Player ${seat + 1}`}
            value={name}
            maxLength={MAX_NAME_LENGTH}
            onChange={({ target }) =>
              change(relabelled(work, { players: players.with(seat, target.value) }), `name ${seat}`)
            }
          />
          <RackField
            label="Rack"
            aria-label={`Rack of ${nameOf(sheet, seat)}`}
            value={position.racks[placeOf(seat)] ?? ''}
            disabled={seat !== bench.seat && sheet.entries.length > 0}
            aria-invalid={faults.some(({ racks }) => racks.includes(placeOf(seat))) || undefined}
            onChange={(rack) => change({ ...work, sheet: withRack(sheet, at, seat, rack) }, `rack ${at} ${seat}`)}
          />
          <NumberField
            label="Score"
            name={`Score of ${nameOf(sheet, seat)}`}
            pattern={/^-?\d{0,4}$/}
            value={moment.scores[seat] ?? 0}
            onChange={(score) => change(setUp(work, { scores: moment.scores.with(seat, score) }), `score ${seat}`)}
          />
        </div>
      ))}
      <Choice
        label="To move"
        value={String(bench.seat)}
        options={players.map((_, seat) => ({ value: String(seat), label: nameOf(sheet, seat) }))}
        onChange={(seat) => change(setUp(work, { toMove: Number(seat) }))}
      />
      <div className={styles.pair}>
        <Select
          label="Word list"
          value={engine.list}
          options={engine.lists.map((name) => [name, name])}
          onChange={(wordList) => change(relabelled(work, { wordList }))}
        />
        <NumberField
          label="Scoreless turns"
          name="Scoreless turns"
          pattern={/^\d?$/}
          value={moment.scorelessTurns}
          onChange={(scorelessTurns) => change(setUp(work, { scorelessTurns }), 'scoreless')}
        />
      </div>
      <TextField
        label="Title"
        value={sheet.title}
        maxLength={MAX_NAME_LENGTH}
        onChange={({ target }) => change(relabelled(work, { title: target.value }), 'title')}
      />
      <TextArea
        label="Note"
        rows={2}
        value={sheet.note}
        onChange={({ target }) => change(relabelled(work, { note: target.value }), 'note')}
      />
      <Button onClick={() => change(setUp(work, { board: emptyBoard(standard) }))}>Take all tiles off</Button>
    </>
  );
}

interface NumberFieldProps {
  readonly label: string;
  readonly name: string;
  /** What may stand in the box while it is being typed in. */
  readonly pattern: RegExp;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

function NumberField({ label, name, pattern, value, onChange }: NumberFieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  return (
    <TextField
      label={label}
      aria-label={name}
      inputMode="numeric"
      value={typed ?? value}
      onFocus={({ target }) => target.select()}
      onBlur={() => setTyped(undefined)}
      onChange={({ target }) => {
        if (!pattern.test(target.value)) return;
        setTyped(target.value);
        onChange(Number(target.value) || 0);
      }}
    />
  );
}
