Feature: A recorded run

  Scenario: The current branch
    Given an iPhone with Face ID
    And the pd107 profile
    And the random seed is 107
    And the language is English
    When biometric unlock is set up
    Then the app state is UNLOCKED
    And the vault is open
    And biometric unlock is ENABLED
    When the user taps "Passeport"
    When the user leaves the app
    Then the app state is LOCKED
    And the vault is closed
