import type { ComponentChildren, VNode } from 'preact';
import { capitalize } from '../../../../base/text/words.ts';

interface SectionProps {
  id: string;
  title: string;
  /** How to read it. */
  lead?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ id, title, lead, children }: SectionProps): VNode {
  return (
    <section id={id} aria-labelledby={`${id}-title`}>
      <h2 id={`${id}-title`}>{title}</h2>
      {lead && <p class="lead">{lead}</p>}
      {children}
    </section>
  );
}

export interface Tile {
  label: string;
  value: string;
  note?: string;
}

/** The few figures that describe the whole. */
export function Tiles({ tiles }: { tiles: Tile[] }): VNode {
  return (
    <dl class="tiles">
      {tiles.map(({ label, value, note }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd class="value">{value}</dd>
          {note && <dd class="muted">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}

/** Names and values. Those without a value are left out. */
export function Facts({ facts }: { facts: [string, ComponentChildren][] }): VNode {
  return (
    <dl class="facts">
      {facts
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** A saved report is untrusted, so only a web address becomes a link. */
export function Link({ url, children }: { url: string | undefined; children: ComponentChildren }): VNode {
  return url && /^https?:\/\//.test(url) ? (
    <a href={url} rel="noreferrer">
      {children}
    </a>
  ) : (
    <span>{children}</span>
  );
}

/** Many small figures, in columns. */
export function Readings({ readings }: { readings: string[][] }): VNode {
  return (
    <dl class="card readings">
      {readings.map(([name = '', value]) => (
        <div key={name}>
          <dt>{capitalize(name)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
