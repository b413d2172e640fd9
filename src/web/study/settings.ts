import type { SettingsView } from '../../contract/study.ts';
import { api } from '../api/client.ts';

export function deviceTimeZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** A learner with no settings yet takes this device's time zone. It does not follow the device after that. */
export async function loadSettings(): Promise<SettingsView> {
  const settings = await api.get<SettingsView>('/study/settings');
  if (settings.saved) return settings;
  // The server may not know a zone that the browser does, which is no reason not to study.
  return api.patch<SettingsView>('/study/settings', { timeZone: deviceTimeZone() }).catch(() => settings);
}
