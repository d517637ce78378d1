Feature: The sign-in requirements, in their own words

  Background:
    Given the signin profile

  Scenario: The toggle is in the security settings
    Given the user is signed in
    When the user dismisses the offer
    And the user opens the security settings
    Then the screen shows "Settings > Security"
    And the screen shows "Biometric Sign-In"
    And the offer to turn on biometric unlock is not shown

  Scenario: A phone with no sensor is told so, and is offered nothing
    Given a phone with no sensor
    And the user is signed in
    Then the offer to turn on biometric unlock is not shown
    When the user opens the security settings
    Then the screen shows "Not available on this device"

  Scenario: With nothing enrolled, the app leads to the phone's settings
    Given all enrollments are removed
    And the user is signed in
    When the user turns biometric unlock on
    Then the screen shows "Please set up Face ID/Touch ID in your device settings first"
    And the screen shows "Open Device Settings"

  Scenario: Removing every enrollment turns it off
    Given biometric unlock is set up
    When all enrollments are removed
    And the user opens the app
    Then the screen shows "Biometric sign-in disabled. Please log in with password."
    And biometric unlock is DISABLED

  Scenario: The backoff doubles, and the third miss leads to the password
    Given biometric unlock is set up
    When the user locks the vault
    And the stranger tries to get in
    And 1 second passes
    And the stranger tries to get in
    And 1999 ms pass
    And the user asks for biometric unlock
    Then throttled is shown
    When 1 ms passes
    And the stranger tries to get in
    Then the password is required because of lockout
    And the screen shows "Use Password Instead"

  Scenario: A reinstall takes the password, then offers biometric unlock again
    Given biometric unlock is set up
    When the app is reinstalled
    And the user is signed in
    Then the offer to turn on biometric unlock is shown

  Scenario: A scan resumes the session, with its roles and a new token
    Given biometric unlock is set up
    When the user locks the vault
    And the owner gets in
    Then the last step created no backend session
    When the user opens the security settings
    Then the screen shows "Role: member"

  Scenario: Thirty days end a session that was used every six
    Given the account has two-factor on
    And biometric unlock is set up
    When 6 days pass
    And the user reads a note
    And 6 days pass
    And the user reads a note
    And 6 days pass
    And the user reads a note
    And 6 days pass
    And the user reads a note
    And 6 days pass
    Then the password is required because of session-expired
    When the user enters the correct password
    And the user enters the wrong two-factor code
    Then ERR-107-040 is shown
    And a two-factor code is asked for
    And the app recorded 2 PASSWORD_AUTH_SUCCESS
    When the user enters the correct two-factor code
    Then the vault is open
    And the app recorded 3 PASSWORD_AUTH_SUCCESS

  Scenario: A live session spares the code
    Given the account has two-factor on
    And biometric unlock is set up
    When the user locks the vault
    And the user chooses the password
    And the user enters the correct password
    Then the vault is open

  Scenario: Locking the phone ends the grace
    Given biometric unlock is set up
    When the user leaves the app
    Then the vault is open
    When the user locks the phone
    Then the vault is closed

  Scenario: A second account sees only its own notes
    Given biometric unlock is set up
    When the user signs out
    And the partner signs in
    Then the screen shows "Visa"
    And the screen does not show "Passport"
    And biometric unlock is DISABLED
    When the password is changed on the web
    Then the vault is open
    And the audit log verifies

  Scenario: Wrong codes are throttled too
    Given the account has two-factor on
    When the user opens the app
    And the user enters the correct password
    And the user enters the wrong two-factor code
    And the user enters the wrong two-factor code
    And the user enters the wrong two-factor code
    And the user enters the wrong two-factor code
    And the user enters the wrong two-factor code
    And the user enters the correct two-factor code
    Then throttled is shown
    When 30 seconds pass
    And the user enters the correct two-factor code
    Then the vault is open

  Scenario: The first sign-in brings an offer, which can be declined
    When the user is signed in
    Then the offer to turn on biometric unlock is shown
    When the user dismisses the offer
    Then the offer to turn on biometric unlock is not shown
    And biometric unlock is DISABLED

  Scenario: Once it is off, the next unlock takes the password
    Given biometric unlock is set up
    When the user turns biometric unlock off
    And the user locks the vault
    Then the password is required because of not-enabled
    When the user enters the correct password
    Then the vault is open

  Scenario: Scans do not stretch a session past thirty days
    Given biometric unlock is set up
    When the user locks the vault
    And 6 days pass
    And the owner gets in
    And the user locks the vault
    And 6 days pass
    And the owner gets in
    And the user locks the vault
    And 6 days pass
    And the owner gets in
    And the user locks the vault
    And 6 days pass
    And the owner gets in
    Then the app recorded 4 BIOMETRIC_AUTH_SUCCESS
    When 6 days pass
    Then the password is required because of session-expired
    And the vault is closed
