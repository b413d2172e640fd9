import { Dices } from 'lucide-react';
import { type ComponentProps, type ReactNode, type Ref, useRef } from 'react';
import { withRack } from '../../crossword/sheet/edit.ts';
import { tilesOffBoard } from '../../crossword/sheet/sheet.ts';
import { drawAtRandom, sortTiles, withoutTiles } from '../../crossword/tiles.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Form, TextField } from '../ui/field.tsx';
import styles from './bench.module.css';
import { readRack } from './typed-move.ts';
import type { Bench } from './use-bench.ts';
import type { Pen } from './use-pen.ts';
import { describeMove, nameOf } from './wording.ts';

export const TILE_TYPING = { autoComplete: 'off', autoCorrect: 'off', spellCheck: false } as const;

type RackFieldProps = Omit<ComponentProps<typeof TextField>, 'onChange'> & {
  readonly onChange: (rack: string) => void;
};

export function RackField({ onChange, ...rest }: RackFieldProps): ReactNode {
  return (
    <TextField
      {...TILE_TYPING}
      {...rest}
      data-rack
      autoCapitalize="characters"
      onChange={({ target }) => {
        // Written back at once, or the caret would jump to the end when a letter changes case.
        const caret = readRack(target.value.slice(0, target.selectionStart ?? undefined)).length;
        target.value = readRack(target.value);
        target.setSelectionRange(caret, caret);
        onChange(target.value);
      }}
    />
  );
}

interface MoveEntryProps {
  readonly bench: Bench;
  readonly pen: Pen;
  readonly rackRef: Ref<HTMLInputElement>;
  readonly onPlay: () => void;
}

/** The mover's rack and their move. Enter leads from one to the other, so a score sheet can be typed straight in. */
export function MoveEntry({ bench, pen, rackRef, onPlay }: MoveEntryProps): ReactNode {
  const { work, sheet, at, seat, rack, moment, faults } = bench;
  const moveBox = useRef<HTMLInputElement>(null);
  const setRack = (tiles: string, topic?: string): void =>
    bench.change({ ...work, sheet: withRack(sheet, at, seat, tiles) }, topic);

  function fillRack(): void {
    const size = moment.rackSizes[seat] ?? 0;
    const kept = rack.length < size ? rack : '';
    const pool = withoutTiles(tilesOffBoard(moment.board), kept) ?? '';
    const draw = drawAtRandom((bound) => Math.floor(Math.random() * bound));
    setRack(sortTiles(kept + draw(pool, Math.min(size - kept.length, pool.length))));
  }

  const laid = pen.tiles.length > 0 && pen.proposal?.ok ? pen.proposal.value : undefined;
  return (
    <Form className={styles.entry} onSubmit={onPlay}>
      <RackField
        ref={rackRef}
        label={`Rack of ${nameOf(sheet, seat)}`}
        hideLabel
        placeholder="Rack"
        value={rack}
        aria-invalid={faults.some(({ racks }) => racks.includes(0)) || undefined}
        enterKeyHint="next"
        onChange={(tiles) => setRack(tiles, `rack ${at}`)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          moveBox.current?.focus();
        }}
      />
      <IconButton icon={Dices} label="Fill the rack at random" onClick={fillRack} />
      <TextField
        {...TILE_TYPING}
        ref={moveBox}
        label="Move"
        hideLabel
        placeholder={laid ? describeMove(laid.move, laid.play) : '8H WORD'}
        value={pen.text}
        maxLength={80}
        autoCapitalize="none"
        enterKeyHint="go"
        onChange={({ target }) => pen.setText(target.value)}
      />
      <Button type="submit" variant="primary" size="small" disabled={!pen.proposal}>
        Play
      </Button>
    </Form>
  );
}
