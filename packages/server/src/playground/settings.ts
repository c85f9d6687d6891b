import { type Fields, isRecord } from '@llm-gate/core/base';
import { type ModelConfig, PROVIDERS } from '@llm-gate/core/models';
import type { GenerationSettings } from '../api/playground.ts';

/** Each setting, with its name in the `generationConfig` of Gemini's `extra_body`. */
const SETTINGS = [
  ['temperature', 'temperature'],
  ['top_p', 'topP'],
  ['max_tokens', 'maxOutputTokens'],
] as const;

export function takesSettings({ provider }: ModelConfig): boolean {
  return provider === 'mock' || PROVIDERS[provider].api !== undefined;
}

/** What the model is sent: a value in `extra_body` overrides the suite's own field. */
export function settingsOf(config: ModelConfig): GenerationSettings {
  const { extra_body: extra = {} } = config;
  return Object.fromEntries(
    SETTINGS.flatMap(([name, nested]) => {
      const sent = [generationConfigOf(extra)?.[nested], extra[name], config[name]].find(
        (value) => value !== undefined,
      );
      return typeof sent === 'number' ? [[name, sent]] : [];
    }),
  );
}

/** Each setting that is given replaces the suite's, wherever the suite put it. */
export function withSettings(config: ModelConfig, settings: GenerationSettings): ModelConfig {
  const changed = structuredClone(config);
  for (const [name, nested] of SETTINGS.filter(([name]) => settings[name] !== undefined)) {
    changed[name] = settings[name] ?? undefined;
    delete changed.extra_body?.[name];
    delete generationConfigOf(changed.extra_body)?.[nested];
  }
  return changed;
}

function generationConfigOf({ generationConfig }: Fields = {}): Fields | undefined {
  return isRecord(generationConfig) ? generationConfig : undefined;
}
