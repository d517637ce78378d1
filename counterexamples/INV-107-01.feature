Feature: A counterexample

  Scenario: INV-107-01 fails: biometrics never replace the password
    Given an iPhone with Face ID
    And the signin profile
    And the random seed is 107
    And the language is English
    When biometric unlock is set up
    And the user locks the vault
    And the user asks for biometric unlock
    And 30 minutes 1 ms pass
    And the owner is scanned
    Then INV-107-09 is violated
    And INV-107-01 is violated
