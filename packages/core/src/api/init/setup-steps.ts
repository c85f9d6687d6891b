/** How a project's dependencies are installed. Paths run from the root of the repository, and a `folder` ends with a slash. */
export type Toolchain = { folder: string; versionFile?: string } & (
  | { manager: 'uv' | 'poetry' }
  /** `source` is a requirements file, or `.` for the project itself. */
  | { manager: 'pip'; source?: string }
  | { manager: 'npm'; isLocked: boolean }
  /** `isPinned` if package.json names the manager's version. */
  | { manager: 'pnpm'; isPinned: boolean }
  | { manager: 'yarn'; isClassic: boolean }
);

export interface SetupStep {
  uses?: string;
  run?: string;
  'working-directory'?: string;
  with?: Record<string, string>;
  env?: Record<string, string>;
}

/** A workflow's steps that install the dependencies where a run finds them: in `.venv`, `node_modules` or the system's Python. */
export function setupSteps(toolchain: Toolchain): SetupStep[] {
  const { folder, versionFile } = toolchain;
  const run = (command: string, env?: SetupStep['env']): SetupStep => ({
    run: command,
    'working-directory': folder.slice(0, -1) || undefined,
    env,
  });
  const setUp = (language: string, version: string): SetupStep => ({
    uses: `actions/setup-${language}@v6`,
    with: versionFile ? { [`${language}-version-file`]: versionFile } : { [`${language}-version`]: version },
  });
  const [python, node] = [setUp('python', '3.13'), setUp('node', '24')];
  switch (toolchain.manager) {
    case 'uv':
      return [{ uses: 'astral-sh/setup-uv@v7' }, run('uv sync')];
    case 'poetry':
      return [
        python,
        { run: 'pipx install poetry' },
        run('poetry install --no-root', { POETRY_VIRTUALENVS_IN_PROJECT: 'true' }),
      ];
    case 'pip': {
      const { source } = toolchain;
      return source ? [python, run(`pip install ${source === '.' ? '-e' : '-r'} ${source}`)] : [python];
    }
    case 'npm':
      return [node, run(toolchain.isLocked ? 'npm ci' : 'npm install')];
    case 'pnpm': {
      const version: SetupStep['with'] = toolchain.isPinned
        ? { package_json_file: `${folder}package.json` }
        : { version: '10' };
      return [{ uses: 'pnpm/action-setup@v4', with: version }, node, run('pnpm install --frozen-lockfile')];
    }
    case 'yarn':
      if (toolchain.isClassic) return [node, run('yarn install --frozen-lockfile')];
      // The application is not started by Yarn, so it cannot use Plug'n'Play.
      return [node, { run: 'corepack enable' }, run('yarn install --immutable', { YARN_NODE_LINKER: 'node-modules' })];
  }
}
