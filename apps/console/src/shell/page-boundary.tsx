import { CircleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '../kit/button.tsx';
import { Empty } from '../kit/states.tsx';

interface Props {
  /** Another one is drawn afresh. */
  page: string;
  children: ReactNode;
}

interface State {
  page?: string;
  error?: Error | undefined;
}

/** Keeps the rest of the console working if a page fails, as when its script is gone after an upgrade. */
export class PageBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError = (error: Error): State => ({ error });

  static getDerivedStateFromProps = ({ page }: Props, state: State): State | null =>
    page === state.page ? null : { page, error: undefined };

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <Empty icon={CircleAlert} tone="bad" title="This page could not be shown.">
        <p>The server may have stopped, or been upgraded. {this.state.error.message}</p>
        <Button onClick={() => location.reload()}>Reload</Button>
      </Empty>
    );
  }
}
