import type { ReactNode } from 'react';

interface Props {
  readonly name: string;
  readonly title: string;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

export function Panel({ name, title, actions, children }: Props) {
  return (
    <section className={`panel ${name}-panel`}>
      <div className="panel-head">
        <h2>{title}</h2>
        {actions}
      </div>
      {children}
    </section>
  );
}
