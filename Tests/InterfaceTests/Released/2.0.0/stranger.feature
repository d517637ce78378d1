Feature: A recorded run

  Scenario: The current branch
    Given an iPhone with Face ID
    And the biometry-any profile
    And the random seed is 107
    And the language is English
    When biometric unlock is set up
    Then the app state is UNLOCKED
    And the vault is open
    And biometric unlock is ENABLED
    When the user leaves the app
    When the stranger enrolls
    When the user opens the app
    Then INV-107-07 is violated
    And the entry guarantee is broken

  Scenario: Branch 2
    Given the first 3 steps of "The current branch"
    When the stranger tries to get in
    Then INV-107-07 is violated
    And the entry guarantee is broken
    When 1 minute passes
