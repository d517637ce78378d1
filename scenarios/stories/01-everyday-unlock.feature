Feature: Stories

  # titre: Un déverrouillage ordinaire
  # en: The owner signs in once, turns Face ID on, and from then on opens the vault with a glance.
  # fr: Le propriétaire se connecte une fois, active Face ID, puis ouvre son coffre d'un regard.
  @F-107-02 @F-107-04
  Scenario: An everyday unlock
    # en: On its first launch the app knows nobody, so it asks for the account password.
    # fr: Au premier lancement, l'app ne connaît personne : elle demande le mot de passe du compte.
    When the user opens the app
    Then the password is required because of signed-out
    # en: The password is proved to the backend without being sent. The vault opens.
    # fr: Le mot de passe est prouvé au serveur sans être transmis. Le coffre s'ouvre.
    When the user enters the correct password
    Then the offer to turn on biometric unlock is shown
    # en: The owner accepts the offer. The app asks for consent, and for the password again.
    # fr: Le propriétaire accepte. L'app demande son consentement, et de nouveau le mot de passe.
    When the user accepts the offer
    # en: The app puts a new key behind the sensor, and checks that it can read it back.
    # fr: L'app crée une clé protégée par le capteur, et vérifie qu'elle peut s'en servir.
    And the user enters the correct password
    # en: One scan, and biometric unlock is on.
    # fr: Un scan, et la biométrie est activée.
    And the owner is scanned
    Then biometric unlock is ENABLED
    # en: In the app switcher the notes are covered.
    # fr: Dans le sélecteur d'apps, les notes sont masquées.
    When the app switcher opens
    Then the screen does not show "Passport"
    # en: Leaving the app wipes the vault's key from memory.
    # fr: Quitter l'app efface de la mémoire la clé du coffre.
    When the user leaves the app
    Then the vault is closed
    # en: Ten minutes go by.
    # fr: Dix minutes passent.
    When 10 minutes pass
    # en: No rule demands the password, so the app prompts.
    # fr: Aucune règle n'exige le mot de passe : l'app propose la biométrie.
    And the user opens the app
    # en: A match releases the key, and the key opens the vault.
    # fr: La reconnaissance libère la clé, et la clé ouvre le coffre.
    And the owner is scanned
    Then the vault is open
