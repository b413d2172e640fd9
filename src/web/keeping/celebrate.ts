import { toast } from '../ui/toast.tsx';

export function celebrateKeptWords(words: readonly string[]): void {
  if (words.length === 0) return;
  const what = words.length === 1 ? 'a word you kept' : 'words you kept';
  toast(`You played ${new Intl.ListFormat('en').format(words)}, ${what}!`, { tone: 'good' });
}
