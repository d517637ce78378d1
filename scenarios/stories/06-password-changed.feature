Feature: Stories

  # titre: Un mot de passe changé ailleurs
  # en: The owner changes the account password in a browser. What happens on the phone?
  # fr: Le propriétaire change son mot de passe dans un navigateur. Que fait le téléphone ?
  @F-107-09 @INV-107-01
  Scenario: A password changed elsewhere
    # en: The vault is open, and biometric unlock is on.
    # fr: Le coffre est ouvert, et la biométrie activée.
    Given biometric unlock is set up
    # en: The backend's signed feed tells the app, which closes the vault and revokes biometrics.
    # fr: Le flux signé du serveur prévient l'app, qui verrouille le coffre et révoque la biométrie.
    When the password is changed on the web
    Then the password is required because of password-changed
    # en: The old password no longer works.
    # fr: L'ancien mot de passe ne fonctionne plus.
    When the user enters the old password
    Then ERR-107-040 is shown
    # en: The new one opens the same notes, because their key was rewrapped, not replaced.
    # fr: Le nouveau ouvre les mêmes notes : leur clé a été rechiffrée, pas remplacée.
    When the user enters the correct password
    Then the vault is open
    And biometric unlock is DISABLED
