// The settings of `anthropic:claude-agent-sdk`, and the options of the SDK that they become.

import { resolve } from 'node:path';
import { type Fields, fieldsOf, GateError, itemsOf } from '@llm-gate/core/base';
import type { Runtime } from '../runtime.ts';
import { listServers } from './mcp-servers.ts';

/** The SDK has these under the same names, in camel case. */
const PASSED = [
  'model',
  'fallback_model',
  'max_turns',
  'max_thinking_tokens',
  'max_budget_usd',
  'task_budget',
  'thinking',
  'effort',
  'betas',
  'permission_mode',
  'allow_dangerously_skip_permissions',
  'disallowed_tools',
  'tools',
  'skills',
  'agent',
  'agents',
  'output_format',
  'sandbox',
  'setting_sources',
  'strict_mcp_config',
  'persist_session',
  'executable',
  'executable_args',
  'extra_args',
];
/** These too, with their paths starting at the config's folder. */
const PATHS = ['settings', 'additional_directories', 'path_to_claude_code_executable'];
const TRANSLATED = [
  'apiKey',
  'apiKeyRequired',
  'env',
  'working_dir',
  'plugins',
  'mcp',
  'custom_system_prompt',
  'append_system_prompt',
  'custom_allowed_tools',
  'append_allowed_tools',
  'allow_all_tools',
];

export const AGENT_SETTINGS = [...PASSED, ...PATHS, ...TRANSLATED];

const READING_TOOLS = ['Glob', 'Grep', 'LS', 'Read'];
const CLAUDE_CODE = { type: 'preset', preset: 'claude_code' };

/** Throws for settings that contradict each other. */
export function agentOptions(config: Fields, runtime: Runtime): Fields & { cwd?: string } {
  const { folder } = runtime;
  const { working_dir, custom_allowed_tools: custom, append_allowed_tools: appended, allow_all_tools } = config;
  if ([custom, appended, allow_all_tools].filter(Boolean).length > 1)
    throw new GateError('keep only one of "custom_allowed_tools", "append_allowed_tools" and "allow_all_tools".');
  if (config.permission_mode === 'bypassPermissions' && config.allow_dangerously_skip_permissions !== true)
    throw new GateError('the mode bypassPermissions also needs "allow_dangerously_skip_permissions: true".');
  const placed = (path: unknown): unknown =>
    Array.isArray(path) ? path.map(placed) : typeof path === 'string' ? resolve(folder, path) : path;
  const allowed = [custom ?? [working_dir ? READING_TOOLS : [], appended ?? []]].flat(3).map(String);
  const implied = [
    ...([config.skills ?? []].flat().length > 0 ? ['Skill'] : []),
    ...(config.agents ? ['Task'] : []),
    ...(config.permission_mode === 'plan' ? ['ExitPlanMode'] : []),
  ];
  const given = [...PASSED, ...PATHS]
    .filter((key) => config[key] !== undefined)
    .map((key) => [
      key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()),
      PATHS.includes(key) ? placed(config[key]) : config[key],
    ]);
  return {
    cwd: working_dir ? resolve(folder, String(working_dir)) : undefined,
    systemPrompt: config.custom_system_prompt ?? { ...CLAUDE_CODE, append: config.append_system_prompt },
    allowedTools: allow_all_tools ? undefined : allowed,
    tools: allow_all_tools ? CLAUDE_CODE : [...new Set([...allowed, ...implied])],
    permissionMode: 'default',
    // The settings of the machine must not decide a test.
    settingSources: [],
    strictMcpConfig: true,
    plugins: itemsOf(config.plugins).map((plugin) => ({ ...plugin, path: placed(plugin.path) })),
    mcpServers: serversOf(fieldsOf(config.mcp), runtime),
    ...Object.fromEntries(given),
  };
}

function serversOf(settings: Fields, runtime: Runtime): Fields {
  return Object.fromEntries(
    listServers(settings, runtime).map(({ name, ...server }) => [
      name,
      { type: 'url' in server ? 'http' : 'stdio', ...server },
    ]),
  );
}
