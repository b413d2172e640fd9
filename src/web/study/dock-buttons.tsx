import type { ReactNode } from 'react';
import { describeWait, GRADE_NAMES, type Grade } from '../../cards/grade.ts';
import type { StudyCard } from '../../contract/study.ts';
import { Button } from '../ui/button.tsx';
import styles from './study.module.css';
import { useKeys } from './use-keys.ts';

interface GradeProps {
  readonly grades: StudyCard['grades'];
  /** The grade that Enter gives. */
  readonly suggested: Grade | undefined;
  readonly onGrade: (grade: Grade) => void;
}

export function GradeButtons({ grades, suggested, onGrade }: GradeProps): ReactNode {
  useKeys({
    ...Object.fromEntries(grades.map(({ grade }) => [grade, () => onGrade(grade)])),
    enter: suggested && (() => onGrade(suggested)),
  });
  return (
    <fieldset aria-label="How well did you know it?" className={styles.grades}>
      {grades.map(({ grade, waitMinutes }) => (
        <Button
          key={grade}
          variant={grade === suggested ? 'primary' : 'secondary'}
          autoFocus={grade === suggested}
          aria-keyshortcuts={String(grade)}
          onClick={() => onGrade(grade)}
        >
          {GRADE_NAMES[grade]} <small>{describeWait(waitMinutes)}</small>
        </Button>
      ))}
    </fieldset>
  );
}

export function ChoiceButtons(props: { choices: readonly string[]; onChoose: (choice: string) => void }): ReactNode {
  const { choices, onChoose } = props;
  useKeys(Object.fromEntries(choices.map((choice, index) => [index + 1, () => onChoose(choice)])));
  return (
    <fieldset aria-label="Choose the answer" className={styles.choices}>
      {choices.map((choice, index) => (
        <Button key={choice} aria-keyshortcuts={String(index + 1)} onClick={() => onChoose(choice)}>
          <kbd aria-hidden>{index + 1}</kbd>
          <span dir="auto">{choice}</span>
        </Button>
      ))}
    </fieldset>
  );
}
