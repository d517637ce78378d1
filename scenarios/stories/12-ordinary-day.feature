Feature: Stories

  # titre: Une journée ordinaire
  # en: The product's target is 80% of unlocks by scan. Here are six visits in one day.
  # fr: L'objectif du produit est 80 % d'ouvertures biométriques. Voici six visites dans la journée.
  @finding @F-107-08
  Scenario: An ordinary day
    # en: 08:00. The owner signs in, and turns biometric unlock on.
    # fr: 8 h. Le propriétaire se connecte, et active la biométrie.
    Given biometric unlock is set up
    When the user leaves the app
    And the time reaches 08:03
    # en: 08:03. A scan is enough.
    # fr: 8 h 03. Une lecture suffit.
    And the owner gets in
    And the user leaves the app
    And the time reaches 08:20
    # en: 08:20. A scan again.
    # fr: 8 h 20. Encore une lecture.
    And the owner gets in
    And the user leaves the app
    And the time reaches 12:30
    # en: 12:30. More than 30 minutes have passed, so it takes the password.
    # fr: 12 h 30. Plus de 30 minutes ont passé : il faut le mot de passe.
    And the owner gets in
    And the user leaves the app
    And the time reaches 18:00
    # en: 18:00. The password.
    # fr: 18 h. Le mot de passe.
    And the owner gets in
    And the user leaves the app
    And the time reaches 22:00
    # en: 22:00. The password. Two unlocks in five were by scan, half the target. Press C for the other profiles.
    # fr: 22 h. Le mot de passe. Deux ouvertures sur cinq par lecture, la moitié de l'objectif. C montre les autres profils.
    And the owner gets in
    Then the app recorded 2 BIOMETRIC_AUTH_SUCCESS
    And the app recorded 3 PASSWORD_AUTH_FALLBACK
