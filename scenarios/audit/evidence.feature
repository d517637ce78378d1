@F-107-10 @INV-107-10
Feature: The audit trail under attack

  Background:
    Given biometric unlock is set up

  Scenario: A replayed request is stored no second time
    When the last audit request is replayed
    Then the backend holds 1 BIOMETRIC_ENABLED
    And the audit log verifies

  Scenario: A damaged queue is reported
    When the phone goes offline
    And the user leaves the app and comes back
    And the stranger is scanned
    And the audit queue is damaged
    And the phone goes online
    And the user opens the app
    Then the backend holds 1 AUDIT_GAP
    And the backend holds 0 BIOMETRIC_AUTH_FAILURE
    And the failure count is 1

  Scenario: Old files cannot hide an unsent failure
    When the app's files are copied
    And the phone goes offline
    And the stranger tries to get in
    And the copied files are put back
    And the phone goes online
    And the user opens the app
    Then the backend holds 1 AUDIT_GAP
    And the backend holds 1 INTEGRITY_FAULT

  Scenario: A restored queue is sent again, and stored once
    When the phone goes offline
    And the user leaves the app and comes back
    And the stranger is scanned 2 times
    And the phone is backed up
    And the phone goes online
    And the owner is scanned
    And the backup is restored to the same phone
    And the user is signed in
    Then the backend holds 2 BIOMETRIC_AUTH_FAILURE
    And the backend holds 1 BIOMETRIC_REVOKED_SYSTEM_CHANGE
    And 0 audit events are waiting
    And the audit log verifies

  Scenario: A launch in the background sends the queue from a locked phone
    When the phone goes offline
    And the user leaves the app and comes back
    And the stranger is scanned
    And the app is force-quit
    And the user locks the phone
    And the phone goes online
    And the app is launched in the background
    Then the backend holds 1 BIOMETRIC_AUTH_FAILURE

  Scenario: Retries wait 1, 2 and 4 seconds
    When the audit service goes down
    And the user turns biometric unlock off
    And 3 seconds pass
    And the audit service comes back
    And 3999 ms pass
    Then 1 audit event is waiting
    When 1 ms passes
    Then 0 audit events are waiting

  Scenario: A launch in the background sends what was queued before a crash
    When the phone goes offline
    And the user leaves the app and comes back
    And the stranger is scanned
    And the app crashes after 1 more write
    And the prompt is canceled
    And the phone goes online
    And the app is launched in the background
    Then the backend holds 1 BIOMETRIC_AUTH_FAILURE
    When the user opens the app
    Then the backend holds 1 BIOMETRIC_AUTH_CANCELED
