// The app's names for its states, reasons, errors and settings, which tools need in order to speak of it.
// Everything else of the app's is reached through the probes, so no module above this one imports `VaultApp`.
@_exported import enum VaultApp.AppError
@_exported import enum VaultApp.AppFile
@_exported import enum VaultApp.AppNote
@_exported import enum VaultApp.AppState
@_exported import enum VaultApp.Lifecycle
@_exported import enum VaultApp.MachineState
@_exported import enum VaultApp.PageName
@_exported import enum VaultApp.PasswordReason
@_exported import struct VaultApp.Transition
@_exported import enum VaultApp.Unavailability
@_exported import struct VaultApp.UnlockSettings
