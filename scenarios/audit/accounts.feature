Feature: An event is filed under the account that was signed in when it happened

  Background:
    Given biometric unlock is set up

  Scenario: Events that wait keep their account when another signs in
    Given the audit service goes down
    When the user leaves the app and comes back
    And the stranger is scanned
    And the owner is scanned
    And the user signs out
    And the partner signs in
    And the app is force-quit
    And the audit service comes back
    And the user opens the app
    Then 0 audit events are waiting
    And the backend holds 1 BIOMETRIC_AUTH_FAILURE for the owner
    And the backend holds 1 SIGNED_OUT for the owner
    And the backend holds 1 PASSWORD_AUTH_SUCCESS for the partner
    And the audit log verifies

  Scenario: They keep it through a lost receipt and a second change
    Given the next audit receipt is lost
    When the user turns biometric unlock off
    And the audit service goes down
    And the user signs out
    And the partner signs in
    And the user signs out
    And the user is signed in
    And the audit service comes back
    And 5 minutes pass
    Then 0 audit events are waiting
    And the backend holds 1 BIOMETRIC_DISABLED for the owner
    And the backend holds 1 SIGNED_OUT for the owner
    And the backend holds 1 SIGNED_OUT for the partner
    And the backend holds 3 PASSWORD_AUTH_SUCCESS for the owner
    And the audit log verifies

  Scenario: What a reinstall revokes and loses is the old account's
    Given the audit service goes down
    And the user locks the vault
    And the owner gets in
    When the app is reinstalled
    And the audit service comes back
    And the user opens the app
    And the partner signs in
    Then the backend holds 1 BIOMETRIC_DISABLED for the owner
    And the backend holds 1 AUDIT_GAP for the owner
    And the backend holds 1 PASSWORD_AUTH_SUCCESS for the partner
    And the audit log verifies
