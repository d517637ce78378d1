Feature: Stories

  # titre: Une journée ordinaire
  # en: The product's target is 80% of unlocks by scan. Here are six visits in one day.
  # fr: L'objectif du produit est 80 % d'ouvertures biométriques. Voici six visites dans la journée.
  # finding: With the 30-minute rule, two of a day's five unlocks are by scan, against a target of 80%. Decide which of the two gives way.
  # constat: Avec la règle des 30 minutes, deux ouvertures sur cinq se font par biométrie, pour un objectif de 80 %. À décider : changer la règle, ou l'objectif.
  @finding @F-107-08
  Scenario: An ordinary day
    # en: 08:00. The owner signs in, and turns biometric unlock on.
    # fr: 8 h. Le propriétaire se connecte, et active la biométrie.
    Given biometric unlock is set up
    # en: The owner puts the vault away.
    # fr: Le propriétaire quitte l'app.
    When the user leaves the app
    # en: Three minutes go by.
    # fr: Trois minutes passent.
    And the time reaches 08:03
    # en: 08:03. The app offers a scan.
    # fr: 8 h 03. L'app propose la biométrie.
    And the user opens the app
    Then a prompt is open
    # en: A glance is enough. Scans: 1. Passwords: 0.
    # fr: Un regard suffit. Scans : 1. Mots de passe : 0.
    When the owner gets in
    Then the vault is open
    # en: The owner puts the vault away.
    # fr: Le propriétaire quitte l'app.
    When the user leaves the app
    # en: Seventeen minutes go by.
    # fr: Dix-sept minutes passent.
    And the time reaches 08:20
    # en: 08:20. The app offers a scan again.
    # fr: 8 h 20. L'app propose encore la biométrie.
    And the user opens the app
    Then a prompt is open
    # en: Another glance. Scans: 2. Passwords: 0.
    # fr: Encore un regard. Scans : 2. Mots de passe : 0.
    When the owner gets in
    Then the vault is open
    # en: The owner puts the vault away.
    # fr: Le propriétaire quitte l'app.
    When the user leaves the app
    # en: The morning goes by.
    # fr: La matinée passe.
    And the time reaches 12:30
    # en: 12:30. More than 30 minutes have passed, so the app wants the password.
    # fr: 12 h 30. Plus de 30 minutes ont passé : l'app exige le mot de passe.
    And the user opens the app
    Then the password is required because of timeout
    # en: The owner types it. Scans: 2. Passwords: 1.
    # fr: Le propriétaire le saisit. Scans : 2. Mots de passe : 1.
    When the owner gets in
    Then the vault is open
    # en: The owner puts the vault away.
    # fr: Le propriétaire quitte l'app.
    When the user leaves the app
    # en: The afternoon goes by.
    # fr: L'après-midi passe.
    And the time reaches 18:00
    # en: 18:00. The app wants the password again.
    # fr: 18 h. L'app exige de nouveau le mot de passe.
    And the user opens the app
    Then the password is required because of timeout
    # en: The owner types it. Scans: 2. Passwords: 2.
    # fr: Le propriétaire le saisit. Scans : 2. Mots de passe : 2.
    When the owner gets in
    Then the vault is open
    # en: The owner puts the vault away.
    # fr: Le propriétaire quitte l'app.
    When the user leaves the app
    # en: The evening goes by.
    # fr: La soirée passe.
    And the time reaches 22:00
    # en: 22:00. The password, once more.
    # fr: 22 h. Le mot de passe, une fois de plus.
    And the user opens the app
    Then the password is required because of timeout
    # en: Scans: 2. Passwords: 3. That is 40% by scan, half the target.
    # fr: Scans : 2. Mots de passe : 3. Soit 40 % de biométrie, la moitié de l'objectif.
    When the owner gets in
    Then the vault is open
    And the app recorded 2 BIOMETRIC_AUTH_SUCCESS
    And the app recorded 3 PASSWORD_AUTH_FALLBACK
