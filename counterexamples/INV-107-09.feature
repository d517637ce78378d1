Feature: A counterexample

  Scenario: INV-107-09 fails: 30 idle minutes demand the password
    Given an iPhone with Face ID
    And the signin profile
    And the random seed is 107
    And the language is English
    When biometric unlock is set up
    And 30 minutes 1 ms pass
    Then INV-107-09 is violated
