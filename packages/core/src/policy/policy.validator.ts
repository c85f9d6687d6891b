import schema from '@llm-gate/schemas/policy.schema.json' with { type: 'json' };
import { compileSchema } from '../base/documents/compile-schema.ts';
import type { PolicyFile } from './policy-file.ts';

export default compileSchema<PolicyFile>(schema);
