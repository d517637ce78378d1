Feature: Stories

  # titre: Android et l'empreinte supprimée
  # en: PD-107 promises that any enrollment change revokes. Android does not keep that promise.
  # fr: PD-107 promet que tout changement d'empreinte révoque la biométrie. Android ne tient pas cette promesse.
  # finding: Android keeps the key when one of several fingers is removed. Decide whether INV-107-07 should cover only additions.
  # constat: Android garde la clé quand on supprime une empreinte parmi plusieurs. À décider : limiter INV-107-07 aux ajouts.
  @finding @INV-107-07 @MASVS-AUTH-2 @MASTG-TEST-0328
  Scenario: Android and the removed finger
    Given an Android phone
    # en: Two people are enrolled.
    # fr: Deux personnes ont enregistré leur empreinte.
    And the partner enrolls
    # en: The owner turns biometric unlock on.
    # fr: Le propriétaire active la biométrie.
    And biometric unlock is set up
    # en: One of the two fingers is removed. Keystore keeps the key.
    # fr: L'une des deux empreintes est supprimée. Le Keystore garde la clé.
    When the partner's enrollment is removed
    # en: The app has no way to notice, and prompts.
    # fr: L'app n'a aucun moyen de le voir, et propose la biométrie.
    And the user opens the app
    # en: The vault opens. Nobody new got in, but INV-107-07 as written is broken.
    # fr: Le coffre s'ouvre. Personne de nouveau n'est entré, mais INV-107-07, tel qu'écrit, est violé.
    And the owner is scanned
    Then the vault is open
    And INV-107-07 is violated
