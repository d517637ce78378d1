// This module is for `setupFilesAfterEnv`, and exports nothing.
export {};
