export type Entry = readonly [key: string, value: string];
export type Callback<Result = void> = (error: Error | null, result?: Result) => void;

export interface AsyncStorageStatic {
  getItem(key: string, callback?: Callback<string | null>): Promise<string | null>;
  setItem(key: string, value: string, callback?: Callback): Promise<void>;
  mergeItem(key: string, value: string, callback?: Callback): Promise<void>;
  removeItem(key: string, callback?: Callback): Promise<void>;
  getAllKeys(callback?: Callback<string[]>): Promise<string[]>;
  clear(callback?: Callback): Promise<void>;
  multiGet(
    keys: readonly string[],
    callback?: Callback<Array<[string, string | null]>>,
  ): Promise<Array<[string, string | null]>>;
  multiSet(entries: readonly Entry[], callback?: Callback): Promise<void>;
  multiMerge(entries: readonly Entry[], callback?: Callback): Promise<void>;
  multiRemove(keys: readonly string[], callback?: Callback): Promise<void>;
  flushGetRequests(): void;
  /** Not covered. */
  getMany(keys: string[]): never;
  /** Not covered. */
  setMany(entries: Record<string, string>): never;
  /** Not covered. */
  removeMany(keys: string[]): never;
}

export function useAsyncStorage(key: string): {
  getItem(callback?: Callback<string | null>): Promise<string | null>;
  setItem(value: string, callback?: Callback): Promise<void>;
  mergeItem(value: string, callback?: Callback): Promise<void>;
  removeItem(callback?: Callback): Promise<void>;
};

/** Not covered. */
export function createAsyncStorage(name: string): never;

declare const AsyncStorage: AsyncStorageStatic;
export default AsyncStorage;
