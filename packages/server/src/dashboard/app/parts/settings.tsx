import type { VNode } from 'preact';
import type { GenerationSettings, PlaygroundModel } from '../../../api.ts';

const SETTINGS = [
  { name: 'temperature', label: 'Temperature', min: 0, max: 2, step: 'any' },
  { name: 'top_p', label: 'Top p', min: 0, max: 1, step: 'any' },
  { name: 'max_tokens', label: 'Max tokens', min: 1, max: undefined, step: 1 },
] as const;

export function Settings({ model }: { model: PlaygroundModel }): VNode[] | VNode {
  if (!model.takes_settings) return <p class="muted grow">An application chooses its own temperature and limits.</p>;
  return SETTINGS.map(({ label, max, ...input }) => {
    const own = model.settings[input.name];
    return (
      <label key={input.name}>
        <span>{label}</span>
        <input
          type="number"
          placeholder="Not set"
          defaultValue={own?.toString()}
          max={max && Math.max(max, own ?? 0)}
          {...input}
        />
      </label>
    );
  });
}

/** The settings that differ from the suite's. One that was cleared is `null`, which leaves it to the provider. */
export function changedSettings(form: HTMLFormElement, model: PlaygroundModel): GenerationSettings {
  const typed = new FormData(form);
  return Object.fromEntries(
    SETTINGS.flatMap(({ name }) => {
      const value = typed.get(name) ? Number(typed.get(name)) : null;
      return value === (model.settings[name] ?? null) ? [] : [[name, value]];
    }),
  );
}
