import { useEffect } from 'react';

const parts = { alert: '', page: '' };

function useTitlePart(part: keyof typeof parts, text: string): void {
  useEffect(() => {
    const write = (value: string): void => {
      parts[part] = value;
      document.title = [parts.alert, parts.page, 'Wordkeep'].filter(Boolean).join(' · ');
    };
    write(text);
    return () => write('');
  }, [part, text]);
}

/** Names the screen in the tab's title. */
export function usePageTitle(title: string): void {
  useTitlePart('page', title);
}

/** Puts something that needs the user at the very start of the tab's title. */
export function useTitleAlert(alert: string): void {
  useTitlePart('alert', alert);
}
