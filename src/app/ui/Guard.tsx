import { Component, type ReactNode } from 'react';
import { Button } from './Button.tsx';

interface Props {
  /** The class of what it guards, so that the message takes its place. */
  readonly className?: string;
  readonly children: ReactNode;
  readonly onFailure?: (error: unknown) => void;
}

/** Keeps a part that throws from taking the rest of the page, and the drawing, with it. */
export class Guard extends Component<Props, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onFailure?.(error);
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    if (this.props.onFailure) return null;
    return (
      <div className={`failed ${this.props.className ?? ''}`} role="alert">
        <p className="hint">This part of the editor stopped working. Your drawing is safe.</p>
        <Button look="plain" onPress={() => this.setState({ failed: false })}>
          Try again
        </Button>
      </div>
    );
  }
}
