import { Component, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { EmptyState } from '../ui/states.tsx';

/** Catches a screen that fails, most often because its script could not be fetched or was replaced by an update. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return (
      <Page title="This page did not load">
        <EmptyState
          word="OOPS"
          title="Your games and cards are safe"
          action={<Button onClick={() => location.reload()}>Reload</Button>}
        >
          The connection may have dropped, or Wordkeep may just have been updated.
        </EmptyState>
      </Page>
    );
  }
}
