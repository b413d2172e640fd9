import { counted } from '../../core/text.ts';
import { listed } from '../line-problems.ts';

/** One file makes one deck. Where it holds several, their shared parent names it, and each becomes a tag. */
export function mergeDeckNames(allNames: Iterable<string>): { name?: string; tagged: boolean; warnings: string[] } {
  const names = [...new Set(allNames)].filter(Boolean);
  const [first = [], ...others] = names.map((name) => name.split('::'));
  const differsAt = first.findIndex((part, depth) => others.some((path) => path[depth] !== part));
  const shared = (differsAt < 0 ? first : first.slice(0, differsAt)).join('::');
  const tagged = names.length > 1;
  const warning = `${counted(names.length, 'deck')} became one, and each card has its deck as a tag: ${listed(names)}.`;
  return {
    name: shared === '' || shared === 'Default' ? undefined : shared,
    tagged,
    warnings: tagged ? [warning] : [],
  };
}
