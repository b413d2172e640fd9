import { type ReactNode, useState } from 'react';
import type { ImportPreview } from '../../contract/imports.ts';
import { Select } from '../ui/field.tsx';
import { CONTROLS, columnOptions, type TableChoices } from './column-picker.tsx';
import styles from './import.module.css';

interface ReadingPickerProps {
  /** Nothing, if the file was refused. */
  readonly preview: ImportPreview | undefined;
  readonly isFile: boolean;
  readonly choices: TableChoices;
  readonly onChange: (choices: TableChoices) => void;
}

type Choice = 'encoding' | 'tags' | 'loneLines' | 'quotes';

const ENCODINGS = {
  'utf-8': 'Unicode (UTF-8)',
  'utf-16': 'Unicode (UTF-16)',
  'windows-1252': 'Western (windows-1252)',
  macintosh: 'Western (old Mac)',
  'windows-1250': 'Central European (windows-1250)',
  'iso-8859-2': 'Central European (iso-8859-2)',
  'windows-1257': 'Baltic (windows-1257)',
  'windows-1254': 'Turkish (windows-1254)',
  'windows-1258': 'Vietnamese (windows-1258)',
  'windows-1251': 'Cyrillic (windows-1251)',
  'koi8-r': 'Cyrillic (koi8-r)',
  'windows-1253': 'Greek (windows-1253)',
  'windows-1255': 'Hebrew (windows-1255)',
  'windows-1256': 'Arabic (windows-1256)',
  cp874: 'Thai (cp874)',
  cp932: 'Japanese (cp932, Shift JIS)',
  gb18030: 'Simplified Chinese (gb18030)',
  big5: 'Traditional Chinese (big5)',
  cp949: 'Korean (cp949)',
};

/** The choices that few files need. They open by themselves when a warning names one. */
export function ReadingPicker({ preview, isFile, choices, onChange }: ReadingPickerProps): ReactNode {
  const { layout, report } = preview ?? {};
  const isText = report ? ['table', 'anki-text', 'markdown'].includes(report.format) : true;
  const isTable = layout !== undefined && report?.format !== 'anki-text';
  const isSplit = isTable && layout.separator !== undefined;
  const spare = layout
    ? columnOptions(layout).filter(([number]) => ![layout.front, layout.back].includes(Number(number)))
    : [];
  const offers: Record<Choice, false | Record<string, string>> = {
    encoding: isFile && isText && ENCODINGS,
    tags: isTable && spare.length > 0 && { ...Object.fromEntries(spare), none: 'None' },
    loneLines: isSplit && { skip: 'Skip them', front: 'Start the front below', back: 'End the back above' },
    quotes: isSplit && { true: 'Quote a cell', false: 'Are only text' },
  };
  const offered = (Object.keys(offers) as Choice[]).filter((choice) => offers[choice]);
  const isNamed = report?.assumptions?.some(({ option }) => offered.some((choice) => choice === option)) ?? false;
  const [isOpen, setOpen] = useState(false);
  if (offered.length === 0) return null;
  return (
    <details open={isOpen || isNamed} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className={styles.more}>More ways to read it</summary>
      <div className={styles.choices}>
        {offered.map((choice) => (
          <Select
            key={choice}
            label={CONTROLS[choice]}
            value={choices[choice] ?? ''}
            options={[['', 'Automatic'], ...Object.entries<string>(offers[choice] || {})]}
            onChange={(value) => onChange({ ...choices, [choice]: value || undefined })}
          />
        ))}
      </div>
    </details>
  );
}
