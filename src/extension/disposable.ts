/**
 * Anything that must be disposed of. Unlike the class `vscode.Disposable`, it can be made in code that runs without VS
 * Code.
 */
export interface Resource {
  dispose(): unknown;
}

export type Event<Value = void> = (listener: (value: Value) => unknown) => Resource;

/** A base class for whatever owns listeners or other resources: `dispose` releases all that it has passed to `own`. */
export class Disposable {
  private readonly owned: Resource[] = [];

  dispose(): void {
    for (const resource of this.owned.splice(0)) resource.dispose();
  }

  /** Returns the first resource, so that a field can be initialised with it. */
  protected own<First extends Resource>(first: First, ...rest: Resource[]): First {
    this.owned.push(first, ...rest);
    return first;
  }
}

/** Like `vscode.EventEmitter`, for code that unit tests run without the `vscode` module. */
export class Emitter<Value = void> {
  private readonly subscriptions = new Set<{ listener: (value: Value) => unknown }>();

  readonly event: Event<Value> = (listener) => {
    const subscription = { listener };
    this.subscriptions.add(subscription);
    return { dispose: () => this.subscriptions.delete(subscription) };
  };

  fire(value: Value): void {
    for (const { listener } of this.subscriptions) listener(value);
  }
}
