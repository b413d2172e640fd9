import cliProgress, { type Params, type SingleBar } from 'cli-progress';

/** A bar on standard error, drawn only if that is a terminal. `label` gives the text that follows it. */
export function progressBar(total: number, label: (state: Params) => string): SingleBar {
  const { Format, Presets } = cliProgress;
  // Turning the terminal's line wrap off, as is the default, would outlast a Ctrl-C.
  const bar = new cliProgress.SingleBar(
    {
      format: (options, state) => `${Format.BarFormat(state.progress, options)} ${label(state)}`,
      barsize: 30,
      clearOnComplete: true,
      linewrap: true,
    },
    Presets.shades_classic,
  );
  if (process.env.TERM !== 'dumb') bar.start(total, 0);
  return bar;
}
