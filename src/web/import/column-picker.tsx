import { ArrowLeftRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ImportQuery, TableLayout } from '../../contract/imports.ts';
import { Button } from '../ui/button.tsx';
import { Checkbox, Select } from '../ui/field.tsx';
import styles from './import.module.css';

export type TableChoices = Pick<ImportQuery, keyof typeof CONTROLS | 'back'>;

/** The label of each option's control, by which a warning names it. */
export const CONTROLS = {
  front: 'Front',
  separator: 'Split at',
  header: 'The first row names the columns',
  encoding: 'Encoding',
  tags: 'Tags',
  loneLines: 'Lines with no separator',
  quotes: 'Quotation marks',
} as const;

interface ColumnPickerProps {
  readonly layout: TableLayout;
  readonly choices: TableChoices;
  /** Anki's text states its own columns, in lines that are no row of the table. */
  readonly offersHeader: boolean;
  readonly onChange: (choices: TableChoices) => void;
}

const SEPARATORS = ['comma', 'tab', 'semicolon', 'pipe', 'dash', 'colon', 'equals', 'space'];

export function columnOptions({ columns }: TableLayout): [number: string, label: string][] {
  return columns.map((name, index) => [`${index + 1}`, `${index + 1}: ${name || '(empty)'}`]);
}

export function ColumnPicker({ layout, choices, offersHeader, onChange }: ColumnPickerProps): ReactNode {
  const [front, back] = [choices.front ?? String(layout.front), choices.back ?? String(layout.back)];
  const separator = choices.separator ?? layout.separator;
  const swap = (): void => onChange({ ...choices, front: back, back: front });
  const choose = (side: 'front' | 'back', column: string): void =>
    column === (side === 'front' ? back : front)
      ? swap()
      : onChange({ ...choices, front, back, tags: choices.tags === column ? undefined : choices.tags, [side]: column });
  const columns = columnOptions(layout);

  return (
    <div className={styles.columns}>
      {columns.length > 1 && (
        <>
          <Select
            label={CONTROLS.front}
            value={front}
            options={columns}
            onChange={(column) => choose('front', column)}
          />
          <Select label="Back" value={back} options={columns} onChange={(column) => choose('back', column)} />
        </>
      )}
      {separator !== undefined && (
        <Select
          label={CONTROLS.separator}
          value={separator}
          options={[...new Set([...SEPARATORS, separator])].map((name) => [name, name])}
          onChange={(chosen) =>
            onChange({ ...choices, separator: chosen, front: undefined, back: undefined, tags: undefined })
          }
        />
      )}
      {columns.length > 1 && (
        <Button icon={ArrowLeftRight} onClick={swap}>
          Swap
        </Button>
      )}
      {offersHeader && (
        <Checkbox
          label={CONTROLS.header}
          checked={choices.header ? choices.header === 'true' : layout.header}
          onChange={(event) => onChange({ ...choices, header: event.target.checked ? 'true' : 'false' })}
        />
      )}
    </div>
  );
}
