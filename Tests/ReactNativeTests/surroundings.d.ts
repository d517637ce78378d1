// The little of Jest and React that the package and its example use. Debian's declarations of React are incomplete.

declare const jest: {
  doMock(name: string, factory: () => unknown, options?: { virtual: boolean }): void;
  requireActual(name: string): object;
  useRealTimers(): void;
  useFakeTimers(options: object): void;
};
declare const expect: { getState(): { testPath?: string } };
declare function beforeEach(hook: () => void): void;
declare function afterEach(hook: () => void): void;
declare function afterAll(hook: () => void): void;

declare module "react" {
  interface Context<Value> {
    Provider: (props: { value: Value }) => unknown;
  }
  function createContext<Value>(fallback: Value): Context<Value>;
  function createElement<Props>(type: (props: Props) => unknown, props?: Props, ...children: unknown[]): object;
  function useContext<Value>(context: Context<Value>): Value;
  function useEffect(effect: () => unknown, dependencies?: unknown[]): void;
  function useLayoutEffect(effect: () => unknown, dependencies?: unknown[]): void;
  function useRef<Value>(initial: Value): { current: Value };
  function useState<Value>(initial: Value | (() => Value)): [Value, (next: Value) => void];
  function useSyncExternalStore<Value>(subscribe: (observer: () => void) => () => void, read: () => Value): Value;
}

declare module "react-test-renderer" {
  function create(element: object): unknown;
}
