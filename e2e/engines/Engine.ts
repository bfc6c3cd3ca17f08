export interface Point {
  x: number;
  y: number;
}

/** A phone's screen. */
export const SCREEN = { width: 390, height: 844 };

/** The little that a journey needs of a browser. Clicks and keys are real input, not events. */
export interface Engine {
  /** Uncaught errors and errors on the console, so far. */
  errors: string[];
  goto(url: string): Promise<void>;
  /** Runs a function in the page. It can use nothing from outside itself. */
  evaluate<Argument, Result>(
    run: (argument: Argument) => Result,
    argument: Argument,
  ): Promise<Result>;
  click(point: Point): Promise<void>;
  type(text: string): Promise<void>;
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

export function asCall<Argument>(run: (argument: Argument) => unknown, argument: Argument): string {
  return `(${run})(${JSON.stringify(argument)})`;
}
