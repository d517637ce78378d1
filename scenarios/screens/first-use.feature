Feature: The first use of Face ID

  Background:
    Given the app has not asked for Face ID yet

  Scenario: The question comes before the scan
    Given the user is signed in
    When the user turns biometric unlock on
    And the user enters the correct password
    Then "the owner is scanned" is not possible
    When the user taps "Allow"
    And the owner is scanned
    Then biometric unlock is ENABLED

  Scenario: After a refusal, the app says where to take it back
    Given the user is signed in
    When the user turns biometric unlock on
    And the user enters the correct password
    And the user refuses to let the app use Face ID
    Then the screen shows "Allow Face ID for Vault in the phone's settings."

  Scenario: A shortcut allows it, and a new install is asked again
    When biometric unlock is set up
    Then Face ID permission is allowed
    When the app is reinstalled
    Then the app has not asked for Face ID yet

  Scenario: Leaving does not answer it
    Given the user is signed in
    When the user turns biometric unlock on
    And the user enters the correct password
    And the user leaves the app
    Then the app has not asked for Face ID yet

  Scenario: The question comes before the choice of the password
    Given the biometry-any profile
    And biometric unlock is set up
    And the app has not asked for Face ID yet
    When the app is force-quit
    And the user opens the app
    Then "the user chooses the password" is not possible
