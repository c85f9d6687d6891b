import type { VNode } from 'preact';
import type { GenerationSettings, PlaygroundModel } from '../../../api/playground.ts';

const SETTINGS = [
  { name: 'temperature', label: 'Temperature', min: 0, max: 2, step: 'any' },
  { name: 'top_p', label: 'Top p', min: 0, max: 1, step: 'any' },
  { name: 'max_tokens', label: 'Max tokens', min: 1, max: 32_768, step: 1 },
] as const;

export function Settings({ model }: { model: PlaygroundModel }): VNode[] {
  return SETTINGS.map(({ label, ...input }) => (
    <label key={input.name}>
      <span>{label}</span>
      <input type="number" placeholder="Default" defaultValue={model.settings[input.name]?.toString()} {...input} />
    </label>
  ));
}

/** An empty field leaves the setting to the suite. */
export function settingsOf(form: HTMLFormElement): GenerationSettings {
  const filled = [...new FormData(form)].filter(([, value]) => value !== '');
  return Object.fromEntries(filled.map(([name, value]) => [name, Number(value)]));
}
