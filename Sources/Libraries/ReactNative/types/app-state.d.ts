export type AppStateStatus = "active" | "inactive" | "background";

export interface AppStateStatic {
  readonly isAvailable: boolean;
  readonly currentState: AppStateStatus;
  addEventListener(
    type: "change" | "memoryWarning" | "focus" | "blur",
    listener: (status: AppStateStatus) => void,
  ): { remove(): void };
}

export const AppState: AppStateStatic;
export default AppState;
