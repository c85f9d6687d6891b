import { type Document, documentOf, type Path, parseDocument, subdocument } from '../base/documents/document.ts';
import { validateDocument } from '../base/documents/validate.ts';
import { GateError } from '../base/errors.ts';
import { isRecord } from '../base/fields.ts';
import { mappingFault } from '../measure/fields/field-mapping.ts';
import { parseAmount } from './amounts.ts';
import { EMPTY_POLICY } from './defaults.ts';
import { readAcceptances, readQuarantine } from './exceptions.ts';
import type { Policy, Section } from './policy.ts';
import validatePolicy from './policy.validator.ts';
import type { PolicyFile, SectionsFile } from './policy-file.ts';
import { readRequirements } from './requirements.ts';
import { cohortFields } from './resolve.ts';
import { readRules } from './rules.ts';
import { readScoring } from './scoring.ts';

/** Reads a policy from YAML or JSON text, or from the same shape as an object. `file` is for messages. */
export function parsePolicy(policy: string | PolicyFile, file = 'policy'): Policy {
  const document = typeof policy === 'string' ? parseDocument(policy, file) : documentOf(policy, file);
  const valid = validateDocument(document, validatePolicy);
  const parsed = readPolicy(valid);
  const fault = mappingFault(parsed.fields, cohortFields(parsed).concat(parsed.cluster_by ?? []));
  if (fault) throw new GateError(fault.problem, valid.sourceOf(['fields', fault.field]));
  return parsed;
}

/** A program may hand over what `parsePolicy` returned, or a policy as it would be written. */
export function asPolicy(policy: Policy | PolicyFile): Policy {
  return isParsed(policy) ? policy : parsePolicy(policy);
}

function isParsed(policy: unknown): policy is Policy {
  return isRecord(policy) && Array.isArray(policy.sections);
}

function readPolicy(document: Document<PolicyFile>): Policy {
  const { value, sourceOf } = document;
  const cohorts = Array.isArray(value.cohorts)
    ? value.cohorts.map((field, index) => ({ field, path: ['cohorts', index], named: null }))
    : Object.entries(value.cohorts ?? {}).map(([field, named]) => ({ field, path: ['cohorts', field], named }));

  const readSections = (field: string, path: Path, sections: SectionsFile | null = null): Section[] =>
    Object.entries(sections ?? {}).map(([pattern, limits]) => ({
      field,
      pattern,
      source: sourceOf([...path, pattern]),
      ...readRequirements(subdocument(document, [...path, pattern], limits)),
    }));

  const readShare = (key: 'confidence' | 'max_malformed_rate'): number =>
    parseAmount(value[key] ?? EMPTY_POLICY[key], { key, unit: 'share', source: sourceOf([key]) });

  const confidence = readShare('confidence');
  if (confidence < 0.5 || confidence === 1) {
    throw new GateError('confidence must be at least 0.5 and below 1. 0.95 is usual.', sourceOf(['confidence']));
  }

  return {
    file: sourceOf([]).file,
    global: readRequirements(subdocument(document, ['global'], value.global)),
    sections: [
      ...readSections('route', ['routes'], value.routes),
      ...cohorts.flatMap(({ field, path, named }) => readSections(field, path, named)),
    ],
    cohorts: cohorts.map(({ field, path }) => ({ field, source: sourceOf(path) })),
    rules: readRules(subdocument(document, ['rules'], value.rules ?? [])),
    accept: value.accept ? readAcceptances(subdocument(document, ['accept'], value.accept)) : undefined,
    quarantine: value.quarantine ? readQuarantine(subdocument(document, ['quarantine'], value.quarantine)) : undefined,
    confidence,
    significance: value.significance ?? EMPTY_POLICY.significance,
    on_inconclusive: value.on_inconclusive ?? EMPTY_POLICY.on_inconclusive,
    on_missing_baseline: value.on_missing_baseline,
    on_partial_data: value.on_partial_data,
    on_missing_secrets: value.on_missing_secrets,
    on_weakened_cases: value.on_weakened_cases,
    on_creep: value.on_creep,
    cluster_by: value.cluster_by,
    max_malformed_rate: readShare('max_malformed_rate'),
    fields: value.fields,
    scoring: value.scoring && readScoring(subdocument(document, ['scoring'], value.scoring)),
  };
}
