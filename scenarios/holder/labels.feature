Feature: Buttons and fields by their labels

  Scenario: Signing in, reading and locking
    When the user taps "Vault"
    And the user types "correct horse" into "Account password"
    And the user taps "Passport"
    Then the screen shows "X0000000"
    When the user taps "lock"
    Then the vault is closed

  Scenario: The prompt's buttons are on top
    Given biometric unlock is set up
    When the user leaves the app and comes back
    Then "the user taps \"Sign in with Face ID\"" is not possible
    When the user taps "Cancel"
    Then ERR-107-031 is shown

  Scenario: The lock screen has a field too
    When the user locks the phone
    And the user types "000000" into "Device passcode"
    Then the phone is locked
    When the user types "123456" into "Device passcode"
    Then the phone is unlocked

  Scenario: The typed text may hold quotes, and the word between the two strings
    When the password is changed on the web to "a" into "b"
    And the user opens the app
    And the user types "a" into "b" into "Account password"
    Then the vault is open

  Scenario: A label that is not on screen
    When the user opens the app
    Then "the user taps \"Lock\"" is not possible
    And "the user types \"x\" into \"Name\"" is not possible
