import { groupBy } from '../base/maps.ts';
import type { Source } from '../base/source.ts';
import { quoteForShell } from '../base/text/escape.ts';
import { type ModelSettings, withId } from '../models/model-config.ts';
import { isApplication, modelNameOf } from '../models/providers/presets.ts';
import { retirementOf } from '../models/retirement.ts';
import type { Notice } from './report.ts';

/** A place where a model is seen. */
export interface ModelUse {
  /** As its API knows it. */
  name: string;
  /** What the requests call it, if that is another name. A swap goes by this one. */
  requested?: string;
  /** A sentence, such as "It is the judge." */
  use: string;
  source?: Source;
}

/** The id of a mock or an application is only a label, whatever model it may sound like. */
export function useOfModel(settings: ModelSettings | undefined, use: string, source?: Source): ModelUse[] {
  if (!settings || settings.provider === 'mock') return [];
  const config = withId(settings);
  return isApplication(config) && config.api_model === undefined ? [] : [{ name: modelNameOf(config), use, source }];
}

/** One warning for each model that has a shutdown date. Without `now`, the day of the announcement stands for today. */
export function retirementNotices(uses: ModelUse[], now: number | undefined, suite = 'SUITE'): Notice[] {
  return [...groupBy(uses, ({ name }) => name)].flatMap(([name, places]): Notice[] => {
    const retirement = retirementOf(name);
    if (!retirement) return [];
    const { vendor, date, asOf } = retirement;
    const verb = Date.parse(date) < (now ?? Date.parse(asOf)) ? 'shut' : 'shuts';
    const swaps = [...new Set(places.map(({ requested = name }) => `--swap-model ${quoteForShell(requested)}=NEW`))];
    const sentences = [
      `${vendor} ${verb} down ${name} on ${date}, according to its SDK of ${asOf}.`,
      ...new Set(places.map(({ use }) => use)),
      `To rehearse the move to a model NEW, run: llm-gate run --config ${quoteForShell(suite)} ${swaps.join(' ')}`,
    ];
    return [{ level: 'warning', message: sentences.join(' '), source: places.find(({ source }) => source)?.source }];
  });
}
