import { includesText } from '../../base/text/fold.ts';
import type { Observation } from '../../measure/observation.ts';
import { joinPassages, passageOf, type Retrieval } from './retrieval.ts';

const SENTENCE_END = /(?<=[.!?])\s+|(?<=[。！？])|\n/;

/** What one scored answer says of its retrieval, by the names of the measure table. An undefined figure is left out. */
export function diagnoseRetrieval(
  { documents, keywords, maxTokens }: Retrieval,
  { response = '', quality, cost_usd }: Observation,
  countTokens: (text: string) => number,
): Record<string, number> {
  const context = joinPassages(documents.map(passageOf));
  const tokens = countTokens(context);
  const figures: Record<string, number> = { context_tokens: tokens };

  if (maxTokens !== undefined) figures.oversized_context = Number(tokens > maxTokens);
  if (quality !== undefined) {
    figures.answer_coverage = quality;
    if (tokens > 0) figures.context_efficiency = (quality / tokens) * 1000;
    if (quality > 0 && cost_usd !== undefined) figures.cost_per_covered_answer_usd = cost_usd / quality;
  }
  if (keywords.length > 0) {
    const used = keywords.filter((keyword) => includesText(response, keyword));
    figures.keyword_faithfulness = used.length === 0 ? 0 : shareOf(used, (keyword) => includesText(context, keyword));
  }
  if (documents.length > 0) {
    figures.missing_citation = Number(!documents.some(({ id }) => cites(response, id)));
    figures.repeated_context = repeatedShare(documents.map(({ text }) => text));
  }
  if (documents.length > 0 && keywords.length > 0) {
    figures.unused_context = shareOf(documents, ({ text }) => !keywords.some((keyword) => includesText(text, keyword)));
  }
  return figures;
}

/** The id must stand by itself: "doc-12" does not cite "doc-1". */
function cites(response: string, id: string): boolean {
  const pieces = response.toLowerCase().split(id.toLowerCase());
  return pieces.slice(1).some((after, index) => !/^[a-z\d]/.test(after) && !/[a-z\d]$/.test(pieces[index] ?? ''));
}

function repeatedShare(texts: string[]): number {
  const sentences = texts
    .flatMap((text) => text.split(SENTENCE_END))
    .map((sentence) => sentence.toLowerCase().replace(/\s|[.!?。！？]$/g, ''))
    .filter((sentence) => sentence !== '');
  return sentences.length === 0 ? 0 : (sentences.length - new Set(sentences).size) / sentences.length;
}

function shareOf<T>(items: T[], holds: (item: T) => boolean): number {
  return items.filter(holds).length / items.length;
}
