import { fieldsOf, GateError, listSome } from '@llm-gate/core/base';
/** Which outputs of a model say that a claim is supported, and contradicted. A model with two classes has -1 for that. */
export interface ClassIndexes {
  supported: number;
  contradicted: number;
}

export type ModelDescription = Record<string, unknown>;

export function parseDescription(bytes: Buffer, name: string): ModelDescription {
  try {
    return fieldsOf(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    throw new GateError(`the config.json of the model ${name} is not JSON. Download the model again.`);
  }
}

/** Models order their classes as they like, so a guess could turn every verdict round. */
export function classIndexesOf({ id2label }: ModelDescription, name: string): ClassIndexes {
  const names = Object.values(fieldsOf(id2label)).map(String);
  const supported = names.findIndex((label) => /^(entail(ment|ed|s)?|support(ed|s)?|consistent)$/i.test(label));
  if (supported === -1 || names.length < 2) {
    const found = names.length > 0 ? `its classes are ${listSome(names)}` : 'it has no classes';
    const remedy = 'Name one with a class "entailment" or "supported" in its config.json, or remove "api_model".';
    throw new GateError(`the checker ${name} is not an NLI model: ${found}. ${remedy}`);
  }
  return { supported, contradicted: names.findIndex((label) => /^(contradict|refute)/i.test(label)) };
}
