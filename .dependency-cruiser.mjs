/** What each folder of `src` may import, besides itself and `core`. docs/architecture.md gives the reasons. */
const RULES = ['tables', 'lexicon', 'crossword', 'engine', 'hangman', 'cards'];
const MAY_IMPORT = {
  core: [],
  tables: [],
  lexicon: ['tables'],
  hangman: [],
  cards: [],
  crossword: ['lexicon'],
  engine: ['crossword', 'lexicon'],
  node: RULES,
  'deck-files': [...RULES, 'node'],
  contract: [...RULES, 'deck-files'],
  store: [
    ...RULES,
    'node/open-sqlite',
    'node/thread-guard',
    'node/secure-random',
    'node/make-folder',
    'node/read-user-file',
    'node/write-whole',
  ],
  app: [...RULES, 'contract', 'store', 'node', 'deck-files'],
  server: [...RULES, 'contract', 'app', 'node', 'deck-files'],
  cli: [...RULES, 'contract', 'server', 'app', 'node', 'deck-files'],
  web: [...RULES, 'contract', 'server/.*schemas'],
};

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
      name: `${folder}-imports-downward`,
      severity: 'error',
      from: { path: `^src/${folder}/` },
      to: { path: '^(src|test|bench|scripts)/', pathNot: `^src/(${[folder, 'core', ...allowed].join('|')})[/.]` },
    })),
    {
      name: 'browser-takes-only-types-from-server',
      severity: 'error',
      from: { path: '^src/web/' },
      to: { path: '^src/server/', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'rules-run-anywhere',
      severity: 'error',
      from: { path: `^src/(${['core', 'web', ...RULES].join('|')})/` },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'sql-stays-in-store',
      severity: 'error',
      from: { pathNot: '^src/store/' },
      to: { path: 'node_modules/(kysely|pg)/' },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    { name: 'no-unknown-imports', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: 'node_modules',
    exclude: '\\.test\\.ts$',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
