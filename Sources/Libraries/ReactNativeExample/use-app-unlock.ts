import { createContext, useContext, useEffect, useState, useSyncExternalStore } from "react";
import { AppState } from "react-native";
import { AppLock, type LockStatus } from "./app-lock";
import { type Environment, UnlockOrchestrator } from "./unlock-orchestrator";

export interface UseAppUnlockResult extends LockStatus {
  unlockWithBiometric(): Promise<void>;
  unlockWithPassword(password: string): Promise<void>;
  enable(password: string): Promise<void>;
  disable(): Promise<void>;
  resetError(): void;
}

export const EnvironmentContext = createContext<Environment | undefined>(undefined);

/** The app's lock, for the one component at its root. */
export function useAppUnlock(): UseAppUnlockResult {
  const environment = useContext(EnvironmentContext);
  if (!environment) throw new Error("useAppUnlock needs an EnvironmentContext.Provider above it.");
  const [lock] = useState(() => new AppLock(new UnlockOrchestrator(environment)));

  useEffect(() => {
    lock.follow(AppState.currentState);
    const subscription = AppState.addEventListener("change", lock.follow);
    return () => subscription.remove();
  }, [lock]);

  const status = useSyncExternalStore(lock.subscribe, () => lock.status);
  const { unlockWithBiometric, unlockWithPassword, enable, disable, resetError } = lock;
  return { ...status, unlockWithBiometric, unlockWithPassword, enable, disable, resetError };
}
