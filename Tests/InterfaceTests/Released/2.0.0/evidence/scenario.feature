Feature: Sample

  Scenario: A restart
    Given an iPhone with Face ID
    And the pd107 profile
    And the random seed is 107
    And the language is English
    When biometric unlock is set up
    And the phone restarts
    Then the vault is closed
