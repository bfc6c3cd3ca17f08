import { Component, type ReactNode } from 'react';

interface CrashBoundaryProps {
  onCrash(error: unknown): void;
  children: ReactNode;
}

/** Renders nothing after an error, and leaves it to `onCrash` to show something else. */
export class CrashBoundary extends Component<CrashBoundaryProps, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): { hasCrashed: boolean } {
    return { hasCrashed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onCrash(error);
  }

  override render(): ReactNode {
    return this.state.hasCrashed ? null : this.props.children;
  }
}
