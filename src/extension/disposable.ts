import type * as vscode from 'vscode';

/** A base class for whatever owns listeners or other resources: `dispose` releases all that it has passed to `own`. */
export class Disposable {
  private readonly owned: vscode.Disposable[] = [];

  dispose(): void {
    for (const resource of this.owned.splice(0)) resource.dispose();
  }

  /** Returns the first resource, so that a field can be initialised with it. */
  protected own<First extends vscode.Disposable>(first: First, ...rest: vscode.Disposable[]): First {
    this.owned.push(first, ...rest);
    return first;
  }
}

/** Like `vscode.EventEmitter`, for code that unit tests run without the `vscode` module. */
export class Emitter<Value = void> {
  private readonly subscriptions = new Set<{ listener: (value: Value) => unknown }>();

  readonly event: vscode.Event<Value> = (listener) => {
    const subscription = { listener };
    this.subscriptions.add(subscription);
    return { dispose: () => this.subscriptions.delete(subscription) };
  };

  fire(value: Value): void {
    for (const { listener } of this.subscriptions) listener(value);
  }
}
