Feature: Enrolling through Settings

  Background:
    Given biometric unlock is set up
    And the user opens the phone's settings
    And the user taps "Face ID & Passcode"
    And the user enters the passcode

  Scenario: Leaving halfway changes nothing
    When the user taps "Set Up an Alternate Appearance"
    And the user taps "Get Started"
    And the stranger is scanned
    And the user opens the app
    And the owner is scanned
    Then the vault is open

  Scenario: The owner's own second appearance revokes too
    When the user taps "Set Up an Alternate Appearance"
    And the user taps "Get Started"
    And the owner is scanned
    And the user taps "Done"
    Then the screen does not show "Set Up an Alternate Appearance"
    When the user opens the app
    Then the password is required because of enrollment-changed

  Scenario: Resetting Face ID
    When the user taps "Reset Face ID"
    Then the screen shows "Set Up Face ID"
    And preflight answers biometryNotEnrolled

  Scenario Outline: The page is guarded again after <leaving>
    When <step>
    And <return>
    And the user taps "Face ID & Passcode"
    Then the screen does not show "Reset Face ID"

    Examples:
      | leaving     | step                             | return                              |
      | going back  | the user taps "Back"             | 1 second passes                     |
      | going home  | the user goes to the home screen | the user opens the phone's settings |
      | locking     | the user locks the phone         | the owner is scanned                |

  Scenario: With no passcode, Face ID is unusable
    When the user taps "Turn Passcode Off"
    Then a passcode is set
    When the user enters the passcode
    Then the passcode is removed
    And the screen shows "Face ID cannot be used until a passcode is set."
    And "the user taps \"Set Up an Alternate Appearance\"" is not possible

  Scenario: Stolen Device Protection stops the thief who knows the passcode
    When the user taps "Stolen Device Protection"
    Then Stolen Device Protection is on
    When the phone is away from familiar places
    And the stranger takes the phone
    Then "the stranger taps \"Set Up an Alternate Appearance\"" is not possible
    And "the stranger taps \"Stolen Device Protection\"" is not possible
    And "the stranger taps \"Start Security Delay\"" is not possible
    When the owner takes the phone
    And the user taps "Start Security Delay"
    And 1 hour passes
    And the user taps "Set Up an Alternate Appearance"
    And the user taps "Get Started"
    Then "the stranger is scanned" is not possible
    And "the owner is scanned" is possible
