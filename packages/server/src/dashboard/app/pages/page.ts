import type { Info } from '../../../api/status.ts';
import type { Query } from '../address.ts';

export interface PageProps {
  query: Query;
  info: Info;
}
